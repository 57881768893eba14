"""A problem for statemaze. Its guide is docs/own-problems.md."""

from collections.abc import Iterator
from typing import NamedTuple

from statemaze.problems import Cell, Grid, Look, Mistake, Move, Number, Search


class State(NamedTuple):
    """All that decides what can happen next. The first field says where the player is."""

    cell: Cell
    has_sword: bool


class Rescue(Search[State]):
    """A knight must get from the start to the princess within `hours` hours. A move to the cell
    above, below, left or right takes one hour. Walls block the way, until the knight has picked up
    the sword by walking onto it. From then on, every wall can be walked through.

    # Output

    Print the fewest hours, or `Fail` if the knight cannot get there in time.
    """

    title = "Rescue"
    teaches = "an item that changes the rules"
    time_limit, memory_limit = 1, 256  # These are seconds and megabytes.

    # The input's fields have limits. In the layout, each / begins a new line.
    rows = Number(1, 50)
    columns = Number(1, 50)
    hours = Number(1, 1000)
    grid = Grid(
        rows,
        columns,
        {".": "floor", "#": "wall", "K": "start", "P": "goal", "S": Look("item", "sword")},
        exactly={"K": 1, "P": 1, "S": 1},
    )
    layout = "rows columns hours / grid"
    samples = {
        """
        3 5 10
        K.#.P
        ..###
        S....
        """: 8,
        """
        1 4 2
        KS#P
        """: "Fail",
    }
    no_route = "Fail"

    # A mistake is a switch in the rules, and its words complete "it answers as if ...". The usual
    # mistakes of any search, such as a visited mark that forgets the sword, need not be listed.
    sword_breaks_once = Mistake("the sword breaks only one wall")
    last_hour_is_late = Mistake("arriving in the very last hour is too late")

    def first_state(self) -> State:
        return State(self.grid.find("K"), has_sword=False)

    def moves_from(self, state: State) -> Iterator[Move[State]]:
        for heading, cell in self.grid.neighbours(state.cell):
            if self.grid[cell] != "#":
                yield Move(heading, State(cell, state.has_sword or self.grid[cell] == "S"))
            elif state.has_sword:
                yield Move(heading, State(cell, not self.sword_breaks_once))

    def is_goal(self, state: State) -> bool:
        return self.grid[state.cell] == "P"

    def answer_for(self, cost: int) -> int | str:
        is_late = cost > self.hours or (cost == self.hours and self.last_hour_is_late)
        return "Fail" if is_late else cost
