"""How much a search may store before it gives up with "unknown"."""

from statemaze.core.errors import BudgetError, whole_number
from statemaze.core.progress import report
from statemaze.kernels.runtime import warn_if_slow

DEFAULT_BYTES = 1_400_000_000  # leaves room under 2 GB for the input and for a table that doubles
MOST_STATES = 2_000_000_000  # states are numbered in 32 bits


class Budget:
    """A number of states, or by default as many as fit in DEFAULT_BYTES."""

    def __init__(self, max_states: int | None) -> None:
        self.states = MOST_STATES
        self.bytes: float = DEFAULT_BYTES
        if max_states is not None:
            self.states = min(whole_number(max_states, "max_states", 1, 2**100), MOST_STATES)
            self.bytes = float("inf")

    def check(self, states: int, size: int) -> None:
        """Called now and then by a search that holds this many states in `size` bytes."""
        report("states", states)
        warn_if_slow(states)
        if states > self.states or size > self.bytes:
            raise BudgetError(min(states, self.states))
