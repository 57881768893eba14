"""Mazes to test a solution on."""

from array import array
from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random

from statemaze.core.errors import whole_number
from statemaze.core.judge_spec import Case
from statemaze.traps.roads import MAX_ROADS, Road, Roads
from statemaze.traps.rules import MAX_ROOMS, Maze, direction

ROOMS, ROADS, TIME, TRAPS = 1000, 3000, 3000, 10  # These are the judge's limits.


def generate(
    rng: Random, rooms: int | None = None, roads: int | None = None, traps: int | None = None
) -> Maze:
    """Return a maze of random roads, with a walk from start to end planted among them."""
    if traps is not None:
        whole_number(traps, "--traps", 0, MAX_ROOMS - 2)
    if rooms is None:
        least = (traps or 0) + 2
        rooms = rng.randint(least, max(least, ROOMS))
    whole_number(rooms, "--rooms", 2, MAX_ROOMS)
    if traps is None:
        traps = rng.randint(0, min(TRAPS, rooms - 2))
    whole_number(traps, "--traps", 0, rooms - 2)
    roads = min(rng.randint(rooms, 3 * rooms), MAX_ROADS) if roads is None else roads
    whole_number(roads, "--roads", 1, MAX_ROADS)
    return _planted(rng, rooms, roads, traps, min(roads, rooms, 30), TIME)


def aimed(rng: Random) -> Maze:
    """Return a small maze in which traps matter, or in which a queued time is often lowered."""
    kind = rng.random()
    if kind < 0.15:
        return lowering(rng)
    if kind < 0.4:
        rooms = rng.randint(4, 10)
        traps, roads = rng.randint(0, min(4, rooms - 2)), rng.randint(2 * rooms, 5 * rooms)
        return _planted(rng, rooms, roads, traps, rooms, rng.choice([100, TIME]))
    rooms = rng.randint(3, rng.choice([5, 8, 12, 25]))
    traps = rng.randint(1, min(TRAPS, rooms - 2))
    steps = rng.randint(2, 2 * rooms)
    roads = steps + rng.randint(0, rng.choice([2, rooms]))
    return _planted(rng, rooms, roads, traps, steps, rng.choice([3, 9, 100, TIME]))


def lowering(rng: Random, direct: int = 49) -> Maze:
    """Return a maze in which a search lowers the times of rooms that are already queued.

    The rooms are first reached by slow roads, and then sooner through a hub. Only one of them leads
    on to the end. A queue that has lost its order takes the end too soon, by the `direct` road.
    """
    n = rng.randint(4, 16)
    start, hub, end, *rooms = rng.sample(range(1, n + 1), n)
    roads = [[start, hub, 1], [start, end, direct], [rooms[0], end, 1]]
    roads += ([start, room, rng.randint(50, 99)] for room in rooms)
    roads += ([hub, room, rng.randint(1, 40)] for room in rooms[: rng.choice([1, 2, len(rooms)])])
    rng.shuffle(roads)
    return Maze(n, start, end, roads)


def _planted(rng: Random, n: int, count: int, trap_count: int, steps: int, slowest: int) -> Maze:
    start, end, *traps = rng.sample(range(1, n + 1), trap_count + 2)

    def other_than(room: int) -> int:
        return (room + int(rng.random() * (n - 1))) % n + 1

    roads: list[Road] = []
    room, fired = start, set[int]()
    while room != end:
        ways = (direction(road, fired) for road in roads)
        exits = [target for source, target in ways if source == room]
        if exits and rng.random() < 0.45:
            onward = rng.choice(exits)
        else:
            onward = end if len(roads) + 1 >= steps else other_than(room)
            if onward == end and len(roads) + 1 < steps and n > 2:
                continue
            wanted = Road(room, onward, rng.randint(1, slowest))
            # The road is stored so that it points the wanted way with these traps fired.
            roads.append(Road(*direction(wanted, fired), wanted.time))
        room = onward
        fired ^= {room}.intersection(traps)
    numbers, total = array("q"), max(count, len(roads))
    planted = dict(zip(rng.sample(range(total), len(roads)), roads, strict=True))
    for index in range(total):
        source = int(rng.random() * n) + 1
        time = int(rng.random() * slowest) + 1
        numbers.extend(planted.get(index) or (source, other_than(source), time))
    return Maze(n, start, end, Roads(numbers), traps)


def edge_cases() -> Iterator[Case[Maze]]:
    cases: dict[str, tuple[int, int, int, list[list[int]], list[int]]] = {
        "sample-1": (3, 1, 3, [[1, 2, 4], [3, 2, 1], [1, 3, 7]], [2]),
        "sample-2": (4, 1, 4, [[1, 2, 2], [3, 2, 1], [2, 3, 3], [2, 4, 1]], [2]),
        "one-road": (2, 1, 2, [[1, 2, 1]], []),
        "start-after-end": (2, 2, 1, [[2, 1, TIME]], []),
        "parallel-roads": (2, 1, 2, [[1, 2, 2], [1, 2, 1], [1, 2, 3]], []),
        "opposite-roads": (2, 1, 2, [[1, 2, 2], [2, 1, 1]], []),
        "more-roads-less-time": (3, 1, 3, [[1, 3, 3], [1, 2, 1], [2, 3, 1]], []),
        "trap-closes-a-road": (3, 1, 3, [[1, 2, 1], [2, 3, 1], [1, 3, 9]], [2]),
        "trap-is-room-one": (3, 2, 3, [[2, 1, 1], [3, 1, 1]], [1]),
        "trap-is-the-last-room": (3, 1, 2, [[1, 3, 1], [2, 3, 1]], [3]),
        "trap-without-roads": (3, 1, 2, [[1, 2, 1]], [3]),
        "parallel-roads-turned": (3, 1, 3, [[1, 2, 1], [3, 2, 2], [3, 2, 1], [3, 2, 3]], [2]),
        "back-through-the-start": (3, 1, 3, [[1, 2, 1], [2, 1, 1], [2, 3, 1]], [2]),
        "two-traps-side-by-side": (4, 1, 4, [[1, 2, 1], [3, 2, 1], [2, 4, 1]], [3, 2]),
    }
    for name, values in cases.items():
        yield Case(name, Maze(*values))
    for traps in 2, 3, 5:
        yield Case(f"counter-of-{traps}-traps", counter(traps, 1, 1))


def extreme_cases() -> Iterator[Case[Maze]]:
    rng = Random(0)
    yield Case("longest-chain", chain(ROOMS, TIME))
    ten = traps_in_a_row(TRAPS)
    yield Case("ten-traps-in-a-row", ten)
    yield Case("ten-traps-in-the-last-rooms", renamed(ten, range(ROOMS, 0, -1)))
    yield Case("every-trap-setting-in-turn", counter(TRAPS, 1, 1))
    for stride in 32, 64:
        rooms = [ROOMS - stride * place for place in range(16)]
        yield Case(f"traps-{stride}-rooms-apart", renamed(counter(4, 1, 1), rooms))
    parallel = [[1, 2, time] for time in rng.sample(range(1, TIME + 1), ROADS)]
    yield Case("most-parallel-roads", Maze(2, 1, 2, parallel, []))
    for number in 1, 2:
        yield Case(f"random-full-size-{number}", generate(rng, ROOMS, ROADS, TRAPS))
    # With a longer corridor the answer would pass 10^9, which accepted solutions take for infinity.
    # Soon after, it would overflow the judge's own return type.
    longest = counter(TRAPS, 270, TIME)
    yield Case("longest-answer", renamed(longest, rng.sample(range(1, ROOMS + 1), ROOMS)))


def slow_cases() -> Iterator[Case[Maze]]:
    doubled = [[room, room + 1, 1] for room in range(1, 60)] * 2
    yield Case("ties-on-doubled-roads", Maze(60, 1, 60, doubled, []))
    yield Case("ties-in-diamonds", diamonds(50))
    # A search must visit every room of a tangle of quick roads, with every setting of the traps,
    # before it takes the slow exit. The tangle has only a quarter of the rooms, since with all of
    # them even a right solution in Python would pass the time limit.
    rng, inner = Random(0), ROOMS // 4
    ring = [[room, room % inner + 1, 1] for room in range(1, inner + 1)]
    exit_roads = [[a, b, TIME] for a, b in pairwise([1, *range(ROOMS - 9, ROOMS + 1)])]
    tangle = [[*rng.sample(range(1, inner + 1), 2), rng.randint(1, 30)] for _ in range(2 * inner)]
    traps = rng.sample(range(2, inner), TRAPS)
    yield Case("every-state-visited", Maze(ROOMS, 1, ROOMS, ring + tangle + exit_roads, traps))


def chain(n: int, time: int) -> Maze:
    return Maze(n, 1, n, [[room, room + 1, time] for room in range(1, n)])


def traps_in_a_row(count: int) -> Maze:
    """Return a maze in which each trap turns the road to the next trap the right way."""
    roads = [[1, 2, 1], *([room + 1, room, 1] for room in range(2, count + 2))]
    return Maze(count + 2, 1, count + 2, roads, range(2, count + 2))


def diamonds(count: int, forks: tuple[int, int] = (1, 1)) -> Maze:
    """Return a chain of forks that join again, and then a slow exit.

    `forks` gives the times of the first roads of a fork's two branches.
    """
    sides = (0, 1, forks[0]), (0, 2, forks[1]), (1, 3, 1), (2, 3, 1)
    last = 3 * count + 1
    roads = [[first + a, first + b, time] for first in range(1, last, 3) for a, b, time in sides]
    return Maze(last + 1, 1, last + 1, [*roads, [last, last + 1, TIME]])


def counter(traps: int, corridor: int, time: int) -> Maze:
    """Return a maze whose only route counts in binary, walking the corridor 2^traps times.

    Each trap is a gate on the way to the end. It is open while it has fired an odd number of times,
    and passing it shuts it. It is opened from a side room just before it, from which the only way
    on leads back to the corridor.
    """
    roads = [[room, room + 1, time] for room in range(1, corridor + 1)]
    for before in range(corridor + 1, corridor + 3 * traps, 3):
        side, gate, after = before + 1, before + 2, before + 3
        pairs = (before, side), (side, gate), (side, 1), (gate, before), (gate, after)
        roads += [[source, target, time] for source, target in pairs]
    n = corridor + 3 * traps + 1
    return Maze(n, 1, n, roads, range(corridor + 3, n, 3))


def renamed(maze: Maze, names: Sequence[int], n: int = ROOMS) -> Maze:
    """Return the maze among n rooms, with each room i renumbered as names[i - 1]."""
    name = [0, *names]
    roads = [[name[source], name[target], time] for source, target, time in maze.roads]
    return Maze(n, name[maze.start], name[maze.end], roads, [name[trap] for trap in maze.traps])
