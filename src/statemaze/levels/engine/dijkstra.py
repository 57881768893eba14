"""Dijkstra's search of a level. O(states that are cheaper than the answer).

Dijkstra, "A note on two problems in connexion with graphs", 1959.
"""

from statemaze.kernels.buffers import item_bytes, zeros
from statemaze.kernels.radix_heap import RadixHeap
from statemaze.levels.engine.search_tree import SearchTree


def cheapest_win(tree: SearchTree) -> int:
    """A winning state of least cost, or -1."""
    stepper, states = tree.stepper, tree.states
    costs = zeros("q", len(tree.parents))
    heap = RadixHeap(tree.budget)
    heap.push(0, 0)
    while heap.size:
        state = heap.pop()
        cost = heap.floor
        if cost > costs[state]:
            continue
        count = stepper.expand(states.keys[state], False)
        if count < 0:
            return state
        for move in range(count):
            known = states.size
            following, total = states.number(stepper.keys[move]), cost + stepper.costs[move]
            if following == known or total < costs[following]:
                costs[following], tree.parents[following] = total, state
                heap.push(total, following)
        if stepper.work >= tree.work_due or states.size >= tree.size_due:
            tree.checkpoint(item_bytes(costs), heap.footprint())
            if len(costs) < len(tree.parents):
                costs = tree.budget.grown("q", costs, len(tree.parents))
    return -1
