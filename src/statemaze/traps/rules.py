"""The traps puzzle, stated plainly."""

from array import array
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any, SupportsIndex

from statemaze.core.errors import InputError, quote
from statemaze.core.records import public_in
from statemaze.traps.roads import Road, Roads, checked

MAX_ROOMS = 5_000_000

# A state is a room, and the traps that have been entered an odd number of times.
RoomState = tuple[int, frozenset[int]]


@public_in("statemaze.traps")
@dataclass(frozen=True, init=False)
class Maze:
    """Rooms 1 to n, one-way roads [from, to, time], and the rooms that are traps."""

    n: int
    start: int
    end: int
    roads: Roads
    traps: tuple[int, ...]

    def __init__(
        self,
        n: SupportsIndex,
        start: SupportsIndex,
        end: SupportsIndex,
        roads: Iterable[Sequence[SupportsIndex]],
        traps: Iterable[SupportsIndex] = (),
    ) -> None:
        n = checked(n, ("n",), "n", 1, MAX_ROOMS)
        if not isinstance(traps, Iterable):
            raise InputError(f"traps must be a list of rooms, not {quote(traps)}")
        vars(self).update(
            n=n,
            start=checked(start, ("start",), "start", 1, n),
            end=checked(end, ("end",), "end", 1, n),
            roads=Roads.of(roads, n),
            traps=tuple(
                checked(room, ("traps", index), "a room", 1, n) for index, room in enumerate(traps)
            ),
        )

    def __getstate__(self) -> dict[str, Any]:
        state = {key.name: getattr(self, key.name) for key in fields(self)}
        return state | {"roads": array("q", self.roads.numbers.tobytes())}

    def __setstate__(self, state: dict[str, Any]) -> None:
        roads = state["roads"]  # Releases up to 0.2.0 stored the Roads, and not just its numbers.
        vars(self).update(state, roads=roads if isinstance(roads, Roads) else Roads(roads))

    @cached_property
    def trap_set(self) -> frozenset[int]:
        return frozenset(self.traps)


@public_in("statemaze.traps")
@dataclass(frozen=True)
class Walk:
    """A solution: its time, the rooms from start to end, and the index of each road between."""

    answer: int
    rooms: tuple[int, ...]
    roads: tuple[int, ...]

    def as_dict(self) -> dict[str, Any]:
        return {"answer": self.answer, "rooms": list(self.rooms), "roads": list(self.roads)}


def direction(road: Road, fired: Set[int]) -> tuple[int, int]:
    """Return a road's two ends in order, given the traps that have fired an odd number of times."""
    if (road.source in fired) != (road.target in fired):
        return road.target, road.source
    return road.source, road.target


def fires(maze: Maze, room: int) -> frozenset[int]:
    """Return the traps that entering this room fires: the room itself, or none."""
    return maze.trap_set & {room}


def successors(maze: Maze) -> Callable[[RoomState], Iterator[tuple[RoomState, int]]]:
    """Return a function that yields each next state of a state, with the time that it takes."""
    touching = defaultdict(list)
    for road in maze.roads:
        if road.source != road.target:
            touching[road.source].append(road)
            touching[road.target].append(road)

    def step(state: RoomState) -> Iterator[tuple[RoomState, int]]:
        room, fired = state
        for road in touching[room]:
            source, target = direction(road, fired)
            if source == room:
                yield (target, fired ^ {target} if target in maze.trap_set else fired), road.time

    return step


def verify(maze: Maze, walk: Walk | None) -> bool:
    """Say whether the walk is legal, leads from start to end, and takes the time `answer`.

    That shows the walk to be legal, not best. None is right if a plain search finds no route, and
    that search may raise BudgetError.
    """
    if walk is None:
        from statemaze.core.search import search

        start = maze.start, fires(maze, maze.start)
        return search([start], successors(maze), lambda state: state[0] == maze.end) is None
    room, time = maze.start, 0
    fired = set(fires(maze, room))
    rooms = [room]
    for index in walk.roads:
        if room == maze.end or not 0 <= index < len(maze.roads):
            return False
        road = maze.roads[index]
        source, target = direction(road, fired)
        if source != room or target == room:
            return False
        room, time = target, time + road.time
        fired ^= fires(maze, room)
        rooms.append(room)
    return (room, time, rooms) == (maze.end, walk.answer, list(walk.rooms))
