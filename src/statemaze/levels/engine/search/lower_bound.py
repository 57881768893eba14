"""A lower bound on the cost that is left, from distances on the map with all its doors open.

The player must walk to an errand that is left, from there to all the others, which takes at least
their minimum spanning tree, and then to a goal. If every crate must end on a plate, each must also
be pushed to the nearest. What depends only on the world is worked out once for each.

Held and Karp, "The traveling-salesman problem and minimum spanning trees", 1970.
"""

from array import array
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from statemaze.core.progress import report
from statemaze.kernels import bits
from statemaze.kernels.budget import Budget
from statemaze.kernels.buffers import item_bytes, zeros
from statemaze.kernels.throttle import Throttle
from statemaze.levels.engine.compile.crates import pushes_to_plates
from statemaze.levels.engine.compile.patches import Patches
from statemaze.levels.engine.compile.stepper import IsWanted, Stepper
from statemaze.levels.engine.compile.tables import Tables

MOST_ERRANDS = 63  # a set of them is one word
MOST_DISTANCES = 1 << 24
FAR = 1 << 30  # as a number of moves: there is no way
HOPELESS = -1  # as a bound


Errands = Mapping[int, Sequence[int]]  # by bit


class Aim(NamedTuple):
    """An *errand* is a bit that must be on at the end, with the only cells that turn it on."""

    cells: Sequence[int]  # where the search may end; none for anywhere
    errands: Errands
    to_plates: Mapping[int, int] | None = None  # if every crate must end on a plate
    is_reached: IsWanted | None = None  # asked of states on those cells; by default, a win


def to_win(tables: Tables, more_errands: Errands) -> Aim:
    grid, layout, level = tables.grid, tables.layout, tables.grid.level
    flags = {flag for flag in level.rules.goal_needs if flag in layout.flags} - set(level.plates)
    demand = level.demand(level.rules.goal_holds)
    items = {item for item, count in demand.items() if count >= level.supply[item]}
    errands: defaultdict[int, list[int]] = defaultdict(list)
    for cell in level.cells_where(lambda tile: tile.has_effect) if flags or items else ():
        tile, index = level.tile(cell), grid.index(cell)
        for flag in sorted(flags.intersection([*tile.sets, *tile.toggles])):
            errands[layout.flags[flag]].append(index)
        if tile.pickup in items:
            errands[layout.pickup_bits[index]].append(index)
    goals = list(map(grid.index, level.goals))
    return Aim(goals, {**errands, **more_errands}, pushes_to_plates(grid))


class LowerBound:
    def __init__(
        self, tables: Tables, patches: Patches, aim: Aim, stepper: Stepper, budget: Budget
    ) -> None:
        grid, level = tables.grid, tables.grid.level
        self.stepper, self.budget, self.throttle = stepper, budget, Throttle()
        self.kinds, self.offsets, self.size = grid.kinds, grid.offsets, grid.size
        self.portals = list(map(grid.index, {*level.teleports, *level.landings}))
        self.is_portal = zeros("B", grid.size)
        for cell in self.portals:
            self.is_portal[cell] = 1
        self.queue = zeros("i", grid.size)

        self.errand_bits = array(
            "i", list(aim.errands)[: min(MOST_ERRANDS, MOST_DISTANCES // grid.size)]
        )
        self.goal = len(self.errand_bits)  # it is numbered after the errands
        places = [aim.errands[bit] for bit in self.errand_bits]
        self.distance = zeros("i", (self.goal + 1) * grid.size)  # by errand and cell
        for errand, cells in enumerate(places):
            self.measure(errand, cells)
        if aim.cells:
            self.measure(self.goal, aim.cells)
        # By two errands: the moves from doing one to doing the other.
        self.between = array(
            "i", [self.moves_on(cells, other) for cells in places for other in range(self.goal + 1)]
        )

        self.pushes_by_bit = array("i")
        if aim.to_plates:
            self.pushes_by_bit = array("i", [0]) * (32 * tables.layout.words)
            for cell in patches.crate_cells:
                self.pushes_by_bit[tables.layout.crate_bits[cell]] = aim.to_plates.get(cell, FAR)

        # By world: the errands left, the moves after the first of them, and the pushes left.
        self.left, self.after_first, self.pushes = zeros("Q", 256), zeros("i", 256), zeros("i", 256)
        self.worlds = 0
        self.link = zeros("i", self.goal)  # for Prim's algorithm: an errand's distance to the tree

    def measure(self, errand: int, cells: Sequence[int]) -> None:
        """Breadth first, both ways through one-way tiles, and with all teleports as one place."""
        first = errand * self.size
        for cell in range(self.size):
            self.distance[first + cell] = FAR if self.kinds[cell] else FAR - 1
        done = size = 0
        for cell in cells:
            if self.distance[first + cell] == FAR:
                size = self.reach(first, cell, 0, size)
        while done < size:
            cell = self.queue[done]
            done += 1
            for way in range(4):
                onward = cell + self.offsets[way]
                if self.distance[first + onward] == FAR:
                    size = self.reach(first, onward, self.distance[first + cell] + 1, size)
            if self.throttle.is_due(1):
                report("cells", self.throttle.steps)

    def reach(self, first: int, cell: int, moves: int, size: int) -> int:
        """Queue a cell, and give the queue's new size."""
        if not self.is_portal[cell]:
            self.distance[first + cell], self.queue[size] = moves, cell
            return size + 1
        for cell in self.portals:
            if self.kinds[cell]:
                self.distance[first + cell], self.queue[size] = moves, cell
                size += 1
        return size

    def moves_on(self, cells: Sequence[int], errand: int) -> int:
        """The least from entering one of these cells. After a bump, the player is a move nearer."""
        least = FAR
        for cell in cells:
            moves = self.distance[errand * self.size + cell] - self.stepper.bump[self.kinds[cell]]
            least = min(least, moves)
        return max(least, 0)

    def cost_left(self, world: int, cell: int) -> int:
        """The bound, or HOPELESS."""
        while self.worlds <= world:
            self.add_world()
        moves = max(self.to_goal(cell), self.pushes[world])
        left, nearest = self.left[world], FAR
        while left:
            errand = bits.lowest_bit(left)
            left &= left - 1
            there = self.distance[errand * self.size + cell]
            nearest = min(nearest, there)
            moves = max(moves, there + self.apart(errand, self.goal))
        if self.left[world]:
            moves = max(moves, nearest + self.after_first[world])
        return moves * self.stepper.step_cost if moves < FAR // 2 else HOPELESS

    def to_goal(self, cell: int) -> int:
        return self.distance[self.goal * self.size + cell]

    def add_world(self) -> None:
        world, bitsets = self.worlds, self.stepper.bitsets
        if world == len(self.left):
            self.left = self.budget.grown("Q", self.left, 2 * world)
            self.after_first = self.budget.grown("i", self.after_first, 2 * world)
            self.pushes = self.budget.grown("i", self.pushes, 2 * world)
        bitset = self.stepper.bitset_in(world)
        left = pushes = 0
        for errand in range(self.goal):
            if not bitsets.has(bitset, self.errand_bits[errand]):
                left |= bits.bit(errand)
        if len(self.pushes_by_bit):
            for member in range(bitsets.members(bitset)):
                pushes += self.pushes_by_bit[bitsets.found[member]]
                self.stepper.work += 1
        self.left[world], self.pushes[world] = left, min(pushes, FAR)
        self.after_first[world] = min(self.tree_and_exit(left), FAR) if left else 0
        self.worlds += 1

    def tree_and_exit(self, outside: int) -> int:
        """The minimum spanning tree of some errands, plus the least way from one to a goal."""
        for errand in range(self.goal):
            self.link[errand] = FAR
        newest, moves, exit_moves = bits.lowest_bit(outside), 0, FAR
        while True:
            exit_moves = min(exit_moves, self.apart(newest, self.goal))
            outside ^= bits.bit(newest)
            if not outside:
                return moves + exit_moves
            rest, nearest = outside, bits.lowest_bit(outside)
            while rest:
                errand = bits.lowest_bit(rest)
                rest &= rest - 1
                either_way = min(self.apart(newest, errand), self.apart(errand, newest))
                self.link[errand] = min(self.link[errand], either_way)
                if self.link[errand] < self.link[nearest]:
                    nearest = errand
            self.stepper.work += self.goal // 8
            newest = nearest
            moves += self.link[newest]

    def apart(self, errand: int, other: int) -> int:
        return self.between[errand * (self.goal + 1) + other]

    def footprint(self) -> int:
        by_world = item_bytes(self.left, self.after_first, self.pushes)
        return by_world * self.worlds + item_bytes(self.distance) * len(self.distance)
