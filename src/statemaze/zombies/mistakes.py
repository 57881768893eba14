"""Wrong zombies simulators: the step-by-step one, with one quirk each."""

from collections.abc import Iterator
from functools import partial

from statemaze.core.compass import Cell, ahead, turned
from statemaze.core.judge_spec import Mistake
from statemaze.zombies.rules import FAINTS, SAFE, START, Hall, act

Zombie = tuple[int, int, int]  # row, column, and 1 for down or -1 for up

# A name, its cause, and the quirks that are ways of making it; by default the name is the quirk.
CAUSES: tuple[tuple[str, ...], ...] = (
    ("no-last-check", "there is no check after the zombies' last step"),
    ("no-check-after-ari", "there is no check between Ari's move and the zombies' step"),
    ("no-check-after-zombies", "there is no check after the zombies' step"),
    ("checks-only-on-f", "Ari is checked only when the command is F"),
    ("zombies-first", "the zombies step before Ari acts"),
    (
        "zombies-merge",
        "zombies are kept by cell, so two that meet merge or erase each other",
        *(f"{fate}-{order}" for fate in ("merge", "erase") for order in ("first", "last")),
        *("merge-down", "merge-up", "erase-scan", "merge-scan-first", "merge-scan-last"),
    ),
    ("zombie-turns-and-steps", "a zombie at the border turns and steps at once"),
    ("zombie-turns-on-arrival", "a zombie turns as it arrives at the border, not a step later"),
    ("zombie-stays-at-the-top", "a zombie does not turn round at the top"),
    ("zombies-wrap", "a zombie at the border comes back on the other side"),
    ("zombies-start-up", "the zombies start facing up"),
    ("zombies-rest-on-turns", "the zombies step only when the command is F"),
    ("zombies-rest-on-bumps", "a command at the border skips the zombies' step"),
    ("zombies-avoid-switches", "a switch blocks a zombie"),
    ("zombies-avoid-light", "light stops or removes a zombie", "light-blocks", "light-kills"),
    ("zombie-wipes-switch", "a zombie that walks over a switch wipes it"),
    ("light-wipes-switch", "lighting a cell wipes a switch that is on it"),
    ("four-neighbours", "a switch lights four neighbours, not eight"),
    (
        "one-neighbour-dark",
        "a switch misses one of its nine cells",
        *(f"dark-{n}" for n in range(9)),
    ),
    ("light-too-wide", "a switch lights more than its eight neighbours"),
    ("light-wraps", "light at the border comes back on the other side, as index -1 does"),
    ("light-misses-border", "light does not reach the first or last row or column", "low", "high"),
    ("light-goes-out", "light does not stay on for good", "only-on-switch", "only-latest"),
    ("light-comes-late", "a switch takes effect after the check, not before"),
    ("all-switches-on", "every switch is on from the start"),
    ("left-is-right", "L and R are swapped: they are Ari's own left and right"),
    ("ari-wraps", "Ari comes back on the other side of the hall"),
    ("ari-turns-at-border", "Ari turns round at the border, as a zombie does"),
    ("ari-stops-short", "Ari cannot enter the last row or column"),
)


def _play(quirk: str, hall: Hall) -> str:
    marked = [(r, c, mark) for r, row in enumerate(hall.rows) for c, mark in enumerate(row)]
    way = -1 if quirk == "zombies-start-up" else 1
    zombies = [(r, c, way) for r, c, mark in marked if mark == "Z"]
    switches = {(r, c) for r, c, mark in marked if mark == "S"}
    lit: set[Cell] = set()
    if quirk == "all-switches-on":
        lit = {near for switch in switches for near in _beam(quirk, hall, switch)}
    cell, heading = START

    def caught() -> bool:
        return cell not in lit and ((*cell, 1) in zombies or (*cell, -1) in zombies)

    for number, command in enumerate(hall.commands, 1):
        if quirk == "zombies-first":
            zombies = _stepped(quirk, hall, zombies, switches, lit)
            if caught():
                return FAINTS
        if quirk == "left-is-right":
            command = {"L": "R", "R": "L"}.get(command, command)
        before = cell
        cell, heading = act(hall, (cell, heading), command)
        bumped = command == "F" and cell == before
        if bumped and quirk == "ari-wraps":
            cell = ahead(cell, heading)[0] % hall.size, ahead(cell, heading)[1] % hall.size
        if bumped and quirk == "ari-turns-at-border":
            heading = turned(heading, 2)
        if quirk == "ari-stops-short" and max(cell) == hall.size - 1:
            cell = before
        if quirk == "light-comes-late" and cell in switches and caught():
            return FAINTS
        if quirk == "only-on-switch" or (quirk == "only-latest" and cell in switches):
            lit.clear()
        if cell in switches:
            lit.update(_beam(quirk, hall, cell))
            if quirk == "light-wipes-switch":
                switches -= lit
        checks = command == "F" or quirk != "checks-only-on-f"
        if checks and quirk != "no-check-after-ari" and caught():
            return FAINTS
        rests = {"zombies-rest-on-turns": command != "F", "zombies-rest-on-bumps": bumped}
        if not rests.get(quirk, quirk == "zombies-first"):
            zombies = _stepped(quirk, hall, zombies, switches, lit)
        if quirk == "zombie-wipes-switch":
            switches -= {zombie[:2] for zombie in zombies}
        skips = quirk == "no-last-check" and number == len(hall.commands)
        if checks and not skips and quirk != "no-check-after-zombies" and caught():
            return FAINTS
    return SAFE


def _beam(quirk: str, hall: Hall, switch: Cell) -> Iterator[Cell]:
    reach = range(-2, 3) if quirk == "light-too-wide" else range(-1, 2)
    for place, (down, right) in enumerate((down, right) for down in reach for right in reach):
        cell = switch[0] + down, switch[1] + right
        if quirk == "light-wraps":
            cell = cell[0] + hall.size * (cell[0] < 0), cell[1] + hall.size * (cell[1] < 0)
        misses = {
            "four-neighbours": down and right,
            "low": min(cell) == 0,
            "high": max(cell) == hall.size - 1,
        }
        if not misses.get(quirk, quirk == f"dark-{place}"):
            yield cell


def _stepped(
    quirk: str, hall: Hall, zombies: list[Zombie], switches: set[Cell], lit: set[Cell]
) -> list[Zombie]:
    if "scan" in quirk:
        zombies = sorted(zombies)
    blocked = {"zombies-avoid-switches": switches, "light-blocks": lit}.get(quirk, ())
    inside = range(hall.size)
    moved = []
    for row, column, way in zombies:
        if row + way in inside and (row + way, column) not in blocked:
            row += way
            if quirk == "zombie-turns-on-arrival" and row + way not in inside:
                way = -way
        elif quirk == "zombies-wrap":
            row = (row + way) % hall.size
        elif quirk != "zombie-stays-at-the-top" or way == 1:
            way = -way
            row += way * (quirk == "zombie-turns-and-steps")
        moved.append((row, column, way))
    if quirk == "light-kills":
        return [zombie for zombie in moved if zombie[:2] not in lit]
    if quirk.startswith("merge"):
        ranked = {"down": sorted(moved, key=lambda z: z[2]), "first": moved[::-1], "last": moved}
        winners_last = ranked.get(quirk.rpartition("-")[2], ranked["down"][::-1])
        winners = {zombie[:2]: zombie for zombie in winners_last}
        return [zombie for zombie in moved if winners[zombie[:2]] is zombie]
    if quirk.startswith("erase"):
        return _erased(zombies, moved, -1 if quirk == "erase-first" else 1)
    return moved


def _erased(before: list[Zombie], after: list[Zombie], order: int) -> list[Zombie]:
    """Those left on a grid on which each in turn clears its old cell and marks its new one."""
    grid: dict[Cell, Zombie] = {}
    for old, new in list(zip(before, after, strict=True))[::order]:
        grid.pop(old[:2], None)
        grid[new[:2]] = new
    return [zombie for zombie in after if grid.get(zombie[:2]) is zombie]


MISTAKES = tuple(
    Mistake(name, cause, [partial(_play, quirk) for quirk in quirks or [name]])
    for name, cause, *quirks in CAUSES
)
