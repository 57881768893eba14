"""A short way from the start to one of some states, found backward through the reached sets.

Every state in those sets has a way back to the start, so no step needs to be taken back. Each leg
goes to the nearest move that made *progress*, and undoes it. Where none is near, as among crates,
it undoes the move by which the search first came there.
"""

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from statemaze.levels.engine.symbolic.diagrams import Memories
from statemaze.levels.engine.symbolic.model import Arc, Sets
from statemaze.levels.engine.symbolic.places import Crossing, Place
from statemaze.levels.engine.symbolic.reach import Reach

# One leg may look past moves that are no progress, but only so far.
MOST_MEMORIES, FEW_STATES = 8, 50_000
STATE_BYTES = 250


class State(NamedTuple):
    cell: int
    place: Place
    memory: Memories


Trail = tuple[int, State, "Trail"] | None  # a way, the state that it leads to, and the rest
Trails = dict[State, Trail]  # from each of these states to the end


class Witness:
    def __init__(self, reach: Reach) -> None:
        self.reach, self.variables, self.places = reach, reach.variables, reach.model.places
        self.start = State(reach.cell, self.places.start, reach.variables.start)
        self.landing: defaultdict[tuple[int, Place], list[tuple[Arc, Crossing]]] = defaultdict(list)
        self.cells: dict[Place, int] = {self.start.place: self.start.cell}  # one of each place
        for arc, crossings in reach.model.arcs.items():
            for crossing in crossings:
                self.landing[crossing.landing, arc.target].append((arc, crossing))
                self.cells[arc.target] = crossing.landing

    def steps_to(self, targets: Sets) -> Iterator[tuple[int, State]]:
        """To one of these reached states that has changed little since the start."""
        variables = self.variables
        memory = variables.least_changed(variables.diagrams.some(targets.values()))
        place = next(place for place, each in targets.items() if (each & memory).satisfiable())
        trails: Trails = {State(self.cells[place], place, memory): None}
        made_progress = True
        while self.start not in trails:
            trails, made_progress = self._leg_to(trails, MOST_MEMORIES if made_progress else 1)
        trail = trails[self.start]
        while trail:
            way, state, trail = trail
            yield way, state

    def _leg_to(self, trails: Trails, most_memories: int) -> tuple[Trails, bool]:
        """Longer trails, found breadth first, and whether they begin with progress."""
        queue, memories = list(trails), {state.memory for state in trails}
        given = set(memories)
        earliest: tuple[float, Trails] = math.inf, {}
        for done, state in enumerate(queue, 1):
            if state == self.start:
                return trails, True
            if len(queue) > FEW_STATES and state.memory not in given:
                continue
            if not done % 1024:
                self.reach.budget.check(len(queue), len(queue) * STATE_BYTES)
            befores, undone = list(self._walks_to(state)), Trails()
            for arc, crossing in self.landing.get((state.cell, state.place), ()):
                trail, place = (crossing.way, state, trails[state]), (crossing.origin, arc.source)
                options = arc.change.preimage(state.memory) & self.reach.sets[arc.source]
                self.reach.diagrams.step()
                if (fresh := options & arc.change.is_progress).satisfiable():
                    undone[State(*place, self.variables.pick(fresh))] = trail
                if (options & state.memory).satisfiable():
                    befores.append((crossing.way, State(*place, state.memory)))
                if arc.change.is_undoable and (options := options & ~state.memory).satisfiable():
                    time, memory = self._first_use(arc, options)
                    if time < earliest[0]:
                        earliest = time, {State(*place, memory): trail}
                    if memory in memories or len(memories) < most_memories:
                        memories.add(memory)
                        befores.append((crossing.way, State(*place, memory)))
            if undone:
                return undone, True
            for way, before in befores:
                if before not in trails:
                    trails[before] = way, state, trails[state]
                    queue.append(before)
        assert earliest[1]
        return earliest[1], False

    def _walks_to(self, state: State) -> Iterator[tuple[int, State]]:
        if state.place.patch:
            for way, offset in enumerate(self.reach.grid.offsets):
                if self.places.patches.patch_of[state.cell - offset] == state.place.patch:
                    yield way, State(state.cell - offset, state.place, state.memory)

    def _first_use(self, arc: Arc, options: Memories) -> tuple[float, Memories]:
        """When the search first gave the arc one of these memories, and that one."""
        uses = self.reach.forward.history.get(arc, [])
        first = bisect_left(uses, True, key=lambda use: (use[1] & options).satisfiable())
        if first == len(uses):
            return math.inf, self.variables.pick(options)
        return uses[first][0], self.variables.pick(uses[first][1] & options)
