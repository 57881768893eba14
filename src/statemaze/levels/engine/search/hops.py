"""A* search of a level without patrols, from stop to stop. It stores no state on plain floor.

A *hop* is a walk over plain floor, together with the move into the stop at its end.

Hart, Nilsson and Raphael, "A formal basis for the heuristic determination of minimum cost paths",
1968.
"""

from statemaze.kernels.budget import Budget
from statemaze.kernels.buffers import item_bytes, zeros
from statemaze.kernels.radix_heap import RadixHeap
from statemaze.levels.engine.compile.regions import Regions
from statemaze.levels.engine.compile.stepper import Stepper
from statemaze.levels.engine.compile.tables import Tables
from statemaze.levels.engine.search.lower_bound import Incumbent, LowerBound, Objective
from statemaze.levels.engine.search.moves import SearchTree, solution_of
from statemaze.levels.engine.search.walks import Walks
from statemaze.levels.rules import Solution

NO_CEILING = 1 << 62
ANY_WAY = 0b1111
NO_KEY = 0  # No real state has this key, since its cell is in the wall round the map.


class HopSearch:
    def __init__(
        self, tables: Tables, regions: Regions, objective: Objective, budget: Budget
    ) -> None:
        self.tree, self.is_reached = (
            SearchTree(tables, budget, is_sparse=True),
            objective.is_reached,
        )
        self.stepper, self.states = self.tree.stepper, self.tree.states
        self.walks = Walks(tables, regions, self.stepper, budget)
        self.bound = LowerBound(tables, regions, objective, self.stepper, budget)
        self.heap = RadixHeap(budget)
        self.costs = zeros("q", len(self.tree.parents))
        self.is_open = zeros("B", len(self.tree.parents))

    def cheapest(self, ceiling: int) -> list[int] | None:
        """Return a cheapest way to the objective as actions, if it costs less than `ceiling`."""
        stepper, walks = self.stepper, self.walks
        self.heap.push(0, 0)
        self.is_open[0] = 1
        while self.heap.size:
            state = self.heap.pop()
            if not self.is_open[state]:
                continue
            self.is_open[state] = 0
            key = self.states.keys[state]
            allowed = self.allowed_at(key)
            if allowed < 0 if self.is_reached is None else self.is_wanted(key):
                return self.actions_to(state)
            if allowed < 0:
                continue
            source = walks.source(stepper.cell_of(key), stepper.heading_of(key), allowed & ANY_WAY)
            for walk in range(walks.first[source], walks.first[source + 1]):
                following = self.hop(key, walk)
                if following != NO_KEY:
                    self.relax(state, following, self.costs[state] + walks.cost[walk], ceiling)
        return None

    def is_wanted(self, key: int) -> bool:
        assert self.is_reached
        return not self.bound.to_goal(self.stepper.cell_of(key)) and self.is_reached(
            *self.stepper.unpack(key)
        )

    def allowed_at(self, key: int) -> int:
        stepper = self.stepper
        bitset = stepper.bitset_in(stepper.valuation_in(key))
        return stepper.allowed_at(stepper.cell_of(key), stepper.heading_of(key), bitset)

    def hop(self, key: int, walk: int) -> int:
        """Return the key of the state at the end of a walk, or NO_KEY if its stop bars the way."""
        stepper = self.stepper
        stepper.work += 1
        entered, way, valuation = (
            self.walks.entered[walk],
            self.walks.way[walk],
            stepper.valuation_in(key),
        )
        bitset = stepper.bitset_in(valuation)
        after = stepper.enter(entered, way, bitset)
        if after < 0:
            return NO_KEY
        if after != bitset:
            valuation = stepper.valuation_of(after, 0)
        return stepper.pack(valuation, stepper.landing(stepper.cell_of(key), entered), way)

    def relax(self, parent: int, key: int, cost: int, ceiling: int) -> None:
        stepper, tree = self.stepper, self.tree
        known = self.states.size
        state = self.states.number(key)
        if state == known or cost < self.costs[state]:
            self.costs[state], tree.parents[state] = cost, parent
            left = self.bound.cost_left(stepper.valuation_in(key), stepper.cell_of(key))
            if left >= 0 and cost + left < ceiling:
                self.is_open[state] = 1
                self.heap.push(cost + left, state)
        if stepper.work >= tree.work_due or self.states.size >= tree.size_due:
            self.checkpoint()

    def checkpoint(self) -> None:
        tree = self.tree
        others = self.heap.footprint() + self.walks.footprint() + self.bound.footprint()
        tree.checkpoint(item_bytes(self.costs, self.is_open), others)
        if len(self.costs) < len(tree.parents):
            self.costs = tree.budget.grown("q", self.costs, len(tree.parents))
            self.is_open = tree.budget.grown("B", self.is_open, len(tree.parents))

    def actions_to(self, state: int) -> list[int]:
        stepper, walks = self.stepper, self.walks
        legs = []
        while state:
            following, state = self.states.keys[state], self.tree.parents[state]
            key = self.states.keys[state]
            cell, heading = stepper.cell_of(key), stepper.heading_of(key)
            ways = self.allowed_at(key) & ANY_WAY
            source, best = walks.source(cell, heading, ways), -1
            for walk in range(walks.first[source], walks.first[source + 1]):
                if self.hop(key, walk) == following and (
                    best < 0 or walks.cost[walk] < walks.cost[best]
                ):
                    best = walk
            legs.append(walks.actions(cell, heading, ways, best))
        return [action for leg in reversed(legs) for action in leg]


def by_hops(
    tables: Tables,
    regions: Regions,
    objective: Objective,
    budget: Budget,
    incumbent: Incumbent | None,
) -> Solution | None:
    """Return a cheapest solution, which is the incumbent if the search finds none cheaper."""
    search = HopSearch(tables, regions, objective, budget)
    actions = search.cheapest(incumbent.solution.answer if incumbent else NO_CEILING)
    if actions is None:
        return incumbent.solution if incumbent else None
    return solution_of(tables.grid, Stepper(tables, budget).play(actions))
