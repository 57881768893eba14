import copy
import dataclasses
import math
import pickle
import random
from fractions import Fraction

import brute
import movingai
import numpy as np
import pytest
from brute_routes import Rules
from support import compiled_only, failing_to_grow, listening, public_cases

from statemaze import InputError, Router, draw, fewest_turns, route

pytestmark = pytest.mark.kernel


def test_fewest_turns_is_the_lasers_answer():
    for seed in range(150):
        board = brute.random_board(random.Random(seed))
        grid = np.array([[char != "*" for char in row] for row in board.rows])
        assert fewest_turns(grid, board.source, board.target) == brute.fewest_mirrors(board)
    assert fewest_turns([[1, 1], [1, 0]], (0, 1), [(1, 1), (1, 0)]) == 1
    assert fewest_turns([[1, 1], [1, 0]], (0, 1), [(1, 0), (0, 1)]) == 0
    assert fewest_turns([[1, 1], [1, 0]], (0, 1), (1, 1)) is None


def test_any_dtype_order_or_stride_and_never_modified():
    plain = np.array([[1, 1, 1], [1, 0, 1], [0, 1, 1]])
    views = [plain.astype(dtype) for dtype in ("?", "i1", "u8", ">i4", "f2", ">f8", "g", "O")]
    views += [np.asfortranarray(plain), plain.repeat(2, 1)[:, ::2], plain[::-1].copy()[::-1]]
    views += [np.ma.masked_array(plain + 1 - plain, plain == 0), (plain.astype("u1") * 2).view("?")]
    for view in views:
        before = view.copy()
        view.flags.writeable = False
        assert route(view, np.array([1, 0]), (np.int8(2), 1), turn_cost=Fraction(1, 2)).cost == 7.5
        assert fewest_turns(view, (np.array(1), np.array(0)), (2, 1)) == 3
        assert (view == before).all()


def test_a_router_keeps_its_own_copy_of_the_grid():
    grid = np.ones((1, 3), bool)
    router = Router(grid)
    grid[0] = False
    assert router.route((0, 0), (0, 2)).cost == 2


@pytest.mark.parametrize("diagonal", [False, True])
@pytest.mark.parametrize("turn_cost", [1e15, 1e30, 1e300])
def test_a_huge_turn_cost_gives_the_shortest_of_the_straightest(turn_cost, diagonal):
    for seed in range(10):
        grid = np.random.default_rng(seed).integers(0, 5, (12, 12))
        grid[:2, :2] = grid[-2:, -2:] = 1
        large, huge = (route(grid, (0, 0), (11, 11), t, diagonal) for t in (1e4, turn_cost))
        assert (large is None) == (huge is None)
        if large:
            Rules(grid, turn_cost, diagonal).assert_walkable(huge, [(0, 0)], [(11, 11)])
            as_large = dataclasses.replace(huge, cost=large.cost)
            Rules(grid, 1e4, diagonal).assert_walkable(as_large, [(0, 0)], [(11, 11)])


def test_huge_costs_do_not_hide_a_path():
    grid = [[1, 0, 1], [1, 1, 1]]
    assert route(grid, (0, 0), (1, 2), turn_cost=1.5e308).cost == 1.5e308
    assert route(grid, (0, 0), (0, 2), turn_cost=1.5e308).turns == 2


def test_tiny_costs_stay_exact_beside_huge_ones():
    costs = Router([[1e290, 1e290, 1e300]], 1e-320).costs((0, 0))
    assert costs.tolist() == [[0, 1e290, 1e300 + 1e290]]
    grid = [[1, 3e-320, 1e308], [1e-320, 1e-320, 1e308]]
    path = route(grid, (0, 0), (1, 1), turn_cost=1e-320)
    assert (path.cost, path.cells.tolist()) == (3e-320, [[0, 0], [1, 0], [1, 1]])


def test_a_path_that_costs_more_than_any_float_is_still_the_cheapest():
    grid = [[1, 1.7e308, 1.7e308], [1e308, 1e308, 1e308], [0, 0, 0], [1, 1, 1]]
    path = route(grid, (0, 0), (1, 2))
    assert (path.cost, path.corners.tolist()) == (math.inf, [[0, 0], [1, 0], [1, 2]])
    assert route(grid, (0, 0), (3, 2)) is None
    for straight in None, (1, 2):
        assert route(grid, (0, 0), (3, 2), closest=True, straight=straight).cost == math.inf
    assert route([[1, 1e-310, 0, 1e300]], (0, 0), (0, 3), closest=True).cost == 1e-310


@pytest.mark.skipif(np.finfo(np.longdouble).max <= 1e308, reason="long doubles are doubles here")
def test_a_long_double_that_would_become_a_wall_is_refused():
    with pytest.raises(InputError, match=r"cell \(0, 1\) is outside"):
        route(np.array([[1, "1e400"]], np.longdouble), (0, 0), (0, 1))


def rugged(size):
    return 10 ** np.random.default_rng(0).uniform(0, 6, (size, size))


@pytest.mark.parametrize("error", [KeyboardInterrupt, MemoryError])
@pytest.mark.parametrize("successes", range(3))
def test_a_router_outlives_a_failure_to_grow(successes, error):
    router, truth = Router(rugged(40), 1, True), Router(rugged(40), 1, True).costs((20, 20))
    with failing_to_grow(successes, error), pytest.raises(error):
        router.costs((20, 20))
    assert np.array_equal(router.costs((20, 20)), truth)


@compiled_only
def test_a_router_outlives_ctrl_c():
    def interrupt(*_):
        raise KeyboardInterrupt

    router = Router(rugged(400))
    with listening(interrupt), pytest.raises(KeyboardInterrupt):
        router.route((0, 0), (399, 399))
    assert np.array_equal(router.costs((399, 0)), Router(rugged(400)).costs((399, 0)))


def through_read_only_buffers(thing):
    buffers = []
    data = pickle.dumps(thing, 5, buffer_callback=buffers.append)
    return pickle.loads(data, buffers=[bytes(buffer.raw()) for buffer in buffers])


@pytest.mark.parametrize(
    "copied",
    [copy.copy, copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x)), through_read_only_buffers],
)
def test_routers_and_routes_can_be_copied(copied):
    router = Router(rugged(6), 500, True)
    path = router.route((0, 0), (5, 5), "east")
    assert copied(router).route((0, 0), (5, 5), "east").cost == path.cost
    assert np.array_equal(copied(router).costs((2, 3)), router.costs((2, 3)))
    copied(router).update((5, 5), 0)
    assert router.route((0, 0), (5, 5))
    twin = copied(path)
    assert np.array_equal(twin.cells, path.cells)
    assert not twin.cells.flags.writeable
    assert not twin.corners.flags.writeable


@pytest.mark.parametrize("diagonal", ["never", 2, 1.0, np.float32(1), "1"])
def test_a_diagonal_that_is_no_boolean_is_a_warning(diagonal):
    grid = np.ones((2, 2))
    with pytest.warns(UserWarning, match="counts as True") as caught:
        paths = (
            route(grid, (0, 0), (1, 1), 0, diagonal),
            Router(grid, 0, diagonal).route((0, 0), (1, 1)),
        )
    assert [path.cost for path in paths] == [math.sqrt(2)] * 2
    assert [warning.filename for warning in caught] == [__file__] * 2


def test_cut_corners_without_diagonal_is_a_warning():
    grid = np.ones((2, 2))
    with pytest.warns(UserWarning, match="does nothing without diagonal") as caught:
        paths = (
            route(grid, (0, 0), (1, 1), cut_corners=True),
            Router(grid, cut_corners=True).route((0, 0), (1, 1)),
        )
    assert [path.cost for path in paths] == [2, 2]
    assert [warning.filename for warning in caught] == [__file__] * 2


def test_routes_are_equal_if_all_their_values_are():
    grid = np.ones((3, 3))
    path, twin = (route(grid, (0, 0), (0, 2)) for _ in range(2))
    assert (path, hash(path)) == (twin, hash(twin))
    changes = {"cost": 3, "cells": path.cells[::-1], "corners": path.cells, "reached": False}
    assert all(path != dataclasses.replace(path, **{key: changes[key]}) for key in changes)
    assert path != path.as_dict()


@pytest.mark.filterwarnings("error")
def test_any_plain_boolean_is_no_warning():
    values = True, np.True_, 1, False, 0, None
    costs = [route(np.ones((2, 2)), (0, 0), (1, 1), diagonal=value).cost for value in values]
    assert costs == [math.sqrt(2)] * 3 + [2] * 3


def test_of_many_goals_the_nearest_counts():
    for seed in range(30):
        rng = np.random.default_rng(seed)
        grid = rng.random((20, 20)) > 0.3
        grid[0, 0] = True
        goals = rng.integers(8, 20, (40, 2))
        turns = [fewest_turns(grid, (0, 0), goal) for goal in goals]
        least = min((count for count in turns if count is not None), default=None)
        assert fewest_turns(grid, (0, 0), goals) == least
        assert fewest_turns(grid, goals[grid[*goals.T]], (0, 0)) == least
        path = route(grid, (0, 0), goals.tolist())
        assert (path.cost if path else math.inf) == Router(grid).costs((0, 0))[*goals.T].min()


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"grid": [[1, 1], [1, math.nan]]}, r"cell \(1, 1\) is nan"),
        ({"grid": [[1, -2], [1, 1]]}, r"cell \(0, 1\) is -2"),
        ({"grid": [[1, None], [1, 1]]}, r"cell \(0, 1\) is None"),
        ({"grid": [["1", "1"]]}, "booleans or real numbers"),
        ({"grid": [[1, "x"]]}, r"cell \(0, 1\) is 'x'"),
        ({"grid": [1, 1]}, r"shape is \(2,\)"),
        ({"grid": [[1, 1], [1]]}, "row 1 has 1 cells"),
        ({"grid": np.broadcast_to(True, (10**6, 10**6))}, "past the limit"),
        ({"grid": [[0, 1], [1, 1]]}, r"start \(0, 0\) is on a wall"),
        ({"start": (-1, 0)}, r"start \(-1, 0\) is off the grid"),
        ({"start": (0.5, 0)}, "two whole numbers"),
        ({"goal": [(0, 0), (2, 0)]}, r"goal \(2, 0\) is off the grid"),
        ({"goal": np.where(np.eye(2))}, "argwhere"),
        ({"goal": [(0, 0)] * 99 + [(-1, 0)]}, r"goal \(-1, 0\) is off the grid"),
        ({"goal": [(0, 0)] * 99 + [(0.5, 0)]}, "two whole numbers"),
        ({"diagonal": np.ones(2)}, "True or False"),
        ({"facing": []}, "facing cannot be"),
        ({"goal": 3}, "a cell or a list"),
        ({"start": [(0, 0), (1, 1)], "grid": [[1, 1], [1, 0]]}, r"start \(1, 1\) is on a wall"),
        ({"start": []}, "start has no cell"),
        ({"goal": np.ones((2, 3), bool)}, r"mask of shape \(2, 3\)"),
        ({"goal": np.eye(3), "grid": np.ones((3, 3))}, "boolean dtype"),
        ({"arriving": "est"}, "arriving cannot be"),
        ({"max_cost": -1}, "max_cost must be a number from 0 up"),
        ({"max_cost": math.nan}, "max_cost must be"),
        ({"straight": (1, 3), "diagonal": True}, "cannot be used with diagonal"),
        ({"straight": 3}, r"must be \(least, most\)"),
        ({"straight": (3, 2)}, r"cannot be \(3, 2\)"),
        ({"straight": (1.5, 2)}, "whole number"),
        ({"turn_cost": -1}, "from 0 up"),
        ({"turn_cost": math.inf}, "finite"),
        ({"turn_cost": math.nan}, "finite"),
        ({"facing": "nort"}, "did you mean 'north'"),
    ],
)
def test_bad_arguments_are_named(changes, cause):
    with pytest.raises(InputError, match=cause):
        route(**{"grid": np.ones((2, 2)), "start": (0, 0), "goal": (1, 1), **changes})


def test_a_path_is_drawn_over_its_grid():
    grid = [[1, 1, 1], [9, 0, 1]]
    picture = draw(grid, route(grid, (0, 0), (1, 2), turn_cost=5))
    assert "costs 8, with 1 turn" in picture.svg()
    assert "0 S───┐\n1 &&██G" in str(picture)
    assert "0 S~██·" in str(draw([[1, 0, 1]], None, start=(0, 0)))
    assert "2 open cells" in str(draw([[1, 0, 1]]))


@compiled_only
@pytest.mark.parametrize("path", public_cases("movingai", "*.map"))
def test_moving_ai_scenarios(path):
    router = Router(movingai.read_map(path), diagonal=True)
    for start, goal, length in list(movingai.read_scenarios(path))[::40]:
        assert router.route(start, goal).cost == pytest.approx(length, rel=1e-5)


def test_one_call_leaves_nothing_for_the_next():
    for seed in range(60):
        grid = np.random.default_rng(seed).integers(0, 2 + seed % 3, (9, 9))
        grid[4, 4] = 1
        path = route(grid, (4, 4), (0, 8), diagonal=True)
        truth = Rules(grid, diagonal=True).least_costs([(4, 4)])[0, 8]
        assert (path.cost if path else math.inf) == pytest.approx(truth)
