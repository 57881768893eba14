"""Baekjoon 3055."""

import math
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from statemaze.problems import (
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
)


class State(NamedTuple):
    cell: Cell
    minute: int


class Flood(Search[State]):
    """A hedgehog must reach a den before a flood reaches the hedgehog. Each minute it moves to the
    cell above, below, left or right, but not into rock.

    Each minute, too, the water spreads to the cells above, below, left and right of it, but not
    into rock or the den. The hedgehog cannot enter a cell that is wet, or gets wet in that minute.

    # Output

    Print the fewest minutes to the den, or `KAKTUS` if the hedgehog cannot get there.
    """

    title = "Flood"
    teaches = "two searches: the water's first, and then the walker's"
    time_limit, memory_limit = 1, 128

    rows = Number(1, 50)
    columns = Number(1, 50)
    grid = Grid(
        rows,
        columns,
        {
            ".": "floor",
            "X": Look("wall", "rock"),
            "*": "water",
            "S": "start",
            "D": Look("goal", "den"),
        },
        exactly={"S": 1, "D": 1},
    )
    layout = "rows columns / grid"
    samples = {
        "3 5 \n S...D \n .XXX. \n *X...": 4,
        "2 4 \n S..D \n ..*.": "KAKTUS",
    }
    no_route = "KAKTUS"
    counters = ["minute"]

    one_source = Mistake("only one cell of water spreads", ways=[slice(1), slice(-1, None)])
    never_reached = Mistake(
        "a cell that the water never reaches is wet from the start: 0 or -1 for never is not a time"
    )
    tie = Mistake("it may enter a cell in the minute in which that gets wet: the water moves first")
    a_minute_early = Mistake("the water is a minute ahead of its time")
    floods_the_den = Mistake("the water enters the den", ways=["fills it", "passes it"])
    floods_rock = Mistake("the water spreads through rock")
    enters_a_source = Mistake("it may enter a cell that is water from the start")
    scans_all = Slow("it goes over the whole grid in each minute: keep a queue of the newest water")
    no_source = SpecialCase(
        "it goes wrong when there is no water", lambda case: not case.grid.find_all("*")
    )
    several_sources = SpecialCase(
        "it goes wrong only when there is more than one cell of water: start the search from all",
        lambda case: len(case.grid.find_all("*")) > 1,
    )
    exactly_one_source = SpecialCase(
        "it expects exactly one cell of water: there may be none, or many",
        lambda case: len(case.grid.find_all("*")) != 1,
    )

    @cached_property
    def water(self) -> Distances:
        sources = self.grid.find_all("*")[self.one_source or slice(None)]
        through = ".S" + "D" * bool(self.floods_the_den) + "X" * self.floods_rock
        return self.grid.distances(sources, through)

    def first_state(self) -> State:
        return State(self.grid.find("S"), 0)

    def moves_from(self, state: State) -> Iterator[Move[State]]:
        minute = state.minute + 1
        for heading, cell in self.grid.neighbours(state.cell):
            wet_at = self.water[cell] + self.tie - self.a_minute_early
            if wet_at == math.inf and self.never_reached and self.grid[cell] != "D":
                wet_at = 0
            if self.grid[cell] == "D" and self.floods_the_den == "passes it":
                wet_at = math.inf
            is_dry = self.grid[cell] in ".D" and minute < wet_at
            if is_dry or (self.enters_a_source and self.grid[cell] == "*"):
                yield Move(heading, State(cell, minute))

    def is_goal(self, state: State) -> bool:
        return self.grid[state.cell] == "D"

    def draw(self, state: State) -> Mapping[Icon | Look, list[Cell]]:
        return {"water": self.water.within(state.minute), Look("player", "hedgehog"): [state.cell]}
