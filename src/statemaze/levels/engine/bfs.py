"""Breadth-first search of a level, for when all actions cost the same. O(states).

The state table is the queue. A small key is marked as seen by one bit, which stays in the cache
where its number would not.
"""

from statemaze.kernels import bits
from statemaze.kernels.buffers import zeros
from statemaze.levels.engine.search_tree import SearchTree

SMALL_KEYS = 1 << 27


def nearest_win(tree: SearchTree, small_keys: int) -> int:
    """A winning state of fewest actions, or -1. Keys below `small_keys` get a bit."""
    stepper, states = tree.stepper, tree.states
    seen = zeros("Q", small_keys // 64 + 1)
    state = 0
    while state < states.size:
        count = stepper.expand(states.keys[state], False)
        if count < 0:
            return state
        for move in range(count):
            key = stepper.keys[move]
            if key >= small_keys or key == stepper.start:
                tree.parents[states.size] = state  # in case it is new
                states.number(key)
            elif not seen[key >> 6] & bits.bit(key & 63):
                seen[key >> 6] |= bits.bit(key & 63)
                tree.parents[states.append(key)] = state
        state += 1
        if stepper.work >= tree.work_due or states.size >= tree.size_due:
            tree.checkpoint(0, 0)
    return -1
