"""A grid's cells, as the rules of a problem see them, and quick searches over them."""

import math
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

from statemaze.core.compass import STEPS, Cell
from statemaze.core.records import public_in
from statemaze.kernels.budget import Budget
from statemaze.kernels.buffers import zeros
from statemaze.problems.table_bfs import TableBfs

Content = TypeVar("Content", str, int)
REACH = 3  # A move of a compiled search goes at most this many rows and columns.


@public_in("statemaze.problems")
class Way(NamedTuple):
    """The cost of a way to the goal, and the names of its moves."""

    cost: int
    moves: tuple[str, ...]


@public_in("statemaze.problems")
class Cells(Generic[Content]):
    """The value of a grid. `cells[row, column]` is a symbol, or a number in a NumberGrid."""

    def __init__(self, rows: Iterable[Sequence[Content]]) -> None:
        self.rows: tuple[Sequence[Content], ...] = tuple(rows)
        self.height, self.width = len(self.rows), len(self.rows[0])
        self.last: Cell = self.height - 1, self.width - 1

    def __getitem__(self, cell: Cell) -> Content:
        if type(cell) is int:
            raise TypeError("write grid[row, column] for a cell, or grid.rows[row] for a row")
        row, column = cell
        if 0 <= row < self.height and 0 <= column < self.width:
            return self.rows[row][column]
        raise IndexError(f"{cell} is outside the grid; test `cell in grid` first")

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.height and 0 <= cell[1] < self.width

    def __iter__(self) -> Iterator[Cell]:
        return ((row, column) for row in range(self.height) for column in range(self.width))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Cells) and self.rows == other.rows

    def __hash__(self) -> int:
        return hash(self.rows)

    def __repr__(self) -> str:
        return f"Cells({list(self.rows)})"

    def find_all(self, content: Content) -> list[Cell]:
        """Return the cells that hold this, in reading order."""
        rows = ((number, row) for number, row in enumerate(self.rows) if content in row)
        return [(r, c) for r, row in rows for c, each in enumerate(row) if each == content]

    def find(self, content: Content) -> Cell:
        """Return the first cell that holds this."""
        if not (found := self.find_all(content)):
            raise LookupError(f"no cell of the grid holds {content!r}")
        return found[0]

    def neighbours(self, cell: Cell, steps: Mapping[str, Cell] = STEPS) -> list[tuple[str, Cell]]:
        """Return the name and the end of each step from a cell that stays inside the grid."""
        row, column = cell
        return [
            (name, (row + down, column + right))
            for name, (down, right) in steps.items()
            if 0 <= row + down < self.height and 0 <= column + right < self.width
        ]

    def border(self) -> list[Cell]:
        """Return the cells of the outer rows and columns, in reading order."""
        sides = sorted({0, self.width - 1})
        return [
            (row, column)
            for row in range(self.height)
            for column in (sides if 0 < row < self.height - 1 else range(self.width))
        ]

    def distances(self: "Cells[str]", sources: Iterable[Cell], through: str) -> "Distances":
        """Return the fewest steps from any source to each cell, entering only these symbols."""
        walker = Walker.through(self, through)
        walker.way(sources, ())
        return Distances(walker)

    def way(
        self: "Cells[str]",
        start: Cell,
        goals: Iterable[Cell],
        through: str,
        before: "Distances | None" = None,
    ) -> Way | None:
        """Return the fewest steps to any goal, entering only these symbols.

        A cell can be entered only in fewer steps than `before` has for it.
        """
        return Walker.through(self, through).way([start], goals, before)


class Walker:
    """One compiled search over a grid of symbols, in terms of cells and named moves."""

    def __init__(
        self, cells: Cells[str], steps: Sequence[tuple[str, Cell]], layers: int, budget: Budget
    ) -> None:
        self.cells, self.names, self.stride = (
            cells,
            [name for name, _ in steps],
            cells.width + REACH,
        )
        margin = "\0" * (REACH * self.stride + REACH)
        squares = margin + ("\0" * REACH).join(map(str, cells.rows)) + margin
        offsets = [down * self.stride + right for _, (down, right) in steps]
        self.bfs = TableBfs(bytearray(squares, "ascii"), offsets, layers, budget)

    @classmethod
    def through(cls, cells: Cells[str], symbols: str) -> "Walker":
        walker = cls(cells, list(STEPS.items()), 1, Budget(None))
        for move in range(len(STEPS)):
            for symbol in symbols.encode("ascii"):
                walker.bfs.allow(0, move, symbol, 0)
        return walker

    def square(self, cell: Cell) -> int:
        self.cells[cell]  # This refuses a cell outside the grid, which the kernel would not.
        return (cell[0] + REACH) * self.stride + cell[1] + REACH

    def way(
        self, starts: Iterable[Cell], goals: Iterable[Cell], before: "Distances | None" = None
    ) -> Way | None:
        for goal in goals:
            self.bfs.add_goal(self.square(goal))
        if before and before.walker.cells.last != self.cells.last:
            raise ValueError("`before` must come from a grid of the same size")
        deadlines = before.walker.bfs.times if before else zeros("i", len(self.bfs.times))
        moves = self.bfs.search(map(self.square, starts), deadlines)
        return None if moves is None else Way(len(moves), tuple(self.names[at] for at in moves))


@public_in("statemaze.problems")
class Distances:
    """`distances[cell]` is a number of steps, or infinity if the cell is never reached."""

    def __init__(self, walker: Walker) -> None:
        self.walker = walker
        self._times = memoryview(walker.bfs.times)

    def __getitem__(self, cell: Cell) -> float:
        time = self._times[self.walker.square(cell)]
        return time - 1 if time else math.inf

    def within(self, steps: float) -> list[Cell]:
        """Return the cells that are at most this many steps away."""
        return self._nearest_first[: bisect_right(self._nearest_first, steps, key=self.__getitem__)]

    @cached_property
    def _nearest_first(self) -> list[Cell]:
        reached = filter(self._times.__getitem__, range(len(self._times)))
        stride = self.walker.stride
        return [
            (square // stride - REACH, square % stride - REACH)
            for square in sorted(reached, key=self._times.__getitem__)
        ]
