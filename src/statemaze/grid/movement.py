"""How a router's paths may move, and what one query adds to that."""

import math
import warnings
from typing import Any, NamedTuple

from statemaze.core.errors import InputError, quote, whole_number

MAX_STATES = 250_000_000
LONGEST_RUN = 2**30  # This is longer than any grid.


class Movement(NamedTuple):
    turn_cost: float
    diagonal: bool
    cut_corners: bool
    straight: tuple[int, int] | None

    def slot_bits(self, has_last_turn: bool) -> int:
        if self.straight:
            return 2
        return 0 if not self.turn_cost else 3 if self.diagonal else 1 + has_last_turn

    def check_size(self, shape: tuple[int, ...], slot_bits: int) -> None:
        # With `straight`, a cell has four states and four rays, and a ray is as large as two
        # states.
        states = 12 if self.straight else 1 << slot_bits
        if (shape[0] + 2) * (shape[1] + 2) * states > MAX_STATES:
            cause = f"a grid of shape {shape} with {states} states a cell"
            raise InputError(f"{cause} is past the limit of {MAX_STATES:,} states")


class Query(NamedTuple):
    starts: memoryview
    facing: int | None
    arriving: int | None
    max_cost: float


def corners_may_be_cut(cut_corners: bool, diagonal: bool) -> bool:
    if cut_corners and not diagonal:
        warnings.warn("cut_corners does nothing without diagonal=True", stacklevel=3)
    return cut_corners and diagonal


def checked_straight(straight: Any, diagonal: bool) -> tuple[int, int] | None:
    if straight is None:
        return None
    if diagonal:
        raise InputError("straight is for four directions, so it cannot be used with diagonal")
    try:
        least, most = straight
    except (TypeError, ValueError):
        raise InputError(f"straight must be (least, most), not {quote(straight)}") from None
    least = max(whole_number(least, "the least of straight", 0, LONGEST_RUN), 1)
    if most is None or (isinstance(most, float) and most == math.inf):
        most = LONGEST_RUN
    most = whole_number(most, "the most of straight", 1, 2**64)
    if most < least:
        raise InputError(f"straight is (least, most), so it cannot be {quote(straight)}")
    return least, min(most, LONGEST_RUN)
