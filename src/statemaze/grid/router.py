"""Shortest paths on an array, in which turning has a cost."""

from __future__ import annotations

import threading
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from statemaze.core.errors import InputError, truth
from statemaze.grid.arrays import (
    checked_goals,
    checked_grid,
    checked_start,
    checked_turn_cost,
    open_cells,
)
from statemaze.grid.astar import GridAStar
from statemaze.grid.moves import checked_facing, moves_of, slot_bits_of
from statemaze.grid.scale import SHRINK, Scale, shrunk
from statemaze.kernels.runtime import warn_if_slow

MAX_STATES = 250_000_000  # cells, times 2 with a turn cost, or times 8 with diagonals too

CellLike = Sequence[int] | NDArray[np.integer[Any]]
Goal = CellLike | Iterable[CellLike]
Workspace = tuple[GridAStar, NDArray[np.float64]]  # a search and its totals, which queries reuse


@dataclass(frozen=True, eq=False)
class Route:
    """A path: its cost, all its cells, and its ends and corners, as read-only (n, 2) arrays."""

    cost: float
    cells: NDArray[np.intp] = field(repr=False)
    corners: NDArray[np.intp]

    @property
    def turns(self) -> int:
        """The number of corners between the two ends."""
        return max(len(self.corners) - 2, 0)

    def __setstate__(self, state: dict[str, object]) -> None:
        vars(self).update(state)
        self.cells.flags.writeable = self.corners.flags.writeable = False  # a copy's are writeable


class Router:
    """Finds many paths on one grid, as the grid was when the router was made.

    The arguments are those of `route`. Set-up is O(cells). A query costs the states that it
    settles, and clears the rows that the one before it reached.
    """

    def __init__(self, grid: ArrayLike, turn_cost: float = 0, diagonal: bool = False) -> None:
        turn_cost, self._diagonal = checked_turn_cost(turn_cost), truth(diagonal, "diagonal")
        array = checked_grid(grid)
        height, width = map(int, array.shape)
        self._slots = 1 << slot_bits_of(turn_cost, self._diagonal)
        if (height + 2) * (width + 2) * self._slots > MAX_STATES:
            cause = f"a grid of shape {array.shape} with {self._slots} states a cell"
            raise InputError(f"{cause} is past the limit of {MAX_STATES:,} states")
        warn_if_slow(array.size)
        self._is_open = open_cells(array)
        self._stride = width + 2
        self._costs = costs = np.full((height + 2, width + 2), np.inf)
        with np.errstate(divide="ignore", invalid="ignore"):  # a wall becomes 1 / 0
            np.divide(array + ~self._is_open, self._is_open, out=costs[1:-1, 1:-1], dtype=float)
        self._scale = Scale(array, turn_cost, self._diagonal)
        self._cheapest = float(costs.min())
        self._lock = threading.Lock()
        self._idle: Workspace | None = None

    def route(self, start: CellLike, goal: Goal, facing: str | None = None) -> Route | None:
        """The cheapest path to the goal, or to the nearest of several; None if there is none."""
        start, goals = checked_start(start, self._is_open), checked_goals(goal, self._is_open)
        moves = moves_of(self._scale.turn_cost, self._diagonal, checked_facing(facing))
        if not goals:
            return None
        first = self._index(start)
        with self._lock:
            astar, totals = workspace = self._take_workspace()
            astar.prepare(moves, list(map(self._index, goals)), self._cheapest)
            last = astar.search(first)
            indexes = astar.cells_to(first, last)[::-1] if last >= 0 else []
            total = abs(totals.flat[last])
            self._idle = workspace
        if indexes:
            return self._route_through(indexes, float(self._scale.restored(total)))
        if not self._scale.may_overflow:
            return None
        # There may be a path that costs more than any float.
        costs, turn_cost = shrunk(self._costs[1:-1, 1:-1]), shrunk(self._scale.true_turn_cost)
        path = Router(costs, turn_cost, self._diagonal).route(start, goals, facing)
        return path and replace(path, cost=path.cost / SHRINK)

    def costs(self, start: CellLike, facing: str | None = None) -> NDArray[np.float64]:
        """The least cost to every cell, as a new array: infinity where there is no path."""
        first = self._index(checked_start(start, self._is_open))
        moves = moves_of(self._scale.turn_cost, self._diagonal, checked_facing(facing))
        with self._lock:
            astar, totals = workspace = self._take_workspace()
            astar.prepare(moves, [], 0)
            astar.search(first)
            least = np.abs(totals[1:-1, 1:-1]).min(axis=2)
            self._idle = workspace
        return self._scale.restored(least)

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"_lock": None, "_idle": None}

    def __setstate__(self, state: dict[str, object]) -> None:
        vars(self).update(state, _lock=threading.Lock())

    def _take_workspace(self) -> Workspace:
        """A query puts it back when it has finished, so one that is interrupted leaves nothing."""
        workspace, self._idle = self._idle, None
        if workspace:
            return workspace
        totals = np.full((*self._costs.shape, self._slots), np.inf)
        costs, is_whole = _floats(self._costs), self._scale.is_whole
        return GridAStar(costs, self._stride, _floats(totals), self._diagonal, is_whole), totals

    def _index(self, cell: tuple[int, int]) -> int:
        return (cell[0] + 1) * self._stride + cell[1] + 1

    def _route_through(self, path: list[int], cost: float) -> Route:
        indexes = np.array(path, np.intp)
        cells = np.stack(np.divmod(indexes, self._stride), axis=1) - 1
        is_corner = np.ones(len(cells), bool)
        is_corner[1:-1] = indexes[2:] + indexes[:-2] != 2 * indexes[1:-1]
        corners = cells[is_corner]
        cells.flags.writeable = corners.flags.writeable = False
        return Route(cost, cells, corners)


def _floats(array: NDArray[np.float64]) -> memoryview[float]:
    return array.data.cast("B").cast("d")


def route(
    grid: ArrayLike,
    start: CellLike,
    goal: Goal,
    turn_cost: float = 0,
    diagonal: bool = False,
    facing: str | None = None,
) -> Route | None:
    """The cheapest path between two (row, column) cells, or None if there is none.

    In `grid`, True is open; a number is the cost of entering its cell, and 0 or infinity is a wall.
    `turn_cost` is for each 90 degrees, and the first move turns for free unless `facing` is given.
    A diagonal move costs √2 times its cell, and needs both side cells open. Of a list of goals the
    nearest wins. Raises InputError. O(cells).
    """
    return Router(grid, turn_cost, truth(diagonal, "diagonal")).route(start, goal, facing)
