"""Shortest paths on an array, in which turning has a cost."""

from __future__ import annotations

import math
import threading
from collections.abc import Callable, Sequence
from typing import Any, SupportsFloat, SupportsIndex, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from statemaze.core.errors import truth
from statemaze.core.records import public_in
from statemaze.grid.arrays import checked_amount, checked_costs, checked_grid, numeric_grid
from statemaze.grid.cells import Cells, check_starts, checked_cells
from statemaze.grid.finder import Finder, finder_of, keep_as_spare
from statemaze.grid.movement import Movement, Query, checked_straight, corners_may_be_cut
from statemaze.grid.moves import CompassPoint, checked_heading
from statemaze.grid.path import Route
from statemaze.kernels.runtime import warn_if_slow

Result = TypeVar("Result")
# This is (least, most), where the most may be None or infinity.
Straight = Sequence[SupportsIndex | float | None]


@public_in("statemaze")
class Router:
    """Finds many paths on its own copy of a grid. The arguments are those of `route`.

    Set-up is O(cells). A query takes time in proportion to the area that it searches.
    """

    def __init__(
        self,
        grid: ArrayLike,
        turn_cost: SupportsFloat = 0,
        diagonal: bool = False,
        *,
        cut_corners: bool = False,
        straight: Straight | None = None,
    ) -> None:
        turn_cost = checked_amount(turn_cost, "turn_cost", is_finite=True)
        diagonal = truth(diagonal, "diagonal")
        cut_corners = corners_may_be_cut(truth(cut_corners, "cut_corners"), diagonal)
        movement = Movement(turn_cost, diagonal, cut_corners, checked_straight(straight, diagonal))
        array = numeric_grid(grid)
        movement.check_size(array.shape, movement.slot_bits(has_last_turn=False))
        warn_if_slow(array.size)
        self._shape, self._finder = array.shape, finder_of(array, movement)
        self._lock = threading.Lock()
        if not self._finder.terrain.is_valid:
            checked_grid(array)  # This raises an error that names the bad cell.

    def route(
        self,
        start: Cells,
        goal: Cells,
        facing: CompassPoint | None = None,
        *,
        arriving: CompassPoint | None = None,
        max_cost: SupportsFloat | None = None,
        closest: bool = False,
    ) -> Route | None:
        """Return the cheapest path from any start to any goal, or None if there is none."""
        starts = checked_cells(start, "start", self._shape)
        goals, _ = checked_cells(goal, "goal", self._shape)
        closest = truth(closest, "closest")
        with self._lock:
            query = self._query(*starts, facing, arriving, max_cost)
            return self._ask(self._finder.route, query, goals, closest)

    def costs(
        self,
        start: Cells,
        facing: CompassPoint | None = None,
        *,
        arriving: CompassPoint | None = None,
        max_cost: SupportsFloat | None = None,
    ) -> NDArray[np.float64]:
        """Return the least cost to every cell as a new array, with infinity for no path."""
        starts = checked_cells(start, "start", self._shape)
        with self._lock:
            query = self._query(*starts, facing, arriving, max_cost)
            return self._ask(self._finder.least_costs, query)

    def update(self, cells: Cells, cost: ArrayLike) -> None:
        """Give these cells one new cost, or one each. O(cells given)."""
        changed, _ = checked_cells(cells, "cell", self._shape)
        costs = checked_costs(cost, len(changed))
        with self._lock:
            self._finder.update(changed, costs)

    def __getstate__(self) -> dict[str, Any]:
        with self._lock:
            finder = self._finder.costs.copy(), tuple(self._finder.movement)
        return vars(self) | {"_finder": finder, "_lock": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        # The costs are copied, since an array that was unpickled may be read-only.
        costs, movement = state["_finder"]
        finder = Finder(costs.copy(), Movement(*movement))
        vars(self).update(state, _finder=finder, _lock=threading.Lock())

    def _query(
        self, starts: memoryview, is_mask: bool, facing: object, arriving: object, max_cost: object
    ) -> Query:
        finder = self._finder
        if not starts or finder.terrain.has_wall(starts):
            is_open = finder.costs.ravel()[np.asarray(starts)] < np.inf
            check_starts(starts, is_mask, is_open, self._shape[1])
            starts = np.compress(is_open, starts).data
        return Query(
            starts,
            checked_heading(facing, "facing"),
            checked_heading(arriving, "arriving"),
            math.inf if max_cost is None else checked_amount(max_cost, "max_cost", is_finite=False),
        )

    def _ask(self, method: Callable[..., Result], *arguments: object) -> Result:
        try:
            return method(*arguments)
        except BaseException:
            self._finder.forget()
            raise


def route(
    grid: ArrayLike,
    start: Cells,
    goal: Cells,
    turn_cost: SupportsFloat = 0,
    diagonal: bool = False,
    facing: CompassPoint | None = None,
    *,
    arriving: CompassPoint | None = None,
    max_cost: SupportsFloat | None = None,
    closest: bool = False,
    cut_corners: bool = False,
    straight: Straight | None = None,
) -> Route | None:
    """Return the cheapest path between two (row, column) cells, or None if there is none.

    In `grid`, True is open; a number is the cost of entering its cell, and 0 or infinity is a wall.
    `start` and `goal` may also be lists of cells, or boolean masks. `turn_cost` is for each 90
    degrees, and also for the turns out of `facing` and into `arriving`, where those are given. A
    diagonal move costs √2 times its cell, and needs both side cells open unless `cut_corners`. No
    path costs more than `max_cost`. With `closest`, a path that cannot reach a goal ends as near to
    one as it can. `straight` is the least and the most moves between two turns. Raises InputError.
    O(cells).
    """
    # These are checked before the Router sees them, so that a warning points at the caller's line.
    diagonal, closest = truth(diagonal, "diagonal"), truth(closest, "closest")
    cut_corners = corners_may_be_cut(truth(cut_corners, "cut_corners"), diagonal)
    router = Router(grid, turn_cost, diagonal, cut_corners=cut_corners, straight=straight)
    path = router.route(start, goal, facing, arriving=arriving, max_cost=max_cost, closest=closest)
    keep_as_spare(router._finder)
    return path
