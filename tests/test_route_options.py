"""Each option of a route, in every combination, against a plain search."""

import itertools
import json
import math
import random
from collections import Counter

import numpy as np
import pytest
from brute_routes import HEADINGS, Rules, closest_ends
from support import compiled_only, listening

from statemaze import InputError, Router, draw, fewest_turns, route
from statemaze.grid.nearest import nearest_cells

pytestmark = pytest.mark.kernel
COSTS = [
    lambda rng: 1,
    lambda rng: 1.1,
    lambda rng: rng.randint(1, 9),
    lambda rng: 10 ** rng.uniform(-6, 6),
]
MOVES = [
    {},
    {"diagonal": True},
    {"diagonal": True, "cut_corners": True},
    {"straight": (1, 1)},
    {"straight": (1, 3)},
    {"straight": (2, 4)},
    {"straight": (3, 99)},
]


def random_grid(rng, height, width, cost):
    walls = rng.choice([0, 0.1, 0.25, 0.45])
    return [
        [rng.choice([0, math.inf]) if rng.random() < walls else cost(rng) for _ in range(width)]
        for _ in range(height)
    ]


def mask_of(cells, shape):
    mask = np.zeros(shape, bool)
    mask[*np.transpose(cells)] = True
    return mask


def check_queries(rng, router, rules, outcomes):
    shape = np.shape(rules.grid)
    cells = list(np.ndindex(shape))
    starts = rng.choices([each for each in cells if rules.is_open(*each)], k=rng.choice([1, 1, 3]))
    start = rng.choice([starts, mask_of(starts, shape)])
    turns = {name: rng.choice([None, rng.choice([*HEADINGS])]) for name in ("facing", "arriving")}
    truth = rules.least_costs(starts, **turns)
    max_cost = rng.choice([None, rng.choice(truth[truth < np.inf]) * rng.uniform(0.9, 1.1)])
    truth[truth > (math.inf if max_cost is None else max_cost)] = np.inf
    np.testing.assert_allclose(router.costs(start, max_cost=max_cost, **turns), truth, rtol=1e-12)
    for count, closest in itertools.product([1, 1, 3, 20], [False, True]):
        goals = rng.choices(cells, k=count)
        goal = rng.choice([goals, mask_of(goals, shape)])
        path = router.route(start, goal, max_cost=max_cost, closest=closest, **turns)
        ends = closest_ends(truth, goals) if closest else goals
        best = min((truth[end] for end in ends), default=math.inf)
        assert (path is None) == math.isinf(best)
        if path:
            assert path.cost == pytest.approx(best, rel=1e-12)
            assert path.reached == any(truth[goal] < np.inf for goal in goals)
            rules.assert_walkable(path, starts, ends, **turns)
        outcomes[path and path.reached] += 1


@pytest.mark.parametrize("moves", MOVES, ids=str)
@pytest.mark.parametrize("turn_cost", [0, 0.001, 1, 5, 1e6])
def test_queries_between_updates_match_a_plain_search(turn_cost, moves):
    outcomes = Counter()
    for seed in range(20):
        rng = random.Random(f"{seed} {turn_cost} {moves}")
        cost = rng.choice(COSTS)
        grid = random_grid(rng, rng.randint(1, 8), rng.randint(1, 8), cost)
        grid[0][0] = cost(rng)
        router, rules = Router(grid, turn_cost, **moves), Rules(grid, turn_cost, **moves)
        for _ in range(3):
            check_queries(rng, router, rules, outcomes)
            cells = rng.choices(list(np.ndindex(np.shape(grid))), k=3)
            costs = [rng.choice([0, cost(rng), cost(rng), rng.choice(COSTS)(rng)]) for _ in cells]
            router.update([*cells, (0, 0)], [*costs, grid[0][0]])
            for (row, column), new in zip([*cells, (0, 0)], [*costs, grid[0][0]], strict=True):
                grid[row][column] = new
    assert min(outcomes[each] for each in (None, False, True)) > 10


@pytest.mark.parametrize("moves", MOVES[:5], ids=str)
def test_walls_that_come_and_go_between_long_searches(moves):
    """Only a long search floods the grid, and what a flood found must not outlive an update."""
    rng, outcomes = random.Random(str(moves)), Counter()
    grid = [[rng.randint(1, 9) if column != 28 else 0 for column in range(32)] for _ in range(28)]
    router, rules = Router(grid, 1, **moves), Rules(grid, 1, **moves)
    for cost in 0, 3, 0, 1, 0:
        start = rng.randrange(28), rng.randrange(9)
        grid[9][28] = cost
        router.update((9, 28), cost)
        truth = rules.least_costs([start], facing=None, arriving=None)
        for _ in range(6):
            goal = rng.randrange(28), rng.randrange(25, 32)
            path = router.route(start, goal)
            assert (path.cost if path else math.inf) == pytest.approx(truth[goal])
            outcomes[path is None] += 1
    assert min(outcomes[True], outcomes[False]) > 5


@compiled_only
@pytest.mark.parametrize("moves", MOVES[:3], ids=str)
@pytest.mark.parametrize("shape", [(3, 700), (700, 2), (62, 62), (130, 300)])
def test_jumps_and_floods_over_many_words_match_single_moves(shape, moves):
    """`costs` never jumps or floods, and is compared with a plain search above."""
    outcomes = Counter()
    for walls in 0, 0.002, 0.02, 0.2, 0.4, 0.6:
        rng = np.random.default_rng(1)
        grid = rng.random(shape) >= walls
        router = Router(grid, **moves)
        for _ in range(12):
            starts = rng.choice(np.argwhere(grid), rng.choice([1, 3]))
            truth = router.costs(starts)
            for count in 1, 1, 1, 2, 30:
                goals = rng.integers(0, shape, (count, 2))
                path = router.route(starts, goals)
                assert (path.cost if path else math.inf) == pytest.approx(truth[*goals.T].min())
                outcomes[path is None] += 1
            cells, is_open = rng.integers(0, shape, (20, 2)), rng.random(20) >= walls
            router.update(cells, is_open)
            grid[*cells.T] = is_open
            if path:
                assert np.abs(np.diff(path.cells, axis=0)).max(initial=1) == 1
    assert min(outcomes[True], outcomes[False]) > 10


@pytest.mark.parametrize("moves", MOVES[:3], ids=str)
def test_jumps_give_legal_paths(moves):
    for seed in range(30):
        rng = random.Random(seed)
        grid = random_grid(rng, rng.randint(2, 12), rng.randint(10, 25), lambda _: 2.5)
        grid[0][0] = 2.5
        check_queries(rng, Router(grid, **moves), Rules(grid, **moves), Counter())


def test_the_nearest_cells_are_those_of_least_distance():
    for seed in range(200):
        rng = np.random.default_rng(seed)
        stride = rng.integers(1, 30)
        cells, goals = (rng.integers(0, 20 * stride, rng.choice([1, 5, 60])) for _ in "ab")
        cells = np.unique(cells)
        squares = sum(
            np.subtract.outer(*parts) ** 2
            for parts in zip(np.divmod(cells, stride), np.divmod(goals, stride), strict=True)
        ).min(axis=1)
        assert np.array_equal(nearest_cells(cells, goals, stride), cells[squares == squares.min()])


@pytest.mark.parametrize("moves", MOVES[:5], ids=str)
@pytest.mark.parametrize("turn_cost", [0, 0.3, 1e30])
def test_a_cost_that_was_reported_is_within_itself(turn_cost, moves):
    for seed in range(8):
        rng = random.Random(seed)
        grid = random_grid(rng, 9, 9, rng.choice([lambda _: 0.1, lambda r: r.randint(1, 3) / 10]))
        grid[0][:2] = grid[1][:2] = 0.1, 0.1
        router = Router(grid, turn_cost, **moves)
        field = router.costs((0, 0))
        for goal in np.argwhere(field < np.inf)[1::5]:
            for limit in field[*goal], router.route((0, 0), goal).cost:
                assert router.route((0, 0), goal, max_cost=limit).cost <= limit
                assert router.costs((0, 0), max_cost=limit)[*goal] <= limit
            assert router.route((0, 0), goal, max_cost=np.nextafter(field[*goal], 0)) is None


def states_searched(query, *arguments, **options):
    """To within a slice."""
    counts = [0]
    with listening(lambda _, done, __: counts.append(done)):
        query(*arguments, **options)
    return max(counts)


@compiled_only
@pytest.mark.parametrize("diagonal", [False, True])
@pytest.mark.parametrize("turn_cost", [0, 0.001, 5])
@pytest.mark.parametrize("goal", [(399, 399), (399, 123), [(0, 399), (399, 50)]], ids=str)
def test_open_ground_is_crossed_without_a_search(goal, turn_cost, diagonal):
    grid = np.full((400, 400), 1.1)
    grid[200, 0] = 7  # no jumps
    router = Router(grid, turn_cost, diagonal)
    for arriving in None, "west":
        assert states_searched(router.route, (1, 1), goal, arriving=arriving) < 5000


@compiled_only
def test_two_far_crowds_of_goals_are_not_taken_for_one():
    goals = [(0, column) for column in range(30)] + [(399, 399)]
    assert states_searched(route, np.ones((400, 400)), (200, 200), goals, 2) < 5000


@compiled_only
@pytest.mark.parametrize("cost", [1, 1.1])
def test_long_runs_do_not_cover_the_same_ground_again(cost):
    router = Router(np.full((300, 300), cost), 2, straight=(1, 90))
    assert states_searched(router.route, (0, 0), (299, 100)) < 10 * 300 * 100


@compiled_only
@pytest.mark.parametrize("max_cost", [None, 20, 1e9])
@pytest.mark.parametrize("closest", [False, True])
def test_a_walled_in_goal_does_not_cost_the_whole_grid(closest, max_cost):
    grid = np.random.default_rng(0).integers(1, 10, (400, 400))
    grid[19:22, 19:22] = [[0, 0, 0], [0, 1, 0], [0, 0, 0]]
    router = Router(grid)
    for _ in range(2):
        options = {"closest": closest, "max_cost": max_cost}
        assert states_searched(router.route, (0, 0), (20, 20), **options) < 5000
        assert router.route((0, 0), [(20, 20), (399, 399)])


def test_a_half_turn_from_a_diagonal_facing_is_not_rounded():
    for seed in range(60):
        grid = np.random.default_rng(seed).integers(1, 4, (5, 5))
        truth = Rules(grid, 1).least_costs([(2, 2)], "northeast", "southwest")
        for goal in (0, 0), (4, 3), (3, 0):
            path = route(grid, (2, 2), goal, 1, facing="northeast", arriving="southwest")
            assert path.cost == truth[goal]


def test_a_run_may_pass_over_the_goal():
    path = route([[1] * 5, *[[0, 1, 1, 1, 1]] * 3], (0, 0), (0, 1), straight=(3, 4))
    assert path.corners.tolist() == [[0, 0], [0, 4], [3, 4], [3, 1], [0, 1]]
    assert route(np.ones((1, 5)), (0, 0), (0, 1), straight=(3, 4)) is None


@pytest.mark.parametrize("straight", [(0, 9), [1, None], (1, math.inf), np.array([1, 10**12])])
def test_a_run_may_be_unbounded(straight):
    assert route(np.ones((3, 9)), (0, 0), (2, 8), 1, straight=straight).cost == 11


def test_the_walls_in_a_mask_are_left_out():
    grid, mask = np.array([[0, 1, 1], [1, 0, 1]]), [[True, False, False], [True, True, True]]
    assert route(grid, mask, (0, 1)).cells.tolist() == [[1, 2], [0, 2], [0, 1]]
    assert route(grid, (0, 1), mask).cost == 2
    assert fewest_turns(grid, mask, (0, 1)) == fewest_turns(grid, (0, 1), mask) == 1


def test_two_cells_are_no_mask_on_a_grid_of_their_shape():
    assert route(np.ones((2, 2)), (0, 0), np.array([[1, 1], [0, 1]])).cells[-1].tolist() == [0, 1]


@pytest.mark.parametrize(
    ("cells", "cost", "cause"),
    [
        ([(0, 1), (5, 5)], 0, r"cell \(5, 5\) is off the grid"),
        ([(0, 1), (1, 0)], [0, -1], "cost cannot be"),
        ([(0, 1), (1, 0)], [0, 0, 0], "one for each"),
        ((0, 1), math.nan, "cost cannot be"),
        ((0, 1), "0", "cost cannot be"),
        ((0, 1), None, "cost cannot be"),
        (np.ones((3, 2), bool), 0, "mask of shape"),
    ],
)
def test_a_bad_update_changes_nothing(cells, cost, cause):
    router = Router(np.ones((2, 2)))
    with pytest.raises(InputError, match=cause):
        router.update(cells, cost)
    assert router.costs((0, 0)).tolist() == [[0, 1], [1, 2]]


@pytest.mark.parametrize("wall", [0, False, math.inf, np.False_, np.float32(0), [0]])
def test_an_update_takes_what_a_grid_does(wall):
    grid = np.ones((1, 3), bool)
    router = Router(grid)
    router.update([], 5)
    router.update([], [])
    router.update((0, 1), wall)
    assert router.route((0, 0), (0, 2)) is None
    router.update(grid, 0.25)
    assert router.route((0, 0), (0, 2)).cost == 0.5
    assert grid.all()


def test_a_route_as_json():
    path = route([[1, 1, 0], [0, 1, 0]], (0, 0), (1, 2), closest=True)
    cells = [[0, 0], [0, 1], [1, 1]]
    expected = {"cost": 2, "cells": cells, "corners": cells, "turns": 1, "reached": False}
    assert json.loads(json.dumps(path.as_dict())) == expected
    assert "as near to the goal as it can" in draw(np.ones((2, 3)), path).svg()


def test_several_paths_are_drawn_in_their_own_colours():
    grid = np.ones((2, 4))
    picture = draw(grid, [route(grid, (0, 0), (0, 3)), None, route(grid, (1, 3), (1, 1))])
    assert "2 paths, at a cost of 5 in all. No route for 1 more." in str(picture)
    assert "0 S─────G\n1 · G───S" in str(picture)
    assert "sm-stroke-blue" in picture.svg().split("<polyline")[2]
    assert "Path 3 costs 2" in picture.html()
