"""Makes a scene of a maze as a graph, with one frame for each road that is walked."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import accumulate, islice
from typing import Literal, NamedTuple

import numpy as np

from statemaze.core.scene import Edge, GraphScene, Kind, Node, Story
from statemaze.core.words import counted, first_few, in_a_list
from statemaze.traps.rules import Maze, Walk, direction, fires
from statemaze.traps.solver import rooms_reached

MAX_ROOMS = 30
MAX_ROADS = 60
MAX_STEPS = 300
MAX_NAMED = 4  # One sentence names at most this many roads.
MAX_PARALLEL = 3
REACH_STATES = 2_000_000
LEGEND: Mapping[Kind, str] = {
    "walker": "the walker is here",
    "room": "room",
    "trap": "trap",
    "fired": "fired an odd number of times",
    "reached": "can be reached",
    "road": "road and its time",
    "turning": "turns in this step",
    "turned": "turned round",
    "trail": "walked",
    "backward": "walked while turned round",
}


class Step(NamedTuple):
    room: int
    turned: list[str]  # These are the first few roads that turn, written as they pointed before.
    turn_count: int


class Index:
    """Finds a room's roads among millions."""

    def __init__(self, maze: Maze) -> None:
        sources, targets, _ = np.asarray(maze.roads.numbers, np.int64).reshape(-1, 3).T
        self._sources, self._targets = sources.astype(np.int32), targets.astype(np.int32)
        self.touching = cache(self._touching)

    def _touching(self, room: int) -> list[int]:
        return list(np.flatnonzero((self._sources == room) != (self._targets == room)).tolist())


def scene(maze: Maze, walk: Walk | None, max_states: int | None) -> GraphScene:
    index = Index(maze)
    title = f"Traps: {counted(maze.n, 'room')}, {counted(len(maze.roads), 'road')}, "
    title += counted(len(maze.trap_set), "trap")
    if walk is None:
        return _no_route(maze, index, title, min(max_states or REACH_STATES, REACH_STATES))

    steps = list(islice(_steps(maze, walk, index), MAX_STEPS + 1))
    times = [0, *accumulate(maze.roads[road].time for road in walk.roads[:MAX_STEPS])]
    table = [["step", "room", "by road", "time", "total", "roads that turn round"]]
    for number, step in enumerate(steps):
        by = f"{steps[number - 1].room}→{step.room}" if number else "start"
        took = str(times[number] - times[number - 1]) if number else ""
        room = f"{step.room} (trap)" if step.room in maze.trap_set else str(step.room)
        table.append([str(number), room, by, took, str(times[number]), _named(step)])
    if len(steps) < len(walk.rooms):
        rest = f"cropped: {counted(len(walk.rooms) - len(steps), 'more step')}"
        table.append(["...", str(maze.end), "", "", str(walk.answer), rest])

    shown = max(
        count
        for count in range(1, len(steps) + 1)
        if len(set(walk.rooms[:count])) <= MAX_ROOMS
        and len(set(walk.roads[: count - 1])) <= MAX_ROADS
    )
    captions = [_caption(maze, steps[number], number, times[number]) for number in range(shown)]
    route = " → ".join(map(str, walk.rooms)) if len(walk.rooms) <= 40 else "The walk"
    summary = f"{route} takes {walk.answer:,}, over {counted(len(walk.roads), 'road')}."
    notes = []
    if shown < len(walk.rooms):
        notes.append(f"Cropped to the first {shown - 1:,} of {len(walk.roads):,} steps.")
    story = Story(title, summary, captions, LEGEND, notes)
    return _graph(maze, index, story, walk.rooms[:shown], walk.roads[: shown - 1], set(), table)


def _no_route(maze: Maze, index: Index, title: str, max_states: int) -> GraphScene:
    reached, complete = rooms_reached(maze, max_states)
    amount = counted(len(reached), "room") if complete else f"at least {len(reached):,} rooms"
    summary = f"No route from room {maze.start} to room {maze.end}; {amount} can be reached."
    listed = ", ".join(map(str, sorted(reached)[:200])) + (", ..." if len(reached) > 200 else "")
    story = Story(title, summary, [summary], LEGEND)
    return _graph(maze, index, story, [maze.start], [], reached, [["can be reached"], [listed]])


def _steps(maze: Maze, walk: Walk, index: Index) -> Iterator[Step]:
    fired: set[int] = set()
    steps = range(min(len(walk.roads), 2 * MAX_STEPS))
    for number, room in enumerate(walk.rooms):
        roads = index.touching(room) if room in maze.trap_set and room != maze.end else []
        # The roads of the route are named first, starting with those walked closest to this step.
        nearby = [walk.roads[step] for step in sorted(steps, key=lambda step: abs(step - number))]
        on_route = _first_distinct(road for road in nearby if room in maze.roads[road][:2])
        named = _first_distinct([*sorted(on_route), *roads[:MAX_NAMED]]) if roads else []
        ways = (direction(maze.roads[road], fired) for road in named)
        yield Step(room, [f"{source}→{target}" for source, target in ways], len(roads))
        fired ^= fires(maze, room)


def _first_distinct(roads: Iterable[int]) -> list[int]:
    return list(dict.fromkeys(roads))[:MAX_NAMED]


def _named(step: Step) -> str:
    return in_a_list(first_few(step.turned, step.turn_count, len(step.turned), "{:,} more"))


def _caption(maze: Maze, step: Step, number: int, time: int) -> str:
    place = f"{'trap' if step.room in maze.trap_set else 'room'} {step.room}"
    caption = f"Enters {place}" if number else f"Starts in {place}"
    if step.room == maze.end:
        return f"{caption}, the end, at time {time:,}."
    if step.turn_count == 1:
        caption += f": road {_named(step)} turns round"
    elif step.turn_count:
        caption += f": roads {_named(step)} turn round"
    return f"{caption}. Time so far: {time:,}." if number else f"{caption}."


def _surroundings(
    maze: Maze, index: Index, rooms: Sequence[int], walked: Sequence[int]
) -> tuple[list[int], list[int]]:
    """Choose the rooms and roads to draw: all of a small maze, or the route and what is near."""
    kept = dict.fromkeys(rooms)
    if maze.n <= MAX_ROOMS and len(maze.roads) <= MAX_ROADS:
        return list(kept | dict.fromkeys(range(1, maze.n + 1))), list(range(len(maze.roads)))
    chosen = dict.fromkeys(walked)
    most = len(chosen) + MAX_ROADS // 2
    parallel: Counter[frozenset[int]] = Counter()
    queue = [(room, iter(index.touching(room))) for room in kept]
    # Each room in turn adds one of its roads, and is then queued again.
    for room, remaining in queue:
        number = next(remaining, None)
        if number is None or len(chosen) >= most:
            continue
        queue.append((room, remaining))
        pair = frozenset(maze.roads[number][:2])
        [other] = pair - {room}
        if other not in kept and len(kept) < MAX_ROOMS:
            kept[other] = None
            if not walked:
                queue.append((other, iter(index.touching(other))))
        if other in kept and number not in chosen and parallel[pair] < MAX_PARALLEL:
            parallel[pair] += 1
            chosen[number] = None
        if len(queue) > 10_000:
            break
    return list(kept), list(chosen)


def _graph(
    maze: Maze,
    index: Index,
    story: Story,
    rooms: Sequence[int],
    walked: Sequence[int],
    reached: set[int],
    table: list[list[str]],
) -> GraphScene:
    kept, roads = _surroundings(maze, index, rooms, walked)
    if (len(kept), len(roads)) != (maze.n, len(maze.roads)):
        note = f"The graph is cropped to {len(kept):,} of {maze.n:,} rooms and {len(roads):,} of "
        story = story._replace(notes=[*story.notes, f"{note}{len(maze.roads):,} roads."])

    def firings(*among: int) -> list[int]:
        firing = maze.trap_set.intersection(among) - {maze.end}
        return [frame for frame, room in enumerate(rooms) if room in firing]

    roles: dict[int, Literal["start", "goal"]] = {maze.end: "goal", maze.start: "start"}
    nodes = [
        Node(
            "trap" if room in maze.trap_set else "room",
            str(room),
            roles.get(room, ""),
            firings(room),
            room in reached,
        )
        for room in kept
    ]
    edges = []
    for number in roads:
        source, target, time = maze.roads[number]
        frames = [frame for frame, road in enumerate(walked, 1) if road == number]
        ends = kept.index(source), kept.index(target)
        flips = firings(source, target) if source != target else []
        edges.append(Edge(*ends, str(time), flips, frames))
    return GraphScene(story, nodes, edges, [kept.index(room) for room in rooms], table)
