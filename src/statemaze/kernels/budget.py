"""How much a search may store before it gives up with "unknown"."""

import copy
import math
from contextvars import ContextVar

from statemaze.core.errors import BudgetError, whole_number
from statemaze.core.progress import report
from statemaze.kernels.buffers import Code, grown
from statemaze.kernels.runtime import warn_if_slow

DEFAULT_BYTES = 1_400_000_000
MOST_STATES = 2_000_000_000  # States are numbered in 32 bits.
DEFAULT_EFFORT = 60_000_000  # About this many small states fit in DEFAULT_BYTES.
# Effort counts this many steps of work as one state. The ratio was measured on the zombies puzzle.
STEPS_PER_STATE = 32


# This many processes search at once, and share one budget.
sharers = ContextVar("sharers", default=1)


class OverShare(Exception):
    """A search needs more than its share of the budget. It may still fit if it runs alone."""


class Budget:
    """A number of states, or by default as many as fit in DEFAULT_BYTES.

    A search reports memory that fills gradually to `check`. Before it takes a large block at once,
    it asks `take` or `grown`.
    """

    def __init__(self, max_states: int | None, default_bytes: int = DEFAULT_BYTES) -> None:
        self.states = MOST_STATES
        self.bytes: float = default_bytes
        if max_states is not None:
            self.states = min(whole_number(max_states, "max_states", 1, 2**100), MOST_STATES)
            self.bytes = math.inf
        self._sharers = sharers.get()
        # This is one process's share of the states. Capping the budget does not change it.
        self._share = self.states / self._sharers
        self._stored = self._held = 0  # These are the states and the bytes that were last reported.

    @property
    def is_default(self) -> bool:
        return self.bytes < math.inf

    def room_for(self, size: int) -> int:
        """Return how many items of this many bytes fit, if each also counts as a state."""
        return int(min(self.states, self.bytes / size))

    def renewed(self) -> "Budget":
        """Return a copy of this budget for a new search, which holds nothing yet."""
        new = copy.copy(self)
        new._stored = new._held = 0
        return new

    def capped(self, states: int) -> "Budget":
        """Return a copy for a new search that may store no more than `states` states."""
        smaller = self.renewed()
        smaller.states = min(states, self.states)
        return smaller

    def check(self, states: int, size: int) -> None:
        """Raise an error if `states` states in `size` bytes are too much. Also report progress."""
        report("states", states)
        warn_if_slow(states)
        self._stored, self._held = states, size
        if states > self.states or size > self.bytes:
            raise BudgetError(min(states, self.states))
        if states > self._share or size * self._sharers > self.bytes:
            raise OverShare

    def take(self, size: int) -> None:
        """Raise an error if there is no room for a table to keep `size` more bytes."""
        self.check(self._stored, self._held + size)

    def grown(self, code: Code, old: memoryview, count: int) -> memoryview:
        """Return a longer copy of an array, or raise an error if there is no room for both."""
        # The array is there twice for a moment. A quarter more than the budget is allowed for that.
        most = 1.25 * self.bytes
        if self._held + old.nbytes > most:
            raise BudgetError(self._stored)
        if (self._held + old.nbytes) * self._sharers > most:
            raise OverShare
        return grown(code, old, count)


class Effort:
    """Limits the total work of a series of searches, each of which may fill the whole budget.

    The limit is stated in states, and one state is worth STEPS_PER_STATE steps. A `max_states`
    above the default allows more work, but a smaller one does not allow less.
    """

    def __init__(self, max_states: int | None, least: int = DEFAULT_EFFORT) -> None:
        self.states = max(int(max_states or 0), least)
        self._steps = 0

    def spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > self.states * STEPS_PER_STATE:
            raise BudgetError(self.states)


def unlimited() -> Budget:
    """Return a budget for a search that can never be larger than its input."""
    return Budget(MOST_STATES)
