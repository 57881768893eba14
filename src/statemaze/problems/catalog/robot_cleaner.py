"""Baekjoon 14503."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from statemaze.problems import (
    HEADINGS,
    Cell,
    Grid,
    Heading,
    Icon,
    Look,
    Mistake,
    Move,
    Number,
    Simulation,
    ahead,
    require,
    turned,
)


class State(NamedTuple):
    cell: Cell
    heading: Heading
    clean: frozenset[Cell]


class RobotCleaner(Simulation[State]):
    """A robot stands in a room in which every open cell is dirty. It repeats these steps:

    - It cleans its cell.
    - If a cell above, below, left or right of it is dirty, it turns to its own left. Then, if the
      cell ahead is dirty, it steps forward.
    - If none of the four is dirty, it steps backward without turning. If a wall is behind it, it
      stops for good.

    # Input

    The robot starts on an open cell, whose `row` and `column` count from 0. It faces north, east,
    south or west, for a `direction` of 0, 1, 2 or 3.

    # Output

    Print the number of cells that it cleans.
    """

    title = "Robot cleaner"
    teaches = "headings, and following a procedure to the letter"
    time_limit, memory_limit = 2, 512

    rows = Number(3, 50)
    columns = Number(3, 50)
    row = Number(1, rows - 2)
    column = Number(1, columns - 2)
    direction = Number(0, 3)
    grid = Grid(rows, columns, {"0": "floor", "1": "wall"}, border="1", spaced=True)
    layout = "rows columns / row column direction / grid"
    samples = {
        "3 5 \n 1 2 0 \n 1 1 1 1 1 \n 1 0 0 0 1 \n 1 1 1 1 1": 3,
        "4 5 \n 1 2 1 \n 1 1 1 1 1 \n 1 0 0 0 1 \n 1 1 0 1 1 \n 1 1 1 1 1": 4,
    }

    look_before_turn = Mistake(
        "it steps onto a dirty cell ahead without turning: it must turn first"
    )
    turns_right = Mistake("it turns right, not left")
    clean_blocks_back = Mistake("a clean cell stops it from going backward: only a wall does")
    east_is_west = Mistake("the directions 1 and 3 are swapped: 1 is east")
    first_cell_uncounted = Mistake("it does not clean the cell on which it starts")

    def check_limits(self) -> None:
        start = self.row, self.column
        require(self.grid[start] == "0", "the robot must start on an open cell", "grid", *start)

    def first_state(self) -> State:
        cell, heading = (
            (self.row, self.column),
            HEADINGS[self.direction * (-1) ** self.east_is_west],
        )
        return State(cell, heading, frozenset([] if self.first_cell_uncounted else [cell]))

    def next_move(self, state: State) -> Move[State] | None:
        cell, heading, clean = state
        for turns in range(1 - self.look_before_turn, 5):
            facing = turned(heading, turns if self.turns_right else -turns)
            if self.grid[dirty := ahead(cell, facing)] == "0" and dirty not in clean:
                return Move(facing, State(dirty, facing, clean | {dirty}))
        if self.grid[behind := ahead(cell, turned(heading, 2))] == "1" or self.clean_blocks_back:
            return None
        return Move("back", State(behind, heading, clean))

    def answer_for(self, state: State) -> int:
        return len(state.clean)

    def draw(self, state: State) -> Mapping[Icon | Look, Collection[Cell]]:
        return {Look("lit", "clean"): state.clean, Look("player", "robot"): [state.cell]}
