"""Baekjoon 1600."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple, Self

from statemaze.problems import Cell, Grid, Icon, Look, Mistake, Move, Number, Search, Slow, Way

JUMPS = {
    f"jump {abs(down)} {'south' if down > 0 else 'north'} "
    f"{abs(right)} {'east' if right > 0 else 'west'}": (down, right)
    for down, right in [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]
}
# The only route through this grid makes each of the eight jumps.
EVERY_JUMP = """
    011011111
    110110111
    111101101
    111110111
    110111111
    111101111
    101111101
    111101111
    110111010
"""


class State(NamedTuple):
    cell: Cell
    jumps_left: int


class KnightJumps(Search[State]):
    """A monkey goes from the top left cell of a grid to the bottom right one, and never stands on
    a wall. A move goes to the cell above, below, left or right. Up to `k` moves may instead be
    jumps like a knight's in chess: two cells one way and one cell sideways, over any walls.

    # Output

    Print the fewest moves, or -1 if the monkey cannot get there.
    """

    title = "Knight's jumps"
    teaches = "two kinds of move, one of which runs out"
    time_limit, memory_limit, needs_pypy = 2, 256, True

    k = Number(0, 30)
    columns = Number(1, 200)
    rows = Number(1, 200)
    grid = Grid(rows, columns, {"0": "floor", "1": "wall"}, corners="0", spaced=True)
    layout = "k / columns rows / grid"
    samples = {
        "1 \n 5 3 \n 0 0 1 0 0 \n 0 0 1 1 0 \n 0 0 1 0 0": 4,
        "0 \n 3 2 \n 0 1 0 \n 0 1 0": -1,
    }

    too_few_layers = Mistake("it may jump once too few: counting 0, the table needs K + 1 layers")
    too_many_layers = Mistake("it may jump once too many")
    no_limit = Mistake("it may jump any number of times")
    missing_jump = Mistake("one of the eight jumps is missing from its table", ways=list(JUMPS))
    lands_on_walls = Mistake("a jump may land on a wall")
    jumps_first = Mistake("it takes no plain step while it has a jump left")
    search_per_jump = Slow("it searches anew for each jump: make the jumps part of the state")

    def first_state(self) -> State:
        return State((0, 0), self.k - self.too_few_layers + self.too_many_layers)

    def moves_from(self, state: State) -> Iterator[Move[State]]:
        for heading, cell in self.grid.neighbours(state.cell):
            if self.grid[cell] == "0" and not (self.jumps_first and state.jumps_left > 0):
                yield Move(heading, State(cell, state.jumps_left))
        if state.jumps_left > 0:
            for jump, cell in self.grid.neighbours(state.cell, JUMPS):
                if (self.grid[cell] == "0" or self.lands_on_walls) and jump != self.missing_jump:
                    yield Move(jump, State(cell, state.jumps_left - (not self.no_limit)))

    def is_goal(self, state: State) -> bool:
        return state.cell == self.grid.last

    def find_way(self, max_states: int | None) -> Way | None:
        return self.search_by_table([self.grid.last], max_states)

    def draw(self, state: State) -> Mapping[Icon | Look, list[Cell]]:
        return {"start": [(0, 0)], "goal": [self.grid.last], Look("player", "monkey"): [state.cell]}

    @classmethod
    def extra_cases(cls) -> dict[str, Self]:
        # Each fence across the two rows takes one jump.
        cases = {f"{n}-fences": cls(k=30, grid=["0" + "10" * n] * 2) for n in (30, 31)}
        return cases | {"every-jump": cls(k=14, grid=EVERY_JUMP)}
