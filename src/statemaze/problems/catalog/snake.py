"""Baekjoon 3190."""

from collections.abc import Mapping
from functools import cached_property
from itertools import accumulate
from random import Random
from typing import NamedTuple, Self

from statemaze.problems import (
    Cell,
    Cells,
    Heading,
    Icon,
    Lines,
    Look,
    Mistake,
    Move,
    Number,
    Simulation,
    SpecialCase,
    Word,
    ahead,
    require,
    turned,
)


class State(NamedTuple):
    head: Cell
    heading: Heading
    body: tuple[Cell, ...]  # This goes from behind the head to the tail.
    apples: frozenset[Cell]
    second: int
    is_dead: bool = False


class Snake(Simulation[State]):
    """A snake of length 1 starts in the top left cell of a square board, and heads east. Each
    second its head moves one cell forward. If that cell is off the board or part of the snake,
    whose tail has not moved yet, the snake dies. If the cell has an apple, the apple goes and the
    tail stays, so that the snake grows. Otherwise the tail moves up.

    # Input

    An apple is a row and a column, counted from 1. None is at `1 1`. A turn `X C` means that after
    second X the snake turns to its own left, for `L`, or right, for `D`. Turns may be left over.

    # Output

    Print the second in which the snake dies.
    """

    title = "Snake"
    teaches = "a queue as a body, and the order of events in one step"
    time_limit, memory_limit = 1, 128

    side = Number(2, 100)
    apple_count = Number(0, 100)
    apples = Lines(apple_count, Number(1, side), Number(1, side), distinct=True)
    turn_count = Number(1, 100)
    turns = Lines(turn_count, Number(1, 10_000), Word("LD"), rising=True)
    layout = "side / apple_count / apples / turn_count / turns"
    samples = {
        "5 \n 1 \n 1 3 \n 2 \n 3 D \n 9 L": 8,
        "6 \n 3 \n 1 2 \n 1 3 \n 1 4 \n 3 \n 4 D \n 5 D \n 6 D": 7,
    }

    tail_first = Mistake(
        "the tail moves before the head is tested: the head may not enter its cell"
    )
    x_as_interval = Mistake("X is the time since the last turn: it is the time since the start")
    turn_before_move = Mistake("the snake turns before it moves in second X: it turns after")
    turns_late = Mistake("the snake turns a second too late")
    left_is_right = Mistake("L and D are swapped")
    one_side = Mistake("every turn is to the same side", ways=["L", "D"])
    apple_stays = Mistake("an apple that is eaten stays on the board")
    apples_shifted = Mistake("the apples' rows and columns count from 0: they count from 1")
    apples_mirrored = Mistake("an apple's row and column are swapped")
    ignores_body = Mistake("the snake never grows, or never runs into itself")
    start_unmarked = Mistake("the first cell is not marked as a part of the snake at the start")
    outlives_turns = SpecialCase(
        "it goes wrong when the snake lives on after its last turn",
        lambda case: case.solve().answer > case.turns[-1][0],
    )

    def check_limits(self) -> None:
        for index, apple in enumerate(self.apples):
            require(apple != (1, 1), "no apple may be at 1 1", "apples", index)

    @cached_property
    def turn_after(self) -> dict[int, int]:
        """This gives the quarter turns clockwise that follow a second."""
        seconds = [second for second, _ in self.turns]
        times = accumulate(seconds) if self.x_as_interval else seconds
        sides = (self.one_side or side for _, side in self.turns)
        quarters = (1 if (side == "D") != self.left_is_right else -1 for side in sides)
        shift = self.turns_late - self.turn_before_move
        return {time + shift: turn for time, turn in zip(times, quarters, strict=True)}

    def first_state(self) -> State:
        first = 0 if self.apples_shifted else 1
        apples = ((c, r) if self.apples_mirrored else (r, c) for r, c in self.apples)
        heading = turned("east", self.turn_after.get(0, 0))
        return State((0, 0), heading, (), frozenset((r - first, c - first) for r, c in apples), 0)

    def next_move(self, state: State) -> Move[State] | None:
        if state.is_dead:
            return None
        head, second = ahead(state.head, state.heading), state.second + 1
        eats = head in state.apples and not self.ignores_body
        whole = (state.head, *state.body)
        body = whole if eats else whole[:-1]
        in_the_way = body if self.tail_first else whole
        if self.start_unmarked and len(whole) == second:
            in_the_way = whole[:-1]  # The snake has eaten at each step, so its tail is still there.
        if not (0 <= min(head) <= max(head) < self.side) or head in in_the_way:
            return Move(state.heading, state._replace(second=second, is_dead=True))
        apples = state.apples - {head} if eats and not self.apple_stays else state.apples
        heading = turned(state.heading, self.turn_after.get(second, 0))
        return Move(state.heading, State(head, heading, body, apples, second))

    def answer_for(self, state: State) -> int:
        return state.second

    def drawn_on(self) -> Cells[str]:
        return Cells(["." * self.side] * self.side)

    def draw(self, state: State) -> Mapping[Icon | Look, list[Cell]]:
        return {
            Look("item", "apple"): list(state.apples),
            "body": list(state.body),
            Look("player", "head"): [state.head],
        }

    @classmethod
    def generate(cls, rng: Random) -> Self:
        """Return a walk that turns before the border and eats much, so that the body matters."""
        side, turns = rng.randint(3, 9), list[tuple[int, str]]()
        cell, heading, walked = (0, 0), turned("east", 0), list[Cell]()
        for second in range(1, rng.randint(4, 40)):
            walked.append(cell := ahead(cell, heading))
            ways = {
                letter: turned(heading, turn) for letter, turn in (("", 0), ("L", -1), ("D", 1))
            }
            safe = [way for way in ways if 0 <= min(at := ahead(cell, ways[way])) <= max(at) < side]
            heading = ways[letter := rng.choice(safe + [""] * ("" in safe))]
            turns += [(second, letter)] * bool(letter)
        apples = {
            (r + 1, c + 1): None for r, c in rng.sample(walked, min(len(walked), rng.randint(1, 7)))
        }
        apples.pop((1, 1), None)
        return cls(side=side, apples=list(apples), turns=turns or [(side, "D")])

    @classmethod
    def extra_cases(cls) -> dict[str, Self]:
        laps = [(99 * turn, "D") for turn in range(1, 100)]
        apples = [*((1, column) for column in range(2, 101)), (100, 100)]
        return {
            "longest-life": cls(side=100, apples=apples, turns=[*laps, (9900, "D")]),
            "latest-turn": cls(side=100, apples=apples[::-1], turns=[*laps, (10_000, "L")]),
        }
