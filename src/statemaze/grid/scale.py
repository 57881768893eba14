"""Keeps a search's totals where floats are exact, whatever the size of the costs."""

import math
import sys
from bisect import bisect_right
from typing import Any

import numpy as np

from statemaze.grid.terrain import Terrain
from statemaze.kernels.bits import float_bits

SMALL = 2**21  # If every cost is below this, every total stays below 2^51.
SHRINK = 2.0**-64  # If the costs are multiplied by this, no total overflows.


class Scale:
    """Chooses the `turn_cost` that a search uses, and turns its totals back into true costs.

    The cost that is used is zero only if the true one is. `longest` is the most moves that a best
    path can have.
    """

    def __init__(self, terrain: Terrain, longest: int, turn_cost: float, diagonal: bool) -> None:
        # Adding a very large turn cost would round the cells' costs away. All turn costs that
        # outweigh a whole path give the same best path, so the search uses a smaller one of those.
        self.turn_cost = self.true_turn_cost = turn_cost
        if turn_cost > 16 * terrain.costliest * longest:
            self.turn_cost = 2 * math.ldexp(1, math.frexp(4 * terrain.costliest * longest)[1])
        costliest = max(terrain.costliest, self.turn_cost)
        self.may_overflow = costliest > sys.float_info.max * SHRINK
        self.is_whole = (
            terrain.is_whole and not diagonal and costliest < SMALL and self.turn_cost.is_integer()
        )

    def restored(self, totals: Any) -> Any:
        """Return the true costs of these totals."""
        if self.turn_cost == self.true_turn_cost:
            return totals
        with np.errstate(over="ignore", invalid="ignore"):
            eighths, rest = np.divmod(totals, self.turn_cost / 2)
            return np.where(totals < np.inf, rest + eighths / 2 * self.true_turn_cost, np.inf)

    def limit(self, max_cost: float) -> float:
        """Return the greatest total whose true cost is within `max_cost`."""
        if self.turn_cost == self.true_turn_cost or max_cost == math.inf:
            return max_cost
        patterns = range(float_bits(max_cost) + 1)
        within = bisect_right(patterns, max_cost, key=lambda bits: self.restored(_float_of(bits)))
        return _float_of(within - 1)


def shrunk(costs: Any) -> Any:
    """Scale costs down so that no total overflows. Tiny costs are rounded, but never to zero."""
    return np.maximum(costs * SHRINK, np.where(costs > 0, math.ulp(0), 0))


def _float_of(pattern: int) -> float:
    return float(np.int64(pattern).view(float))
