"""The rules of zombies, step by step, with a switch for each mistake that mistakes.py lists."""

from collections import Counter, defaultdict
from itertools import product
from typing import Any

from statemaze.core.compass import Cell, ahead, turned
from statemaze.core.judge_spec import GOES_WRONG
from statemaze.zombies.cases import marked
from statemaze.zombies.rules import FAINTS, SAFE, START, Hall

Zombie = tuple[int, int, int]  # This is a row, a column, and 1 for down or -1 for up.


class MistakenPlay:
    """A program that makes one mistake in one way. `self.makes[name]` is that way, or else None."""

    def __init__(self, hall: Hall, mistake: str, way: object) -> None:
        self.hall, self.inside = hall, range(hall.size)
        self.makes: defaultdict[str, Any] = defaultdict(lambda: None, {mistake: way})
        self.cell, self.heading = START
        down = -1 if self.makes["zombies-start-up"] else 1
        self.zombies = [(row, column, down) for row, column in marked(hall, "Z")]
        self.switches = set(marked(hall, "S"))
        self.lightings = Counter[Cell]()
        self.stepped_on: set[Cell] = set()
        self.erased: set[Cell] = (
            set()
        )  # A zombie that left these cells took another's mark with it.
        for switch in self.switches if self.makes["all-switches-on"] else ():
            self.lightings.update(self.around(switch))

    def output(self) -> str:
        makes, commands = self.makes, self.hall.commands
        commands = commands[:-1] if makes["last-command"] else commands
        for number, command in enumerate(commands, 1):
            if makes["zombies-first"]:
                self.move_zombies()
                if self.is_caught():
                    return FAINTS
            before = self.cell
            self.act(command)
            if self.cell[0] not in self.inside or self.cell[1] not in self.inside:
                return GOES_WRONG
            if makes["light-comes-late"] and self.is_caught():
                return FAINTS
            self.switch_on(has_moved=self.cell != before)
            has_bumped = command == "F" and self.cell == before
            if has_bumped and makes["zombies-rest-on-bumps"]:
                continue
            checks = command == "F" or not makes["checks-only-on-f"]
            if checks and not makes["no-check-after-ari"] and self.is_caught():
                return FAINTS
            if not (makes["zombies-first"] or (makes["zombies-rest-on-turns"] and command != "F")):
                self.move_zombies()
            is_last = number == len(commands)
            skips = makes["no-check-after-zombies"] or (makes["no-last-check"] and is_last)
            if checks and not skips and self.is_caught():
                return FAINTS
        return SAFE

    def is_caught(self) -> bool:
        zombies = self.zombies[self.makes["one-zombie-checked"] or slice(None)]
        if self.cell in self.erased:
            return False
        return self.cell not in self.lightings and any(each[:2] == self.cell for each in zombies)

    def act(self, command: str) -> None:
        if command != "F":
            quarters = 1 if (command == "R") != bool(self.makes["left-is-right"]) else -1
            if self.makes["ari-turns-wrongly"] != (command, self.heading):
                self.heading = turned(self.heading, quarters)
            return
        row, column = forward = ahead(self.cell, self.heading)
        side = self.hall.size - bool(self.makes["ari-stops-short"])
        at_the_border = self.makes["ari-at-the-border"]
        if (0 <= row < side and 0 <= column < side) or at_the_border == self.heading:
            self.cell = forward
        elif at_the_border == "wraps":
            self.cell = row % side, column % side
        elif at_the_border == "turns round":
            self.heading = turned(self.heading, 2)

    def switch_on(self, has_moved: bool) -> None:
        makes, is_on_a_switch = self.makes, self.cell in self.switches
        goes_out = makes["light-goes-out"]
        if goes_out == "at once" or (goes_out == "at the next switch" and is_on_a_switch):
            self.lightings.clear()
        if not is_on_a_switch or (self.cell in self.lightings and not has_moved):
            return
        self.stepped_on.add(self.cell)
        if makes["later-switches"] and len(self.stepped_on) > makes["later-switches"]:
            return
        self.lightings.update(lit := self.around(self.cell))
        if times := makes["light-wipes-switch"]:
            self.switches = {each for each in self.switches if self.lightings[each] < times}
        if makes["light-stops-zombie"] == "removes it at once":
            self.zombies = [each for each in self.zombies if each[:2] not in lit]

    def around(self, switch: Cell) -> list[Cell]:
        makes, size = self.makes, self.hall.size
        reach = range(-2, 3) if makes["light-too-wide"] else range(-1, 2)
        dark = makes["four-neighbours"] or makes["dark-neighbour"] or ()
        steps = (step for step in product(reach, reach) if step not in dark)
        cells = [(switch[0] + down, switch[1] + right) for down, right in steps]
        if makes["light-wraps"]:
            return [(row + size * (row < 0), column + size * (column < 0)) for row, column in cells]
        if makes["row-and-column"]:
            return [(column, row) for row, column in cells]
        dark_lines = {line % size for line in makes["light-misses-border"] or ()}
        return [cell for cell in cells if dark_lines.isdisjoint(cell)]

    def move_zombies(self) -> None:
        makes = self.makes
        kept, is_by_cell = makes["zombies-merge"] or (None, False)
        before = sorted(self.zombies) if is_by_cell else self.zombies
        after: list[Zombie] = []
        for row, column, way in before:
            if makes["shared-direction"]:
                way = (after or before)[-1][2]
            after.append(self.stepped(row, column, way))
        if makes["light-stops-zombie"] == "removes it":
            after = [each for each in after if each[:2] not in self.lightings]
        if makes["zombie-wipes-switch"]:
            self.switches -= {each[:2] for each in after}
        if kept == "all, with marks":
            seen = _survivors("last clears its old cell", before, after)
            self.erased, kept = {each[:2] for each in after} - {each[:2] for each in seen}, None
        self.zombies = _survivors(kept, before, after) if kept else after

    def stepped(self, row: int, column: int, way: int) -> Zombie:
        makes, onward = self.makes, (row + way, column)
        is_blocked = (makes["switch-stops-zombie"] and onward in self.switches) or (
            makes["light-stops-zombie"] == "blocks it" and onward in self.lightings
        )
        if row + way in self.inside and not is_blocked:
            is_early = makes["turn-timing"] == "on arrival" and row + 2 * way not in self.inside
            return *onward, -way if is_early else way
        if makes["zombies-wrap"]:
            return (row + way) % self.hall.size, column, way
        if makes["zombies-never-turn"] == way:
            return row, column, way
        return row - way * (makes["turn-timing"] == "and steps"), column, -way


def _survivors(kept: str, before: list[Zombie], after: list[Zombie]) -> list[Zombie]:
    """Return the zombies that are left if a cell has room for only one."""
    if kept == "neither":
        cells = Counter(each[:2] for each in after)
        return [each for each in after if cells[each[:2]] == 1]
    steps = list(zip(before, after, strict=True))
    if kept in ("downward", "upward"):
        steps.sort(key=lambda step: step[1][2])
    grid: dict[Cell, Zombie] = {}
    for old, new in reversed(steps) if kept.startswith(("first", "upward")) else steps:
        if kept.endswith("clears its old cell"):
            grid.pop(old[:2], None)
        grid[new[:2]] = new
    return [each for each in after if grid.get(each[:2]) is each]
