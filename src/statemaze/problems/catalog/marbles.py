"""Baekjoon 13460."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import NamedTuple, Self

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
    Search,
    ahead,
    turned,
)


class State(NamedTuple):
    red_marble: Cell
    blue_marble: Cell
    tilts: int


class Marbles(Search[State]):
    """A board holds a red marble, a blue marble and a hole. You may tilt it up, down, left or
    right. Both marbles then roll until a wall or the other marble stops them, or they drop into the
    hole. They never share a cell.

    The red marble must drop, and the blue one must not, not even later in the same tilt.

    # Output

    Print the fewest tilts, or -1 if it cannot be done in 10 or fewer.
    """

    title = "Two marbles"
    teaches = "two pieces in one state, and moves that slide"
    time_limit, memory_limit = 2, 512

    rows = Number(3, 10)
    columns = Number(3, 10)
    grid = Grid(
        rows,
        columns,
        {".": "floor", "#": "wall", "R": "red_marble", "B": "blue_marble", "O": "hole"},
        exactly={"R": 1, "B": 1, "O": 1},
        border="#",
    )
    layout = "rows columns / grid"
    samples = {
        "4 6 \n ###### \n #B.R.# \n ###.O# \n ######": 2,
        "3 5 \n ##### \n #BRO# \n #####": -1,
    }
    counters = ["tilts"]

    fixed_order = Mistake(
        "the marbles roll in a fixed order: the one in front must roll first", ways=["red", "blue"]
    )
    same_steps_back = Mistake(
        "of two marbles in one cell, the same one always steps back: it must be the one behind",
        ways=["red", "blue"],
    )
    share_a_cell = Mistake("the marbles roll through each other, and may share a cell")
    dropped_red_blocks = Mistake("a red marble that has dropped still blocks the blue one")
    both_may_drop = Mistake("it wins although the blue marble drops in the same tilt")
    ten_or_eleven = Mistake(
        "it allows one tilt too many or too few: 10 is allowed, 11 not", ways=[9, 11]
    )
    no_limit = Mistake("it allows any number of tilts")

    def first_state(self) -> State:
        return State(self.grid.find("R"), self.grid.find("B"), 0)

    def moves_from(self, state: State) -> Iterator[Move[State]]:
        if state.tilts == (self.ten_or_eleven or 10) and not self.no_limit:
            return
        for heading in HEADINGS:
            red, blue = state.red_marble, state.blue_marble
            # Each rolls again after the other, so it does not matter which one is in front.
            for colour in {"red": "rb", "blue": "br", None: "rbr"}[self.fixed_order]:
                if colour == "r":
                    red = self.rolled(red, heading, other=blue)
                else:
                    blue = self.rolled(blue, heading, other=red)
            if self.same_steps_back and red == blue and self.grid[red] != "O":
                behind = ahead(red, turned(heading, 2))
                red, blue = (behind, blue) if self.same_steps_back == "red" else (red, behind)
            if self.grid[blue] != "O" or (self.both_may_drop and red == blue):
                yield Move(heading, State(red, blue, state.tilts + 1))

    def rolled(self, cell: Cell, heading: Heading, other: Cell) -> Cell:
        is_gone = self.grid[other] == "O" and not self.dropped_red_blocks
        while self.grid[cell] != "O" and self.grid[following := ahead(cell, heading)] != "#":
            if following == other and not (is_gone or self.share_a_cell or self.same_steps_back):
                break
            cell = following
        return cell

    def is_goal(self, state: State) -> bool:
        return self.grid[state.red_marble] == "O"

    def draw(self, state: State) -> Mapping[Icon | Look, list[Cell]]:
        return {"red_marble": [state.red_marble], "blue_marble": [state.blue_marble]}

    @classmethod
    def generate(cls, rng: Random) -> Self:
        """Return a large board, since a small one never needs 10 tilts."""
        return cls.random(rng, rows=rng.randint(6, 10), columns=rng.randint(6, 10))
