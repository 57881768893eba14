"""Tells a compiled loop when to call back into Python.

Only there does Ctrl-C get through, so a loop counts all of its work, and not just its rounds.
"""

STEPS_PER_CALL = 1 << 16  # a few milliseconds, at up to 100 ns a step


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
