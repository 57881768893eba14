"""The laser puzzle, stated plainly."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, NamedTuple

from statemaze.core.compass import HEADINGS, Cell, Heading, ahead, heading_towards
from statemaze.core.errors import InputError
from statemaze.core.records import public_in
from statemaze.reading.symbols import Alphabet, Rows

CELLS = Alphabet("cell", ".*C")
MAX_SIDE = 20_000_000
MAX_CELLS = 400_000_000

REFLECTIONS: dict[str, dict[Heading, Heading]] = {
    "/": {"east": "north", "north": "east", "west": "south", "south": "west"},
    "\\": {"east": "south", "south": "east", "west": "north", "north": "west"},
}


@public_in("statemaze.laser")
@dataclass(frozen=True, init=False)
class Board:
    """Rows of `.` (open), `*` (wall) and exactly two `C`: Board(["C.*", "..C"])."""

    rows: tuple[str, ...]
    source: Cell = field(init=False, repr=False)  # This is the first C in reading order.
    target: Cell = field(init=False, repr=False)

    def __init__(self, rows: Iterable[Iterable[str]]) -> None:
        checked = Rows.of(rows, CELLS)
        check_size(len(checked), len(checked[0]))
        ends = list(islice(_ends(checked), 3))
        if len(ends) != 2:
            raise InputError(f"the board needs exactly two C; it has {_count(len(ends))}")
        vars(self).update(rows=checked, source=ends[0], target=ends[1])

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    def symbol(self, cell: Cell) -> str:
        """Return what the cell holds. Everything outside the board is wall."""
        row, column = cell
        inside = 0 <= row < self.height and 0 <= column < self.width
        return self.rows[row][column] if inside else "*"


@public_in("statemaze.laser")
class Mirror(NamedTuple):
    """A cell, and a slash or a backslash."""

    at: Cell
    shape: str


@public_in("statemaze.laser")
@dataclass(frozen=True)
class Beam:
    """A solution: the number of mirrors, the mirrors in order, and the beam's ends and corners."""

    answer: int
    mirrors: tuple[Mirror, ...]
    path: tuple[Cell, ...]

    def as_dict(self) -> dict[str, Any]:
        return {
            "answer": self.answer,
            "mirrors": [{"at": list(at), "shape": shape} for at, shape in self.mirrors],
            "path": [list(cell) for cell in self.path],
        }


def check_size(height: int, width: int) -> None:
    if max(height, width) > MAX_SIDE or height * width > MAX_CELLS:
        raise InputError(
            f"{width:,} by {height:,} is past the limit of {MAX_CELLS:,} cells, {MAX_SIDE:,} a side"
        )


def shine(board: Board, heading: Heading, mirrors: Iterable[Mirror]) -> list[Cell]:
    """Return the source, each mirror that the beam meets, and the wall or C at which it stops."""
    shapes = {at: shape for at, shape in mirrors}  # noqa: C416 - mypy does not see pairs
    path = [board.source]
    cell = ahead(board.source, heading)
    while board.symbol(cell) == ".":
        if cell in shapes:
            path.append(cell)
            heading = REFLECTIONS[shapes[cell]][heading]
        cell = ahead(cell, heading)
    return [*path, cell]


def verify(board: Board, beam: Beam | None) -> bool:
    """Say whether the mirrors are as many as `answer`, and lead the beam to the other C.

    That shows the beam to be legal, not best. None is right if no beam can arrive.
    """
    if beam is None:
        return board.target not in _connected(board)
    if len(beam.path) < 2 or any(shape not in REFLECTIONS for _, shape in beam.mirrors):
        return False
    path = shine(board, heading_towards(beam.path[0], beam.path[1]), beam.mirrors)
    return (
        path == list(beam.path)
        and path[-1] == board.target
        and path[1:-1] == [at for at, _ in beam.mirrors]
        and beam.answer == len(beam.mirrors)
    )


def _connected(board: Board) -> set[Cell]:
    seen = {board.source}
    queue = [board.source]
    for cell in queue:
        for neighbour in (ahead(cell, heading) for heading in HEADINGS):
            if board.symbol(neighbour) != "*" and neighbour not in seen:
                seen.add(neighbour)
                queue.append(neighbour)
    return seen


def _ends(rows: Iterable[str]) -> Iterator[Cell]:
    for number, row in enumerate(rows):
        column = -1
        while (column := row.find("C", column + 1)) >= 0:
            yield number, column


def _count(ends: int) -> str:
    return {0: "none", 1: "one"}.get(ends, "more")
