"""How traps programs go wrong. A state is a room, and a mask of the traps that have fired."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial
from heapq import heappop, heappush
from itertools import product
from operator import itemgetter, or_, xor
from typing import Any

from statemaze.core.judge_spec import GOES_WRONG, KnownMistake, Version
from statemaze.core.search_mistakes import (
    Arc,
    Order,
    Searches,
    Space,
    Style,
    orders_of,
    output_of,
    remembered,
)
from statemaze.core.work import LIGHT
from statemaze.traps.roads import Road
from statemaze.traps.rules import Maze

State = tuple[int, int]
# Programs try a room's roads as they are listed, or backward, or as they stand in a matrix.
ORDERS: Sequence[Order] = [*orders_of(()), partial(sorted, key=itemgetter(1, 2))]


def mistakes() -> list[KnownMistake[Maze]]:
    searches = Searches([remembered(_space)], ORDERS, has_costs=True)
    closing = [Style(queue, "taken") for queue in ("heap", "heap by place")]
    often = [style._replace(visits=visits) for style in closing for visits in (2, 3, 4, 10, 20)]
    pops = heappop, _pop_top_down
    outdated = product(pops, ((True, True), (True, False), (False, False)), ORDERS)
    causes: dict[tuple[str, str], Sequence[Version[Maze]]] = {
        (
            "stops-at-stale-entry",
            "it stops when an old entry comes out of the queue: skip that entry, and go on",
        ): searches.versions([Style(queue, stale="ends") for queue in ("heap", "heap by place")]),
        (
            "outdated-priority",
            "the queue loses its order when a queued state's time is lowered: it compares by a "
            "table of distances that changes under it, or keeps an old priority. Queue a new "
            "entry that holds its own time",
        ): [
            partial(_with_outdated_order, pop, live, again, order)
            for pop, (live, again), order in outdated
        ],
        ("two-way-roads", "it takes a one-way road backward"): _right_search(
            roads=lambda roads: [*roads, *(Road(to, at, time) for at, to, time in roads)]
        ),
        (
            "last-parallel-road",
            "of parallel roads it keeps the last, not the quickest",
        ): _right_search(roads=lambda roads: {road[:2]: road for road in roads}.values()),
        (
            "first-parallel-road",
            "of parallel roads it keeps the first, not the quickest",
        ): _right_search(roads=lambda roads: {road[:2]: road for road in roads[::-1]}.values()),
        (
            "opposite-roads",
            "it mixes up two roads that join the same rooms in opposite ways",
        ): _right_search(roads=_one_road_a_pair),
        ("no-traps", "a trap does nothing"): _right_search(fire=lambda mask, _: mask),
        (
            "one-flag",
            "every trap turns all the roads of the maze round: a trap turns only its own roads",
        ): _right_search(fire=lambda mask, bit: ~mask if bit else mask, turns=None),
        (
            "only-some-roads-turn",
            "entering a trap does not turn all its roads round: those into it and those out of it",
        ): _right_search(turns=lambda source, _: source)
        + _right_search(turns=lambda _, target: target),
        (
            "far-end-of-a-road",
            "only the room that it leaves decides which way a road points: both its ends do",
        ): _right_search(sees_far_end=False),
        (
            "road-between-two-traps",
            "a road between two traps is reversed while both have fired: two turns undo each other",
        ): _right_search(turns=or_),
        (
            "end-in-one-setting",
            "it takes the end's time only with no trap fired: any setting of the traps will do",
        ): _right_search(ends_unfired=True),
        (
            "never-back-to-the-start",
            "it never comes back to the start, though a route may have to",
        ): _right_search(returns=False),
        (
            "visited-per-room",
            "it never comes back to a trap to turn its roads back: it marks rooms as visited, not "
            "pairs of a room and the trap settings, or it lets a trap fire only once",
        ): searches.forgetting(itemgetter(0)) + _right_search(fire=or_),
        (
            "state-forgets-traps",
            "its state holds too little of the trap settings, so it does not come back to a room "
            "often enough: keep a best time for each room and each setting of all the traps",
        ): [
            *searches.versions(often, itemgetter(0)),
            *searches.versions(closing, lambda state: (state[0], state[1].bit_count())),
            *Searches([remembered(_marking_own_trap)], ORDERS, True).versions([*closing, Style()]),
        ],
        (
            "shared-road-table",
            "the branches of the search share one table of reversed roads: a trap that one branch "
            "enters turns the roads for the others",
        ): [
            partial(_with_shared_table, *each)
            for each in product(
                (False, True),
                [*closing, Style("heap by place"), Style("stack", stops="never")],
                ORDERS,
            )
        ],
    }
    own = [KnownMistake(*words, versions) for words, versions in causes.items()]
    return [*searches.usual_mistakes(), *own]


def _space(
    maze: Maze,
    roads: Callable[[list[Road]], Iterable[Road]] = list,
    fire: Callable[[int, int], int] = xor,
    turns: Callable[[bool, bool], bool] | None = xor,
    sees_far_end: bool = True,
    ends_unfired: bool = False,
    returns: bool = True,
) -> Space:
    """Return the maze's states. With the defaults, the rules are right.

    `turns` says whether a road is reversed, given whether the traps at its two ends have fired. If
    it is None, every road is reversed while the mask is not 0.
    """
    bits, touching = _bits(maze), defaultdict(list)
    for road in roads(list(maze.roads)):
        touching[road.source].append(road)
        touching[road.target].append(road)

    def moves(state: State) -> list[Arc]:
        room, mask = state
        seen, found = mask if sees_far_end else mask & bits[room], []
        for source, target, time in touching[room]:
            if turns(bool(seen & bits[source]), bool(seen & bits[target])) if turns else mask:
                source, target = target, source
            if source == room and (returns or target != maze.start):
                found.append(("", (target, fire(mask, bits[target])), time))
        return found

    def is_goal(state: State) -> bool:
        return state[0] == maze.end and not (ends_unfired and state[1])

    return Space((maze.start, 0), moves, is_goal, _output, lambda state: state, lambda state: state)


def _bits(maze: Maze) -> defaultdict[int, int]:
    return defaultdict(int, {room: 1 << index for index, room in enumerate(maze.traps)})


def _output(time: int | None) -> str:
    return GOES_WRONG if time is None else str(time)


def _right_search(**changes: Any) -> list[Version[Maze]]:
    """Return a right search, under rules with these changes."""
    return Searches([partial(_space, **changes)], [list], True).versions([Style()])


def _one_road_a_pair(roads: list[Road]) -> Iterable[Road]:
    slowest_first = sorted(roads, key=lambda road: -road.time)
    return {frozenset(road[:2]): road for road in slowest_first}.values()


def _marking_own_trap(maze: Maze) -> Space:
    bits = _bits(maze)

    def mark(state: State) -> Hashable:
        return state[0], state[1] & bits[state[0]]

    return _space(maze)._replace(mark=mark)


def _with_shared_table(
    fires_when_queued: bool, style: Style, order: Order, maze: Maze
) -> str | None:
    space, bits, shared = _space(maze), _bits(maze), 0

    def moves(state: State) -> list[Arc]:
        nonlocal shared
        shared ^= 0 if fires_when_queued else bits[state[0]]
        targets = [(target, time) for _, (target, _), time in space.moves((state[0], shared))]
        for target, _ in targets if fires_when_queued else ():
            shared ^= bits[target]
        return [("", (target, state[1] ^ bits[target]), time) for target, time in targets]

    return output_of(space._replace(moves=moves), style, order)


def _with_outdated_order(
    pop: Callable[[list[Any]], Any], is_live: bool, requeues: bool, order: Order, maze: Maze
) -> str | None:
    """Search with a heap that is not told when a time is lowered.

    Its entries compare by the live table of times, or else by the time that they were queued with.
    """
    space = _space(maze)
    best = {space.start: 0}

    class Entry:
        def __init__(self, state: State) -> None:
            self.state, self.time = state, best[state]

        def __lt__(self, other: "Entry") -> bool:
            return best[self.state] < best[other.state] if is_live else self.time < other.time

    heap = [Entry(space.start)]
    for _ in range(LIGHT):
        if not heap:
            return GOES_WRONG
        if space.is_goal(state := pop(heap).state):
            return str(best[state])
        for _, following, time in order(space.moves(state)):
            if (arrival := best[state] + time) < best.get(following, arrival + 1):
                is_new, best[following] = following not in best, arrival
                if requeues or is_new or all(entry.state != following for entry in heap):
                    heappush(heap, Entry(following))
    return None


def _pop_top_down(heap: list[Any]) -> Any:
    """Pop a heap as Java does. Python and C++ go down to a leaf first, and differ."""
    top, last, place = heap[0], heap.pop(), 0
    while (child := 2 * place + 1) < len(heap):
        child += child + 1 < len(heap) and heap[child + 1] < heap[child]
        if not heap[child] < last:
            break
        heap[place], place = heap[child], child
    heap[place : place + 1] = [last] if heap else []
    return top
