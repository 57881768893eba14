"""Shortest paths on an array, in which turning has a cost."""

from __future__ import annotations

import math
import threading
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from statemaze.core.errors import InputError
from statemaze.grid.arrays import (
    checked_goals,
    checked_grid,
    checked_start,
    checked_turn_cost,
    open_cells,
)
from statemaze.grid.astar import GridAStar
from statemaze.grid.moves import checked_facing, moves_of, slot_bits_of
from statemaze.grid.scale import Scale
from statemaze.kernels.runtime import warn_if_slow

MAX_STATES = 250_000_000  # cells, times 2 with a turn cost, or times 8 with diagonals too

CellLike = Sequence[int] | NDArray[np.integer[Any]]
Goal = CellLike | Iterable[CellLike]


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


class Router:
    """Finds many paths on one grid, as the grid was when the router was made.

    The arguments are those of `route`. Set-up is O(cells). A query is O(states that it settles).
    """

    def __init__(self, grid: ArrayLike, turn_cost: float = 0, diagonal: bool = False) -> None:
        turn_cost = checked_turn_cost(turn_cost)
        array = checked_grid(grid)
        height, width = map(int, array.shape)
        slots = 1 << slot_bits_of(turn_cost, diagonal)
        if (height + 2) * (width + 2) * slots > MAX_STATES:
            cause = f"a grid of shape {array.shape} with {slots} states a cell"
            raise InputError(f"{cause} is past the limit of {MAX_STATES:,} states")
        warn_if_slow(array.size)
        self._is_open = open_cells(array)
        self._stride = width + 2
        costs = np.full((height + 2, width + 2), np.inf)
        with np.errstate(divide="ignore", invalid="ignore"):  # a wall becomes 1 / 0
            np.divide(array + ~self._is_open, self._is_open, out=costs[1:-1, 1:-1], dtype=float)
        self._scale = scale = Scale(array, turn_cost, diagonal)
        if scale.factor != 1:
            np.maximum(costs * scale.factor, math.ulp(0), out=costs)
        self._cheapest = float(costs.min())
        self._moves = cache(partial(moves_of, scale.turn_cost, bool(diagonal)))
        self._totals = np.full((height + 2, width + 2, slots), np.inf)
        totals = _floats(self._totals)
        self._astar = GridAStar(_floats(costs), self._stride, totals, diagonal, scale.is_whole)
        self._lock = threading.Lock()

    def route(self, start: CellLike, goal: Goal, facing: str | None = None) -> Route | None:
        """The cheapest path to the goal, or to the nearest of several; None if there is none."""
        first = self._index(checked_start(start, self._is_open))
        goals = list(map(self._index, checked_goals(goal, self._is_open)))
        moves = self._moves(checked_facing(facing))
        with self._lock:
            self._astar.prepare(moves, goals, self._cheapest)
            last = self._astar.search(first) if goals else -1
            if last < 0:
                return None
            cost = float(self._scale.restored(abs(self._totals.flat[last])))
            indexes = np.array(self._astar.cells_to(first, last)[::-1], np.intp)
        cells = np.stack(np.divmod(indexes, self._stride), axis=1) - 1
        is_corner = np.ones(len(cells), bool)
        is_corner[1:-1] = indexes[2:] + indexes[:-2] != 2 * indexes[1:-1]
        corners = cells[is_corner]
        cells.flags.writeable = corners.flags.writeable = False
        return Route(cost, cells, corners)

    def costs(self, start: CellLike, facing: str | None = None) -> NDArray[np.float64]:
        """The least cost to every cell, as a new array: infinity where there is no path."""
        first = self._index(checked_start(start, self._is_open))
        moves = self._moves(checked_facing(facing))
        with self._lock:
            self._astar.prepare(moves, [], 0)
            self._astar.search(first)
            return self._scale.restored(np.abs(self._totals[1:-1, 1:-1]).min(axis=2))

    def _index(self, cell: tuple[int, int]) -> int:
        return (cell[0] + 1) * self._stride + cell[1] + 1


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
    return Router(grid, turn_cost, diagonal).route(start, goal, facing)
