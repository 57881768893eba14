"""How much a search may store before it gives up with "unknown"."""

import copy
import math
from contextvars import ContextVar

from statemaze.core.errors import BudgetError, whole_number
from statemaze.core.progress import report
from statemaze.kernels.buffers import Code, grown
from statemaze.kernels.runtime import warn_if_slow

DEFAULT_BYTES = 1_400_000_000
MOST_STATES = 2_000_000_000  # states are numbered in 32 bits
DEFAULT_EFFORT = 60_000_000  # states: as many small ones as fit in DEFAULT_BYTES
STEPS_PER_STATE = 32  # measured on a plan that remembers no lights


sharers = ContextVar("sharers", default=1)  # processes that search at once, under one budget


class OverShare(Exception):
    """A search needs more than its share of the budget. It may still fit if it runs alone."""


class Budget:
    """A number of states, or by default as many as fit in DEFAULT_BYTES.

    Memory that fills gradually is reported to `check`. What comes at a stroke is asked for first.
    """

    def __init__(self, max_states: int | None, default_bytes: int = DEFAULT_BYTES) -> None:
        self.states = MOST_STATES
        self.bytes: float = default_bytes
        if max_states is not None:
            self.states = min(whole_number(max_states, "max_states", 1, 2**100), MOST_STATES)
            self.bytes = math.inf
        self._sharers = sharers.get()
        self._share = self.states / self._sharers  # of states; a cap leaves it as it is
        self._stored = self._held = 0  # states and bytes, as last heard

    @property
    def is_default(self) -> bool:
        return self.bytes < math.inf

    def room_for(self, size: int) -> int:
        """How many things of this size it allows, if each counts as a state."""
        return int(min(self.states, self.bytes / size))

    def renewed(self) -> "Budget":
        """This budget, for a new search, which holds nothing yet."""
        new = copy.copy(self)
        new._stored = new._held = 0
        return new

    def capped(self, states: int) -> "Budget":
        """This budget, for a new search that may store no more than so many states."""
        smaller = self.renewed()
        smaller.states = min(states, self.states)
        return smaller

    def check(self, states: int, size: int) -> None:
        """Called now and then by a search that holds this many states in `size` bytes."""
        report("states", states)
        warn_if_slow(states)
        self._stored, self._held = states, size
        if states > self.states or size > self.bytes:
            raise BudgetError(min(states, self.states))
        if states > self._share or size * self._sharers > self.bytes:
            raise OverShare

    def take(self, size: int) -> None:
        """Called before a table takes this many more bytes for good."""
        self.check(self._stored, self._held + size)

    def grown(self, code: Code, old: memoryview, count: int) -> memoryview:
        """A longer copy of an array, if there is room for both."""
        # The array is there twice for a moment. A quarter more than the budget is allowed for that.
        most = 1.25 * self.bytes
        if self._held + old.nbytes > most:
            raise BudgetError(self._stored)
        if (self._held + old.nbytes) * self._sharers > most:
            raise OverShare
        return grown(code, old, count)


class Effort:
    """The steps that a run of searches may take together, each of which has the whole budget.

    They are counted in states: one for every STEPS_PER_STATE steps, which is what a state takes in
    an easy search. A larger `max_states` allows more of them, and a smaller one no fewer.
    """

    def __init__(self, max_states: int | None, least: int = DEFAULT_EFFORT) -> None:
        self.states = max(int(max_states or 0), least)
        self._steps = 0

    def spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > self.states * STEPS_PER_STATE:
            raise BudgetError(self.states)


def unlimited() -> Budget:
    """For a search whose size is bounded already, by that of its input."""
    return Budget(MOST_STATES)
