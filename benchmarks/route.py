"""route() against path libraries. Each one's time includes building its graph from the array."""

import math
from functools import partial

import numpy as np
import pyastar2d
import tcod.path
from scipy.sparse import coo_array
from scipy.sparse.csgraph import dijkstra

from benchmarks import laser, measure
from benchmarks.measure import Timed, against, duration, row, table, timed
from statemaze import Router, fewest_turns, route
from statemaze import laser as puzzle
from tests import movingai


def with_scipy(costs, start, goal, turn_cost):
    """Dijkstra over (cell, axis), which is the smallest expanded graph that is right."""
    free, costs = costs > 0, costs.astype(float)
    node = 2 * np.arange(free.size, dtype=np.int32).reshape(free.shape)
    across, down = node[:, :-1][free[:, :-1] & free[:, 1:]], node[:-1][free[:-1] & free[1:]] + 1
    lows = np.concatenate([across, down, node[free]])
    highs = np.concatenate([across + 2, down + 2 * free.shape[1], node[free] + 1])
    tails, heads = np.concatenate([lows, highs]), np.concatenate([highs, lows])
    weights = np.where(tails // 2 == heads // 2, turn_cost, costs.ravel()[heads // 2])
    graph = coo_array((weights, (tails, heads)), shape=(2 * free.size,) * 2).tocsr()
    found = dijkstra(graph, indices=[node[start], node[start] + 1], min_only=True)
    return float(found[node[goal] : node[goal] + 2].min())


def with_tcod(costs, start, goal, turn_cost):
    """The same graph as layers, with tcod's own A* heuristic."""
    graph = tcod.path.CustomGraph((2, *costs.shape))
    layered, free = (
        np.stack([costs, costs]).astype(np.int8),
        np.stack([costs > 0] * 2).astype(np.int8),
    )
    for axis, moves in enumerate([[(0, 0, 1), (0, 0, -1)], [(0, 1, 0), (0, -1, 0)]]):
        here = np.zeros_like(free)
        here[axis] = 1
        for move in moves:
            graph.add_edge(move, 1, cost=layered, condition=here)
        graph.add_edge((1 - 2 * axis, 0, 0), turn_cost, cost=free, condition=here)
    graph.set_heuristic(cardinal=1)
    finder = tcod.path.Pathfinder(graph)
    for axis in 0, 1:
        finder.add_root((axis, *start))
    for axis in 0, 1:
        finder.resolve((axis, *goal))
    return float(finder.distance[:, goal[0], goal[1]].min())


def with_pyastar2d(costs, start, goal):
    weights = np.where(costs > 0, costs, np.inf).astype(np.float32)
    cells = pyastar2d.astar_path(weights, start, goal, allow_diagonal=False)
    return float(weights[tuple(cells[1:].T)].sum(dtype=float))


def ours(costs, start, goal, turn_cost=0):
    return timed(lambda: route(costs, start, goal, turn_cost).cost)


def main():
    free = ~laser.scattered(1000, 0.25)
    weighted = free * np.random.default_rng(2).integers(1, 10, free.shape)
    corners, field = ((0, 0), (999, 999)), np.ones_like(free)
    table("1000 × 1000, `turn_cost=5`", "statemaze", "SciPy", "tcod")
    for name, costs, ends in (
        ("25% walls, corner to corner", free, corners),
        ("the same, cell costs 1 to 9", weighted, corners),
        ("open field, corner to corner", field, corners),
        ("25% walls, ends 3 cells apart", free, ((0, 0), (0, 3))),
    ):
        mine = ours(costs, *ends, 5)
        peers = (timed(partial(peer, costs, *ends, 5), 3) for peer in (with_scipy, with_tcod))
        row(name, duration(mine.seconds), *(against(mine, peer) for peer in peers))

    table("1000 × 1000, no turn cost", "statemaze", "pyastar2d")
    for name, costs, ends in (
        ("25% walls, cell costs 1 to 9, corner to corner", weighted, corners),
        ("25% walls, all costs 1", free, corners),
        ("open field", field, corners),
        ("open field, along one row", field, ((500, 0), (500, 999))),
        ("25% walls, ends 3 cells apart", free, ((0, 0), (0, 3))),
    ):
        mine = ours(costs, *ends)
        row(
            name,
            duration(mine.seconds),
            against(mine, timed(partial(with_pyastar2d, costs, *ends))),
        )

    table("4000 × 4000, 25% walls", "`fewest_turns`", "`laser.solve`")
    walls = laser.scattered(4000, 0.25)
    board, grid = laser.board_of(walls), ~walls
    mine = timed(lambda: fewest_turns(grid, (0, 0), (3999, 3999)))
    row(
        "corner to corner",
        duration(mine.seconds),
        against(mine, timed(lambda: puzzle.solve(board).answer)),
    )

    table("`fewest_turns`, 100,000 × 50, winding", "one goal", "25,000 goals")
    winding = np.ones((100_000, 50), bool)
    winding[1:-500:4, :-1] = winding[3:-500:4, 1:] = False
    goals = np.argwhere(winding[-500:]) + np.array([99_500, 0])
    one, many = (timed(partial(fewest_turns, winding, (0, 0), each)) for each in (goals[0], goals))
    assert one.answer - 2 <= many.answer <= one.answer
    row(f"{many.answer:,} turns", duration(one.seconds), duration(many.seconds))

    table(
        "Moving AI map",
        "scenarios, all with the published length",
        "a query",
        "tcod, on every 20th",
    )
    for path in sorted(measure.CASES.glob("movingai/*.map")):
        moving_ai(path)


def moving_ai(path):
    grid, scenarios = movingai.read_map(path), list(movingai.read_scenarios(path))
    router = Router(grid, diagonal=True)

    def all_right(find, chosen):
        assert all(math.isclose(find(*ends), length, rel_tol=1e-5) for *ends, length in chosen)

    graph = tcod.path.CustomGraph(grid.shape)
    padded, cost = np.pad(grid, 1), grid.astype(np.int8)
    for down, right in np.argwhere([[1, 1, 1], [1, 0, 1], [1, 1, 1]]) - 1:
        sides = np.roll(padded, -down, 0) & np.roll(padded, -right, 1)
        length = 114_243 if down and right else 80_782  # tcod has integer costs; these are √2 to 1
        graph.add_edge(
            (int(down), int(right)), length, cost=cost, condition=sides[1:-1, 1:-1].astype(np.int8)
        )
    graph.set_heuristic(cardinal=80_782, diagonal=114_243)

    def by_tcod(start, goal):
        finder = tcod.path.Pathfinder(graph)
        finder.add_root(start)
        finder.path_to(goal)
        return finder.distance[goal] / 80_782

    def by_router(start, goal):
        return router.route(start, goal).cost

    every = timed(partial(all_right, by_router, scenarios), 1)
    some = scenarios[::20]
    mine, theirs = (
        Timed(None, timed(partial(all_right, find, some), 1).seconds / len(some))
        for find in (by_router, by_tcod)
    )
    row(
        path.stem,
        f"{len(scenarios):,}",
        duration(every.seconds / len(scenarios)),
        against(mine, theirs),
    )
