"""The decision diagrams of one level, kept within its budget."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager

from oxidd.bcdd import BCDDFunction, BCDDManager
from oxidd.util import DDMemoryError

from statemaze.core.errors import BudgetError
from statemaze.kernels.budget import Budget
from statemaze.kernels.buffers import zeros

StateSet = BCDDFunction

NODE_BYTES = 48  # This includes a node's share of the hash tables.
MOST_NODES = 1 << 28
FEW_NODES = 4_000_000  # With fewer nodes than this, collecting garbage is not worth the time.
CACHE_ENTRIES = 1 << 20
STEPS_PER_CHECK = 4
VISITS_PER_NODE = 16  # Visiting this many nodes takes as long as making one.
WORK_PER_STEP = 15  # A step counts as this many nodes made, even if it makes none.


class Diagrams:
    """Holds the diagrams, and counts the work done on them.

    `work` is counted in nodes made, of which a million take about a second. It may go up to
    `most_work`.
    """

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.most_nodes = min(budget.room_for(NODE_BYTES), MOST_NODES)
        capacity = self.most_nodes + self.most_nodes // 8 + (1 << 16)
        # oxidd ends the process if it is refused memory, so the memory is first asked for here,
        # where a refusal is a MemoryError. It would also reserve a 1 GB stack by default.
        zeros("Q", 3 * capacity)
        os.environ.setdefault("OXIDD_STACK_SIZE", str(1 << 24))
        self.manager = BCDDManager(capacity, min(capacity, CACHE_ENTRIES), 1)
        self.all, self.none = self.manager.true(), self.manager.false()
        self.work = self.most_work = self._steps = 0
        # These count the nodes at the last check, and after the last collection.
        self._nodes = self._live = 0

    def variables(self, count: int) -> list[StateSet]:
        """Add new variables, below all the others in the order."""
        return list(map(self.manager.var, self.manager.add_vars(count)))

    def constant(self, is_true: bool) -> StateSet:
        return self.all if is_true else self.none

    def every(self, conditions: Iterable[StateSet]) -> StateSet:
        joined = self.all
        for each in sorted(conditions, key=lambda each: -(each.node_level() or 0)):
            joined &= each
        return joined

    def some(self, conditions: Iterable[StateSet]) -> StateSet:
        return ~self.every(~each for each in conditions)

    def cube(self, values: Mapping[StateSet, bool]) -> StateSet:
        return self.every(each if is_on else ~each for each, is_on in values.items())

    def step(self, result: StateSet | None = None) -> None:
        """Count a step of work, and now and then check the budget."""
        self._steps += 1
        if self._steps % STEPS_PER_CHECK:
            return
        nodes = self.manager.num_inner_nodes()
        self.work += max(nodes - self._nodes, 0) + STEPS_PER_CHECK * WORK_PER_STEP
        # An operation on diagrams may read many nodes and make only a few. The size of its result
        # stands for the nodes that it has read, which count as a little work too.
        if result:
            self.work += STEPS_PER_CHECK * result.node_count() // VISITS_PER_NODE
        if nodes > min(self.most_nodes, max(FEW_NODES, 2 * self._live)):
            nodes = self._live = nodes - self.manager.gc()
        self._nodes = nodes
        self.budget.check(nodes, nodes * NODE_BYTES)
        if self.work > self.most_work:
            raise BudgetError(self.most_nodes)

    @contextmanager
    def allowing(self, work: int) -> Iterator[None]:
        """Within this context, raise BudgetError when this much work or the nodes run out."""
        self.most_work = self.work + work
        try:
            yield
        except DDMemoryError:
            self.manager.gc()
            raise BudgetError(self.most_nodes) from None
