"""The puzzle's inverse: the fewest commands that bring Ari to a cell without fainting.

Remembering every light would make 2^switches states. So the search begins by hoping that each
cell near a switch will be lit in time. If the plan then faints in some cells, it starts again,
remembering the light of those cells too. A plan that is shortest under a hope and also survives
is shortest, and few cells ever need remembering.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import cache, partial
from itertools import pairwise

from statemaze.core.compass import STEPS, Cell, checked_cell
from statemaze.core.search import search
from statemaze.zombies.rules import START, Hall, Pose, act, lights, meets_zombie

State = tuple[Pose, int, int]  # Ari, the zombies' place in their lap, and a bit a remembered light

SURVEYED_SIZE = 40  # up to here, it is quick to visit every pose at every place of the lap


def plan(hall: Hall, to: Cell, max_states: int | None = None) -> str | None:
    """The shortest command string that ends safely on the cell, or None if there is none.

    The hall's own commands are ignored. Raises BudgetError past `max_states` states.
    """
    goal = checked_cell(to, "the cell", hall.size, hall.size)
    planner = _Planner(hall, goal)
    remembered: dict[Cell, int] = {}
    while (path := planner.shortest(remembered, max_states)) is not None:
        if not (fatal := list(planner.fatal_cells(path))):
            return "".join(
                next(command for command in "FLR" if act(hall, before, command) == after)
                for before, after in pairwise(path)
            )
        if not remembered and hall.size <= SURVEYED_SIZE:
            planner.hopeful = planner.lightable().__contains__
        for cell in fatal:
            remembered.setdefault(cell, 1 << len(remembered))
    return None


class _Planner:
    def __init__(self, hall: Hall, goal: Cell) -> None:
        self.hall = hall
        self.goal = goal
        self.lap = 2 * hall.size
        self.hopeful: Callable[[Cell], bool] = cache(self.is_near_switch)
        self.has_zombies = cache(lambda column: any(row[column] == "Z" for row in hall.rows))
        self.moves = cache(lambda pose: [act(hall, pose, command) for command in "FLR"])
        self.lights = cache(partial(lights, hall))

    def is_near_switch(self, cell: Cell) -> bool:
        rows = self.hall.rows[max(cell[0] - 1, 0) : cell[0] + 2]
        return any("S" in row[max(cell[1] - 1, 0) : cell[1] + 2] for row in rows)

    def is_risky(self, cell: Cell, command: int) -> bool:
        return self.has_zombies(cell[1]) and meets_zombie(self.hall, cell, command)

    def shortest(self, remembered: Mapping[Cell, int], max_states: int | None) -> list[Pose] | None:
        expanded: defaultdict[tuple[Pose, int], list[int]] = defaultdict(list)

        def successors(state: State) -> Iterator[tuple[State, int]]:
            pose, time, lit = state
            # More light never hurts, and at one pose states come up in order of time.
            if any(lit | other == other for other in expanded[pose, time]):
                return
            expanded[pose, time].append(lit)
            for after in self.moves(pose):
                cell, now_lit = after[0], lit
                for near in self.lights(cell):
                    now_lit |= remembered.get(near, 0)
                if not self.is_risky(cell, time + 1) or (
                    now_lit & remembered[cell] if cell in remembered else self.hopeful(cell)
                ):
                    yield (after, (time + 1) % self.lap, now_lit), 1

        found = search(
            [(START, 0, 0)], successors, lambda s: s[0][0] == self.goal, self.at_least, max_states
        )
        return None if found is None else [pose for pose, _, _ in found.path]

    def at_least(self, state: State) -> int:
        """The commands that an empty hall would take: the steps, and the turns to face them."""
        cell, heading = state[0]
        gaps = self.goal[0] - cell[0], self.goal[1] - cell[1]
        along = sum(gap * step for gap, step in zip(gaps, STEPS[heading], strict=True))
        distance = abs(gaps[0]) + abs(gaps[1])
        return distance + (2 if along < 0 else along < distance)

    def fatal_cells(self, path: list[Pose]) -> Iterator[Cell]:
        lit: set[Cell] = set()
        for command, (cell, _) in enumerate(path[1:], 1):
            lit.update(self.lights(cell))
            if cell not in lit and self.is_risky(cell, command):
                yield cell

    def lightable(self) -> set[Cell]:
        """The cells that could be lit if every switch that can be reached were on at once."""
        lit: set[Cell] = set()
        waiting: defaultdict[Cell, list[tuple[Pose, int]]] = defaultdict(list)  # until it is lit
        seen = {(START, 0)}
        stack = [(START, 0)]
        while stack:
            pose, time = stack.pop()
            for after in self.moves(pose):
                cell, arrivals = after[0], [(after, (time + 1) % self.lap)]
                for near in self.lights(cell):
                    lit.add(near)
                    arrivals += waiting.pop(near, [])
                if cell not in lit and self.is_risky(cell, time + 1):
                    waiting[cell] += arrivals
                else:
                    stack += set(arrivals) - seen
                    seen.update(arrivals)
        return lit
