"""A level as the flat arrays that the kernel reads, with all that cannot matter left out.

A state's *memory* holds the flags that something reads, the counts of items that something takes,
and a bit for each cell that acts only once. No field straddles two of its 32-bit words.
"""

import math
from array import array
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import accumulate, chain

from statemaze.core.compass import HEADINGS, Cell, Heading
from statemaze.levels.level import Level
from statemaze.levels.tiles import WALL, Tile

NO_HEADING = 4
ALONG_HEADING = 5  # as a tile's slide
MAX_PERIOD = 1 << 31  # no search has the budget to reach this tick, so it need never wrap


class Tables:
    def __init__(self, level: Level) -> None:
        self.level = level
        self.stride = level.width + 1  # one column of wall between rows, and a row at each end
        self.size = self.stride * (level.height + 2) + 1
        self.words = 0
        self._spare_bits = 0
        self.lists = array("q", [-1])  # of four numbers an entry, the first a word; -1 ends a list
        self.tiles = self._lay_grid()
        self._lay_memory()
        self._lay_tiles()
        self._lay_patrols()

    def index(self, cell: Cell) -> int:
        return (cell[0] + 1) * self.stride + cell[1] + 1

    def cell(self, index: int) -> Cell:
        row, column = divmod(index - 1, self.stride)
        return row - 1, column

    def _lay_grid(self) -> list[Tile]:
        """Number the distinct tiles, wall being 0, and note each cell's."""
        level = self.level
        numbers = {WALL: 0}

        def number(tile: Tile) -> int:
            return 0 if tile.wall else numbers.setdefault(tile, len(numbers))

        by_name = {name: number(level.tiles[name]) for name in sorted(set().union(*level.rows))}
        self.kinds = array("i", [0]) * self.size
        for row, names in enumerate(level.rows):
            first = self.index((row, 0))
            self.kinds[first : first + len(names)] = array("i", [by_name[name] for name in names])
        for cell, tile in level.turned_tiles.items():
            self.kinds[self.index(cell)] = number(tile)
        self.landings = array("i", [0]) * self.size  # a teleport's far end
        for cell, end in level.teleports.items():
            self.landings[self.index(cell)] = self.index(end)
        return list(numbers)

    def _allot(self, width: int) -> int:
        """The position of a new field, in bits."""
        if width > self._spare_bits:
            self.words, self._spare_bits = self.words + 1, 32
        self._spare_bits -= width
        return 32 * self.words - self._spare_bits - width

    def _lay_memory(self) -> None:
        level, rules = self.level, self.level.rules
        by_goal = (condition.removeprefix("!") for condition in rules.goal_needs)
        read = dict.fromkeys(chain(by_goal, *(tile.flags_read for tile in self.tiles)))
        self._flags = {flag: self._allot(1) for flag in read}
        supply = Counter(rules.items)
        for name, cells in level.places.items():
            supply[level.tiles[name].pickup or ""] += len(cells)
        taken = dict.fromkeys(item for t in self.tiles for item in (t.unlock, t.toll) if item)
        widths = {item: supply[item].bit_length() or 1 for item in taken}
        self._items = {item: (self._allot(width), width) for item, width in widths.items()}
        self.once_bits = array("i", [-1]) * self.size
        for cell in level.cells_where(lambda t: t.once or t.unlock or t.pickup in taken):
            self.once_bits[self.index(cell)] = self._allot(1)
        self.initial = self._masks(set(rules.flags))
        for item, (position, _) in self._items.items():
            self.initial[position // 32] += rules.items.get(item, 0) << position % 32

    def _masks(self, flags: Iterable[str]) -> Counter[int]:
        """By word, the bits of the flags that are named an odd number of times."""
        masks: Counter[int] = Counter()
        for flag in flags:
            if flag in self._flags:
                masks[self._flags[flag] // 32] ^= 1 << self._flags[flag] % 32
        return masks

    def _listed(self, *columns: Mapping[int, int]) -> int:
        """Add a list with an entry for each word of these masks, and say where. 0 is empty."""
        words = sorted(set().union(*columns))
        if not words:
            return 0
        first = len(self.lists)
        for word in words:
            self.lists.extend([word, *(masks.get(word, 0) for masks in columns), 0, 0][:4])
        self.lists.append(-1)
        return first

    def _conditions(self, conditions: Iterable[str]) -> int:
        """Entries of a word, the bits that must be on, and those that must be off."""
        distinct = set(conditions)
        off = (condition[1:] for condition in distinct if condition[0] == "!")
        return self._listed(self._masks(distinct), self._masks(off))

    def _item(self, item: str | None) -> int:
        """One entry of a word, the count's shift, and the count's mask."""
        if item not in self._items:
            return 0
        position, width = self._items[item]
        return self._listed({position // 32: position % 32}, {position // 32: (1 << width) - 1})

    def _lay_tiles(self) -> None:
        tiles, rules = self.tiles, self.level.rules

        def column(values: Iterable[int]) -> "array[int]":
            return array("i", values)

        self.goal_needs = self._conditions(rules.goal_needs)
        self.goal = column(tile.goal for tile in tiles)
        self.cost = column(tile.cost for tile in tiles)
        self.once = column(tile.once for tile in tiles)
        self.no_turn = column(tile.no_turn for tile in tiles)
        self.one_way = column(number_of(tile.one_way) for tile in tiles)
        self.slide = column(
            ALONG_HEADING if t.slide is True else number_of(t.slide or None) for t in tiles
        )
        self.needs = column(self._conditions(tile.needs) for tile in tiles)
        self.safe = column(-1 if t.safe is None else self._conditions(t.safe) for t in tiles)
        self.reversed_by = column(self._listed(self._masks(tile.reversed_by)) for tile in tiles)
        self.effects = column(
            self._listed(*map(self._masks, (set(tile.sets), set(tile.clears), tile.toggles)))
            for tile in tiles
        )
        self.pickup = column(self._item(tile.pickup) for tile in tiles)
        self.unlock = column(self._item(tile.unlock) for tile in tiles)
        self.toll = column(self._item(tile.toll) for tile in tiles)
        # Most cells do nothing to the move that enters or leaves them.
        self.acts = column(
            bool(t.once or t.one_way or t.teleport or any(lists))
            for t, *lists in zip(
                tiles, self.needs, self.effects, self.pickup, self.unlock, self.toll, strict=True
            )
        )
        self.steers = column(bool(t.goal or t.no_turn or t.slide or t.one_way) for t in tiles)
        self.keeps_heading = column(bool(rules.turn or t.no_turn or t.slide is True) for t in tiles)

    def _lay_patrols(self) -> None:
        """For each cell, the tracks that pass it."""
        tracks = self.level.tracks
        self.period = min(math.lcm(*(len(track.cells) for track in tracks)), MAX_PERIOD)
        self.occupied = array("i")  # by place of each track: whether a patrol starts there
        passes = []
        for cells, starts in tracks:
            indexes = [self.index(cell) for cell in cells]
            for place, index in enumerate(indexes):
                onward = indexes[(place + 1) % len(cells)]
                passes.append((index, len(self.occupied), len(cells), place, onward))
            self.occupied.extend(place in starts for place in range(len(cells)))
        passes.sort()
        self.passes = array("i", [number for each in passes for number in each[1:]])
        counts = Counter(each[0] for each in passes)
        cells_passed = range(self.size if tracks else 0)
        self.first_pass = array("i", accumulate((4 * counts[i] for i in cells_passed), initial=0))

    @property
    def has_one_cost(self) -> bool:
        """Whether every useful action costs the same, so that breadth first is cheapest first."""
        rules = self.level.rules
        costs = {rules.step + tile.cost for tile in self.tiles[1:]}
        return not rules.turn and len(costs | ({rules.wait} if self.level.tracks else set())) == 1


def number_of(heading: Heading | None) -> int:
    return NO_HEADING if heading is None else HEADINGS.index(heading)
