"""Keeps a search's totals where floats are exact, whatever the size of the costs."""

import math
import sys
from typing import Any

import numpy as np
from numpy.typing import NDArray

SMALL = 2**21  # totals of costs below this stay below 2^51
SHRINK = 2.0**-64  # no total overflows, of costs that are multiplied by this


class Scale:
    """The search uses this `turn_cost`. It is zero only if the true one is."""

    def __init__(self, array: NDArray[Any], turn_cost: float, diagonal: bool) -> None:
        dearest = float(array.max())
        if dearest == np.inf:
            dearest = float(np.where(array < np.inf, array, 0).max())
        # A vast turn cost would round the cells' costs away. Any that outweighs a whole path
        # ranks the paths alike, so a smaller one stands in for it until the end.
        self.turn_cost = self.true_turn_cost = turn_cost
        if turn_cost > 16 * dearest * array.size:
            self.turn_cost = 2 * math.ldexp(1, math.frexp(4 * dearest * array.size)[1])
        dearest = max(dearest, self.turn_cost)
        self.may_overflow = dearest > sys.float_info.max * SHRINK
        self.is_whole = (
            not diagonal
            and dearest < SMALL
            and self.turn_cost.is_integer()
            and (array.dtype.kind != "f" or np.array_equal(np.rint(array), array))
        )

    def restored(self, totals: Any) -> NDArray[np.float64]:
        """The true costs of these totals."""
        if self.turn_cost == self.true_turn_cost:
            return np.asarray(totals)
        with np.errstate(over="ignore", invalid="ignore"):
            eighths, rest = np.divmod(totals, self.turn_cost / 2)
            return np.where(totals < np.inf, rest + eighths / 2 * self.true_turn_cost, np.inf)


def shrunk(costs: Any) -> Any:
    """Costs so small that no total overflows. The least of them round, but not to zero."""
    return np.maximum(costs * SHRINK, np.where(costs > 0, math.ulp(0), 0))
