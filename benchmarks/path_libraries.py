"""Other path libraries, each set up in the quickest way that gives the right cost."""

from functools import partial

import nano_astar
import numpy as np
import pyastar2d
import tcod.path
from scipy.sparse import coo_array
from scipy.sparse.csgraph import dijkstra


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


def pyastar2d_on(costs):
    """Like each function below, this gives one function to find a path, and one for its cost."""
    weights = np.where(costs > 0, costs, np.inf).astype(np.float32)
    return partial(pyastar2d.astar_path, weights), lambda path: costs[*path[1:].T].sum(dtype=float)


def nano_astar_on(costs, diagonal=False):
    """It knows only walls and open cells."""
    walls = (costs == 0).astype(np.uint8)
    heuristic = "octile" if diagonal else "manhattan"
    find = partial(nano_astar.astar, walls, heuristic=heuristic, diagonal=diagonal)
    return find, lambda found: found[1]


def semita_on(grid):
    """It needs no set-up, always has eight directions, and runs only on Python 3.12 or later."""
    import semita

    return partial(semita.cheapest_path, grid.astype(bool)), lambda path: path.cost


def tcod_on(costs):
    """It reads the array anew for each query, so the array may change."""
    astar = tcod.path.AStar(costs, diagonal=0)
    return lambda start, goal: astar.get_path(*start, *goal), len


def tcod_with_diagonals_on(grid):
    graph = tcod.path.CustomGraph(grid.shape)
    padded, cost = np.pad(grid, 1), grid.astype(np.int8)
    for down, right in np.argwhere([[1, 1, 1], [1, 0, 1], [1, 1, 1]]) - 1:
        sides = np.roll(padded, -down, 0) & np.roll(padded, -right, 1)
        length = 114_243 if down and right else 80_782  # tcod has integer costs; these are √2 to 1
        graph.add_edge(
            (int(down), int(right)), length, cost=cost, condition=sides[1:-1, 1:-1].astype(np.int8)
        )
    graph.set_heuristic(cardinal=80_782, diagonal=114_243)

    def find(start, goal):
        finder = tcod.path.Pathfinder(graph)
        finder.add_root(start)
        finder.path_to(goal)
        return finder.distance[goal]

    return find, lambda distance: distance / 80_782
