"""Which moves may follow which, and what turning between them costs.

A state keeps only as much of the heading as the costs need, its *slot*. With no turn cost that is
nothing. With four directions it is the axis, since turning back never pays. With eight it is the
heading, and turns of more than 90 degrees never pay: a move along a side cell cuts them short.
"""

from array import array
from functools import lru_cache
from typing import NamedTuple

from statemaze.core.errors import InputError, quote, suggestion

NAMES = ("north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest")
STEPS = ((-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1))
FIRST = 8  # the row of the tables that is for the first move


class Moves(NamedTuple):
    """By slot, eight places each: the moves that are worth trying, and their turn costs."""

    slot_bits: int
    slots: "array[int]"  # by move: the slot that it leaves
    counts: "array[int]"
    options: "array[int]"
    turn_costs: "array[float]"
    margins: "array[float]"  # the cost of turning into each other slot


def checked_facing(facing: object) -> str | None:
    if facing is None or (isinstance(facing, str) and facing in NAMES):
        return facing
    raise InputError(f"facing cannot be {quote(facing)}; {suggestion(facing, NAMES)}")


@lru_cache
def moves_of(turn_cost: float, diagonal: bool, facing: str | None) -> Moves:
    allowed = range(0, 8, 1 if diagonal else 2)
    slot_bits = slot_bits_of(turn_cost, diagonal)
    slots = array("i", [(move if diagonal else move // 2) % (1 << slot_bits) for move in range(8)])
    quarters = (_eighths(a, b) / 2 if diagonal else 1 for a in range(8) for b in range(8))
    margins = array("d", [turn_cost * turns for turns in quarters])
    moves = Moves(slot_bits, slots, array("i"), array("i"), array("d"), margins)
    for slot in range(FIRST + 1):
        if slot == FIRST:
            eighths = {m: _eighths(NAMES.index(facing), m) if facing else 0 for m in allowed}
        elif slot_bits == 3:
            eighths = {m: _eighths(slot, m) for m in allowed if _eighths(slot, m) <= 2}
        else:
            eighths = {m: 2 * (slots[m] != slot) for m in allowed}
        padding = [0] * (8 - len(eighths))
        moves.counts.append(len(eighths))
        moves.options.extend([*eighths, *padding])
        moves.turn_costs.extend([*(turn_cost * (n / 2) for n in eighths.values()), *padding])
    return moves


def slot_bits_of(turn_cost: float, diagonal: bool) -> int:
    return 0 if not turn_cost else 3 if diagonal else 1


def _eighths(heading: int, move: int) -> int:
    return min((heading - move) % 8, (move - heading) % 8)
