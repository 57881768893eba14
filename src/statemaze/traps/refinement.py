"""Searches a maze of many traps while it remembers few of them.

The search lets a trap that it does not remember be in whichever setting helps. So no legal walk is
quicker than the best one that it finds, and if that one is legal, it is the answer. If not, the
search is run again, and remembers the traps that the walk got wrong. Even those are forgotten once
the walker is well past them, so most of them are never remembered at the same time.

Clarke, Grumberg, Jha, Lu and Veith, "Counterexample-guided abstraction refinement", 2000.
"""

from __future__ import annotations

from collections.abc import Sequence

from statemaze.kernels.budget import STEPS_PER_STATE, Budget, Effort
from statemaze.kernels.buffers import zeros
from statemaze.traps.astar import TrapAStar
from statemaze.traps.graph import Graph


def refined_roads(
    graph: Graph, bounds: memoryview, hints: memoryview, start: int, end: int, budget: Budget
) -> Sequence[int] | None:
    """Return the roads of a quickest walk, or None if there is none. Raises BudgetError."""
    horizons: dict[int, int] = {}
    effort = Effort(None if budget.is_default else budget.states)
    while True:
        search = TrapAStar(graph, bounds, hints, budget.renewed(), horizons)
        last = search.run(start, end)
        if last < 0:
            return None
        roads, nodes = search.steps_to(last)
        effort.spend(STEPS_PER_STATE * (search.state_count() + len(horizons)))
        del search
        wrong = wrong_traps(graph, bounds, nodes)
        if not wrong:
            return roads
        horizons |= wrong


def wrong_traps(graph: Graph, bounds: memoryview, nodes: memoryview) -> dict[int, int]:
    """Return the traps whose setting a walk gets wrong, each with a horizon that prevents that."""
    wrong, is_odd, nearest = {}, zeros("B", graph.nodes - graph.rooms), bounds[nodes[0]]
    for step in range(len(nodes)):
        node = nodes[step]
        trap, nearest = graph.trap[node] - 1, min(nearest, bounds[node])
        if trap >= 0:
            if is_odd[trap] == (node >= graph.rooms):
                wrong[trap] = nearest
            is_odd[trap] = node >= graph.rooms
    return wrong
