"""The record of a path."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from statemaze.core.records import public_in


@public_in("statemaze")
@dataclass(frozen=True, eq=False)
class Route:
    """A path: its cost, all its cells, and its ends and corners, as read-only (n, 2) arrays.

    `reached` is false if it ends at the closest cell to a goal, and not at one.
    """

    cost: float
    cells: NDArray[np.intp] = field(repr=False)
    corners: NDArray[np.intp]
    reached: bool = True

    @property
    def turns(self) -> int:
        """The number of corners between the two ends."""
        return max(len(self.corners) - 2, 0)

    def as_dict(self) -> dict[str, Any]:
        """Return the cost, cells, corners, turns and `reached`, as plain numbers and lists."""
        lists = {"cells": self.cells.tolist(), "corners": self.corners.tolist()}
        return {"cost": self.cost, **lists, "turns": self.turns, "reached": self.reached}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Route) and self._values() == other._values()

    def __hash__(self) -> int:
        return hash(self._values())

    def _values(self) -> tuple[object, ...]:
        arrays = (np.asarray(each, np.int64).tobytes() for each in (self.cells, self.corners))
        return self.cost, self.reached, *arrays

    def __setstate__(self, state: dict[str, object]) -> None:
        vars(self).update(state)
        # NumPy makes the arrays of a copy writeable again.
        self.cells.flags.writeable = self.corners.flags.writeable = False
