"""Many queries on one grid, against path libraries. Each side is set up once."""

import math
import sys
from functools import partial
from operator import attrgetter

import numpy as np

from benchmarks import laser, measure
from benchmarks.measure import Timed, against, duration, in_turn, row, table, timed
from benchmarks.path_libraries import (
    nano_astar_on,
    pyastar2d_on,
    semita_on,
    tcod_on,
    tcod_with_diagonals_on,
)
from statemaze import Router, route
from tests import movingai

COST = attrgetter("cost")


def main():
    moving_ai()
    small_grid()
    changing_grid()
    walled_in()


def compare(queries, *sides):
    """Our time for one path, and each peer's. A side finds a path, and afterwards its cost."""

    def each_query(find, cost_of):
        paths, seconds = timed(lambda: [find(start, goal) for start, goal in queries], 1)
        return Timed(math.fsum(map(cost_of, paths)), seconds / len(queries))

    mine, *theirs = in_turn(*(partial(each_query, *side) for side in sides))
    return duration(mine.seconds), *(against(mine, each) for each in theirs)


def joined_cells(costs):
    """The cells of a large region, between any two of which there is a path."""
    router = Router(costs)
    regions = (np.argwhere(router.costs(cell) < np.inf) for cell in np.argwhere(costs))
    return next(cells for cells in regions if len(cells) > costs.size / 2)


def as_queries(starts, goals):
    return list(zip(map(tuple, starts.tolist()), map(tuple, goals.tolist()), strict=True))


def moving_ai():
    headings = "scenarios, all with the published length", "a query"
    table("Moving AI map", *headings, "one `route`", "our own A*", "nano-astar", "tcod", "semita")
    for path in sorted(measure.CASES.glob("movingai/*.map")):
        grid, scenarios = movingai.read_map(path), list(movingai.read_scenarios(path))
        router = Router(grid, diagonal=True)
        for start, goal, length in scenarios:
            assert math.isclose(router.route(start, goal).cost, length, rel_tol=1e-5)
        uneven = np.pad(grid * 1, (0, 2))
        uneven[-1, -1] = 2  # one costly cell, out of reach, rules out jumps
        queries = [scenario[:2] for scenario in scenarios[::10]]
        peers = (
            (partial(route, grid, diagonal=True), COST),
            (Router(uneven, diagonal=True).route, COST),
            nano_astar_on(grid, diagonal=True),
            tcod_with_diagonals_on(grid),
            *([semita_on(grid)] if sys.version_info >= (3, 12) else []),
        )
        row(path.stem, f"{len(scenarios):,}", *compare(queries, (router.route, COST), *peers))


def small_grid():
    rng = np.random.default_rng(1)
    free = ~laser.scattered(40, 0.2)
    weighted = free * rng.integers(1, 10, free.shape)
    queries = as_queries(*rng.choice(joined_cells(free), (2, 5000)))
    table("40 × 40, 20% walls, 5,000 queries", "a query", "pyastar2d", "nano-astar")
    for name, costs in ("all costs 1", free), ("costs 1 to 9", weighted):
        peers = [pyastar2d_on(costs), *([nano_astar_on(costs)] if costs is free else [])]
        for way, find in ("`Router`", Router(costs).route), ("`route`", partial(route, costs)):
            row(f"{name}, {way}", *[*compare(queries, (find, COST), *peers), ""][:3])


def changing_grid():
    rng = np.random.default_rng(1)
    grid = (~laser.scattered(500, 0.1)).astype(np.int8)
    table("500 × 500, 3 cells change before each of 1,000 queries", "a query", "tcod")
    for name, span in ("ends up to 20 rows and columns apart", 20), ("any ends", 499):
        starts = rng.integers(0, 500, (1000, 2))
        goals = rng.integers(np.maximum(starts - span, 0), np.minimum(starts + span + 1, 500))
        costs = grid.copy()
        costs[*starts.T] = costs[*goals.T] = 1
        others = np.ones_like(costs)
        others[*starts.T] = others[*goals.T] = 0
        changes = [list(map(tuple, n)) for n in rng.choice(np.argwhere(others), (1000, 3)).tolist()]
        rounds = list(zip(changes, [0, 1] * 500, as_queries(starts, goals), strict=True))
        plays = by_router, by_tcod
        mine, theirs = in_turn(*(partial(timed, partial(play, costs, rounds), 1) for play in plays))
        mine, theirs = (Timed(run.answer, run.seconds / 1000) for run in (mine, theirs))
        row(name, duration(mine.seconds), against(mine, theirs))


def by_router(costs, rounds):
    router, found = Router(costs), []
    for cells, cost, ends in rounds:
        router.update(cells, cost)
        path = router.route(*ends)
        found.append(path.cost if path else 0)
    return found


def by_tcod(costs, rounds):
    costs, found = costs.copy(), []
    find, cost_of = tcod_on(costs)
    for cells, cost, ends in rounds:
        for cell in cells:
            costs[cell] = cost
        found.append(cost_of(find(*ends)))
    return found


def walled_in():
    rng = np.random.default_rng(1)
    costs = ~laser.scattered(1000, 0.25) * rng.integers(1, 10, (1000, 1000))
    cell, half = costs.copy(), costs.copy()
    cell[899:902, 899:902] = [[0, 0, 0], [0, 1, 0], [0, 0, 0]]
    half[:, 600] = 0
    table("1000 × 1000, ten queries with no route", "statemaze", "a whole search, ten times")
    for name, grid, goal in (
        ("a goal in walls", cell, (900, 900)),
        ("a long wall", half, (999, 999)),
    ):
        starts = rng.choice(np.argwhere(Router(grid).costs((0, 0)) < np.inf), 10)
        runs = [timed(partial(none_found, Router(grid), starts, goal), 1) for _ in range(5)]
        mine, router = min(runs), Router(grid)
        whole = timed(partial(none_reached, router, starts, goal), 1)
        row(name, duration(mine.seconds), against(mine, whole))


def none_found(router, starts, goal):
    return all(router.route(start, goal) is None for start in starts)


def none_reached(router, starts, goal):
    return all(router.costs(start)[goal] == np.inf for start in starts)
