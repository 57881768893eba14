"""Baekjoon 16933. The input and most of the mistakes are those of 14442."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from statemaze.problems import Cell, Mistake, Move
from statemaze.problems.catalog.break_walls import BreakWalls


class State(NamedTuple):
    cell: Cell
    walls_left: int
    is_day: bool


class BreakWallsByDay(BreakWalls):
    """Walk from the top left cell of a grid to the bottom right one. Each move goes to the cell
    above, below, left or right, or stays where it is, even in a broken wall. On the way you may
    break up to `k` walls, by walking into them.

    Moves are made by day and by night in turn, and the first is by day. A wall can be broken only
    by day.

    # Output

    Print the fewest cells on such a route, or -1 if there is none. The first cell counts, and so
    does each move, also one that stays.
    """

    title = "Break K walls by day"
    teaches = "the time of day in the state, and waiting as a move"

    samples = {
        "1 5 2 \n 00110": 7,
        "2 4 1 \n 0110 \n 1110": -1,
    }

    never_waits = Mistake("it never stays in a cell to wait for the day")
    starts_by_night = Mistake("the first move is by night")
    breaks_by_night = Mistake("a wall can be broken by night too")
    no_wait_in_a_wall = Mistake("it cannot wait in a wall that it has broken")
    waiting_is_free = Mistake("a move that stays in its cell is not counted")

    def first_state(self) -> Any:
        cell, walls_left = super().first_state()
        return State(cell, walls_left, is_day=not self.starts_by_night)

    def moves_from(self, state: Any) -> Iterator[Move[Any]]:
        for heading, cell in self.grid.neighbours(state.cell):
            if self.grid[cell] == "0":
                yield Move(heading, State(cell, state.walls_left, not state.is_day))
            elif state.walls_left > 0 and (state.is_day or self.breaks_by_night):
                walls_left = state.walls_left - (not self.no_limit)
                yield Move(heading, State(cell, walls_left, not state.is_day))
        if not (self.never_waits or (self.no_wait_in_a_wall and self.grid[state.cell] == "1")):
            cost = 0 if self.waiting_is_free else 1
            yield Move("wait", state._replace(is_day=not state.is_day), cost)
