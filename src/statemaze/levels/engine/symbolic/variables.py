"""The variables of the diagrams, which are bits of the stepper's bitset, and conditions on them.

Two kinds of bits are left out, since the others decide them: the flags of plates, and the counts of
items. The exception is an item whose count does not follow from which pickups and locks have been
used, such as one that a toll takes. The bits of its counter are variables too.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping

from statemaze.core.errors import BudgetError
from statemaze.levels.engine.compile.bit_layout import NO_BIT
from statemaze.levels.engine.compile.tables import Tables
from statemaze.levels.engine.symbolic.counts import gains_by_item, number_at_least, sum_at_least
from statemaze.levels.engine.symbolic.diagrams import Diagrams, StateSet
from statemaze.levels.engine.symbolic.places import Places

MOST_VARIABLES = 2000  # oxidd recurses once for each variable, and more could overflow its stack.
# This many extra variables come first in the diagrams' order. `landmarks.py` stores in them the
# number of a thing that may not be entered, so that one search can test many things.
DIGITS = 16


class Variables:
    """The variables of one level. A bit that play cannot change is treated as a constant."""

    def __init__(
        self, tables: Tables, places: Places, on: Collection[int], diagrams: Diagrams
    ) -> None:
        """`on` are the bits that are on at the start."""
        self.grid, self.layout, self.diagrams = tables.grid, tables.layout, diagrams
        self.level, self.on = tables.grid.level, set(on)
        self.crate_cells = places.regions.crate_cells
        rank = {place: number for number, place in enumerate(places.in_order)}
        entries = sorted(
            (rank[c.target if c.landing == c.entered else c.source], c.entered)
            for crossings in places.crossings.values()
            for c in crossings
        )
        cells = dict.fromkeys(cell for _, cell in entries)
        self._gains = gains_by_item(self.grid, self.layout, cells)
        # Bits that change near each other on the map stay close in the order, which keeps the
        # diagrams small.
        written = [bit for cell in (*cells, *self.crate_cells) for bit in self._written_at(cell)]
        bits = list(dict.fromkeys(written))
        if len(bits) > MOST_VARIABLES:
            raise BudgetError(diagrams.most_nodes)
        self.digits = diagrams.variables(DIGITS)
        self.by_bit = dict(zip(bits, diagrams.variables(len(bits)), strict=True))
        self.numbers = {bit: number for number, bit in enumerate(bits, DIGITS)}
        self.start = diagrams.cube({each: bit in self.on for bit, each in self.by_bit.items()})
        self._thresholds: dict[tuple[str, int], StateSet] = {}

    def bit(self, bit: int) -> StateSet:
        return self.by_bit[bit] if bit in self.by_bit else self.diagrams.constant(bit in self.on)

    def crate_on(self, cell: int) -> StateSet:
        return self.bit(self.layout.crate_bits[cell] if cell in self.crate_cells else NO_BIT)

    def flag(self, name: str) -> StateSet:
        if plates := self.level.plates.get(name):
            return self.diagrams.every(self.crate_on(self.grid.index(cell)) for cell in plates)
        return self.bit(self.layout.flags[name])

    def are_met(self, conditions: Iterable[str]) -> StateSet:
        flags = (~self.flag(name[1:]) if name[0] == "!" else self.flag(name) for name in conditions)
        return self.diagrams.every(flags)

    def has(self, counts: Mapping[str, int]) -> StateSet:
        for need in counts.items():
            if need not in self._thresholds:
                self._thresholds[need] = self._at_least(*need)
        return self.diagrams.every(map(self._thresholds.__getitem__, counts.items()))

    def is_counted(self, item: str | None) -> bool:
        """Say whether the bits of the item's counter are among the variables."""
        return item in self.layout.items and item not in self._gains

    def contains(self, states: StateSet, on: Iterable[int]) -> bool:
        """Say whether a set holds the valuation in which just these bits are on."""
        numbers = set(map(self.numbers.get, on))
        while (number := states.node_var()) is not None:
            states = (states.cofactors() or (states, states))[number not in numbers]
            self.diagrams.work += 1
        self.diagrams.step()
        return states.valid()

    def pick(self, states: StateSet) -> StateSet:
        """Choose one valuation from a set that is not empty."""
        chosen = states.pick_cube_dd_set(self.start)
        if chosen.node_count() > len(self.by_bit):
            return chosen
        pairs = zip(self.by_bit.items(), (chosen.pick_cube() or [])[DIGITS:], strict=True)
        free = {each: bit in self.on for (bit, each), value in pairs if value is None}
        return chosen & self.diagrams.cube(free)

    def least_changed(self, states: StateSet) -> StateSet:
        """Choose the valuation of a set that is most like the start's.

        The variables that are farthest from the start on the map get the first chance to keep their
        values.
        """
        for bit, variable in reversed(self.by_bit.items()):
            kept = states & (variable if bit in self.on else ~variable)
            states = kept if kept.satisfiable() else states
            self.diagrams.step()
        return states

    def _written_at(self, cell: int) -> Iterator[int]:
        layout, tile = self.layout, self.grid.tile_at(cell)
        for item in filter(self.is_counted, (tile.unlock, tile.toll, tile.pickup)):
            yield from layout.counter_bits(item)
        for flag in tile.flags_changed:
            if flag in layout.flags:
                yield layout.flags[flag]
        bits = [*layout.one_time_bits(cell, tile)]
        if cell in self.crate_cells:
            bits += layout.crate_bits[cell], layout.hole_bits[cell] if tile.hole else NO_BIT
        yield from (bit for bit in bits if bit != NO_BIT)

    def _at_least(self, item: str, count: int) -> StateSet:
        bits = self.layout.counter_bits(item)
        if self.is_counted(item):
            return number_at_least(list(map(self.bit, bits)), count, self.diagrams)
        gains = self._gains[item]
        held = sum(1 << power for power, bit in enumerate(bits) if bit in self.on)
        with_none_on = held - sum(gains[bit] for bit in self.on)
        terms = [(variable, gains[bit]) for bit, variable in self.by_bit.items() if gains[bit]]
        return sum_at_least(terms, count - with_none_on, self.diagrams)
