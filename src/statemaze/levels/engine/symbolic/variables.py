"""The variables of a memory, which are bits of the stepper's bitset, and conditions on them.

Two kinds of bits are left out, since the others decide them: the flags of plates, and the counts of
items. Only an item that a toll takes needs its counter.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping

from statemaze.core.errors import BudgetError
from statemaze.levels.engine.bit_layout import NO_BIT, WORD_BITS
from statemaze.levels.engine.symbolic.diagrams import Diagrams, Memories
from statemaze.levels.engine.symbolic.places import Places
from statemaze.levels.engine.tables import Tables

MOST_VARIABLES = 2000  # oxidd recurses once for each
DIGITS = 16  # variables above all the others, with which several searches can run as one


class Variables:
    """A bit that play cannot change is no variable, but a constant."""

    def __init__(
        self, tables: Tables, places: Places, on: Collection[int], diagrams: Diagrams
    ) -> None:
        """`on` are the bits that are on at the start."""
        self.grid, self.layout, self.diagrams = tables.grid, tables.layout, diagrams
        self.level, self._on = tables.grid.level, set(on)
        self.crate_cells = places.patches.crate_cells
        rank = {place: number for number, place in enumerate(places.in_order)}
        entries = sorted(
            (rank[c.target if c.landing == c.entered else c.source], c.entered)
            for c in places.crossings
        )
        cells = dict.fromkeys(cell for _, cell in entries)
        self._gains = self._gains_by_item(cells)
        # Bits that change near each other stay together.
        written = [bit for cell in (*cells, *self.crate_cells) for bit in self._written_at(cell)]
        bits = list(dict.fromkeys(written))
        if len(bits) > MOST_VARIABLES:
            raise BudgetError(diagrams.most_nodes)
        self.digits = diagrams.variables(DIGITS)
        self.by_bit = dict(zip(bits, diagrams.variables(len(bits)), strict=True))
        self.numbers = {bit: number for number, bit in enumerate(bits, DIGITS)}
        self.start = diagrams.cube({each: bit in self._on for bit, each in self.by_bit.items()})
        self._thresholds: dict[tuple[str, int], Memories] = {}

    def bit(self, bit: int) -> Memories:
        return self.by_bit[bit] if bit in self.by_bit else self._constant(bit in self._on)

    def crate_on(self, cell: int) -> Memories:
        return self.bit(self.layout.crate_bits[cell] if cell in self.crate_cells else NO_BIT)

    def flag(self, name: str) -> Memories:
        if plates := self.level.plates.get(name):
            return self.diagrams.every(self.crate_on(self.grid.index(cell)) for cell in plates)
        return self.bit(self.layout.flags[name])

    def are_met(self, conditions: Iterable[str]) -> Memories:
        flags = (~self.flag(name[1:]) if name[0] == "!" else self.flag(name) for name in conditions)
        return self.diagrams.every(flags)

    def has(self, counts: Mapping[str, int]) -> Memories:
        for need in counts.items():
            if need not in self._thresholds:
                self._thresholds[need] = self._at_least(*need)
        return self.diagrams.every(map(self._thresholds.__getitem__, counts.items()))

    def is_counted(self, item: str | None) -> bool:
        """Whether its counter is among the variables."""
        return item in self.layout.items and item not in self._gains

    def counter(self, item: str | None) -> range:
        """The bits of an item's count, lowest first."""
        layout, number = self.layout, self.layout.items[item]
        first = WORD_BITS * layout.count_word[number] + layout.count_shift[number]
        return range(first, first + layout.count_mask[number].bit_length())

    def one_time_bits(self, cell: int) -> tuple[int, int, int]:
        """Of the cell's `once`, `unlock` and `pickup`; NO_BIT for a key that it lacks."""
        layout, tile = self.layout, self.grid.tiles[self.grid.kinds[cell]]
        return (
            layout.once_bits[cell] if tile.once else NO_BIT,
            layout.unlock_bits[cell] if tile.unlock else NO_BIT,
            layout.pickup_bits[cell] if tile.pickup in layout.items else NO_BIT,
        )

    def contains(self, memories: Memories, on: Iterable[int]) -> bool:
        """Whether a set holds the memory of a bitset, in which just these bits are on."""
        numbers = set(map(self.numbers.get, on))
        while (number := memories.node_var()) is not None:
            memories = (memories.cofactors() or (memories, memories))[number not in numbers]
            self.diagrams.work += 1
        self.diagrams.step()
        return memories.valid()

    def pick(self, memories: Memories) -> Memories:
        """One memory of a set that is not empty."""
        chosen = memories.pick_cube_dd_set(self.start)
        if chosen.node_count() > len(self.by_bit):
            return chosen
        pairs = zip(self.by_bit.items(), (chosen.pick_cube() or [])[DIGITS:], strict=True)
        free = {each: bit in self._on for (bit, each), value in pairs if value is None}
        return chosen & self.diagrams.cube(free)

    def least_changed(self, memories: Memories) -> Memories:
        """The memory that keeps the start's values as far as it can, the farthest ones first."""
        for bit, variable in reversed(self.by_bit.items()):
            kept = memories & (variable if bit in self._on else ~variable)
            memories = kept if kept.satisfiable() else memories
            self.diagrams.step()
        return memories

    def _gains_by_item(self, cells: Iterable[int]) -> dict[str | None, Counter[int]]:
        """For each item whose count the one-time bits decide: what each of those bits adds."""
        gains: dict[str | None, Counter[int]] = {item: Counter() for item in self.layout.items}
        meanings: defaultdict[int, set[tuple[str | None, str | None]]] = defaultdict(set)
        for cell in cells:
            tile = self.grid.tiles[self.grid.kinds[cell]]
            gains.pop(tile.toll, None)
            _, unlock, pickup = self.one_time_bits(cell)
            for bit in {unlock, pickup} - {NO_BIT}:
                taken, given = (
                    tile.unlock if bit == unlock else None,
                    tile.pickup if bit == pickup else None,
                )
                meanings[bit].add((taken, given))
        for bit, pairs in meanings.items():
            for taken, given in pairs:
                for item, gain in (taken, -1), (given, 1):
                    if len(pairs) > 1:  # an object whose cells differ
                        gains.pop(item, None)
                    elif item in gains:
                        gains[item][bit] += gain
        return gains

    def _written_at(self, cell: int) -> Iterator[int]:
        layout, tile = self.layout, self.grid.tiles[self.grid.kinds[cell]]
        for item in filter(self.is_counted, (tile.unlock, tile.toll, tile.pickup)):
            yield from self.counter(item)
        for flag in *tile.sets, *tile.clears, *tile.toggles:
            if flag in layout.flags:
                yield layout.flags[flag]
        bits = [*self.one_time_bits(cell)]
        if cell in self.crate_cells:
            bits += layout.crate_bits[cell], layout.hole_bits[cell] if tile.hole else NO_BIT
        yield from (bit for bit in bits if bit != NO_BIT)

    def _at_least(self, item: str, count: int) -> Memories:
        diagrams, bits = self.diagrams, self.counter(item)
        if self.is_counted(item):
            enough = diagrams.all
            for power, bit in enumerate(bits):
                enough = self.bit(bit) & enough if count >> power & 1 else self.bit(bit) | enough
            return diagrams.none if count >> len(bits) else enough

        gains = [(bit, self._gains[item][bit]) for bit in self.by_bit if self._gains[item][bit]]
        held = sum(1 << power for power, bit in enumerate(bits) if bit in self._on)
        count -= held - sum(gain for bit, gain in gains if bit in self._on)
        # From the top down, the amounts that may still be lacking while the sum is undecided.
        least, most = sum(min(g, 0) for _, g in gains), sum(max(g, 0) for _, g in gains)
        lacks, levels = {count}, []
        for bit, gain in gains:
            lacks = {lack for lack in lacks if least < lack <= most}
            least, most = least - min(gain, 0), most - max(gain, 0)
            levels.append((self.by_bit[bit], gain, lacks, least))
            lacks = lacks | {lack - gain for lack in lacks}
        below: dict[int, Memories] = {}
        for variable, gain, lacks, least in reversed(levels):
            rest = {
                lack: below.get(lack, self._constant(lack <= least))
                for each in lacks
                for lack in (each, each - gain)
            }
            below = {lack: variable.ite(rest[lack - gain], rest[lack]) for lack in lacks}
            diagrams.step()
        return below.get(count, self._constant(count <= 0))

    def _constant(self, is_true: bool) -> Memories:
        return self.diagrams.all if is_true else self.diagrams.none
