"""Wrong traps solvers: the plain search, with one point of it changed."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import partial
from heapq import heappop, heappush
from operator import or_, xor

from statemaze.core.errors import BudgetError
from statemaze.core.judge_spec import Mistake
from statemaze.traps.roads import Road
from statemaze.traps.rules import Maze

MAX_STATES = 20_000


def _search(
    maze: Maze,
    *,
    roads: Callable[[Maze], Iterable[Road]] = lambda maze: maze.roads,
    fire: Callable[[int, int], int] = xor,
    is_turned: Callable[[bool, bool], bool] = xor,
    key: Callable[[int, int, int], Hashable] = lambda room, mask, bit: (room, mask),
    visits: int = 1,
    closes_when_queued: bool = False,
    stops_when_queued: bool = False,
    by_count: bool = False,
    shares_mask: bool = False,
) -> int:
    """Dijkstra's search over (room, mask of fired traps). With the defaults it is right."""
    bits = defaultdict(int, {room: 1 << index for index, room in enumerate(maze.traps)})
    touching = defaultdict(list)
    for road in roads(maze):
        touching[road.source].append(road)
        touching[road.target].append(road)

    def moves(room: int, mask: int) -> Iterator[tuple[int, int]]:
        for source, target, time in touching[room]:
            if is_turned(bool(mask & bits[source]), bool(mask & bits[target])):
                source, target = target, source
            if source == room:
                yield target, time

    heap = [(0, maze.start, 0)]
    queue = deque(heap)
    seen: Counter[Hashable] = Counter()
    shared = 0
    while queue if by_count else heap:
        elapsed, room, mask = queue.popleft() if by_count else heappop(heap)
        if room == maze.end:
            return elapsed
        if len(seen) > MAX_STATES:
            raise BudgetError(MAX_STATES)
        if not closes_when_queued:
            seen[key(room, mask, bits[room])] += 1
            if seen[key(room, mask, bits[room])] > visits:
                continue
        shared ^= bits[room]
        for target, time in moves(room, shared if shares_mask else mask):
            entry = elapsed + time, target, fire(mask, bits[target])
            if stops_when_queued and target == maze.end:
                return entry[0]
            if closes_when_queued:
                seen[entry[1:]] += 1
                if seen[entry[1:]] > 1:
                    continue
            (queue.append if by_count else partial(heappush, heap))(entry)
    return -1


def _last_parallel(maze: Maze) -> Iterable[Road]:
    return {road[:2]: road for road in maze.roads}.values()


def _first_parallel(maze: Maze) -> Iterable[Road]:
    return {road[:2]: road for road in reversed(maze.roads)}.values()


def _one_a_pair(maze: Maze) -> Iterable[Road]:
    slowest_first = sorted(maze.roads, key=lambda road: -road.time)
    return {frozenset(road[:2]): road for road in slowest_first}.values()


MISTAKES: tuple[Mistake[Maze], ...] = (
    Mistake(
        "shared-road-table",
        "the branches of the search share one table of reversed roads",
        [
            partial(_search, shares_mask=True),
            partial(_search, shares_mask=True, by_count=True),
        ],
    ),
    Mistake(
        "fewest-roads",
        "it finds the fewest roads, not the least time",
        [
            partial(_search, by_count=True),
            partial(_search, by_count=True, stops_when_queued=True),
            partial(_search, by_count=True, roads=_last_parallel),
        ],
    ),
    Mistake(
        "last-parallel-road",
        "of parallel roads it keeps the last, not the quickest",
        [partial(_search, roads=_last_parallel)],
    ),
    Mistake(
        "first-parallel-road",
        "of parallel roads it keeps the first, not the quickest",
        [partial(_search, roads=_first_parallel)],
    ),
    Mistake(
        "opposite-roads-merged",
        "it keeps one road for a pair of rooms, though they may point opposite ways",
        [partial(_search, roads=_one_a_pair)],
    ),
    Mistake(
        "visited-per-room",
        "it marks rooms as visited, not pairs of a room and the trap settings",
        [
            partial(_search, key=lambda room, mask, bit: room),
            partial(_search, key=lambda room, mask, bit: room, visits=2),
            partial(_search, key=lambda room, mask, bit: room, visits=3),
        ],
    ),
    Mistake(
        "state-forgets-other-traps",
        "its state holds too little of the trap settings: every trap counts, not only this room",
        [
            partial(_search, key=lambda room, mask, bit: (room, mask & bit)),
            partial(_search, key=lambda room, mask, bit: (room, mask.bit_count())),
        ],
    ),
    Mistake(
        "trap-fires-once",
        "a trap fires only once, though entering it again turns its roads back",
        [partial(_search, fire=or_)],
    ),
    Mistake(
        "road-between-two-traps",
        "a road between two fired traps stays reversed, though it has turned twice",
        [partial(_search, is_turned=or_)],
    ),
    Mistake(
        "only-some-roads-turn",
        "a trap turns only the roads into it, or only those out of it",
        [
            partial(_search, is_turned=lambda source, target: source),
            partial(_search, is_turned=lambda source, target: target),
        ],
    ),
    Mistake(
        "visited-when-queued",
        "a state is closed when it is queued, before its least time is known",
        [partial(_search, closes_when_queued=True)],
    ),
    Mistake(
        "stops-when-end-is-queued",
        "it stops when the end is queued, before its least time is known",
        [partial(_search, stops_when_queued=True)],
    ),
)
