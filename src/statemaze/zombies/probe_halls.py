"""Small halls that each ask a program one question, since its answer is only one bit."""

from collections.abc import Sequence

from statemaze.core.compass import Cell
from statemaze.zombies.cases import SIZES, hall_of
from statemaze.zombies.rules import Hall, homes_on, walk

N = SIZES[0]


def hall(commands: str, *zombies: Cell, switches: Sequence[Cell] = (), size: int = N) -> Hall:
    return hall_of(size, commands, zombies, switches)


def waits(walked: str, *switches: Cell, size: int = N) -> Hall:
    """Return a hall that tests whether Ari ends her walk in a zombie's column and in the dark.

    After the walk she waits for a whole lap of the zombie. It keeps well away during the walk, so a
    program whose zombie is a little early or late still gets the same answer.
    """
    empty = hall(walked + "LR" * (size + 1), size=size)
    cells = [cell for cell, _ in walk(empty)]
    too_near = {
        home
        for command, cell in enumerate(cells[: len(walked)], 1)
        for steps in range(max(command - 3, 0), command + 3)
        for home in homes_on(empty, cell, steps)
    }
    homes = [(row, cells[-1][1]) for row in (*range(size // 2 + 1, size), *range(1, size // 2))]
    home = min((home for home in homes if home not in switches), key=too_near.__contains__)
    return hall(empty.commands, home, switches=switches, size=size)


def steps_in(command: int, *rows: int, then: str = "", switches: Sequence[Cell] = ()) -> Hall:
    """Return a hall that tests whether a zombie is in row 4 when Ari steps there.

    She enters the zombies' column with this command, which must be even. A zombie that starts in
    row r comes up through that cell in step 15 - r, and down in step 24 - r.
    """
    commands = "FFFFL" + "RL" * (command // 2 - 3) + "F" + then
    return hall(commands, *((row, 1) for row in rows), switches=switches)


# These are controls for nearly every probe. In all of them Ari stays in the first column. The
# zombie is in another column in ELSEWHERE, and in her column in the rest of BASICS.
ELSEWHERE = [hall("F" * steps + "LR" * N, (6, steps + 1)) for steps in range(8)]
BASICS = [*(waits("F" * steps) for steps in range(5)), *ELSEWHERE]
# Over these four halls, she turns both ways from every heading, and then changes her column.
TURNS = [waits(f"LFF{turn * times}F") for turn in "LR" for times in (2, 4)]
