"""Finds the states that play can reach, as sets, and counts those states and their cells."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress

from statemaze.core.errors import BudgetError
from statemaze.kernels.budget import Budget
from statemaze.levels.engine.compile.regions import Regions
from statemaze.levels.engine.compile.tables import Tables
from statemaze.levels.engine.search.moves import SearchTree
from statemaze.levels.engine.symbolic.changes import Changes
from statemaze.levels.engine.symbolic.diagrams import Diagrams
from statemaze.levels.engine.symbolic.fixpoint import ForwardFixpoint
from statemaze.levels.engine.symbolic.model import Model, SetsByPlace
from statemaze.levels.engine.symbolic.places import Places
from statemaze.levels.engine.symbolic.variables import Variables
from statemaze.levels.rules import Action

MOST_STOPS = 50_000
MODEL_WORK = 10_000_000


class Reachability:
    """The states that play reaches from the start, or from where the actions `after` lead.

    At first the sets hold only that one state. `explore` fills them.
    """

    def __init__(self, tables: Tables, budget: Budget, after: Sequence[Action] = ()) -> None:
        """Raises BudgetError if the level has too many stops or variables."""
        self.tables, self.budget, self.grid = tables, budget, tables.grid
        stepper = SearchTree(tables, budget, after).stepper
        self.cell, self.heading, on = stepper.unpack(stepper.start)
        regions = Regions(tables, [self.cell])
        check_stops(len(regions.stops), budget)
        self.diagrams = Diagrams(budget)
        with self.diagrams.allowing(MODEL_WORK):
            places = Places(self.grid, regions, self.cell, self.heading)
            self.variables = Variables(tables, places, on, self.diagrams)
            self.model = Model(places, Changes(self.variables))
        self.forward = ForwardFixpoint(self.model, self.model.arcs, self.variables.start)

    @property
    def sets(self) -> SetsByPlace:
        return self.forward.sets

    def explore(self, work: int) -> None:
        """Go on until the sets are finished. Raises BudgetError after this much work."""
        with self.diagrams.allowing(work):
            self.forward.run()

    def explore_in_stages(self, work: int) -> None:
        """Begin again, and finish the sets of one part of the map before opening more doors."""
        if len(self.model.places.stages()) > 1:
            start = self.variables.start
            self.forward = ForwardFixpoint(self.model, self.model.arcs, start, in_stages=True)
        self.explore(work)

    def has_more_than(self, states: int, work: int) -> bool:
        """Explore with this much work, and say whether more than `states` states were found."""
        with suppress(BudgetError):  # Sets that are not finished can be counted too.
            self.explore(work)
        with self.diagrams.allowing(work):
            return self.count() > states

    def count(self) -> int:
        """Count the states found so far, in the same way as an explicit audit would."""
        regions, width = self.model.places.regions, len(self.variables.by_bit)
        if not self.tables.rules.turn:
            sets = [(s, regions.areas[p.region] or 1) for p, s in self.sets.items()]
        else:  # With a turn cost, each state also has the heading of the move that led to it.
            arrivals = defaultdict(lambda: self.diagrams.none)
            arrivals[self.cell, self.heading] = self.variables.start
            for arc, crossings in self.model.arcs.items():
                after = arc.change.image(self.sets[arc.source])
                for crossing in crossings:
                    arrivals[crossing.landing, crossing.way] |= after
                self.diagrams.step()
            sets = [(s, regions.inner_moves[p.region]) for p, s in self.sets.items()]
            sets += [(states, 1) for states in arrivals.values()]
        return sum(each.sat_count(width) * times for each, times in sets if times)

    def cells(self) -> bytearray:
        """Return a mark for each cell that play enters or stands on."""
        places = [place for place, states in self.sets.items() if states.satisfiable()]
        regions = {place.region for place in places} - {0}
        reached = bytearray(map(regions.__contains__, self.model.places.regions.region_of))
        for place in places:
            reached[place.cell] = 1
        for arc in self.model.arcs:
            if arc.target.cell and not reached[arc.entered]:
                reached[arc.entered] = (self.sets[arc.source] & arc.change.guard).satisfiable()
        return reached


def check_stops(count: int, budget: Budget) -> None:
    budget.capped(MOST_STOPS).check(count, 0)
