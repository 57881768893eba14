"""Stores bitsets of any length, such as a state's flags, and names each by a 32-bit number.

A bitset of one 32-bit word is its own name. A longer one is a binary tree of such words, in which
equal nodes are stored only once (hash-consing). So equal bitsets have equal names, and a change
makes one new path of the tree instead of a whole copy. The empty bitset is named 0. Bit b is bit b
& 31 of word b >> 5.

Laarman, van de Pol and Weber, "Parallel recursive state compression for free", 2011.
"""

from statemaze.kernels import bits
from statemaze.kernels.budget import Budget
from statemaze.kernels.buffers import zeros
from statemaze.kernels.state_table import StateTable

CACHE_BITS = 10


class BitsetPool:
    def __init__(self, words: int, budget: Budget) -> None:
        self.depth = max(words - 1, 0).bit_length()
        self.nodes = StateTable(budget)  # A node's key is its two children, of 32 bits each.
        self.nodes.number(0)
        self.found = zeros("i", 32 * words)  # `members` leaves its result here.
        # Each height of the tree has a small cache of recent intersections: the pairs, and their
        # results.
        self.pairs = zeros("Q", self.depth << CACHE_BITS)
        self.results = zeros("I", self.depth << CACHE_BITS)

    def child(self, node: int, side: int) -> int:
        return bits.low_bits(self.nodes.keys[node] >> 32 * side, 32)

    def word(self, bitset: int, index: int) -> int:
        for level in range(self.depth - 1, -1, -1):
            bitset = self.child(bitset, index >> level & 1)
        return bitset

    def has(self, bitset: int, bit: int) -> bool:
        return self.word(bitset, bit >> 5) >> (bit & 31) & 1 != 0

    def toggle(self, bitset: int, bit: int) -> int:
        return self.flip_below(self.depth, bitset, bit >> 5, bits.bit(bit & 31))

    def flip(self, bitset: int, index: int, mask: int) -> int:
        """Return the bitset with the bits of `mask` flipped in word number `index`."""
        return self.flip_below(self.depth, bitset, index, mask)

    def flip_below(self, height: int, node: int, index: int, mask: int) -> int:
        if height == 0:
            return node ^ mask
        side = index >> (height - 1) & 1
        child = self.child(node, side)
        change = child ^ self.flip_below(height - 1, child, index, mask)
        return self.nodes.number(self.nodes.keys[node] ^ change << 32 * side)

    def members(self, bitset: int) -> int:
        """Write the positions of the bitset's on bits into `found`, and return their count."""
        return self.members_below(self.depth, bitset, 0, 0)

    def members_below(self, height: int, node: int, index: int, count: int) -> int:
        if height and node:
            count = self.members_below(height - 1, self.child(node, 0), 2 * index, count)
            return self.members_below(height - 1, self.child(node, 1), 2 * index + 1, count)
        while node:
            self.found[count] = 32 * index + bits.lowest_bit(node)
            node &= node - 1
            count += 1
        return count

    def intersection(self, first: int, second: int) -> int:
        """Return the bits that are on in both. Equal subtrees and recent pairs take no time."""
        return self.intersection_below(self.depth, first, second)

    def intersection_below(self, height: int, first: int, second: int) -> int:
        if height == 0 or first == second or not first or not second:
            return first & second
        # Nodes are numbered in 31 bits, so the pair fits in a signed word.
        pair = first << 32 | second
        slot = (height - 1) << CACHE_BITS | bits.scramble(pair) >> (64 - CACHE_BITS)
        if self.pairs[slot] == pair:
            return self.results[slot]
        low = self.intersection_below(height - 1, self.child(first, 0), self.child(second, 0))
        high = self.intersection_below(height - 1, self.child(first, 1), self.child(second, 1))
        children = high << 32 | low
        common = second if children == self.nodes.keys[second] else self.nodes.number(children)
        self.pairs[slot], self.results[slot] = pair, common
        return common

    def footprint(self) -> int:
        return self.nodes.footprint()
