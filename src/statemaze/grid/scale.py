"""Keeps a search's totals where floats are exact, whatever the size of the costs."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

SMALL = 2**21  # totals of costs below this stay below 2^51
HUGE = 2.0**960  # totals of costs above this might overflow


class Scale:
    """The search uses this `turn_cost`, and the cells' costs times `factor`."""

    def __init__(self, array: NDArray[Any], turn_cost: float, diagonal: bool) -> None:
        dearest = float(array.max())
        if dearest == np.inf:
            dearest = float(np.where(array < np.inf, array, 0).max())
        # A vast turn cost would round the cells' costs away. Any that outweighs a whole path
        # ranks the paths alike, so a smaller one stands in for it until the end.
        self._true_turn_cost = 0.0
        if turn_cost > 16 * dearest * array.size:
            enough = 2 * math.ldexp(1, math.frexp(4 * dearest * array.size)[1])
            turn_cost, self._true_turn_cost = enough, turn_cost
        dearest = max(dearest, turn_cost)
        self.factor = 2.0**-64 if dearest > HUGE else 1.0  # exact, being a power of two
        self.turn_cost = turn_cost * self.factor
        self.is_whole = (
            not diagonal
            and dearest < SMALL
            and turn_cost.is_integer()
            and (array.dtype.kind != "f" or np.array_equal(np.rint(array), array))
        )

    def restored(self, totals: Any) -> NDArray[np.float64]:
        """The true costs of these totals."""
        with np.errstate(over="ignore", invalid="ignore"):
            if not self._true_turn_cost:
                return np.asarray(totals / self.factor)
            eighths, rest = np.divmod(totals, self.turn_cost / 2)
            return np.where(
                totals < np.inf, rest / self.factor + eighths / 2 * self._true_turn_cost, np.inf
            )
