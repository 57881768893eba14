"""How traps programs come to be slow, and the mazes on which each way shows."""

from dataclasses import replace
from functools import partial

from statemaze.core.judge_spec import Growth
from statemaze.traps import cases
from statemaze.traps.cases import ROADS, ROOMS, TIME, TRAPS, counter
from statemaze.traps.rules import Maze


def _counting(corridor: int, traps: int) -> Maze:
    """Return a maze whose route goes through 2^traps settings.

    Traps with no roads are added, so that a program's tables have the same size for each count.
    """
    maze, n = counter(traps, corridor, 1), corridor + 3 * TRAPS + 1
    return Maze(n, maze.start, maze.end, maze.roads, [*maze.traps, *range(maze.n + 1, n + 1, 3)])


def _among_idle_rooms(traps: int) -> Maze:
    return replace(_counting(70, traps), n=ROOMS)


def _among_idle_roads(traps: int) -> Maze:
    maze = _counting(70, traps)
    idle = [[maze.n + 1, maze.n + 2, 1]] * (ROADS - len(maze.roads))
    return Maze(maze.n + 2, maze.start, maze.end, [*maze.roads, *idle], maze.traps)


def _with_jumps(time: int, traps: int) -> Maze:
    """Add roads of this time that jump over every second room of the corridor."""
    maze = _counting(41, traps)
    jumps = [[room, room + 2, time] for room in range(1, 40, 2)]
    return Maze(maze.n, maze.start, maze.end, [*maze.roads, *jumps], maze.traps)


def _with_dead_ends(time: int, traps: int) -> Maze:
    """Return a `_counting` maze with a hundred more roads, from the start to dead ends.

    Each of these roads takes `time`. A search queues all the dead ends whenever it comes back to
    the start with a new setting of the traps. So the greater `time` is, the longer its queue grows.
    """
    maze = _counting(1, traps)
    roads = [[1, maze.n + room, time] for room in range(1, 101)]
    return Maze(maze.n + len(roads), maze.start, maze.end, [*maze.roads, *roads], maze.traps)


GROWTHS = (
    Growth(
        "ties",
        "it queues a state again on an equal time, so its work grows exponentially with the ties: "
        "go on only from a strictly lower time, and from each state once",
        "forks",
        range(1, 41),
        cases.diamonds,
        [partial(cases.diamonds, forks=forks) for forks in ((1, 4), (4, 1))],
        "with no equal times (ties)",
        overflows=True,
    ),
    Growth(
        "every-route",
        "it tries every route, so its work grows exponentially: "
        "keep a best time for each room and setting of the traps",
        "forks",
        range(1, 41),
        partial(cases.diamonds, forks=(1, 4)),
        [lambda forks: cases.chain(3 * forks + 2, 1)],
        "as one corridor",
    ),
    Growth(
        "list-of-states",
        "its time grows with the square of the number of states: it looks through a list of "
        "visited states, or copies one, where a set or a table would do",
        "traps in use",
        range(2, TRAPS + 1),
        partial(_counting, 120),
        [lambda traps: _counting(120, max(traps - 2, 1))],
        "with a quarter of the states",
        # With four times the states, a right program takes 4 times as long, and a program with this
        # fault takes 16 times as long. The factor lies between the two.
        factor=9,
    ),
    Growth(
        "matrix-row",
        "each state costs time for every room: it scans a row of a matrix, or copies a table. "
        "Keep a list of the roads that touch each room",
        f"traps in use, among {ROOMS:,} rooms",
        range(1, TRAPS + 1),
        _among_idle_rooms,
        [partial(_counting, 70)],
        "without the rooms that have no road",
        factor=4,
    ),
    Growth(
        "every-road",
        "each state costs time for every road: it scans or copies them all. "
        "Keep a list of the roads that touch each room",
        f"traps in use, among {ROADS:,} roads",
        range(1, TRAPS + 1),
        _among_idle_roads,
        [partial(_counting, 70)],
        "without the roads that cannot be reached",
        factor=4,
    ),
    Growth(
        "queue-scan",
        "each state costs time for the whole queue: it sorts the queue, or looks through it for "
        "the least. Use a heap",
        "traps in use, with a long queue",
        range(1, TRAPS + 1),
        partial(_with_dead_ends, TIME // 10),
        [partial(_with_dead_ends, 1)],
        "with a short queue",
    ),
    Growth(
        "revisits",
        "it lowers the time of the same state again and again: "
        "take the states in order of their time, from a priority queue",
        "traps in use, where fewer roads are slower",
        range(1, TRAPS + 1),
        partial(_with_jumps, 3),
        [partial(_with_jumps, 1)],
        "where fewer roads are quicker",
    ),
)
