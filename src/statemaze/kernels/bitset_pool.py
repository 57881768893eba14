"""Bit strings of any length, each named by 32 bits: what a search remembers of traps and flags.

A bitset of one 32-bit word is its own name. A longer one is a binary tree of such words whose
nodes are numbered and shared, so equal bitsets have equal names and a change costs one path of
the tree, not a copy. The bitset of all zeros is named 0.
"""

from statemaze.kernels import bits
from statemaze.kernels.state_table import StateTable


class BitsetPool:
    def __init__(self, words: int) -> None:
        self.depth = max(words - 1, 0).bit_length()
        self.nodes = StateTable()  # a node's key is its two children, 32 bits each
        self.nodes.number(0)

    def word(self, bitset: int, index: int) -> int:
        for level in range(self.depth - 1, -1, -1):
            shift = 32 * (index >> level & 1)
            bitset = self.nodes.keys[bitset] >> shift & (bits.bit(32) - 1)
        return bitset

    def flip(self, bitset: int, index: int, mask: int) -> int:
        """The bitset in which these bits of word `index` are the other way."""
        return self.flip_below(self.depth, bitset, index, mask)

    def flip_below(self, height: int, node: int, index: int, mask: int) -> int:
        if height == 0:
            return node ^ mask
        shift = 32 * (index >> (height - 1) & 1)
        children = self.nodes.keys[node]
        child = children >> shift & (bits.bit(32) - 1)
        change = child ^ self.flip_below(height - 1, child, index, mask)
        return self.nodes.number(children ^ change << shift)
