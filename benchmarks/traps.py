"""Traps against the textbook search, and far past the judge's size."""

import json
import random
import sys
from functools import partial
from itertools import pairwise

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import dijkstra

from benchmarks import measure
from benchmarks.measure import Timed, against, answer_of, duration, row, table, timed
from statemaze import traps

LOAD = "import json, sys; json.load(open(sys.argv[1]))"


def scattered(n, roads, trap_count, seed=1):
    """A random maze. A ring through every room makes a route likely."""
    rng = np.random.default_rng(seed)
    ring = rng.permutation(n) + 1
    ends = np.vstack([np.c_[ring, np.roll(ring, 1)], rng.integers(1, n + 1, (roads - n, 2))])
    listed = np.c_[ends, rng.integers(1, 3001, roads)].tolist()
    return n, 1, n, listed, random.Random(seed).sample(range(2, n), trap_count)


def misleading(seed, has_exit=True):
    """A judge-size maze in which every trap setting is cheaper to reach than the end.

    The bound counts on a quick exit through trap 999, but no road leads into that trap, so it
    never fires. The other nine do, in every combination. The true exit is a chain of slow roads.
    """
    _, _, _, roads, listed = scattered(960, 2960, 9, seed)
    roads = [[source, target, 1 + time % 100] for source, target, time in roads]
    roads += [[999, 1, 1], [999, 1000, 1]]
    chain = [2, *range(961, 998), 1000] if has_exit else []
    roads += [[source, target, 3000] for source, target in pairwise(chain)]
    return 1000, 1, 1000, roads, [*listed, 999]


def with_scipy(n, start, end, roads, listed):
    bit = np.zeros(n + 1, np.int32)
    bit[listed] = 1 << np.arange(len(listed))
    roads = np.array(sorted(roads, key=lambda road: road[2]), np.int32)
    sources, targets, times = roads[np.unique(roads[:, :2], axis=0, return_index=True)[1]].T
    masks = np.arange(1 << len(listed), dtype=np.int32)[:, None]
    turned = (masks & bit[sources] > 0) != (masks & bit[targets] > 0)
    tails, heads = np.where(turned, targets, sources), np.where(turned, sources, targets)
    arcs = (masks * (n + 1) + tails).ravel(), ((masks ^ bit[heads]) * (n + 1) + heads).ravel()
    costs = np.broadcast_to(times, turned.shape).ravel().astype(float)
    graph = coo_array((costs, arcs), shape=(len(masks) * (n + 1),) * 2).tocsr()
    best = dijkstra(graph, indices=start)[end :: n + 1].min()
    return -1 if np.isinf(best) else int(best)


def compare(name, values):
    n, start, end, roads, listed = values
    numbers = [n, start, end, len(roads), len(listed), *np.ravel(roads), *listed]
    maze = traps.Maze(*values)
    plain = measure.textbook("traps")["solution"]
    ours, from_lists, *baselines = measure.in_turn(
        partial(timed, lambda: answer_of(traps.solve(maze)), 20),
        partial(timed, lambda: traps.solution(*values), 20),
        partial(measure.cpp, "traps", " ".join(map(str, numbers))),
        partial(timed, lambda: with_scipy(*values), 1),
        partial(timed, lambda: plain(*values)),
        rounds=3,
    )
    times = duration(ours.seconds), duration(from_lists.seconds)
    row(name, *times, *(against(from_lists, each) for each in baselines))


def main():
    table("traps, judge size", "`solve`", "`solution`", "C++", "SciPy", "Python")
    compare("misleading bound, slow exit", misleading(1))
    compare("another such maze", misleading(2))
    compare("misleading bound, no route", misleading(1, has_exit=False))
    compare("random", scattered(1000, 3000, 10))
    table("street grid", "rooms", "traps", "answer", "`solve`, within 2,000,000 states")
    for path in sorted(measure.OUR_CASES.glob("streets/*.json")):
        maze = traps.parse(path.read_bytes())
        walk, seconds = timed(partial(traps.solve, maze, 2_000_000))
        assert walk is None or traps.verify(maze, walk)
        known, answer = path.with_suffix(".out"), answer_of(walk)
        assert not known.exists() or answer == int(known.read_text())
        row(f"`{path.stem}`", f"{maze.n:,}", f"{len(maze.traps):,}", answer, duration(seconds))
    table("traps, whole command", "time", "peak memory", "answer", "`json.load` alone")
    for n, roads, count in (1000, 3000, 998), (10**5, 3 * 10**5, 30_000), (10**6, 3 * 10**6, 1000):
        path = measure.scratch("traps.json", json.dumps(scattered(n, roads, count)))
        run = measure.process(measure.STATEMAZE, "solve", "traps", path)
        maze = traps.parse(path.read_bytes())
        walk = traps.solve(maze)
        assert traps.verify(maze, walk)
        assert run.answer == str(answer_of(walk))
        name = f"{count:,} traps, {n:,} rooms, {roads:,} roads"
        loading = measure.process(sys.executable, "-c", LOAD, path)
        versus = against(run, Timed(run.answer, loading.seconds))
        row(name, duration(run.seconds), f"{run.megabytes:,.0f} MB", run.answer, versus)
