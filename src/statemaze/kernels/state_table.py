"""A table of states for compiled searches. It numbers 64-bit keys 0, 1, 2... as they arrive.

While the keys are small compared with how many there are, they index the table directly, which
keeps neighbouring states close in memory. Otherwise they are hashed, with linear probing.
"""

from statemaze.core.progress import report
from statemaze.kernels import bits
from statemaze.kernels.budget import Budget
from statemaze.kernels.buffers import zeros
from statemaze.kernels.throttle import Throttle


class StateTable:
    def __init__(self, budget: Budget, is_sparse: bool = False) -> None:
        """With `is_sparse`, the keys are known to be large, and are hashed from the start."""
        self.budget = budget
        self.size = 0
        self.keys = zeros("Q", 1024)
        self.slot_bits = 10
        self.slots = zeros("i", 1024)  # A slot holds a key's number plus one, or 0 if it is free.
        self.direct = 0 if is_sparse else 1024  # A key below this is its own slot.

    def number(self, key: int) -> int:
        """Return the key's number. A new key gets the number that `size` had before the call."""
        slot = key if key < self.direct else self.find(key)
        number = self.slots[slot] - 1
        if number < 0:
            number = self.append(key)
            self.slots[slot] = self.size
        return number

    def append(self, key: int) -> int:
        """Number a key that the caller knows to be new, and will not ask about again."""
        if self.size == len(self.keys):
            self.keys = self.budget.grown("Q", self.keys, 2 * self.size)
        self.keys[self.size] = key
        self.size += 1
        return self.size - 1

    def find(self, key: int) -> int:
        if self.direct:
            self.widen(key)
            if self.direct:
                return key
        if 2 * self.size >= len(self.slots):
            self.rehash()
        return self.probe(key)

    def probe(self, key: int) -> int:
        slot = bits.scramble(key) >> (64 - self.slot_bits)
        while self.slots[slot] and self.keys[self.slots[slot] - 1] != key:
            slot = (slot + 1) & (len(self.slots) - 1)
        return slot

    def widen(self, key: int) -> None:
        """Widen the direct table to hold this key, or turn to hashing if it would be sparse."""
        dense = max(1 << 22, min(64 * self.size, 1 << 25), 4 * self.size)
        if key < dense:
            self.slot_bits = bits.highest_bit(key) + 1
            self.direct = bits.bit(self.slot_bits)
            self.budget.take((self.direct - len(self.slots)) * self.slots.itemsize)
            self.slots = self.budget.grown("i", self.slots, self.direct)
        else:
            self.direct = 0
            self.rehash()

    def rehash(self) -> None:
        self.slot_bits = bits.highest_bit(self.size + 256) + 2
        count = bits.bit(self.slot_bits)
        self.budget.take((count - len(self.slots)) * self.slots.itemsize)
        self.slots = zeros("i", count)
        throttle = Throttle()
        for number in range(self.size):
            self.slots[self.probe(self.keys[number])] = number + 1
            if throttle.is_due(1):
                report("states", self.size)

    def footprint(self) -> int:
        return self.size * self.keys.itemsize + self.slots.nbytes
