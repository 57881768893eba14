"""What every search of a level keeps: the states found, and the way to each from the start."""

from collections.abc import Sequence

from statemaze.core.progress import report
from statemaze.kernels.budget import Budget
from statemaze.kernels.buffers import item_bytes, zeros
from statemaze.kernels.state_table import StateTable
from statemaze.kernels.throttle import STEPS_PER_CALL, Throttle
from statemaze.levels.engine.stepper import Stepper
from statemaze.levels.engine.tables import Tables
from statemaze.levels.rules import ACTIONS, Action


class SearchTree:
    """It serves one search. States are numbered as they are found, and the start is state 0.
    The start is the level's, or the state to which the actions `after` lead from there.

    After each expansion, the search calls `checkpoint` if the stepper's work has reached `work_due`
    or the states `size_due`. It tests that itself, since a call would cost a tenth of its time.
    """

    def __init__(
        self, tables: Tables, budget: Budget, after: Sequence[Action] = (), is_sparse: bool = False
    ) -> None:
        self.budget = budget
        self.stepper = Stepper(tables, budget)
        self.stepper.play([ACTIONS.index(action) for action in after])
        self.states = StateTable(budget, is_sparse)
        self.states.number(self.stepper.start)
        self.parents = zeros("i", 1024)
        self.checkpoint(0, 0)

    def checkpoint(self, state_bytes: int, other_bytes: int) -> None:
        """Check the budget, and make room in `parents` for the successors of one more state."""
        self.check_budget(state_bytes, other_bytes)
        if self.states.size + len(ACTIONS) >= len(self.parents):
            self.parents = self.budget.grown("i", self.parents, 2 * len(self.parents))
        self.work_due = self.stepper.work + STEPS_PER_CALL
        self.size_due = min(len(self.parents) - len(ACTIONS), self.budget.states + 1)

    def check_budget(self, state_bytes: int, other_bytes: int) -> None:
        """The search itself holds so many bytes for each state, and so many besides."""
        tables = self.states.footprint() + self.stepper.footprint() + other_bytes
        by_state = item_bytes(self.parents) + state_bytes
        self.budget.check(self.states.size, tables + by_state * self.states.size)

    def steps_to(self, state: int) -> list[tuple[int, int, int]]:
        """The action, its cost and the cell reached, for each step from the start."""
        stepper, throttle = self.stepper, Throttle()
        steps: list[tuple[int, int, int]] = []
        while state:
            key, state = self.states.keys[state], self.parents[state]
            best, work = -1, stepper.work
            for move in range(stepper.expand(self.states.keys[state], False)):
                if stepper.keys[move] == key and (
                    best < 0 or stepper.costs[move] < stepper.costs[best]
                ):
                    best = move
            steps.append((stepper.actions[best], stepper.costs[best], stepper.cell_of(key)))
            if throttle.is_due(stepper.work - work):
                report("moves traced", len(steps))
        steps.reverse()
        return steps

    def cells_reached(self) -> bytearray:
        """For each cell, whether play has entered it or stood on it."""
        reached = bytearray(self.stepper.entered)
        for state in range(self.states.size):
            reached[self.stepper.cell_of(self.states.keys[state])] = 1
        return reached
