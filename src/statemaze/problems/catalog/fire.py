"""Baekjoon 4179."""

import math
from collections.abc import Iterator, Mapping
from functools import cached_property
from random import Random
from typing import NamedTuple, Self

from statemaze.problems import (
    HEADINGS,
    Cell,
    Distances,
    Grid,
    Icon,
    Look,
    Mistake,
    Move,
    Number,
    Search,
    Slow,
    SpecialCase,
    Way,
    ahead,
)


class State(NamedTuple):
    cell: Cell
    minute: int


class Fire(Search[State]):
    """You must get out of a burning maze, by stepping off any edge of its grid. Each minute you
    move to the cell above, below, left or right, but not into a wall.

    Each minute, too, every fire spreads to the cells above, below, left and right of it, but not
    into a wall. You cannot enter a cell that burns, or catches fire in that minute.

    # Output

    Print the fewest minutes until you are off the grid, or `IMPOSSIBLE`. From a cell on the border
    that takes 1 minute.
    """

    title = "Fire"
    teaches = "a search from many sources, on a million cells"
    time_limit, memory_limit, needs_pypy = 1, 256, True

    rows = Number(1, 1000)
    columns = Number(1, 1000)
    grid = Grid(
        rows, columns, {".": "floor", "#": "wall", "F": "fire", "J": "start"}, exactly={"J": 1}
    )
    layout = "rows columns / grid"
    samples = {
        "4 5 \n ##### \n #FJ.# \n ###.# \n ###.#": 4,
        "3 5 \n ##F## \n #J... \n #####": "IMPOSSIBLE",
    }
    no_route = "IMPOSSIBLE"
    counters = ["minute"]

    one_source = Mistake("only one of the fires spreads", ways=[slice(1), slice(-1, None)])
    never_reached = Mistake(
        "a cell that no fire ever reaches burns from the start: 0 or -1 for never is not a time"
    )
    tie = Mistake("it may enter a cell in the minute in which that catches fire: fire moves first")
    a_minute_early = Mistake("the fire is a minute ahead of its time")
    burns_walls = Mistake("the fire spreads through walls")
    closed_side = Mistake("it cannot leave by one side of the grid", ways=HEADINGS)
    spares_a_side = Mistake("the fire never enters one outer row or column", ways=HEADINGS)
    scans_all = Slow("it goes over the whole grid or its border in each minute, and there are many")
    no_source = SpecialCase(
        "it goes wrong when there is no fire", lambda case: not case.grid.find_all("F")
    )
    border_start = SpecialCase(
        "it goes wrong when the start is on the border: the answer is then 1",
        lambda case: case.grid.find("J") in case.grid.border(),
    )
    several_sources = SpecialCase(
        "it goes wrong only when there is more than one fire: start the search from all",
        lambda case: len(case.grid.find_all("F")) > 1,
    )
    exactly_one_source = SpecialCase(
        "it expects exactly one fire: there may be none, or many",
        lambda case: len(case.grid.find_all("F")) != 1,
    )

    @cached_property
    def fire(self) -> Distances:
        sources = self.grid.find_all("F")[self.one_source or slice(None)]
        return self.grid.distances(sources, through=".J" + "#" * self.burns_walls)

    def first_state(self) -> State:
        return State(self.grid.find("J"), 0)

    def moves_from(self, state: State) -> Iterator[Move[State]]:
        for heading in HEADINGS:
            following = State(ahead(state.cell, heading), state.minute + 1)
            if (
                self.is_safe(following)
                if following.cell in self.grid
                else heading != self.closed_side
            ):
                yield Move(heading, following)

    def is_safe(self, state: State) -> bool:
        burns_at = self.fire[state.cell] + self.tie - self.a_minute_early
        if burns_at == math.inf and self.never_reached:
            burns_at = 0
        if self.spares_a_side and ahead(state.cell, self.spares_a_side) not in self.grid:
            burns_at = math.inf
        return self.grid[state.cell] == "." and state.minute < burns_at

    def is_goal(self, state: State) -> bool:
        return state.cell not in self.grid

    def find_way(self, max_states: int | None) -> Way | None:
        cell = self.grid.find("J")
        if not (way := self.grid.way(cell, self.grid.border(), through=".", before=self.fire)):
            return None
        for heading in way.moves:
            cell = ahead(cell, heading)
        way_out = next(heading for heading in HEADINGS if ahead(cell, heading) not in self.grid)
        return Way(way.cost + 1, (*way.moves, way_out))

    def draw(self, state: State) -> Mapping[Icon | Look, list[Cell]]:
        return {"fire": self.fire.within(state.minute), "player": [state.cell]}

    @classmethod
    def generate(cls, rng: Random) -> Self:
        """Return a maze with few ways out, since most random ones are left in a step or two."""
        inner = cls.random(rng).grid.rows
        edge = (rng.choices("#.F", [20, 2, 1], k=len(inner[0]) + 2) for _ in range(2))
        sides = [[*rng.choices("#.", [9, 1]), *row, *rng.choices("#.", [9, 1])] for row in inner]
        return cls(grid=[next(edge), *sides, next(edge)])

    @classmethod
    def extra_cases(cls) -> dict[str, Self]:
        floor, door = "." * 998, "#" * 998 + ".#"
        bends = [floor, "#" * 997 + ".", floor, "." + "#" * 997] * 249
        rooms = {
            "largest-chase": (["FJ" + floor[2:], *[floor] * 997], door),
            "largest-room": (["J" + floor[1:], *[floor] * 997], "#" * 1000),
            "longest-way": (["FJ" + floor[2:], *bends[1:], *bends[:2]], door),
            "most-fires": (["J" + "F" * 997, *["F" * 998] * 997], door),
        }
        return {
            name: cls(grid=["#" * 1000, *(f"#{row}#" for row in inner), bottom])
            for name, (inner, bottom) in rooms.items()
        }
