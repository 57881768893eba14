"""One tick of a level without patrols, on sets of states."""

from collections import defaultdict
from typing import NamedTuple

from statemaze.levels.engine.compile.padded_grid import number_of
from statemaze.levels.engine.symbolic.changes import Change, Changes
from statemaze.levels.engine.symbolic.diagrams import StateSet
from statemaze.levels.engine.symbolic.places import Crossing, Place, Places

SetsByPlace = dict[Place, StateSet]


class Arc(NamedTuple):
    """Some moves from one place into one cell that all change the state in the same way."""

    source: Place
    entered: int
    change: Change
    target: Place


class Model:
    def __init__(self, places: Places, changes: Changes) -> None:
        self.places, self.changes, self.variables = places, changes, changes.variables
        self.grid, self.diagrams = changes.grid, changes.diagrams
        self.won: SetsByPlace = {}
        self.arcs: defaultdict[Arc, list[Crossing]] = defaultdict(list)
        for place in places.in_order:
            self._add_arcs(place, places.crossings[place])

    def _add_arcs(self, place: Place, crossings: list[Crossing]) -> None:
        grid, variables, level = self.grid, self.variables, self.grid.level
        # A region has cell 0, whose tile is a plain wall. So it has no slide, arrow or goal.
        tile = grid.tile_at(place.cell)
        slide = place.heading if tile.slide is True else number_of(tile.slide or None)
        cases = []
        is_forced = self.diagrams.none
        for crossing in crossings:
            may_leave = self.changes.points(tile, crossing.way)
            for change in self.changes.on_entering(crossing.entered, crossing.way):
                cases.append((crossing, change, may_leave & change.guard))
                if crossing.way == slide and not grid.tile_at(crossing.entered).bump:
                    is_forced |= cases[-1][2]
                self.diagrams.step()

        is_over = self.diagrams.none
        if place.cell and (tile.goal or level.is_won_anywhere):
            is_over = variables.are_met(level.rules.goal_needs) & ~is_forced
            is_over &= variables.has(level.demand(level.rules.goal_holds))
        is_home = level.rules.open_ended and place.cell == grid.index(level.start)
        self.won[place] = self.diagrams.all if is_home else is_over
        for crossing, change, guard in cases:
            guard &= ~is_over if crossing.way == slide else ~(is_over | is_forced)
            if guard.satisfiable():
                arc = Arc(place, crossing.entered, change._replace(guard=guard), crossing.target)
                self.arcs[arc].append(crossing)
