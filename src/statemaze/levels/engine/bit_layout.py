"""Where each thing that play changes stands in a state's bitset, and the masks that reach it.

The bitset holds the flags that something reads, the counts of items that something takes, and a
bit for each cell that acts only once. No field straddles two of its words.
"""

from array import array
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain

from statemaze.levels.engine.padded_grid import PaddedGrid

WORD_BITS = 32
END = -1  # as an entry's word
EMPTY_LIST = NO_ITEM = 0


class BitLayout:
    def __init__(self, grid: PaddedGrid) -> None:
        level, rules = grid.level, grid.level.rules
        self.words = self._spare_bits = 0
        by_goal = (condition.removeprefix("!") for condition in rules.goal_needs)
        read = dict.fromkeys(chain(by_goal, *(tile.flags_read for tile in grid.tiles)))
        self._flags = {flag: self._allot(1) for flag in read}
        self.initial = self._masks(set(rules.flags))  # by word

        supply = Counter(rules.items)
        for name, cells in level.places.items():
            supply[level.tiles[name].pickup or ""] += len(cells)
        taken = dict.fromkeys(item for t in grid.tiles for item in (t.unlock, t.toll) if item)
        self.items: dict[str | None, int] = {item: number for number, item in enumerate(taken, 1)}
        # By item: where its count is.
        self.item_word, self.item_shift, self.item_mask = (array("q", [0]) for _ in range(3))
        for item in taken:
            width = supply[item].bit_length() or 1
            word, shift = divmod(self._allot(width), WORD_BITS)
            self.item_word.append(word)
            self.item_shift.append(shift)
            self.item_mask.append((1 << width) - 1)
            self.initial[word] += rules.items.get(item, 0) << shift

        self.once_bits = array("i", [-1]) * grid.size
        for cell in level.cells_where(lambda t: t.once or t.unlock or t.pickup in taken):
            self.once_bits[grid.index(cell)] = self._allot(1)

        # Mask lists, end to end. An entry is a word, and three masks of flags in that word.
        self.entry_word, self.on, self.off, self.toggled = (array("q") for _ in range(4))
        self._add_entry(END, 0, 0, 0)

    def mask_list(
        self, on: Iterable[str] = (), off: Iterable[str] = (), toggled: Iterable[str] = ()
    ) -> int:
        """Add a list of the words that hold any of these flags, and give its first entry."""
        masks = self._masks(set(on)), self._masks(set(off)), self._masks(toggled)
        words = sorted(set().union(*masks))
        first = len(self.entry_word)
        for word in [*words, END] if words else ():
            self._add_entry(word, *(by_word[word] for by_word in masks))
        return first if words else EMPTY_LIST

    def conditions(self, conditions: Sequence[str]) -> int:
        """A mask list of the flags that must be on, and of those that must be off."""
        return self.mask_list(
            on=(name for name in conditions if name[0] != "!"),
            off=(name[1:] for name in conditions if name[0] == "!"),
        )

    def _add_entry(self, word: int, on: int, off: int, toggled: int) -> None:
        self.entry_word.append(word)
        self.on.append(on)
        self.off.append(off)
        self.toggled.append(toggled)

    def _allot(self, width: int) -> int:
        """The position of a new field, in bits."""
        if width > self._spare_bits:
            self.words, self._spare_bits = self.words + 1, WORD_BITS
        self._spare_bits -= width
        return WORD_BITS * self.words - self._spare_bits - width

    def _masks(self, flags: Iterable[str]) -> Counter[int]:
        """By word, the bits of the flags that are named an odd number of times."""
        masks: Counter[int] = Counter()
        for flag in flags:
            if flag in self._flags:
                word, shift = divmod(self._flags[flag], WORD_BITS)
                masks[word] ^= 1 << shift
        return masks
