"""Running totals that stop a small file from asking for endless work."""

from statemaze.core.errors import InputError
from statemaze.levels.map_text import MAX_CELLS

MAX_LAYER_CELLS = 4 * MAX_CELLS
MAX_THINGS = 2_000_000  # Each property of a thing counts as one more thing.


class Quota:
    def __init__(self, limit: int, what: str, unit: str) -> None:
        self._left = limit
        self._cause = f"{what} are past the limit of {limit:,} {unit} in total"

    def spend(self, amount: int) -> None:
        self._left -= amount
        if self._left < 0:
            raise InputError(self._cause)


def cell_quota(what: str) -> Quota:
    return Quota(MAX_LAYER_CELLS, what, "cells")


def thing_quota() -> Quota:
    return Quota(MAX_THINGS, "the things and their properties", "entries")
