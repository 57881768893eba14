"""The zombies puzzle, stated plainly."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from statemaze.core.compass import Cell, Heading, ahead, turned
from statemaze.core.errors import InputError, quote
from statemaze.core.records import public_in
from statemaze.reading.lines import Line
from statemaze.reading.symbols import Alphabet, Rows

CELLS = Alphabet("cell", "OSZ", {"0": "O", ".": "O"})
COMMANDS = Alphabet("command", "FLR")
MAX_SIZE = 20_000
MAX_COMMANDS = 200_000_000
FAINTS, SAFE = "Aaaaaah!", "Phew..."

Pose = tuple[Cell, Heading]
START: Pose = ((0, 0), "south")


@public_in("statemaze.zombies")
@dataclass(frozen=True, init=False)
class Hall:
    """N rows of N cells, `O` (empty), `S` (switch) or `Z` (zombie), and Ari's commands."""

    rows: tuple[str, ...]
    commands: str

    def __init__(self, rows: Iterable[Iterable[str]], commands: str = "") -> None:
        checked = Rows.of(rows, CELLS)
        if len(checked) != len(checked[0]):
            raise InputError(f"the hall must be square, not {len(checked[0])} by {len(checked)}")
        if len(checked) > MAX_SIZE:
            raise InputError(f"the hall is past the limit of {MAX_SIZE:,} cells a side")
        if not isinstance(commands, str):
            raise InputError(f"the commands must be a string, not {quote(commands)}")
        commands = COMMANDS.read(Line(1, commands))
        if len(commands) > MAX_COMMANDS:
            raise InputError(f"there are more commands than the limit of {MAX_COMMANDS:,}")
        vars(self).update(rows=checked, commands=commands)

    @property
    def size(self) -> int:
        return len(self.rows)

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.size and 0 <= cell[1] < self.size


@public_in("statemaze.zombies")
class Caught(NamedTuple):
    """The command, counted from 1, in which Ari faints, and her cell."""

    command: int
    at: Cell


@public_in("statemaze.zombies")
@dataclass(frozen=True)
class Outcome:
    """The judge's answer, and when and where Ari faints, if she does."""

    answer: str
    caught: Caught | None

    def as_dict(self) -> dict[str, Any]:
        caught = self.caught and {"command": self.caught.command, "at": list(self.caught.at)}
        return {"answer": self.answer, "caught": caught}


def act(hall: Hall, pose: Pose, command: str) -> Pose:
    cell, heading = pose
    if command != "F":
        return cell, turned(heading, 1 if command == "R" else -1)
    forward = ahead(cell, heading)
    return (forward if hall.holds(forward) else cell), heading


def lights(hall: Hall, cell: Cell) -> list[Cell]:
    """Return the cells that are lit for good once Ari is on this one."""
    row, column = cell
    if hall.rows[row][column] != "S":
        return []
    around = [(row + down, column + right) for down in (-1, 0, 1) for right in (-1, 0, 1)]
    return [near for near in around if hall.holds(near)]


def zombie_pose(hall: Hall, home: Cell, steps: int) -> Pose:
    """Return where a zombie is after this many steps. Down, turn, up, turn is a lap of 2N steps."""
    place = (home[0] + steps) % (2 * hall.size)
    if place < hall.size:
        return (place, home[1]), "south"
    return (2 * hall.size - 1 - place, home[1]), "north"


def homes_on(hall: Hall, cell: Cell, steps: int) -> list[Cell]:
    """Return where a zombie must start, to be on this cell after this many steps."""
    row, column = cell
    lap = 2 * hall.size
    places = (row - steps) % lap, (lap - 1 - row - steps) % lap
    return [(place, column) for place in places if place < hall.size]


def zombies_on(hall: Hall, cell: Cell, steps: int) -> list[Cell]:
    """Return the homes of the zombies that are on a cell after this many steps."""
    return [(r, c) for r, c in homes_on(hall, cell, steps) if hall.rows[r][c] == "Z"]


def meets_zombie(hall: Hall, cell: Cell, command: int) -> bool:
    """Say whether a zombie is on the cell before or after its step in this command, from 1."""
    return bool(zombies_on(hall, cell, command - 1) or zombies_on(hall, cell, command))


def walk(hall: Hall) -> Iterator[Pose]:
    """Yield Ari's pose after each command, as if nothing could stop her."""
    pose = START
    for command in hall.commands:
        pose = act(hall, pose, command)
        yield pose


def faintings(hall: Hall) -> Iterator[Caught]:
    """Yield each command at which Ari would faint, if she could go on after fainting."""
    lit: set[Cell] = set()
    for command, (cell, _) in enumerate(walk(hall), 1):
        lit.update(lights(hall, cell))
        if cell not in lit and meets_zombie(hall, cell, command):
            yield Caught(command, cell)


def verify(hall: Hall, outcome: Outcome | None) -> bool:
    """Say whether playing the commands by the plain rules ends in this outcome."""
    caught = next(faintings(hall), None)
    return outcome == Outcome(FAINTS if caught else SAFE, caught)
