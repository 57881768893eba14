"""A* search of a Sokoban level for the fewest moves, push by push.

A state is the crates and the player's cell just after a push, and one flood gives the walks to all
the next pushes. The bound is the sum of each crate's pushes to the nearest plate. No crate goes to
a dead square, or into a block of four that can never move.

Junghanns and Schaeffer, "Sokoban: enhancing general single-agent search methods using domain
knowledge", 2001.
"""

from array import array
from collections.abc import Mapping

from statemaze.kernels import bits
from statemaze.kernels.bitset_pool import BitsetPool
from statemaze.kernels.budget import Budget
from statemaze.kernels.buffers import item_bytes, zeros
from statemaze.kernels.radix_heap import RadixHeap
from statemaze.kernels.state_table import StateTable
from statemaze.kernels.throttle import Throttle
from statemaze.levels.engine.padded_grid import PaddedGrid

DEAD = -1  # as a cell's bit


class PushSearch:
    """A key is the player's cell above the bitset of crates. No crate starts on a dead square."""

    def __init__(self, grid: PaddedGrid, to_plates: Mapping[int, int], budget: Budget) -> None:
        self.budget, self.throttle, self.offsets = budget, Throttle(), grid.offsets
        self.most_states = budget.states
        self.cell_of = array("i", to_plates)  # by bit
        # By cell. A wall, a crate and a cell that the flood has seen are not free.
        self.bit_of, self.to_plate = array("i", [DEAD]) * grid.size, zeros("i", grid.size)
        for bit, (cell, pushes) in enumerate(to_plates.items()):
            self.bit_of[cell], self.to_plate[cell] = bit, pushes
        self.is_free = array("i", map(bool, grid.kinds))
        self.is_loose = zeros("i", grid.size)  # it holds a crate that is on no plate
        self.pushes_from = zeros("i", grid.size)  # as a set of ways
        # By place in the flood.
        self.queue, self.moves = zeros("i", grid.size + 1), zeros("i", grid.size + 1)

        self.bitsets = BitsetPool((len(to_plates) + 31) // 32, budget)
        self.states, self.heap = StateTable(budget), RadixHeap(budget)
        self.costs, self.parents = zeros("i", 1024), zeros("i", 1024)
        crates = 0
        for cell in map(grid.index, grid.level.crates):
            crates = self.bitsets.toggle(crates, self.bit_of[cell])
        self.states.number(grid.index(grid.level.start) << 32 | crates)

    def fewest_moves(self) -> list[int] | None:
        """The ways of a shortest solution, if there is one."""
        self.heap.push(0, 0)
        while self.heap.size:
            state = self.heap.pop()
            key, floor = self.states.keys[state], self.heap.floor
            count = self.bitsets.members(bits.low_bits(key, 32))
            bound = self.lay_crates(count, 0)
            if bound and (not state or floor == self.costs[state] + bound):
                self.expand(state, count, bound)
            self.lay_crates(count, 1)
            if not bound:
                return self.ways_to(state)
        return None

    def lay_crates(self, count: int, is_free: int) -> int:
        """Put the crates last listed on the board, or take them off. Gives their bound."""
        bound = 0
        for member in range(count):
            cell = self.cell_of[self.bitsets.found[member]]
            self.is_free[cell] = is_free
            self.is_loose[cell] = 0 if is_free else self.to_plate[cell]
            bound += self.to_plate[cell]
        return bound

    def expand(self, state: int, count: int, bound: int) -> None:
        key = self.states.keys[state]
        for member in range(count):
            crate = self.cell_of[self.bitsets.found[member]]
            for way in range(4):
                offset = self.offsets[way]
                is_open = self.is_free[crate - offset] & self.is_free[crate + offset]
                self.pushes_from[crate - offset] |= (
                    is_open & (self.bit_of[crate + offset] != DEAD)
                ) << way
        size = self.flood(key >> 32)
        for place in range(size):
            ways = self.pushes_from[self.queue[place]]
            while ways:
                way = bits.lowest_bit(ways)
                ways &= ways - 1
                crate = self.queue[place] + self.offsets[way]
                beyond = crate + self.offsets[way]
                if not (self.freezes(beyond, way, way ^ 1) or self.freezes(beyond, way, way ^ 3)):
                    self.push(state, crate, beyond, self.moves[place] + 1, bound)
        for member in range(count):
            for way in range(4):
                self.pushes_from[self.cell_of[self.bitsets.found[member]] - self.offsets[way]] = 0
        if self.throttle.is_due(size + count) or self.states.size > self.most_states:
            self.check_budget()

    def flood(self, player: int) -> int:
        """List the cells that the player can walk to, nearest first, and give their count."""
        self.queue[0], self.moves[0], self.is_free[player] = player, 0, 0
        done, size = 0, 1
        while done < size:
            cell, moves = self.queue[done], self.moves[done] + 1
            done += 1
            for way in range(4):  # with no branch, which would often be guessed wrong
                onward = cell + self.offsets[way]
                self.queue[size], self.moves[size] = onward, moves
                size += self.is_free[onward]
                self.is_free[onward] = 0
        for place in range(size):
            self.is_free[self.queue[place]] = 1
        return size

    def push(self, parent: int, crate: int, beyond: int, moves: int, bound: int) -> None:
        crates = self.bitsets.toggle(
            bits.low_bits(self.states.keys[parent], 32), self.bit_of[crate]
        )
        crates = self.bitsets.toggle(crates, self.bit_of[beyond])
        known, cost = self.states.size, self.costs[parent] + moves
        state = self.states.number(crate << 32 | crates)
        if state == len(self.costs):
            self.costs = self.budget.grown("i", self.costs, 2 * state)
            self.parents = self.budget.grown("i", self.parents, 2 * state)
        if state == known or cost < self.costs[state]:
            self.costs[state], self.parents[state] = cost, parent
            self.heap.push(cost + bound - self.to_plate[crate] + self.to_plate[beyond], state)

    def freezes(self, cell: int, way: int, side: int) -> bool:
        """Whether a crate that is pushed here fills a block of four, with one off its plate."""
        ahead, beside = cell + self.offsets[way], cell + self.offsets[side]
        corner = ahead + self.offsets[side]
        if self.is_free[ahead] | self.is_free[beside] | self.is_free[corner]:
            return False
        others = self.is_loose[ahead] | self.is_loose[beside] | self.is_loose[corner]
        return self.to_plate[cell] | others != 0

    def ways_to(self, state: int) -> list[int]:
        """Last move first: each push, and then the walk before it."""
        ways = []
        while state:
            key, state = self.states.keys[state], self.parents[state]
            before = self.states.keys[state]
            cell, way = key >> 32, 0
            while not self.has_crate(key, cell + self.offsets[way]) or self.has_crate(
                before, cell + self.offsets[way]
            ):
                way += 1
            ways.append(way)
            count = self.bitsets.members(bits.low_bits(before, 32))
            self.lay_crates(count, 0)
            ways += self.walk_back(cell - self.offsets[way], self.flood(before >> 32))
            self.lay_crates(count, 1)
        ways.reverse()
        return ways

    def has_crate(self, key: int, cell: int) -> bool:
        bit = self.bit_of[cell]
        return bit != DEAD and self.bitsets.has(bits.low_bits(key, 32), bit)

    def walk_back(self, cell: int, size: int) -> list[int]:
        """The ways of the last flood's walk to a cell, last first."""
        ways, place = [], size - 1
        while self.queue[place] != cell:
            place -= 1
        moves = self.moves[place]
        while moves:
            place -= 1
            for way in range(4):
                if self.queue[place] + self.offsets[way] == cell and self.moves[place] < moves:
                    ways.append(way)
                    cell, moves = self.queue[place], moves - 1
        return ways

    def check_budget(self) -> None:
        tables = self.states.footprint() + self.bitsets.footprint() + self.heap.footprint()
        by_state = item_bytes(self.costs, self.parents)
        self.budget.check(self.states.size, tables + by_state * self.states.size)
