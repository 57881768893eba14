"""The priority queue of every compiled search: a radix heap in base 64.

Keys leave in rising order, so an entry is filed by the highest digit in which its key differs from
the last key taken. Level 0 then holds exact keys. When it is empty, the first bucket of the next
level is filed again, lower down. Push and pop take constant time, amortised, and compare no entries
with each other.

Keys are 64-bit words and items are 32-bit numbers. Among equal keys, an item that was pushed after
that key became the least leaves first. So A* follows one tied path to its end.

Ahuja, Mehlhorn, Orlin and Tarjan, "Faster algorithms for the shortest path problem", 1990.
"""

from statemaze.kernels import bits
from statemaze.kernels.budget import Budget
from statemaze.kernels.buffers import item_bytes, zeros

LEVELS = 11  # A key has this many digits, of 6 bits each.


class RadixHeap:
    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.size = 0
        self.floor = 0  # This is the key that was last taken. No lower key can be pushed.
        # Entries form linked lists. Entry 0 ends a list.
        self.keys = zeros("Q", 1024)
        self.items = zeros("i", 1024)
        self.links = zeros("i", 1024)
        self.used = 1
        self.spare = 0
        # Bucket number level × 64 + digit has a list and a least key. The bits of `digits` and
        # `levels` say which buckets are in use.
        self.heads = zeros("i", LEVELS * 64)
        self.least = zeros("Q", LEVELS * 64)
        self.digits = zeros("Q", LEVELS)
        self.levels = 0

    def push(self, key: int, item: int) -> None:
        entry = self.spare
        if entry:
            self.spare = self.links[entry]
        else:
            entry = self.used
            if entry == len(self.keys):
                self.grow()
            self.used += 1
        key = max(key, self.floor)  # A sum of floats may round to just below the floor.
        self.keys[entry] = key
        self.items[entry] = item
        self.size += 1
        self.file(entry, key)

    def pop(self) -> int:
        """Remove an item with the least key, and leave that key in `floor`."""
        if not self.digits[0]:
            self.cascade()
        digit = bits.lowest_bit(self.digits[0])
        entry = self.heads[digit]
        following = self.links[entry]
        self.heads[digit] = following
        self.digits[0] ^= bits.bit(digit) * (following == 0)
        self.links[entry] = self.spare
        self.spare = entry
        self.size -= 1
        self.floor = self.keys[entry]
        return self.items[entry]

    def clear(self) -> None:
        for level in range(LEVELS):
            while self.digits[level]:
                digit = bits.lowest_bit(self.digits[level])
                self.heads[level * 64 + digit] = 0
                self.digits[level] ^= bits.bit(digit)
        self.size = self.floor = self.levels = self.spare = 0
        self.used = 1

    def file(self, entry: int, key: int) -> None:
        level = bits.highest_bit(key ^ self.floor | 1) // 6
        digit = key >> 6 * level & 63
        bucket = level * 64 + digit
        head = self.heads[bucket]
        least = min(self.least[bucket], key)
        self.least[bucket] = least if head else key
        self.links[entry] = head
        self.heads[bucket] = entry
        self.digits[level] |= bits.bit(digit)
        self.levels |= bits.bit(level)

    def cascade(self) -> None:
        level = bits.lowest_bit(self.levels >> 1) + 1
        digit = bits.lowest_bit(self.digits[level])
        bucket = level * 64 + digit
        self.digits[level] ^= bits.bit(digit)
        self.levels ^= bits.bit(level) * (self.digits[level] == 0)
        self.floor = self.least[bucket]
        entry = self.heads[bucket]
        self.heads[bucket] = 0
        while entry:
            following = self.links[entry]
            self.file(entry, self.keys[entry])
            entry = following

    def grow(self) -> None:
        """Double the arrays.

        `keys` grows last, since `push` goes by its length. The heap thus stays valid after a
        MemoryError.
        """
        self.items = self.budget.grown("i", self.items, 2 * self.used)
        self.links = self.budget.grown("i", self.links, 2 * self.used)
        self.keys = self.budget.grown("Q", self.keys, 2 * self.used)

    def footprint(self) -> int:
        return self.used * item_bytes(self.keys, self.items, self.links)
