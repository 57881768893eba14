"""Traps as the judge set it, and how to make a maze simpler."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from operator import attrgetter
from pathlib import Path

from statemaze.core.judge_spec import (
    Function,
    JudgeSpec,
    Reduction,
    programs_in,
    stretches,
    without,
)
from statemaze.traps import PUZZLE, cases
from statemaze.traps.growths import GROWTHS
from statemaze.traps.mistakes import mistakes
from statemaze.traps.rules import Maze
from statemaze.traps.solver import solve
from statemaze.traps.text import DEPTHS, write

HERE = Path(__file__).parent


def broken_limit(maze: Maze) -> str | None:
    if maze.n > cases.ROOMS:
        return f"there are at most {cases.ROOMS:,} rooms"
    if not 1 <= len(maze.roads) <= cases.ROADS:
        return f"there are 1 to {cases.ROADS:,} roads"
    if any(source == target or not 1 <= time <= cases.TIME for source, target, time in maze.roads):
        return f"a road joins two different rooms, and takes 1 to {cases.TIME:,}"
    if len(maze.traps) > cases.TRAPS:
        return f"there are at most {cases.TRAPS} traps"
    if len({maze.start, maze.end, *maze.traps}) != len(maze.traps) + 2:
        return "the start, the end and the traps are all different rooms"
    return None if solve(maze) else "a route exists"


def measures(maze: Maze) -> dict[str, int]:
    return {"{} rooms": maze.n, "{} roads": len(maze.roads), "{} traps": len(maze.traps)}


def size(maze: Maze) -> tuple[int, ...]:
    return maze.n, len(maze.roads), len(maze.traps), sum(maze.roads.numbers[2::3])


def reductions(maze: Maze) -> Iterator[Reduction[Maze]]:
    roads = list(maze.roads)
    walk = solve(maze)
    walked = walk.rooms if walk else ()
    yield partial(_merged, maze, {room: 0 for room in range(1, maze.n + 1) if room not in walked})
    for part in list(stretches(len(walked)))[1:8]:
        yield partial(replace, maze, start=walked[part.start])
        yield partial(replace, maze, end=walked[part.start])
    for gone in stretches(maze.n):
        yield partial(_merged, maze, {room + 1: 0 for room in gone})
    for gone in stretches(len(roads)):
        yield partial(_without_roads, maze, gone)
    for gone in stretches(len(maze.traps)):
        yield partial(replace, maze, traps=without(maze.traps, gone))
    for gone in stretches(len(roads)):
        yield partial(_contracted, maze, gone)
    for source, target, _ in roads[:30]:
        yield partial(_merged, maze, {source: target})
    for part in stretches(len(roads)):
        for divisor in cases.TIME, 10, 2:
            yield partial(_hastened, maze, part, divisor)


def _without_roads(maze: Maze, gone: range) -> Maze:
    return Maze(maze.n, maze.start, maze.end, without(list(maze.roads), gone), maze.traps)


def _contracted(maze: Maze, gone: range) -> Maze:
    """Return the maze in which the target of each of these roads is merged into its source."""
    into: dict[int, int] = {}
    for source, target, _ in maze.roads[gone.start : gone.stop]:
        source = into.get(source, source)
        if target not in (source, *into.values()) and (len(gone) == 1 or target not in maze.traps):
            into[target] = source
    return _merged(maze, into)


def _merged(maze: Maze, into: dict[int, int]) -> Maze:
    """Return the maze with each of these rooms merged into another, or removed if that is 0."""
    kept = [room for room in range(1, maze.n + 1) if room not in into]
    name = {0: 0} | {room: number for number, room in enumerate(kept, 1)}
    name |= {room: name[other] for room, other in into.items()}
    roads = [[name[source], name[target], time] for source, target, time in maze.roads]
    roads = [road for road in roads if 0 != road[0] != road[1] != 0]
    traps = [name[trap] for trap in maze.traps if trap not in into]
    return Maze(len(kept), name[maze.start], name[maze.end], roads, traps)


def _hastened(maze: Maze, part: range, divisor: int) -> Maze:
    roads = [
        [source, target, -(-time // divisor) if index in part else time]
        for index, (source, target, time) in enumerate(maze.roads)
    ]
    return Maze(maze.n, maze.start, maze.end, roads, maze.traps)


SPEC: JudgeSpec[Maze] = JudgeSpec(
    name="traps",
    title="Traps",
    teaches="a bit mask of switches; Dijkstra's search",
    statement=(HERE / "statement.txt").read_text("utf-8"),
    puzzle=PUZZLE,
    write=write,
    broken_limit=broken_limit,
    seconds=10,
    megabytes=1024,
    site="Programmers",
    function=Function(DEPTHS, attrgetter(*DEPTHS)),
    kattis_programs=partial(programs_in, HERE / "kattis"),
    generate=cases.generate,
    sizes={"rooms": "rooms", "roads": "roads", "traps": "traps"},
    aimed=cases.aimed,
    edge_cases=cases.edge_cases,
    chosen=HERE / "chosen.json",
    extreme_cases=cases.extreme_cases,
    slow_cases=cases.slow_cases,
    mistakes=mistakes,
    growths=GROWTHS,
    measures=measures,
    size=size,
    reductions=reductions,
)
