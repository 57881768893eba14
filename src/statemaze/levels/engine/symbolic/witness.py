"""A short way from the start to one of some states, found backward through the reached sets.

Every state in those sets has a way back to the start, so no step needs to be taken back. Each leg
goes to the nearest move that made *progress*, and undoes it. Where none is near, as among crates,
it undoes the move by which the search first came there.
"""

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from statemaze.levels.engine.symbolic.diagrams import Memories
from statemaze.levels.engine.symbolic.model import Arc, Sets
from statemaze.levels.engine.symbolic.patch_flood import PatchFlood
from statemaze.levels.engine.symbolic.places import Crossing, Place
from statemaze.levels.engine.symbolic.reach import Reach

MOST_MEMORIES = 8  # that one leg tries, by undoing moves that are no progress
WALK = -1  # as a way: a shortest walk within a patch


class State(NamedTuple):
    cell: int
    place: Place
    memory: Memories


Trail = tuple[int, State, "Trail"] | None  # a way, the state that it leads to, and the rest
Trails = dict[State, Trail]  # from each of these states to the end
Stream = Iterator[tuple[int, State, Trail]]  # each with its moves to the leg's end, least first


class Frontier:
    """The queue of Dijkstra's search. It looks only at the head of each stream."""

    def __init__(self) -> None:
        self._heap: list[tuple[int, int, State, Trail, Stream]] = []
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
    def __init__(self, reach: Reach) -> None:
        self.reach, self.variables, places = reach, reach.variables, reach.model.places
        self.start = State(reach.cell, places.start, reach.variables.start)
        self.flood = PatchFlood(reach.grid, places.patches)
        self.rim = lru_cache(256)(self.flood.rim)
        self.landing: defaultdict[tuple[int, Place], list[tuple[Arc, Crossing]]] = defaultdict(list)
        self.cells: dict[Place, int] = {self.start.place: self.start.cell}  # one of each place
        for arc, crossings in reach.model.arcs.items():
            for crossing in crossings:
                self.landing[crossing.landing, arc.target].append((arc, crossing))
                self.cells[arc.target] = crossing.landing

    def steps_to(self, targets: Sets) -> Iterator[tuple[int, State]]:
        """To one of these reached states that has changed little: ways, and where they lead."""
        variables = self.variables
        memory = variables.least_changed(variables.diagrams.some(targets.values()))
        place = next(place for place, each in targets.items() if (each & memory).satisfiable())
        trails: Trails = {State(self.cells[place], place, memory): None}
        made_progress = True
        while self.start not in trails:
            trails, made_progress = self._leg_to(trails, MOST_MEMORIES if made_progress else 1)
        cell, trail = self.start.cell, trails[self.start]
        while trail:
            way, state, trail = trail
            for each in self.flood.ways(cell, state.cell) if way == WALK else [way]:
                yield each, state
            cell = state.cell

    def _leg_to(self, ends: Trails, most_memories: int) -> tuple[Trails, bool]:
        """Longer trails, and whether they begin with progress."""
        frontier, memories = Frontier(), {state.memory for state in ends}
        frontier.add((0, state, trail) for state, trail in ends.items())
        earliest: tuple[float, Trails] = math.inf, {}
        for moves, state, rest in frontier:
            if state == self.start:
                return {state: rest}, True
            befores, undone = [], Trails()
            for arc, crossing in self.landing.get((state.cell, state.place), ()):
                trail, place = (crossing.way, state, rest), (crossing.origin, arc.source)
                options = arc.change.preimage(state.memory) & self.reach.sets[arc.source]
                self.reach.diagrams.step()
                if (fresh := options & arc.change.is_progress).satisfiable():
                    undone[State(*place, self.variables.pick(fresh))] = trail
                if (options & state.memory).satisfiable():
                    befores.append((moves + 1, State(*place, state.memory), trail))
                if arc.change.is_undoable and (options := options & ~state.memory).satisfiable():
                    time, memory = self._first_use(arc, options)
                    if time < earliest[0]:
                        earliest = time, {State(*place, memory): trail}
                    if memory in memories or len(memories) < most_memories:
                        memories.add(memory)
                        befores.append((moves + 1, State(*place, memory), trail))
            if undone:
                return undone, True
            frontier.add(iter(befores))
            if state.place.patch and not (rest and rest[0] == WALK):
                frontier.add(self._walks_to(moves, state, rest))
        assert earliest[1]
        return earliest[1], False

    def _walks_to(self, moves: int, state: State, rest: Trail) -> Stream:
        for length, cell in self.rim(state.cell):
            self.reach.diagrams.work += 1
            yield moves + length, State(cell, state.place, state.memory), (WALK, state, rest)

    def _first_use(self, arc: Arc, options: Memories) -> tuple[float, Memories]:
        """When the search first gave the arc one of these memories, and that one."""
        uses = self.reach.forward.history.get(arc, [])
        first = bisect_left(uses, True, key=lambda use: (use[1] & options).satisfiable())
        if first == len(uses):
            return math.inf, self.variables.pick(options)
        return uses[first][0], self.variables.pick(uses[first][1] & options)
