"""Plays one tick of a level on packed states.

A state is packed into one 64-bit key. From the high end, that holds a valuation, a cell, and a
heading if any tile or cost depends on it. A *valuation* is the values of all the level's variables:
a bitset and a tick. Each distinct one is stored once, and gets the next number. Most moves do not
change it, and so need no look-up. The numbers are small, so keys can often index a table directly.
"""

from collections.abc import Callable

from statemaze.kernels import bits
from statemaze.kernels.bitset_pool import BitsetPool
from statemaze.kernels.budget import Budget
from statemaze.kernels.buffers import item_bytes, zeros
from statemaze.kernels.state_table import StateTable
from statemaze.levels import rules as plain
from statemaze.levels.engine.compile import bit_layout, padded_grid
from statemaze.levels.engine.compile import tables as columns
from statemaze.levels.engine.compile.tables import Tables

# These are copied into this module, so that compiled code has them as C integers.
NO_HEADING, END = padded_grid.NO_HEADING, bit_layout.END
NO_COUNTER, NO_BIT = bit_layout.NO_COUNTER, bit_layout.NO_BIT
ALONG_HEADING, NEVER_SAFE = columns.ALONG_HEADING, columns.NEVER_SAFE
ACTIONS, WAIT = len(plain.ACTIONS), plain.ACTIONS.index("wait")
# These are sets of actions, with one bit for each action.
ANY_MOVE, ANY_ACTION = (1 << WAIT) - 1, (1 << ACTIONS) - 1
WON = -1  # This is returned in place of a count of successors, or of a set of actions.
BARRED = -1  # This is returned in place of a bitset, if a move is not allowed.

# This tests whether a state is the one that a search looks for. It is given the cell, the heading
# and the bits that are on, as `Stepper.unpack` returns them.
IsWanted = Callable[[int, int, list[int]], bool]


class Stepper:
    def __init__(self, tables: Tables, budget: Budget) -> None:
        rules, grid, layout = tables.rules, tables.grid, tables.layout
        self.step_cost, self.turn_cost, self.wait_cost = rules.step, rules.turn, rules.wait
        self.kinds, self.landings, self.offsets = grid.kinds, grid.landings, grid.offsets
        self.once_bits, self.unlock_bits = layout.once_bits, layout.unlock_bits
        self.pickup_bits, self.hole_bits = layout.pickup_bits, layout.hole_bits
        self.crate_bits, self.has_crates = layout.crate_bits, bool(grid.level.crates)
        self.entry_word, self.demanded, self.least = (
            layout.entry_word,
            layout.demanded,
            layout.least,
        )
        self.on, self.off, self.toggled = layout.on, layout.off, layout.toggled
        self.count_word, self.count_shift = layout.count_word, layout.count_shift
        self.count_mask, self.plate_bit = layout.count_mask, layout.plate_bit
        self.goal, self.cost, self.once = tables.goal, tables.cost, tables.once
        self.no_turn, self.one_way, self.slide = tables.no_turn, tables.one_way, tables.slide
        self.needs, self.safe, self.reversed_by = tables.needs, tables.safe, tables.reversed_by
        self.pickup, self.unlock, self.toll = tables.pickup, tables.unlock, tables.toll
        self.effects, self.goal_needs = tables.effects, tables.goal_needs
        self.holds, self.goal_holds, self.bump = tables.holds, tables.goal_holds, tables.bump
        self.plate, self.hole, self.stops_crates = tables.plate, tables.hole, tables.stops_crates
        self.acts, self.steers = tables.acts, tables.steers
        self.keeps_heading = tables.keeps_heading
        self.timetable = tables.timetable
        self.has_patrols = self.timetable.has_patrols

        self.heading_bits = NO_HEADING.bit_length() * any(tables.keeps_heading)
        self.cell_bits = grid.size.bit_length()
        self.tick_bits = (self.timetable.period - 1).bit_length()
        self.bitsets = BitsetPool(layout.words, budget)
        self.valuations = StateTable(budget)
        # This marks the teleports and bump tiles that the player has entered. Such a move ends on
        # another cell, so the states alone do not show that these cells were reached.
        self.entered = zeros("B", grid.size)
        # `expand` leaves the successors of a state in these three arrays.
        self.actions, self.keys = zeros("i", ACTIONS), zeros("Q", ACTIONS)
        self.costs = zeros("q", ACTIONS)
        # This counts steps: each state expanded, each word of flags read, and each patrol looked
        # for.
        self.work = 0

        bitset = 0
        for word, mask in layout.initial.items():
            bitset = self.bitsets.flip(bitset, word, mask)
        start, facing = grid.index(grid.level.start), padded_grid.number_of(rules.facing)
        self.start = self.pack(self.valuation_of(bitset, 0), start, facing)
        # In an open-ended level, the start counts as the goal.
        self.home = start if rules.open_ended else -1
        self.layout_bytes = layout.footprint

    def play(self, actions: list[int]) -> list[tuple[int, int, int]]:
        """Play these actions, which must be legal, and make the state that they reach the start.

        Returns the action, its cost and the cell reached, for each of them.
        """
        steps = []
        for action in actions:
            for move in range(self.expand(self.start, True)):
                if self.actions[move] == action:
                    self.start = self.keys[move]
                    steps.append((action, self.costs[move], self.cell_of(self.start)))
        return steps

    def valuation_of(self, bitset: int, tick: int) -> int:
        return self.valuations.number(bitset << self.tick_bits | tick)

    def pack(self, valuation: int, cell: int, heading: int) -> int:
        key = valuation << self.cell_bits | cell
        if self.heading_bits:
            kept = heading if self.keeps_heading[self.kinds[cell]] else NO_HEADING
            return key << self.heading_bits | kept
        return key

    def cell_of(self, key: int) -> int:
        return bits.low_bits(key >> self.heading_bits, self.cell_bits)

    def heading_of(self, key: int) -> int:
        return bits.low_bits(key, self.heading_bits) if self.heading_bits else NO_HEADING

    def valuation_in(self, key: int) -> int:
        return key >> (self.heading_bits + self.cell_bits)

    def bitset_in(self, valuation: int) -> int:
        return self.valuations.keys[valuation] >> self.tick_bits

    def unpack(self, key: int) -> tuple[int, int, list[int]]:
        """Return a state's cell, its heading, and the bits that are on."""
        count = self.bitsets.members(self.bitset_in(self.valuation_in(key)))
        on = [self.bitsets.found[member] for member in range(count)]
        return self.cell_of(key), self.heading_of(key), on

    def expand(self, key: int, with_idle_wait: bool) -> int:
        """Put a state's successors in `actions`, `keys` and `costs`. Return their count, or WON.

        Without patrols, waiting changes nothing, and is listed only if `with_idle_wait` is true.
        """
        cell, heading, valuation = self.cell_of(key), self.heading_of(key), self.valuation_in(key)
        bitset = self.bitset_in(valuation)
        allowed = self.allowed_at(cell, heading, bitset)
        if allowed == WON:
            return WON
        tick = 0
        if self.has_patrols:
            tick = bits.low_bits(self.valuations.keys[valuation], self.tick_bits)
            tick = (tick + 1) % self.timetable.period
            valuation = self.valuation_of(bitset, tick)

        count = 0
        for way in range(4):
            entered = landed = cell + self.offsets[way]
            kind = self.kinds[entered]
            if not kind or not allowed >> way & 1:
                continue
            after = bitset
            if self.acts[kind] or (self.has_crates and self.has_crate(entered, bitset)):
                after = self.enter(entered, way, bitset)
                if after == BARRED:
                    continue
                landed = self.landing(cell, entered)
            if self.has_patrols and self.is_caught(cell, landed, after, tick):
                continue
            if landed != entered:
                self.entered[entered] = 1
            self.actions[count] = way
            self.keys[count] = self.pack(
                valuation if after == bitset else self.valuation_of(after, tick), landed, way
            )
            self.costs[count] = self.move_cost(heading, way, kind)
            count += 1
        if allowed >> WAIT and (
            not self.is_caught(cell, cell, bitset, tick) if self.has_patrols else with_idle_wait
        ):
            self.actions[count] = WAIT
            self.keys[count] = self.pack(valuation, cell, heading)
            self.costs[count] = self.wait_cost
            count += 1
        return count

    def allowed_at(self, cell: int, heading: int, bitset: int) -> int:
        """Return the actions that the player's own cell allows, or WON if play ends there."""
        self.work += 1
        if not self.steers[self.kinds[cell]]:
            return ANY_ACTION
        allowed = self.ways_out(cell, heading, bitset)
        if self.goal[self.kinds[cell]] and allowed >> WAIT and self.goal_counts(bitset):
            return WON
        return allowed

    def landing(self, origin: int, entered: int) -> int:
        return origin if self.bump[self.kinds[entered]] else self.landings[entered] or entered

    def move_cost(self, heading: int, way: int, kind: int) -> int:
        quarters = 0 if heading in (way, NO_HEADING) else 2 - ((heading ^ way) & 1)
        return self.step_cost + self.cost[kind] + self.turn_cost * quarters

    def ways_out(self, cell: int, heading: int, bitset: int) -> int:
        """Return the actions that a steering tile allows. Only a slide can forbid waiting."""
        kind = self.kinds[cell]
        ways = ANY_MOVE
        if self.one_way[kind] != NO_HEADING:
            ways &= 1 << self.pointing(kind, bitset)
        if self.no_turn[kind] and heading != NO_HEADING:
            ways &= 1 << heading
        way = heading if self.slide[kind] == ALONG_HEADING else self.slide[kind]
        if way != NO_HEADING and ways >> way & 1:
            onward = cell + self.offsets[way]
            kind = self.kinds[onward]
            if kind and not self.bump[kind] and self.enter(onward, way, bitset) != BARRED:
                return 1 << way
        return ways | 1 << WAIT

    def enter(self, cell: int, way: int, bitset: int) -> int:
        """Return the bitset after the player has entered the cell, or BARRED if they cannot."""
        kind = self.kinds[cell]
        if self.one_way[kind] != NO_HEADING and self.pointing(kind, bitset) != way:
            return BARRED
        if not (self.are_met(self.needs[kind], bitset) and self.has(self.holds[kind], bitset)):
            return BARRED
        if self.hole[kind] and not self.bitsets.has(bitset, self.hole_bits[cell]):
            return BARRED
        # Find the bits of the tile's `once`, `unlock` and `pickup`, where these have not acted yet.
        # Two or all three of them may share one bit.
        once = self.unused(self.once_bits[cell], bitset) if self.once[kind] else NO_BIT
        unlock = self.unused(self.unlock_bits[cell], bitset) if self.unlock[kind] else NO_BIT
        pickup = self.unused(self.pickup_bits[cell], bitset) if self.pickup[kind] else NO_BIT
        if self.once[kind] and once == NO_BIT:
            return BARRED
        if self.has_crates and self.has_crate(cell, bitset):
            bitset = self.push(cell, way, bitset)
        if unlock != NO_BIT:
            bitset = self.count(self.unlock[kind], bitset, -1)
        bitset = self.count(self.toll[kind], bitset, -1)
        if bitset == BARRED:
            return BARRED
        if pickup != NO_BIT:
            bitset = self.bitsets.toggle(self.count(self.pickup[kind], bitset, 1), pickup)
        if unlock not in (NO_BIT, pickup):
            bitset = self.bitsets.toggle(bitset, unlock)
        if once not in (NO_BIT, pickup, unlock):
            bitset = self.bitsets.toggle(bitset, once)
        entry = self.effects[kind]
        while self.entry_word[entry] != END:
            old = self.read(entry, bitset)
            new = (old | self.on[entry]) & ~self.off[entry] ^ self.toggled[entry]
            bitset = self.bitsets.flip(bitset, self.entry_word[entry], old ^ new)
            entry += 1
        return bitset

    def unused(self, bit: int, bitset: int) -> int:
        return NO_BIT if self.bitsets.has(bitset, bit) else bit

    def has_crate(self, cell: int, bitset: int) -> bool:
        return self.crate_bits[cell] != NO_BIT and self.bitsets.has(bitset, self.crate_bits[cell])

    def push(self, cell: int, way: int, bitset: int) -> int:
        """Return the bitset after this cell's crate is pushed one cell on, or BARRED."""
        beyond = cell + self.offsets[way]
        kind, bit = self.kinds[beyond], self.crate_bits[beyond]
        if bit == NO_BIT or self.stops_crates[kind] or self.bitsets.has(bitset, bit):
            return BARRED
        bitset = self.move_crate(cell, bitset, -1)
        if self.hole[kind] and not self.bitsets.has(bitset, self.hole_bits[beyond]):
            return self.bitsets.toggle(bitset, self.hole_bits[beyond])
        return self.move_crate(beyond, bitset, 1)

    def move_crate(self, cell: int, bitset: int, change: int) -> int:
        """Return the bitset with a crate put on a cell or taken off it, and its plate updated."""
        plate = self.plate[self.kinds[cell]]
        after = self.count(plate, bitset, -change)
        if plate != NO_COUNTER and not (self.value(plate, bitset) and self.value(plate, after)):
            after = self.bitsets.toggle(after, self.plate_bit[plate])
        return self.bitsets.toggle(after, self.crate_bits[cell])

    def value(self, counter: int, bitset: int) -> int:
        word = self.bitsets.word(bitset, self.count_word[counter])
        return word >> self.count_shift[counter] & self.count_mask[counter]

    def count(self, counter: int, bitset: int, change: int) -> int:
        """Return the bitset with a counter changed by one, or BARRED if it would go below zero."""
        if counter == NO_COUNTER or bitset == BARRED:
            return bitset
        value = self.value(counter, bitset)
        if value + change < 0:
            return BARRED
        mask = (value ^ (value + change)) << self.count_shift[counter]
        return self.bitsets.flip(bitset, self.count_word[counter], mask)

    def has(self, entry: int, bitset: int) -> bool:
        """Say whether the items of a demand list are held."""
        while self.demanded[entry] != NO_COUNTER:
            self.work += 1
            if self.value(self.demanded[entry], bitset) < self.least[entry]:
                return False
            entry += 1
        return True

    def goal_counts(self, bitset: int) -> bool:
        return self.are_met(self.goal_needs, bitset) and self.has(self.goal_holds, bitset)

    def read(self, entry: int, bitset: int) -> int:
        """Return the word of the bitset to which an entry of a mask list refers."""
        self.work += 1
        return self.bitsets.word(bitset, self.entry_word[entry])

    def are_met(self, entry: int, bitset: int) -> bool:
        while self.entry_word[entry] != END:
            word = self.read(entry, bitset)
            if ~word & self.on[entry] or word & self.off[entry]:
                return False
            entry += 1
        return True

    def pointing(self, kind: int, bitset: int) -> int:
        way, entry = self.one_way[kind], self.reversed_by[kind]
        while self.entry_word[entry] != END:
            reversing = self.read(entry, bitset) & self.toggled[entry]
            while reversing:
                way ^= 2
                reversing &= reversing - 1
            entry += 1
        return way

    def is_caught(self, origin: int, cell: int, bitset: int, tick: int) -> bool:
        self.work += self.timetable.places.first[cell + 1] - self.timetable.places.first[cell]
        if not self.timetable.meets(origin, cell, tick):
            return False
        safe = self.safe[self.kinds[cell]]
        return safe == NEVER_SAFE or not self.are_met(safe, bitset)

    def footprint(self) -> int:
        by_cell = item_bytes(self.kinds, self.landings, self.entered)
        by_cell += self.has_patrols * item_bytes(self.timetable.places.first)
        stored = self.valuations.footprint() + self.bitsets.footprint()
        return stored + self.layout_bytes + by_cell * len(self.kinds)
