"""Tells a compiled loop when to call back into Python.

Ctrl-C gets through only in Python code. So a loop must count all of its work, and not just its
rounds, which may be long.
"""

STEPS_PER_CALL = 1 << 16  # At up to 100 ns a step, these take a few milliseconds.


class Throttle:
    def __init__(self) -> None:
        self.steps = 0
        self.due = STEPS_PER_CALL

    def is_due(self, steps: int) -> bool:
        """Count this many more steps, and say whether it is time to report or to check."""
        self.steps += steps
        if self.steps < self.due:
            return False
        self.due = self.steps + STEPS_PER_CALL
        return True
