"""What entering a cell does to a set of states."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import product
from typing import NamedTuple

from oxidd.bcdd import BCDDSubstitution
from oxidd.util import BooleanOperator

from statemaze.levels.engine.compile.bit_layout import NO_BIT
from statemaze.levels.engine.compile.padded_grid import number_of
from statemaze.levels.engine.symbolic.diagrams import StateSet
from statemaze.levels.engine.symbolic.variables import Variables
from statemaze.levels.tiles import Tile

Values = dict[int, bool]  # This gives a value to each of some bits.


class Shift(NamedTuple):
    """The toggling and counting that a move does.

    Neither loses any information, so one substitution of variables does them, and another undoes
    them.
    """

    forward: BCDDSubstitution
    backward: BCDDSubstitution


class Change(NamedTuple):
    """One case of entering a cell.

    In the states where `guard` holds, some variables get the fixed `values`, and others shift.
    """

    guard: StateSet
    values: StateSet
    overwritten: StateSet  # These are the variables to which `values` gives a value.
    shift: Shift | None
    # In these states, the change does something that can never be undone.
    is_irreversible: StateSet
    # This says whether it may also do something that can be undone, like a toggle.
    is_undoable: bool

    def image(self, states: StateSet) -> StateSet:
        after = states.apply_exists(BooleanOperator.AND, self.guard, self.overwritten) & self.values
        return after.substitute(self.shift.forward) if self.shift else after

    def preimage(self, states: StateSet) -> StateSet:
        before = states.substitute(self.shift.backward) if self.shift else states
        return before.apply_exists(BooleanOperator.AND, self.values, self.overwritten) & self.guard


class Changes:
    def __init__(self, variables: Variables) -> None:
        self.variables, self.diagrams = variables, variables.diagrams
        self.grid, self.layout = grid, layout = variables.grid, variables.layout
        raised = {flag for tile in grid.tiles for flag in (*tile.sets, *tile.toggles)}
        lowered = {flag for tile in grid.tiles for flag in (*tile.clears, *tile.toggles)}
        self.undoable = {layout.flags.get(flag) for flag in raised & lowered}
        self.undoable.update(layout.crate_bits[cell] for cell in variables.crate_cells)
        self._shifts: dict[object, Shift] = {}

    def on_entering(self, cell: int, way: int) -> Iterator[Change]:
        """Yield a Change for each case of entering the cell. No state fits two of them."""
        variables, tile = self.variables, self.grid.tile_at(cell)
        once, unlock, pickup = self.layout.one_time_bits(cell, tile)
        guard = self.points(tile, way) & variables.are_met(tile.needs) & ~variables.bit(once)
        guard &= variables.has(self.grid.level.demand(tile.holds))
        if tile.hole:
            guard &= variables.bit(self.layout.hole_bits[cell])
        toll = Counter(filter(None, [tile.toll]))
        guard &= variables.has(toll)
        if tile.unlock:
            guard &= variables.bit(unlock) | variables.has(toll + Counter([tile.unlock]))
        values, toggled = self._flag_effects(tile)
        values |= {bit: True for bit in (once, unlock, pickup) if bit != NO_BIT}

        for (if_push, pushed), (if_unlock, taken), (if_pickup, given) in product(
            self._pushes(cell, way),
            self._firsts(tile.unlock, unlock),
            self._firsts(tile.pickup, pickup),
        ):
            gains = Counter(given)
            gains.subtract([*taken, *toll])
            case = guard & if_push & if_unlock & if_pickup
            yield self._change(case, values | pushed, toggled, gains, bool(toll))

    def points(self, tile: Tile, way: int) -> StateSet:
        """Return the states in which the tile's `one_way` allows a move in this direction."""
        if not tile.one_way:
            return self.diagrams.all
        is_reversed = self.diagrams.none
        for flag in tile.reversed_by:
            is_reversed ^= self.variables.flag(flag)
        ways = {number_of(tile.one_way): ~is_reversed, number_of(tile.one_way) ^ 2: is_reversed}
        return ways.get(way, self.diagrams.none)

    def lasting_bits(self, cell: int) -> set[int]:
        """Return the bits that are on, and stay on for ever, once the cell has been entered."""
        tile = self.grid.tile_at(cell)
        values, _ = self._flag_effects(tile)
        raised = {bit for bit, is_on in values.items() if is_on and bit not in self.undoable}
        return raised.union(self.layout.one_time_bits(cell, tile)) - {NO_BIT}

    def _flag_effects(self, tile: Tile) -> tuple[Values, frozenset[int]]:
        flags = self.layout.flags
        fixed = dict.fromkeys(tile.sets, True) | dict.fromkeys(tile.clears, False)
        odd = {flag for flag, count in Counter(tile.toggles).items() if count % 2}
        values = {flags[f]: is_on != (f in odd) for f, is_on in fixed.items() if f in flags}
        return values, frozenset(flags[flag] for flag in odd - fixed.keys() if flag in flags)

    def _firsts(self, item: str | None, bit: int) -> list[tuple[StateSet, list[str]]]:
        """Split the states by whether a tile's `unlock` or `pickup` has already acted.

        Each case is its states, and the items whose counters the move then changes. If the item's
        counter is not among the variables, one case covers all the states.
        """
        if item and self.variables.is_counted(item):
            return [(self.variables.bit(bit), []), (~self.variables.bit(bit), [item])]
        return [(self.diagrams.all, [])]

    def _pushes(self, cell: int, way: int) -> Iterator[tuple[StateSet, Values]]:
        variables, layout, beyond = self.variables, self.layout, cell + self.grid.offsets[way]
        yield ~variables.crate_on(cell), {}
        tile = self.grid.tile_at(beyond)
        if tile.stops_crates or not {cell, beyond} <= variables.crate_cells:
            return
        moves = variables.crate_on(cell) & ~variables.crate_on(beyond)
        if tile.hole:
            hole = layout.hole_bits[beyond]
            yield moves & ~variables.bit(hole), {layout.crate_bits[cell]: False, hole: True}
            moves &= variables.bit(hole)
        yield moves, {layout.crate_bits[cell]: False, layout.crate_bits[beyond]: True}

    def _change(
        self,
        guard: StateSet,
        values: Values,
        toggled: frozenset[int],
        gains: Mapping[str, int],
        pays_toll: bool,
    ) -> Change:
        diagrams, by_bit = self.diagrams, self.variables.by_bit
        lasting = {by_bit[bit]: is_on for bit, is_on in values.items() if bit not in self.undoable}
        return Change(
            guard,
            diagrams.cube({by_bit[bit]: is_on for bit, is_on in values.items()}),
            diagrams.every(map(by_bit.__getitem__, values)),
            self._shift(toggled, frozenset(pair for pair in gains.items() if pair[1])),
            diagrams.all if pays_toll else ~diagrams.cube(lasting),
            bool(toggled) or len(lasting) < len(values),
        )

    def _shift(self, toggled: frozenset[int], gains: frozenset[tuple[str, int]]) -> Shift | None:
        if (toggled or gains) and (toggled, gains) not in self._shifts:
            forward, backward = (self._substitution(toggled, gains, sign) for sign in (-1, 1))
            self._shifts[toggled, gains] = Shift(forward, backward)
        return self._shifts.get((toggled, gains))

    def _substitution(
        self, toggled: frozenset[int], gains: frozenset[tuple[str, int]], sign: int
    ) -> BCDDSubstitution:
        variables, diagrams = self.variables, self.diagrams
        new = {bit: ~variables.bit(bit) for bit in toggled}
        for item, gain in gains:
            carry = diagrams.none
            for power, bit in enumerate(self.layout.counter_bits(item)):
                old, adds = variables.bit(bit), sign * gain >> power & 1
                new[bit] = ~(old ^ carry) if adds else old ^ carry
                carry = old | carry if adds else old & carry
        return StateSet.make_substitution((variables.numbers[bit], new[bit]) for bit in new)
