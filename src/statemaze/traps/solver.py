"""Chooses how to search a maze: by A* under a lower bound, by refinement, or over hops."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache
from itertools import pairwise
from typing import NamedTuple, SupportsIndex

from statemaze.core.errors import BudgetError, InputError
from statemaze.core.portfolio import WHOLE_BUDGET, Method, require
from statemaze.kernels.budget import Budget
from statemaze.kernels.buffers import zeros
from statemaze.kernels.runtime import warn_if_slow
from statemaze.traps.astar import TrapAStar
from statemaze.traps.dijkstra import Dijkstra
from statemaze.traps.graph import MAX_ROUTE, Graph
from statemaze.traps.refinement import refined_roads
from statemaze.traps.rules import Maze, Walk

FEW = 12  # With this many traps or fewer, trying all their settings is quick.
MOST_CONTRACTED = 64  # With more traps than this, finding all the hops takes longer than it saves.


class MazeTask(NamedTuple):
    """A maze's graph and lower bound, on which each of the METHODS can search."""

    maze: Maze
    graph: Graph
    traps: list[int]
    bounds: memoryview
    hints: memoryview
    start: int
    budget: Budget

    def by_roads(self, states: int) -> Walk | None:
        search = TrapAStar(self.graph, self.bounds, self.hints, self.budget.capped(states))
        last = search.run(self.start, self.maze.end)
        return None if last < 0 else _walk(self.maze, search.steps_to(last)[0])

    def by_refinement(self, states: int) -> Walk | None:
        maze, graph, _, bounds, hints, start, budget = self
        roads = refined_roads(graph, bounds, hints, start, maze.end, budget.capped(states))
        return _walk(maze, roads)

    def by_hops(self, states: int) -> Walk | None:
        maze, graph, traps, bounds, _, _, budget = self
        return _walk(maze, _by_hops(maze, graph, traps, bounds, budget.capped(states)))

    def can_hop(self) -> bool:
        return 0 < len(self.traps) <= MOST_CONTRACTED


# A* over the roads finishes quickly unless its lower bound is far too low. So it is tried first,
# with only enough states to take about as long as one search that ignores the traps. The rows after
# refinement are there for mazes in which every trap matters, where they need fewer states than
# refinement does.
METHODS: Sequence[Method[MazeTask, Walk | None]] = (
    Method("roads", lambda task: task.traps, lambda task: task.maze.n // 2 + 1, MazeTask.by_roads),
    Method("refinement", lambda task: len(task.traps) > FEW, WHOLE_BUDGET, MazeTask.by_refinement),
    Method("hops", MazeTask.can_hop, WHOLE_BUDGET, MazeTask.by_hops),
    Method("roads", lambda task: not task.can_hop(), WHOLE_BUDGET, MazeTask.by_roads),
)


def solution(
    n: SupportsIndex,
    start: SupportsIndex,
    end: SupportsIndex,
    roads: Iterable[Sequence[SupportsIndex]],
    traps: Iterable[SupportsIndex],
) -> int:
    """Return the least time, or -1. This is the function that the judge asks for."""
    walk = solve(Maze(n, start, end, roads, traps))
    return -1 if walk is None else walk.answer


def solve(maze: Maze, max_states: int | None = None) -> Walk | None:
    """Return a quickest walk, or None if there is none.

    Most mazes take one plain search, O(roads). At worst k traps take O(k × roads + k² × 2^k).
    Raises BudgetError rather than store more than `max_states` states, by default 1.4 GB of them.
    """
    budget = Budget(max_states)
    if maze.start == maze.end:
        return Walk(0, (maze.start,), ())
    warn_if_slow(len(maze.roads))
    # The walk stops at the end, so it does not matter whether that room is a trap.
    traps = sorted(maze.trap_set - {maze.end})
    graph = Graph(maze.n + 1, traps)
    arcs = graph.arcs_of(maze.roads.numbers)
    # The lower bound is each node's time to the end, if every trap were in whichever setting helps.
    graph.lay(arcs, backward=True)
    bound = Dijkstra(graph)
    bound.run(maze.end, -1, True)
    start = graph.node(maze.start, True)
    if not bound.reaches(start):
        return None
    bounds, hints = bound.times, bound.parents
    del bound
    graph.lay(arcs, backward=False)
    del arcs

    return require(METHODS, MazeTask(maze, graph, traps, bounds, hints, start, budget))


def rooms_reached(maze: Maze, max_states: int) -> tuple[set[int], bool]:
    """Return the rooms that can be walked to, and whether the search for them was complete."""
    traps = sorted(maze.trap_set - {maze.end})
    graph = Graph(maze.n + 1, traps)
    graph.lay(graph.arcs_of(maze.roads.numbers), backward=False)
    search = TrapAStar(graph, zeros("q", graph.nodes), zeros("i", graph.nodes), Budget(max_states))
    complete = False
    with suppress(BudgetError):
        search.run(graph.node(maze.start, True), -1)
        complete = True
    nodes = search.nodes_reached()
    return {node if node < graph.rooms else traps[node - graph.rooms] for node in nodes}, complete


def _by_hops(
    maze: Maze, graph: Graph, traps: list[int], bounds: memoryview, budget: Budget
) -> list[int] | None:
    """Return the roads of a quickest walk, by a search that stops only at traps and the ends."""
    rooms = list(dict.fromkeys([maze.end, maze.start, *traps]))
    kept = [*rooms, *range(graph.rooms, graph.nodes)]
    plain = Dijkstra(graph)
    hops = plain.contract(kept, len(rooms), [rooms.index(trap) for trap in traps])
    hop_bounds = zeros("q", len(kept))
    for index, node in enumerate(kept):
        hop_bounds[index] = bounds[node]
    search = TrapAStar(hops, hop_bounds, zeros("i", len(kept)), budget)
    start = hops.node(1, True)
    last = search.run(start, 0)
    if last < 0:
        return None
    stops = [kept[node] for node in search.steps_to(last)[1]]
    between = cache(plain.roads_between)
    return [road for tail, head in pairwise(stops) for road in between(tail, head)]


def _walk(maze: Maze, roads: Sequence[int] | None) -> Walk | None:
    if roads is None:
        return None
    numbers = maze.roads.numbers
    rooms = [maze.start]
    for road in roads:
        rooms.append(numbers[3 * road] + numbers[3 * road + 1] - rooms[-1])
    time = sum(numbers[3 * road + 2] for road in roads)
    if time > MAX_ROUTE:
        limit = f"the limit of {MAX_ROUTE:,}"
        raise InputError(f"the times along every route add up to more than {limit}")
    return Walk(time, tuple(rooms), tuple(roads))
