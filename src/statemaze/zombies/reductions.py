"""How to make a hall simpler.

Cutting out commands or rows changes who meets whom, and the failure would be gone. So the switches
and the zombies are moved too, to stand where they stood before in relation to Ari.
"""

import math
from collections.abc import Iterator
from functools import partial

from statemaze.core.compass import Cell
from statemaze.core.errors import InputError
from statemaze.core.judge_spec import Reduction, stretches, without
from statemaze.zombies.cases import COMMANDS, SIZES, hall_of, marked
from statemaze.zombies.rules import START, Hall, walk, zombie_pose


def size(hall: Hall) -> tuple[int, ...]:
    return hall.size**2 - "".join(hall.rows).count("O"), hall.size, len(hall.commands)


def reductions(hall: Hall) -> Iterator[Reduction[Hall]]:
    zombies, switches = marked(hall, "Z"), marked(hall, "S")
    rebuilt, length = partial(hall_of, hall.size, hall.commands), len(hall.commands)
    for gone in stretches(len(zombies)):
        yield partial(rebuilt, without(zombies, gone), switches)
    for gone in stretches(len(switches)):
        yield partial(rebuilt, zombies, without(switches, gone))
    for gone in stretches(length):
        yield partial(Hall, hall.rows, "".join(without(hall.commands, gone)))
    for side in range(SIZES[0], hall.size):
        yield partial(hall_of, side, hall.commands, zombies, switches)
        for end in range(length, 0, -1) if side == SIZES[0] else [length]:
            yield partial(_restaged, hall, side, range(0), end)
    headings = [heading for _, heading in (START, *walk(hall))]
    for span in range(length - 1, 0, -1):
        yield partial(_restaged, hall, hall.size, range(0), length - span)
        for start in range(length - span):
            # She faces the same way after the cut, so the rest of the walk keeps its shape.
            if headings[start] == headings[start + span]:
                for side in dict.fromkeys([SIZES[0], hall.size]):
                    yield partial(_restaged, hall, side, range(start, start + span), length)


def _restaged(hall: Hall, side: int, gone: range, end: int) -> Hall:
    """Rebuild the hall with this side, and only the commands before `end` that are not `gone`.

    She first waits on the spot, for long enough to reach the judge's least number of commands and
    to let the zombies get into position.
    """
    before = [cell for cell, _ in (START, *walk(hall))][: end + 1]
    kept = "".join(without(hall.commands[:end], gone))
    after = [cell for cell, _ in (START, *walk(hall_of(side, kept, [], [])))]
    after[gone.start : gone.start] = [after[gone.start]] * len(gone)

    def carried(cell: Cell, step: int) -> Cell:
        return (
            cell[0] + after[step][0] - before[step][0],
            cell[1] + after[step][1] - before[step][1],
        )

    switches = [
        carried(cell, min(range(end + 1), key=lambda step: math.dist(before[step], cell)))
        for cell in marked(hall, "S")
    ]
    # The zombie that ended nearest to her is placed to do so again. The others move along with it.
    homes = marked(hall, "Z") or [START[0]]
    leader = min(homes, key=lambda home: math.dist(zombie_pose(hall, home, end)[0], before[end]))
    cell, heading = zombie_pose(hall, leader, end)
    row, column = carried(cell, end)
    place = row if heading == "south" else 2 * side - 1 - row
    for waiting in range(max(COMMANDS[0] - len(kept) + 1, 0) // 2, side):
        shift = (place - len(kept) - 2 * waiting) % (2 * side) - leader[0]
        zombies = [(r + shift, c + column - leader[1]) for r, c in marked(hall, "Z")]
        restaged = hall_of(side, "LR" * waiting + kept, zombies, switches)
        if size(restaged)[0] == size(hall)[0] and restaged.rows[0][0] == "O":
            return restaged
    raise InputError("the zombies and the switches do not fit")
