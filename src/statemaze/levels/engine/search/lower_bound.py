"""What a search by hops looks for, and a lower bound on the cost of getting there.

The bound uses distances on the map with all its doors open. The player must walk to one of the
subgoals that are left, then to all the others, which takes at least their minimum spanning tree,
and then to a goal. If every crate must end on a plate, each must also be pushed to its nearest
plate. The part that does not depend on the player's cell is worked out once for each valuation.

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
from statemaze.levels.engine.compile.regions import Regions
from statemaze.levels.engine.compile.stepper import IsWanted, Stepper
from statemaze.levels.engine.compile.tables import Tables
from statemaze.levels.rules import Solution

MOST_SUBGOALS = 63  # A set of subgoals must fit in one word.
MOST_DISTANCES = 1 << 24
FAR = 1 << 30  # This distance means that there is no way at all.
HOPELESS = -1  # This bound means that the objective cannot be reached.


# A *subgoal* is a bit that must be on at the end. This maps each to the cells that turn it on.
Subgoals = Mapping[int, Sequence[int]]


class Incumbent(NamedTuple):
    """The best solution that is known so far, and the subgoals that every solution must achieve.

    A search for the least cost uses them to drop states that cannot lead to a cheaper solution.
    """

    solution: Solution
    subgoals: Subgoals


class Objective(NamedTuple):
    """The states in which a search by hops may end, and what must happen before that."""

    cells: Sequence[int]  # The search may end on these cells, or anywhere if there are none.
    subgoals: Subgoals
    # If every crate must end on a plate, this gives the fewest pushes from each cell to one.
    to_plates: Mapping[int, int] | None = None
    # A state on one of the cells must also pass this test. By default, it must have won.
    is_reached: IsWanted | None = None


def to_win(tables: Tables, more_subgoals: Subgoals) -> Objective:
    grid, layout, level = tables.grid, tables.layout, tables.grid.level
    flags = {flag for flag in level.rules.goal_needs if flag in layout.flags} - set(level.plates)
    demand = level.demand(level.rules.goal_holds)
    items = {item for item, count in demand.items() if count >= level.supply[item]}
    subgoals: defaultdict[int, list[int]] = defaultdict(list)
    for cell in level.cells_where(lambda tile: tile.has_effect) if flags or items else ():
        tile, index = level.tile(cell), grid.index(cell)
        for flag in sorted(flags.intersection([*tile.sets, *tile.toggles])):
            subgoals[layout.flags[flag]].append(index)
        if tile.pickup in items:
            subgoals[layout.pickup_bits[index]].append(index)
    goals = list(map(grid.index, level.goals))
    return Objective(goals, {**subgoals, **more_subgoals}, pushes_to_plates(grid))


class LowerBound:
    def __init__(
        self,
        tables: Tables,
        regions: Regions,
        objective: Objective,
        stepper: Stepper,
        budget: Budget,
    ) -> None:
        grid, level = tables.grid, tables.grid.level
        self.stepper, self.budget, self.throttle = stepper, budget, Throttle()
        self.kinds, self.offsets, self.size = grid.kinds, grid.offsets, grid.size
        self.portals = list(map(grid.index, {*level.teleports, *level.landings}))
        self.is_portal = zeros("B", grid.size)
        for cell in self.portals:
            self.is_portal[cell] = 1
        self.queue = zeros("i", grid.size)

        self.subgoal_bits = array(
            "i", list(objective.subgoals)[: min(MOST_SUBGOALS, MOST_DISTANCES // grid.size)]
        )
        self.goal = len(self.subgoal_bits)  # The goal is numbered after the subgoals.
        places = [objective.subgoals[bit] for bit in self.subgoal_bits]
        # This gives the moves from each cell to each subgoal, and to the goal.
        self.distance = zeros("i", (self.goal + 1) * grid.size)
        for subgoal, cells in enumerate(places):
            self.measure(subgoal, cells)
        if objective.cells:
            self.measure(self.goal, objective.cells)
        # This gives the moves from achieving one subgoal to achieving another, for each pair.
        self.between = array(
            "i", [self.moves_on(cells, other) for cells in places for other in range(self.goal + 1)]
        )

        self.pushes_by_bit = array("i")
        if objective.to_plates:
            self.pushes_by_bit = array("i", [0]) * (32 * tables.layout.words)
            for cell in regions.crate_cells:
                self.pushes_by_bit[tables.layout.crate_bits[cell]] = objective.to_plates.get(
                    cell, FAR
                )

        # For each valuation, these hold the subgoals that are left, the moves that remain after the
        # first of them, and the pushes that are left.
        self.left, self.after_first, self.pushes = zeros("Q", 256), zeros("i", 256), zeros("i", 256)
        self.valuations = 0
        # Prim's algorithm keeps each subgoal's distance to the tree here.
        self.link = zeros("i", self.goal)

    def measure(self, subgoal: int, cells: Sequence[int]) -> None:
        """Find the distance from every cell to these cells, by breadth-first search.

        One-way tiles count as open both ways, and all teleports as one place, so no distance is too
        large.
        """
        first = subgoal * self.size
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

    def moves_on(self, cells: Sequence[int], subgoal: int) -> int:
        """Return the fewest moves to a subgoal after entering one of these cells.

        A bump leaves the player in the cell before it, which may be one move nearer.
        """
        least = FAR
        for cell in cells:
            moves = self.distance[subgoal * self.size + cell] - self.stepper.bump[self.kinds[cell]]
            least = min(least, moves)
        return max(least, 0)

    def cost_left(self, valuation: int, cell: int) -> int:
        """Return a lower bound on the cost that is left, or HOPELESS."""
        while self.valuations <= valuation:
            self.add_valuation()
        moves = max(self.to_goal(cell), self.pushes[valuation])
        left, nearest = self.left[valuation], FAR
        while left:
            subgoal = bits.lowest_bit(left)
            left &= left - 1
            there = self.distance[subgoal * self.size + cell]
            nearest = min(nearest, there)
            moves = max(moves, there + self.apart(subgoal, self.goal))
        if self.left[valuation]:
            moves = max(moves, nearest + self.after_first[valuation])
        return moves * self.stepper.step_cost if moves < FAR // 2 else HOPELESS

    def to_goal(self, cell: int) -> int:
        return self.distance[self.goal * self.size + cell]

    def add_valuation(self) -> None:
        valuation, bitsets = self.valuations, self.stepper.bitsets
        if valuation == len(self.left):
            self.left = self.budget.grown("Q", self.left, 2 * valuation)
            self.after_first = self.budget.grown("i", self.after_first, 2 * valuation)
            self.pushes = self.budget.grown("i", self.pushes, 2 * valuation)
        bitset = self.stepper.bitset_in(valuation)
        left = pushes = 0
        for subgoal in range(self.goal):
            if not bitsets.has(bitset, self.subgoal_bits[subgoal]):
                left |= bits.bit(subgoal)
        if len(self.pushes_by_bit):
            for member in range(bitsets.members(bitset)):
                pushes += self.pushes_by_bit[bitsets.found[member]]
                self.stepper.work += 1
        self.left[valuation], self.pushes[valuation] = left, min(pushes, FAR)
        self.after_first[valuation] = min(self.tree_and_exit(left), FAR) if left else 0
        self.valuations += 1

    def tree_and_exit(self, outside: int) -> int:
        """Return the length of the subgoals' minimum spanning tree, plus a way on to a goal."""
        for subgoal in range(self.goal):
            self.link[subgoal] = FAR
        newest, moves, exit_moves = bits.lowest_bit(outside), 0, FAR
        while True:
            exit_moves = min(exit_moves, self.apart(newest, self.goal))
            outside ^= bits.bit(newest)
            if not outside:
                return moves + exit_moves
            rest, nearest = outside, bits.lowest_bit(outside)
            while rest:
                subgoal = bits.lowest_bit(rest)
                rest &= rest - 1
                either_way = min(self.apart(newest, subgoal), self.apart(subgoal, newest))
                self.link[subgoal] = min(self.link[subgoal], either_way)
                if self.link[subgoal] < self.link[nearest]:
                    nearest = subgoal
            self.stepper.work += self.goal // 8
            newest = nearest
            moves += self.link[newest]

    def apart(self, subgoal: int, other: int) -> int:
        return self.between[subgoal * (self.goal + 1) + other]

    def footprint(self) -> int:
        by_valuation = item_bytes(self.left, self.after_first, self.pushes)
        return by_valuation * self.valuations + item_bytes(self.distance) * len(self.distance)
