"""Finds a short way from the start to one of some states, by going backward through the sets.

Every state in the sets can be reached from the start, so going backward never meets a dead end. The
way is built in legs. Each leg goes back to the nearest irreversible move, such as taking a key, and
undoes it. If there is none nearby, as among crates, the leg instead undoes the move by which the
forward search first came to this state.
"""

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from statemaze.levels.engine.symbolic.diagrams import StateSet
from statemaze.levels.engine.symbolic.model import Arc, SetsByPlace
from statemaze.levels.engine.symbolic.places import Crossing, Place
from statemaze.levels.engine.symbolic.reach import Reachability
from statemaze.levels.engine.symbolic.region_flood import RegionFlood

MOST_VALUATIONS = 8  # One leg may try this many valuations, by undoing toggles and pushes.
WALK = -1  # In place of a direction, this means a shortest walk within a region.


class Position(NamedTuple):
    cell: int
    place: Place
    valuation: StateSet


# A trail is a linked list: a direction, the position that it leads to, and the rest.
Trail = tuple[int, Position, "Trail"] | None
Trails = dict[Position, Trail]  # This holds a trail from each of some positions to the end.
# A stream yields positions in order of their moves to the end of the leg, with their trails.
Stream = Iterator[tuple[int, Position, Trail]]


class Frontier:
    """The queue of Dijkstra's search. It holds streams, and looks only at the head of each."""

    def __init__(self) -> None:
        self._heap: list[tuple[int, int, Position, Trail, Stream]] = []
        self._order = count()

    def add(self, stream: Stream) -> None:
        if head := next(stream, None):
            heappush(self._heap, (head[0], next(self._order), head[1], head[2], stream))

    def __iter__(self) -> Stream:
        seen = set()
        while self._heap:
            moves, _, state, trail, stream = heappop(self._heap)
            self.add(stream)
            if state not in seen:
                seen.add(state)
                yield moves, state, trail


class Witness:
    def __init__(self, reach: Reachability) -> None:
        self.reach, self.variables, places = reach, reach.variables, reach.model.places
        self.start = Position(reach.cell, places.start, reach.variables.start)
        self.flood = RegionFlood(reach.grid, places.regions)
        self.rim = lru_cache(256)(self.flood.rim)
        self.landing: defaultdict[tuple[int, Place], list[tuple[Arc, Crossing]]] = defaultdict(list)
        # This holds one cell of each place.
        self.cells: dict[Place, int] = {self.start.place: self.start.cell}
        for arc, crossings in reach.model.arcs.items():
            for crossing in crossings:
                self.landing[crossing.landing, arc.target].append((arc, crossing))
                self.cells[arc.target] = crossing.landing

    def steps_to(self, targets: SetsByPlace) -> Iterator[tuple[int, Position]]:
        """Yield each direction of a way to one of the targets, with the position that it leads to.

        The target is chosen to differ little from the start.
        """
        variables = self.variables
        valuation = variables.least_changed(variables.diagrams.some(targets.values()))
        place = next(place for place, each in targets.items() if (each & valuation).satisfiable())
        trails: Trails = {Position(self.cells[place], place, valuation): None}
        was_irreversible = True
        while self.start not in trails:
            trails, was_irreversible = self._leg_to(
                trails, MOST_VALUATIONS if was_irreversible else 1
            )
        cell, trail = self.start.cell, trails[self.start]
        while trail:
            way, state, trail = trail
            for each in self.flood.ways(cell, state.cell) if way == WALK else [way]:
                yield each, state
            cell = state.cell

    def _leg_to(self, ends: Trails, most_valuations: int) -> tuple[Trails, bool]:
        """Extend the trails backward by one leg, and say if it undid an irreversible move."""
        frontier, valuations = Frontier(), {state.valuation for state in ends}
        frontier.add((0, state, trail) for state, trail in ends.items())
        earliest: tuple[float, Trails] = math.inf, {}
        for moves, state, rest in frontier:
            if state == self.start:
                return {state: rest}, True
            befores, undone = [], Trails()
            for arc, crossing in self.landing.get((state.cell, state.place), ()):
                trail, place = (crossing.way, state, rest), (crossing.origin, arc.source)
                options = arc.change.preimage(state.valuation) & self.reach.sets[arc.source]
                self.reach.diagrams.step()
                if (fresh := options & arc.change.is_irreversible).satisfiable():
                    undone[Position(*place, self.variables.pick(fresh))] = trail
                if (options & state.valuation).satisfiable():
                    befores.append((moves + 1, Position(*place, state.valuation), trail))
                if arc.change.is_undoable and (options := options & ~state.valuation).satisfiable():
                    time, valuation = self._first_use(arc, options)
                    if time < earliest[0]:
                        earliest = time, {Position(*place, valuation): trail}
                    if valuation in valuations or len(valuations) < most_valuations:
                        valuations.add(valuation)
                        befores.append((moves + 1, Position(*place, valuation), trail))
            if undone:
                return undone, True
            frontier.add(iter(befores))
            if state.place.region and not (rest and rest[0] == WALK):
                frontier.add(self._walks_to(moves, state, rest))
        assert earliest[1]
        return earliest[1], False

    def _walks_to(self, moves: int, state: Position, rest: Trail) -> Stream:
        for length, cell in self.rim(state.cell):
            self.reach.diagrams.work += 1
            yield moves + length, Position(cell, state.place, state.valuation), (WALK, state, rest)

    def _first_use(self, arc: Arc, options: StateSet) -> tuple[float, StateSet]:
        """Return when the forward search first took this arc with one of these valuations.

        Returns that time and that valuation. The time is infinite if it has no record of one.
        """
        uses = self.reach.forward.history.get(arc, [])
        first = bisect_left(uses, True, key=lambda use: (use[1] & options).satisfiable())
        if first == len(uses):
            return math.inf, self.variables.pick(options)
        return uses[first][0], self.variables.pick(uses[first][1] & options)
