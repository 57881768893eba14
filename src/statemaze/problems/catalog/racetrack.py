"""Programmers 67259."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from statemaze.problems import Cell, Grid, Icon, Look, Mistake, Move, Number, Search


class State(NamedTuple):
    cell: Cell
    heading: str | None


class Racetrack(Search[State]):
    """Build a track from the top left cell of a square board to the bottom right one. Each step
    goes to the cell above, below, left or right, but not into a wall. A step costs 100, and 500
    more if it makes a quarter turn from the step before it. The first step is no turn.

    # Input

    There is always a route.

    # Output

    Give the least cost of a track.
    """

    title = "Racetrack"
    teaches = "the heading in the state, since turns cost more"
    time_limit, memory_limit = 10, 1024

    side = Number(3, 25)
    board = Grid(side, side, {"0": "floor", "1": "wall"}, corners="0")
    layout = "solution(board)"
    samples = {
        "[[0, 0, 0], [1, 0, 1], [1, 0, 0]]": 1400,
        "[[0, 0, 0, 0], [0, 1, 1, 0], [0, 0, 1, 0], [1, 0, 0, 0]]": 1100,
    }
    no_route = None

    turn_costs_500 = Mistake("a turning step costs 500: it costs 100 for the step, and 500 more")
    right_and_down = Mistake("it moves only right and down: the best track may go back")
    first_heading = Mistake("the first step is free in one direction only", ways=["east", "south"])
    first_step_turns = Mistake("the first step counts as a turn")

    def first_state(self) -> State:
        return State((0, 0), "nowhere" if self.first_step_turns else self.first_heading)

    def moves_from(self, state: State) -> Iterator[Move[State]]:
        for heading, cell in self.board.neighbours(state.cell):
            if self.board[cell] == "0" and (
                heading in ("east", "south") or not self.right_and_down
            ):
                turning = 500 if self.turn_costs_500 else 600
                cost = 100 if state.heading in (heading, None) else turning
                yield Move(heading, State(cell, heading), cost)

    def is_goal(self, state: State) -> bool:
        return state.cell == self.board.last

    def draw(self, state: State) -> Mapping[Icon | Look, list[Cell]]:
        return {"start": [(0, 0)], "goal": [self.board.last], Look("player", "car"): [state.cell]}
