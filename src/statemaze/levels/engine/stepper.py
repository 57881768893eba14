"""One tick of a level, on packed states.

A state is one word: a *world*, a cell, and a heading if any tile or cost depends on one. A world
is the number given to a pair of a memory and a tick. Most moves leave the memory alone, so they
cost no look-up, and worlds are numbered densely, so states can often index a table directly.
"""

from statemaze.kernels import bits
from statemaze.kernels.bitset_pool import BitsetPool
from statemaze.kernels.buffers import zeros
from statemaze.kernels.state_table import StateTable
from statemaze.levels.engine import tables as layout
from statemaze.levels.engine.tables import Tables

NO_HEADING, ALONG_HEADING = layout.NO_HEADING, layout.ALONG_HEADING
WAIT = 4
WON = -1
BARRED = -1  # as a memory


class Stepper:
    def __init__(self, tables: Tables) -> None:
        rules = tables.level.rules
        self.step_cost, self.turn_cost, self.wait_cost = rules.step, rules.turn, rules.wait
        self.swap_is_safe = rules.swap_is_safe
        self.has_patrols = bool(tables.level.tracks)
        self.period, self.goal_needs = tables.period, tables.goal_needs
        self.kinds, self.landings, self.once_bits = tables.kinds, tables.landings, tables.once_bits
        self.goal, self.cost, self.once = tables.goal, tables.cost, tables.once
        self.no_turn, self.one_way, self.slide = tables.no_turn, tables.one_way, tables.slide
        self.needs, self.safe, self.reversed_by = tables.needs, tables.safe, tables.reversed_by
        self.pickup, self.unlock, self.toll = tables.pickup, tables.unlock, tables.toll
        self.effects, self.lists = tables.effects, tables.lists
        self.acts, self.steers = tables.acts, tables.steers
        self.keeps_heading = tables.keeps_heading
        self.first_pass, self.passes = tables.first_pass, tables.passes
        self.occupied = tables.occupied

        self.offsets = zeros("i", 5)
        self.offsets[0], self.offsets[2] = -tables.stride, tables.stride
        self.offsets[1], self.offsets[3] = 1, -1
        self.heading_bits = 3 * any(tables.keeps_heading)
        self.cell_bits = tables.size.bit_length()
        self.tick_bits = (tables.period - 1).bit_length()
        self.bitsets = BitsetPool(tables.words)
        self.worlds = StateTable()
        self.entered = zeros("i", tables.size)  # marks the teleports that play has entered
        # What `expand` finds.
        self.actions, self.keys, self.costs = zeros("i", 5), zeros("Q", 5), zeros("q", 5)

        memory = 0
        for word, mask in tables.initial.items():
            memory = self.bitsets.flip(memory, word, mask)
        start = tables.index(tables.level.start)
        self.start = self.pack(self.world_of(memory, 0), start, layout.number_of(rules.facing))

    def world_of(self, memory: int, tick: int) -> int:
        return self.worlds.number(memory << self.tick_bits | tick)

    def pack(self, world: int, cell: int, heading: int) -> int:
        key = world << self.cell_bits | cell
        if self.heading_bits:
            return key << 3 | (heading if self.keeps_heading[self.kinds[cell]] else NO_HEADING)
        return key

    def cell_of(self, key: int) -> int:
        return key >> self.heading_bits & (bits.bit(self.cell_bits) - 1)

    def expand(self, key: int, with_idle_wait: bool) -> int:
        """List a state's successors in `actions`, `keys` and `costs`; give their count, or WON."""
        heading = key & 7 if self.heading_bits else NO_HEADING
        cell = self.cell_of(key)
        world = key >> (self.heading_bits + self.cell_bits)
        memory = self.worlds.keys[world] >> self.tick_bits
        kind = self.kinds[cell]
        ways = 31  # a bit for each action
        if self.steers[kind]:
            ways = self.ways_out(cell, heading, memory)
            if self.goal[kind] and ways >> WAIT and self.holds(self.goal_needs, memory):
                return WON
        tick = 0
        if self.has_patrols:
            tick = ((self.worlds.keys[world] & (bits.bit(self.tick_bits) - 1)) + 1) % self.period
            world = self.world_of(memory, tick)

        count = 0
        for way in range(4):
            entered = landed = cell + self.offsets[way]
            kind = self.kinds[entered]
            if not kind or not ways >> way & 1:
                continue
            after = memory
            if self.acts[kind]:
                after = self.enter(entered, way, memory)
                if after == BARRED:
                    continue
                landed = self.landings[entered] or entered
            if self.has_patrols and self.is_caught(cell, landed, after, tick):
                continue
            if landed != entered:
                self.entered[entered] = 1
            quarters = 0 if heading in (way, NO_HEADING) else 2 - ((heading ^ way) & 1)
            self.actions[count] = way
            self.keys[count] = self.pack(
                world if after == memory else self.world_of(after, tick), landed, way
            )
            self.costs[count] = self.step_cost + self.cost[kind] + self.turn_cost * quarters
            count += 1
        if ways >> WAIT and (
            not self.is_caught(cell, cell, memory, tick) if self.has_patrols else with_idle_wait
        ):
            self.actions[count] = WAIT
            self.keys[count] = self.pack(world, cell, heading)
            self.costs[count] = self.wait_cost
            count += 1
        return count

    def ways_out(self, cell: int, heading: int, memory: int) -> int:
        """The actions that the tile left allows. A slide is the only case that bars waiting."""
        kind = self.kinds[cell]
        ways = 15
        if self.one_way[kind] != NO_HEADING:
            ways &= 1 << self.pointing(kind, memory)
        if self.no_turn[kind] and heading != NO_HEADING:
            ways &= 1 << heading
        way = heading if self.slide[kind] == ALONG_HEADING else self.slide[kind]
        if way != NO_HEADING and ways >> way & 1:
            onward = cell + self.offsets[way]
            if self.kinds[onward] and self.enter(onward, way, memory) != BARRED:
                return 1 << way
        return ways | 1 << WAIT

    def enter(self, cell: int, way: int, memory: int) -> int:
        """The memory after the cell has acted, or BARRED."""
        kind = self.kinds[cell]
        if self.one_way[kind] != NO_HEADING and self.pointing(kind, memory) != way:
            return BARRED
        if not self.holds(self.needs[kind], memory):
            return BARRED
        bit = self.once_bits[cell]
        is_first = bit >= 0 and not self.bitsets.word(memory, bit >> 5) >> (bit & 31) & 1
        if self.once[kind] and not is_first:
            return BARRED
        if is_first:
            memory = self.count(self.unlock[kind], memory, -1)
        memory = self.count(self.toll[kind], memory, -1)
        if memory == BARRED:
            return BARRED
        if is_first:
            memory = self.count(self.pickup[kind], memory, 1)
            memory = self.bitsets.flip(memory, bit >> 5, bits.bit(bit & 31))
        entry = self.effects[kind]
        while self.lists[entry] >= 0:
            old = self.bitsets.word(memory, self.lists[entry])
            new = (old | self.lists[entry + 1]) & ~self.lists[entry + 2] ^ self.lists[entry + 3]
            memory = self.bitsets.flip(memory, self.lists[entry], old ^ new)
            entry += 4
        return memory

    def count(self, entry: int, memory: int, change: int) -> int:
        """The memory with one more or one fewer of an item, or BARRED if there is none to take."""
        if not entry or memory == BARRED:
            return memory
        word, shift = self.lists[entry], self.lists[entry + 1]
        held = self.bitsets.word(memory, word) >> shift & self.lists[entry + 2]
        if held + change < 0:
            return BARRED
        return self.bitsets.flip(memory, word, (held ^ (held + change)) << shift)

    def holds(self, entry: int, memory: int) -> bool:
        while self.lists[entry] >= 0:
            word = self.bitsets.word(memory, self.lists[entry])
            if ~word & self.lists[entry + 1] or word & self.lists[entry + 2]:
                return False
            entry += 4
        return True

    def pointing(self, kind: int, memory: int) -> int:
        way, entry = self.one_way[kind], self.reversed_by[kind]
        while self.lists[entry] >= 0:
            mask = self.bitsets.word(memory, self.lists[entry]) & self.lists[entry + 1]
            while mask:
                way ^= 2
                mask &= mask - 1
            entry += 4
        return way

    def is_caught(self, origin: int, cell: int, memory: int, tick: int) -> bool:
        for entry in range(self.first_pass[cell], self.first_pass[cell + 1], 4):
            track, length = self.passes[entry], self.passes[entry + 1]
            start = (self.passes[entry + 2] + length - tick % length) % length
            swaps = self.passes[entry + 3] == origin and not self.swap_is_safe
            if self.occupied[track + start] or (
                swaps and self.occupied[track + (start + 1) % length]
            ):
                safe = self.safe[self.kinds[cell]]
                return safe < 0 or not self.holds(safe, memory)
        return False

    def footprint(self) -> int:
        return self.worlds.footprint() + self.bitsets.nodes.footprint() + 20 * len(self.kinds)
