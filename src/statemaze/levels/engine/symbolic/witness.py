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

MOST_MEMORIES = 8  # that one leg tries, by undoing moves that are no progress


class State(NamedTuple):
    cell: int
    place: Place
    memory: Memories


Step = tuple[int, State]  # a way, and the state that it leads to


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

    def steps_to(self, targets: Sets) -> list[Step]:
        """To one of these reached states that has changed little since the start."""
        variables = self.variables
        memory = variables.least_changed(variables.diagrams.some(targets.values()))
        place = next(place for place, each in targets.items() if (each & memory).satisfiable())
        state = State(self.cells[place], place, memory)
        legs, most_memories = [], MOST_MEMORIES
        while state != self.start:
            state, leg, made_progress = self._leg_to(state, most_memories)
            most_memories = MOST_MEMORIES if made_progress else 1
            legs.append(leg)
        return [step for leg in reversed(legs) for step in leg]

    def _leg_to(self, end: State, most_memories: int) -> tuple[State, list[Step], bool]:
        """An earlier state, the steps from it, and whether they made progress. Breadth first."""
        onward: dict[State, Step | None] = {end: None}
        queue, memories = [end], {end.memory}
        earliest: tuple[float, State, Step] | None = None
        for state in queue:
            if state == self.start:
                return state, _steps(onward[state], onward), True
            befores = list(self._walks_to(state))
            for arc, crossing in self.landing.get((state.cell, state.place), ()):
                step, place = (crossing.way, state), (crossing.origin, arc.source)
                options = arc.change.preimage(state.memory) & self.reach.sets[arc.source]
                self.reach.diagrams.step()
                if (fresh := options & arc.change.is_progress).satisfiable():
                    return State(*place, self.variables.pick(fresh)), _steps(step, onward), True
                if (options & state.memory).satisfiable():
                    befores.append((crossing.way, State(*place, state.memory)))
                if arc.change.is_undoable and (options := options & ~state.memory).satisfiable():
                    time, memory = self._first_use(arc, options)
                    if not earliest or time < earliest[0]:
                        earliest = time, State(*place, memory), step
                    if memory in memories or len(memories) < most_memories:
                        memories.add(memory)
                        befores.append((crossing.way, State(*place, memory)))
            for way, before in befores:
                if before not in onward:
                    onward[before] = way, state
                    queue.append(before)
        assert earliest
        return earliest[1], _steps(earliest[2], onward), False

    def _walks_to(self, state: State) -> Iterator[tuple[int, State]]:
        if state.place.patch:
            for way, offset in enumerate(self.reach.grid.offsets):
                if self.places.patches.patch_of[state.cell - offset] == state.place.patch:
                    yield way, State(state.cell - offset, state.place, state.memory)
            if not state.cell % 1024:
                self.reach.diagrams.step()

    def _first_use(self, arc: Arc, options: Memories) -> tuple[float, Memories]:
        """When the search first gave the arc one of these memories, and that one."""
        uses = self.reach.forward.history.get(arc, [])
        first = bisect_left(uses, True, key=lambda use: (use[1] & options).satisfiable())
        if first == len(uses):
            return math.inf, self.variables.pick(options)
        return uses[first][0], self.variables.pick(uses[first][1] & options)


def _steps(step: Step | None, onward: dict[State, Step | None]) -> list[Step]:
    steps = []
    while step:
        steps.append(step)
        step = onward[step[1]]
    return steps
