"""Two walks backward through a level's state graph, each linear in its arcs.

One, from the wins, finds the states that can win. The other peels off those in which being caught
is certain, as a topological sort does. What neither reaches is a soft-lock.
"""

from __future__ import annotations

from statemaze.core.progress import report
from statemaze.kernels.adjacency import Adjacency
from statemaze.kernels.buffers import WIDTHS, zeros
from statemaze.kernels.throttle import Throttle
from statemaze.levels import rules
from statemaze.levels.engine.explicit.state_graph import StateGraph

ACTIONS = len(rules.ACTIONS)
# The two walks need this much for each state: its predecessors, a place in the queue, and two
# marks.
STATE_BYTES = (1 + ACTIONS) * WIDTHS["I"] + WIDTHS["i"] + 2 * WIDTHS["B"]


def winnable_states(graph: StateGraph, predecessors: Adjacency) -> memoryview:
    """Return for each state, whether a win can be reached from it."""
    marks, queue = zeros("B", graph.count), zeros("i", graph.count)
    size = 0
    for state in range(graph.count):
        if graph.is_won[state]:
            queue[size] = state
            size += 1
        else:
            marks[state] = 1  # One action that leads to a winnable state is enough.
    walk_back(predecessors, marks, queue, size)
    for state in range(graph.count):
        marks[state] = not marks[state]
    return marks


def nearest_soft_lock(graph: StateGraph, predecessors: Adjacency, is_winnable: memoryview) -> int:
    """Return the first state that cannot win and can go on for ever, or -1."""
    # For each state that cannot win, this counts the actions not yet known to end in being caught.
    ways_on = zeros("B", graph.count)
    queue = zeros("i", graph.count)
    size = 0
    for state in range(graph.count):
        if not is_winnable[state]:
            for action in range(ACTIONS):
                ways_on[state] += graph.successors[ACTIONS * state + action] >= 0
            if not ways_on[state]:
                queue[size] = state
                size += 1
    walk_back(predecessors, ways_on, queue, size)
    for state in range(graph.count):
        if ways_on[state]:
            return state
    return -1


def walk_back(predecessors: Adjacency, awaited: memoryview, queue: memoryview, size: int) -> None:
    """Walk backward from the states in the queue.

    `awaited` says, for each state, how many of its actions must lead into the queue before it joins
    the queue too. It is counted down as they are found.
    """
    throttle = Throttle()
    done = 0
    while done < size:
        state = queue[done]
        done += 1
        for arc in range(predecessors.first[state], predecessors.first[state + 1]):
            earlier = predecessors.arcs[arc] // ACTIONS
            if awaited[earlier]:
                awaited[earlier] -= 1
                if not awaited[earlier]:
                    queue[size] = earlier
                    size += 1
        if throttle.is_due(1):
            report("states analysed", done)
