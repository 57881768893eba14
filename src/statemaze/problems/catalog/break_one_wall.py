"""Baekjoon 2206."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from statemaze.problems import Cell, Grid, Icon, Look, Mistake, Move, Number, Search, Slow, Way


class State(NamedTuple):
    cell: Cell
    walls_left: int


class BreakOneWall(Search[State]):
    """Walk from the top left cell of a grid to the bottom right one. Each move goes to the cell
    above, below, left or right. On the way you may break one wall, by walking into it.

    # Output

    Print the fewest cells on such a route, counting the first and the last, or -1 if there is none.
    """

    title = "Break one wall"
    teaches = "one bit of state beside the cell"
    time_limit, memory_limit, needs_pypy = 2, 192, True

    rows = Number(1, 1000)
    columns = Number(1, 1000)
    grid = Grid(rows, columns, {"0": "floor", "1": "wall"}, corners="0")
    layout = "rows columns / grid"
    samples = {
        "3 5 \n 01000 \n 01010 \n 00110": 7,
        "3 3 \n 011 \n 111 \n 110": -1,
    }

    too_few_layers = Mistake(
        "it may break one wall too few: counting 0, the table needs a layer more"
    )
    too_many_layers = Mistake("it may break one wall too many")
    no_limit = Mistake("it may break any number of walls")
    search_per_wall = Slow(
        "it starts a new search for each wall: make the broken walls part of one search's state",
        on="pillars",
    )

    def allowed(self) -> int:
        return 1

    def first_state(self) -> State:
        return State((0, 0), self.allowed() - self.too_few_layers + self.too_many_layers)

    def moves_from(self, state: State) -> Iterator[Move[State]]:
        for heading, cell in self.grid.neighbours(state.cell):
            if self.grid[cell] == "0" or self.no_limit:
                yield Move(heading, State(cell, state.walls_left))
            elif state.walls_left > 0:
                yield Move(heading, State(cell, state.walls_left - 1))

    def is_goal(self, state: State) -> bool:
        return state.cell == self.grid.last

    def answer_for(self, cost: int) -> int:
        return cost + 1

    def find_way(self, max_states: int | None) -> Way | None:
        return self.search_by_table([self.grid.last], max_states)

    def draw(self, state: State) -> Mapping[Icon | Look, list[Cell]]:
        return {"start": [(0, 0)], "goal": [self.grid.last], "player": [state.cell]}
