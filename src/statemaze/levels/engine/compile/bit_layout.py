"""Decides where each variable of a level stands in a state's bitset, and builds masks for them.

The bitset holds the flags that something reads, the *counters*, a bit for each thing that acts only
once, and a bit for each cell that may hold a crate. No field crosses from one 32-bit word into the
next. A counter counts either an item that something asks for, or the plates of one flag that are
still without a crate.
"""

from array import array
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain

from statemaze.levels.engine.compile.padded_grid import PaddedGrid
from statemaze.levels.tiles import Tile

WORD_BITS = 32
END = -1  # An entry whose word is END closes a mask list.
EMPTY_LIST = NO_COUNTER = 0
NO_BIT = -1
# Reading an editor's object takes about so much memory, which Python does not give back afterwards.
# It counts against the budget of a search, so that the whole command stays under 2 GB.
OBJECT_BYTES, MOST_OBJECT_BYTES = 1200, 1_150_000_000


class BitLayout:
    def __init__(self, grid: PaddedGrid) -> None:
        level, rules = grid.level, grid.level.rules
        self.words = self._spare_bits = 0
        self._object_bytes = min(OBJECT_BYTES * len(level.objects), MOST_OBJECT_BYTES)
        by_goal = (condition.removeprefix("!") for condition in rules.goal_needs)
        read = dict.fromkeys(chain(by_goal, *(tile.flags_read for tile in grid.tiles)))
        self.flags = {flag: self._allot(1) for flag in read}
        self.initial = self._masks(level.start_flags)  # This holds each word of the start's bitset.

        # These give each counter's word, shift and mask. If it counts plates, `plate_bit` is their
        # flag.
        self.count_word, self.count_shift, self.count_mask = (array("q", [0]) for _ in range(3))
        self.plate_bit = array("q", [NO_BIT])
        asked = chain(rules.goal_holds, *(tile.items_asked for tile in grid.tiles))
        self.items: dict[str | None, int] = {
            item: self._counter(rules.items.get(item, 0), level.supply[item], NO_BIT)
            for item in dict.fromkeys(asked)
        }
        self.plates: dict[str | None, int] = {
            flag: self._counter(len(cells - level.crates), len(cells), self.flags[flag])
            for flag, cells in level.plates.items()
            if flag in self.flags
        }
        self._allot_one_time_bits(grid)
        self._allot_crate_bits(grid)

        # A *demand list* says which items must be held. Each entry is a counter and the least value
        # that it must have. All such lists stand one after another in these two arrays.
        self.demanded, self.least = array("q", [NO_COUNTER]), array("q", [0])
        # A *mask list* names some flags. Each entry is a word of the bitset, with three masks of
        # the flags in that word. All such lists stand one after another in these four arrays.
        self.entry_word, self.on, self.off, self.toggled = (array("q") for _ in range(4))
        self._add_entry(END, 0, 0, 0)

    @property
    def footprint(self) -> int:
        arrays = [self.once_bits, self.hole_bits, self.crate_bits]
        if self.unlock_bits is not self.once_bits:
            arrays += self.unlock_bits, self.pickup_bits
        return self._object_bytes + sum(each.itemsize * len(each) for each in arrays)

    def counter_bits(self, item: str | None) -> range:
        """Return the bits of an item's counter, lowest first."""
        counter = self.items[item]
        first = WORD_BITS * self.count_word[counter] + self.count_shift[counter]
        return range(first, first + self.count_mask[counter].bit_length())

    def one_time_bits(self, cell: int, tile: Tile) -> tuple[int, int, int]:
        """Return the bits that record the use of a cell's `once`, `unlock` and `pickup`.

        NO_BIT stands for a key that the tile lacks, and for a pickup whose item nothing asks for.
        """
        return (
            self.once_bits[cell] if tile.once else NO_BIT,
            self.unlock_bits[cell] if tile.unlock else NO_BIT,
            self.pickup_bits[cell] if tile.pickup in self.items else NO_BIT,
        )

    def mask_list(
        self, on: Sequence[str] = (), off: Sequence[str] = (), toggled: Sequence[str] = ()
    ) -> int:
        """Add a mask list for these flags, and return the index of its first entry."""
        if not (on or off or toggled):
            return EMPTY_LIST
        masks = self._masks(set(on)), self._masks(set(off)), self._masks(toggled)
        words = sorted(set().union(*masks))
        if not words:  # Nothing reads any of these flags, so they have no bits.
            return EMPTY_LIST
        first = len(self.entry_word)
        for word in *words, END:
            self._add_entry(word, *(by_word[word] for by_word in masks))
        return first

    def conditions(self, conditions: Sequence[str]) -> int:
        """Add a mask list of the flags that must be on, and of those that must be off."""
        return self.mask_list(
            on=[name for name in conditions if name[0] != "!"],
            off=[name[1:] for name in conditions if name[0] == "!"],
        )

    def demand_list(self, counts: Mapping[str, int]) -> int:
        """Add a demand list for these items, and return the index of its first entry."""
        if not counts:
            return EMPTY_LIST
        first = len(self.demanded)
        self.demanded.extend([*(self.items[item] for item in counts), NO_COUNTER])
        self.least.extend([*counts.values(), 0])
        return first

    def _counter(self, count: int, most: int, plate_bit: int) -> int:
        width = most.bit_length() or 1
        word, shift = divmod(self._allot(width), WORD_BITS)
        self.count_word.append(word)
        self.count_shift.append(shift)
        self.count_mask.append((1 << width) - 1)
        self.plate_bit.append(plate_bit)
        self.initial[word] += count << shift
        return len(self.count_word) - 1

    def _allot_one_time_bits(self, grid: PaddedGrid) -> None:
        """Give bits to the tile keys that act only once: `once`, `unlock` and `pickup`.

        All such keys of a cell act when it is first entered, so they can share one bit. But a key
        that belongs to an object of several cells has one bit for that whole object.
        """
        level = grid.level
        self.once_bits = self.unlock_bits = self.pickup_bits = array("i", [NO_BIT]) * grid.size
        for cell in level.cells_where(lambda t: t.once or t.unlock or t.pickup in self.items):
            self.once_bits[grid.index(cell)] = self._allot(1)
        if level.shared:
            self.unlock_bits, self.pickup_bits = self.once_bits[:], self.once_bits[:]
            bits = {number: self._allot(1) for number in dict.fromkeys(level.shared.values())}
            for (cell, key), number in level.shared.items():
                by_cell = self.unlock_bits if key == "unlock" else self.pickup_bits
                by_cell[grid.index(cell)] = bits[number]

    def _allot_crate_bits(self, grid: PaddedGrid) -> None:
        """Give bits to holes and crates. In a level without them, their arrays stay empty."""
        level = grid.level
        holes = level.cells_where(lambda tile: tile.hole)
        self.hole_bits = array("i", [NO_BIT]) * (grid.size if holes else 0)
        for cell in holes:
            self.hole_bits[grid.index(cell)] = self._allot(1)
        self.crate_bits = array("i")
        if level.crates:
            is_open = [not tile.stops_crates for tile in grid.tiles]
            self.crate_bits.extend(self._allot(1) if is_open[k] else NO_BIT for k in grid.kinds)
            for cell in level.landings:
                self.crate_bits[grid.index(cell)] = NO_BIT
            for index in map(grid.index, sorted(level.crates)):
                if self.crate_bits[index] == NO_BIT:
                    self.crate_bits[index] = self._allot(1)
                word, shift = divmod(self.crate_bits[index], WORD_BITS)
                self.initial[word] += 1 << shift

    def _add_entry(self, word: int, on: int, off: int, toggled: int) -> None:
        self.entry_word.append(word)
        self.on.append(on)
        self.off.append(off)
        self.toggled.append(toggled)

    def _allot(self, width: int) -> int:
        """Reserve `width` bits within one word, and return the position of the first."""
        if width > self._spare_bits:
            self.words, self._spare_bits = self.words + 1, WORD_BITS
        self._spare_bits -= width
        return WORD_BITS * self.words - self._spare_bits - width

    def _masks(self, flags: Iterable[str]) -> Counter[int]:
        """Return a mask for each word, with the flags that are named an odd number of times."""
        masks: Counter[int] = Counter()
        for flag in flags:
            if flag in self.flags:
                word, shift = divmod(self.flags[flag], WORD_BITS)
                masks[word] ^= 1 << shift
        return masks
