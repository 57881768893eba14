"""Bit strings of any length, each named by 32 bits: what a search remembers of traps and flags.

A memory of one 32-bit word is its own name. A longer one is a binary tree of such words whose
nodes are numbered and shared, so equal memories have equal names and a change costs one path of
the tree, not a copy. The memory of all zeros is named 0.
"""

from statemaze.core import machine
from statemaze.core.numbering import Numbering


class Memories:
    def __init__(self, words: int) -> None:
        self.depth = max(words - 1, 0).bit_length()
        self.nodes = Numbering()  # a node's key is its two children, 32 bits each
        self.nodes.number(0)

    def word(self, memory: int, index: int) -> int:
        for level in range(self.depth - 1, -1, -1):
            shift = 32 * (index >> level & 1)
            memory = self.nodes.keys[memory] >> shift & (machine.bit(32) - 1)
        return memory

    def flip(self, memory: int, index: int, bits: int) -> int:
        """The memory in which these bits of word `index` are the other way."""
        return self.flip_below(self.depth, memory, index, bits)

    def flip_below(self, height: int, node: int, index: int, bits: int) -> int:
        if height == 0:
            return node ^ bits
        shift = 32 * (index >> (height - 1) & 1)
        children = self.nodes.keys[node]
        child = children >> shift & (machine.bit(32) - 1)
        change = child ^ self.flip_below(height - 1, child, index, bits)
        return self.nodes.number(children ^ change << shift)
