"""Baekjoon 1261."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple, Self

from statemaze.problems import Cell, Grid, Icon, Look, Mistake, Move, Number, Search


class State(NamedTuple):
    cell: Cell


class FewestWalls(Search[State]):
    """Walk from the top left cell of a grid to the bottom right one. Each move goes to the cell
    above, below, left or right. You may break any wall, by walking into it.

    # Output

    Print the fewest walls that you must break.
    """

    title = "Fewest walls"
    teaches = "moves that cost 0 or 1; a deque or a heap"
    time_limit, memory_limit, has_extra_time = 1, 128, False

    columns = Number(1, 100)
    rows = Number(1, 100)
    grid = Grid(rows, columns, {"0": "floor", "1": "wall"}, corners="0")
    layout = "columns rows / grid"
    samples = {
        "4 3 \n 0110 \n 1101 \n 1110": 3,
        "5 3 \n 01000 \n 01010 \n 00010": 0,
    }

    right_and_down = Mistake("it moves only right and down: the best route may go back")

    def first_state(self) -> State:
        return State((0, 0))

    def moves_from(self, state: State) -> Iterator[Move[State]]:
        for heading, cell in self.grid.neighbours(state.cell):
            if heading in ("east", "south") or not self.right_and_down:
                yield Move(heading, State(cell), cost=int(self.grid[cell]))

    def is_goal(self, state: State) -> bool:
        return state.cell == self.grid.last

    def draw(self, state: State) -> Mapping[Icon | Look, list[Cell]]:
        return {"start": [(0, 0)], "goal": [self.grid.last], "player": [state.cell]}

    @classmethod
    def extra_cases(cls) -> dict[str, Self]:
        solid = ["0" + "1" * 99, *["1" * 100] * 98, "1" * 99 + "0"]
        return {"most-walls": cls(grid=solid)}
