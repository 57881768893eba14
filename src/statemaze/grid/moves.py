"""Which moves may follow which, and how far the path must turn between them.

A state keeps only as much of the heading as the costs need, and that part is its *slot*. With no
turn cost, the slot is empty. With four directions it is just the axis, since turning back never
helps, unless the last heading or the length of a run matters. With eight directions it is the whole
heading. A turn of more than 90 degrees is never tried, since one move can replace the two on either
side of it.

There are eight moves, clockwise from north, so the odd ones are diagonal. Turns are counted in
right angles.
"""

from array import array
from functools import cache
from itertools import pairwise, permutations, product
from typing import Literal, NamedTuple, get_args

from statemaze.core.errors import InputError, quote, suggestion

CompassPoint = Literal[
    "north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"
]
NAMES: tuple[CompassPoint, ...] = get_args(CompassPoint)
STEPS = ((-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1))
DOWNS = array("i", [down for down, _ in STEPS])
RIGHTS = array("i", [right for _, right in STEPS])
FIRST = 8  # This is the slot of a start, before any move.


class Moves(NamedTuple):
    """Tables for a search. `options` and `turns` have eight entries for each slot."""

    slots: "array[int]"  # This is the slot in which each move ends.
    counts: "array[int]"
    # These are the moves worth trying from each slot. `counts` says how many.
    options: "array[int]"
    turns: "array[float]"  # This is the turn from each slot into each move.
    last_turns: "array[float]"  # This is the turn from each slot into the heading `arriving`.
    # These are the fewest turns that a path to the goal would need if there were no walls. There is
    # one entry for each bearing of the goal (see `_straightest`) and each slot.
    turns_left: "array[float]"


def checked_heading(name: object, noun: str) -> int | None:
    if name is None:
        return None
    if isinstance(name, str) and name in NAMES:
        return NAMES.index(name)
    raise InputError(f"{noun} cannot be {quote(name)}; {suggestion(name, NAMES)}")


@cache
def moves_of(slot_bits: int, diagonal: bool, facing: int | None, arriving: int | None) -> Moves:
    allowed = range(0, 8, 1 if diagonal else 2)
    slots = [move // allowed.step % (1 << slot_bits) for move in range(8)]
    headings: list[list[int | None]] = [
        [move for move in allowed if slots[move] == slot] or [None] for slot in range(FIRST)
    ]
    headings.append([facing])

    def least_turns(slot: int, *then: int | None) -> float:
        return min(sum(map(_turn, pairwise((now, *then)))) for now in headings[slot])

    moves = Moves(array("i", slots), array("i"), array("i"), array("d"), array("d"), array("d"))
    for slot in range(FIRST + 1):
        options = [move for move in allowed if slot == FIRST or least_turns(slot, move) <= 1]
        moves.counts.append(len(options))
        moves.options.extend(options + [0] * (8 - len(options)))
        moves.turns.extend(least_turns(slot, move) for move in range(8))
        moves.last_turns.append(least_turns(slot, arriving))
    for down, right, steepness in product((-1, 0, 1), repeat=3):
        orders = list(permutations(_straightest(down, right, steepness, diagonal)))
        for slot in range(FIRST):
            moves.turns_left.append(min(least_turns(slot, *way, arriving) for way in orders))
    return moves


def _straightest(down: int, right: int, steepness: int, diagonal: bool) -> list[int]:
    """Return the moves that lead to a goal at this bearing.

    A bearing is three signs: that of the rows to go, that of the columns to go, and that of the
    number of rows less the number of columns.
    """
    steps = {(down, 0), (0, right)}
    if diagonal:
        steps = {(down, right), (down * (steepness >= 0), right * (steepness <= 0))}
    return [STEPS.index(step) for step in steps - {(0, 0)}]


def _turn(headings: tuple[int | None, int | None]) -> float:
    before, after = headings
    if before is None or after is None:
        return 0
    return min((before - after) % 8, (after - before) % 8) / 2
