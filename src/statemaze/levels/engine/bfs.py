"""Breadth-first search of a level, for the fewest actions. O(states).

The state table is the queue. A small key is marked as seen by one bit, which stays in the cache
where its number would not.
"""

from statemaze.kernels import bits
from statemaze.kernels.buffers import zeros
from statemaze.levels.engine.search_tree import SearchTree
from statemaze.levels.engine.stepper import IsWanted

SMALL_KEYS = 1 << 27


def nearest_win(tree: SearchTree) -> int:
    """A winning state of fewest actions, or -1."""
    return nearest(tree, b"", None)


def nearest(tree: SearchTree, is_watched: bytes, is_wanted: IsWanted | None) -> int:
    """The first state on a watched cell that is wanted, or -1. By default, the first win."""
    stepper, states = tree.stepper, tree.states
    small_keys = min(SMALL_KEYS, tree.budget.states << 8)  # a short search clears fewer bits
    seen = zeros("Q", small_keys // 64 + 1)
    state = 0
    while state < states.size:
        key = states.keys[state]
        count = stepper.expand(key, False)
        if is_wanted is None:
            if count < 0:
                return state
        elif is_watched[stepper.cell_of(key)] and is_wanted(*stepper.unpack(key)):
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
