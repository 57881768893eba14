"""The searches by hops and by pushes."""

import random

import brute_levels
import pytest
from level_checks import as_if_large
from support import answer_of, compiled_only

from statemaze import BudgetError, InputError, levels
from statemaze.core.portfolio import choosing
from statemaze.kernels.budget import Budget
from statemaze.levels import Level, Rules, Tile
from statemaze.levels.engine.compile.padded_grid import PaddedGrid
from statemaze.levels.engine.compile.tables import Tables
from statemaze.levels.engine.search.moves import by_single_moves

pytestmark = pytest.mark.kernel
SOKOBAN = {"$": Tile(crate=True), "p": Tile(plate="p"), "*": Tile(crate=True, plate="p")}


def scattered(rng, height, width, walls, things):
    cells = rng.choices(".#", [1, walls], k=height * width)
    for name, at in zip(things, rng.sample(range(len(cells)), len(things)), strict=True):
        cells[at] = name
    return ["".join(cells[at : at + width]) for at in range(0, len(cells), width)]


def open_level(rng):
    """Mostly floor, so that it has walks, and with errands for the lower bound."""
    tiles = {name: brute_levels.random_keys(rng) for name in "abcdTU"}
    for keys in tiles.values():
        for key in "patrol", "crate", "plate":
            keys.pop(key, None)
    tiles["a"] |= {"pickup": "coin"}
    tiles["b"] |= {rng.choice(["sets", "toggles"]): ["y"]}
    tiles["T"] |= {"teleport": rng.choice("TU"), "bump": False}
    tiles["m"] = {"cost": rng.choice([0, 3])}
    portals = rng.choice(["", "T" + tiles["T"]["teleport"]])
    things = "Saaabbccdmmmm" + rng.choice(["", "G", "GG"]) + portals
    rules = {"step": rng.choice([0, 1, 1, 2]), "turn": rng.choice([0, 0, 3]), "items": {"i": 1}}
    rules |= {"goal_holds": {"coin": rng.choice(["all", "all", 2])}, "goal_needs": ["y"]}
    return Level(scattered(rng, rng.randint(4, 9), 8, 0.2, things), tiles, rules)


def assert_solved_right(level):
    with as_if_large() as answered:
        solution = levels.solve(level)
    assert not answered["moves"]
    plain = by_single_moves(Tables(PaddedGrid(level)), Budget(None))
    assert answer_of(solution) == answer_of(plain), level
    assert not solution or levels.verify(level, solution)
    return solution


def test_hops_match_single_moves():
    solved = 0
    for seed in range(400):
        try:
            level = open_level(random.Random(seed))
        except InputError:
            continue
        solved += bool(assert_solved_right(level))
    assert solved > 100


def test_hops_where_no_way_matters():
    tiles = {"k": Tile(pickup="key"), "D": Tile(unlock="key"), "t": Tile(toggles=["x"])}
    rules = Rules(step=2, goal_needs=["x"], goal_holds={"key": 2})
    maps = (scattered(random.Random(seed), 9, 9, 0.3, "SGkkkDDDtt") for seed in range(100))
    assert sum(bool(assert_solved_right(Level(rows, tiles, rules))) for rows in maps) > 30


@pytest.mark.parametrize("goal", ["", "G"], ids=["by pushes", "by hops"])
def test_crates_match_the_brute_force(goal):
    solved = 0
    for seed in range(300):
        rng = random.Random(seed)
        things = "S" + rng.choice(["$p", "$p*", "$$pp"]) + goal
        rules = Rules(goal_needs=["p"], step=rng.choice([1, 1, 3]))
        level = Level(scattered(rng, 4, 5, 0.05, things), SOKOBAN, rules)
        solution = assert_solved_right(level)
        if seed < 12:
            assert answer_of(solution) == brute_levels.audit(level)["answer"]
        solved += bool(solution)
    assert solved > 10


@compiled_only
def test_pushes_match_single_moves_on_larger_boards():
    solved = 0
    for seed in range(60):
        rng = random.Random(seed)
        inner = scattered(rng, 4, 6, 0.15, "S$$ppp$")
        rows = ["." * 8, *(f".{row}." for row in inner), "." * 8]
        solved += bool(assert_solved_right(Level(rows, SOKOBAN, Rules(goal_needs=["p"]))))
    assert solved > 20


def test_a_tour_of_thirty_coins_needs_few_states():
    rows = ["S" + "c.." * 10, "." * 31, "." + "c.." * 10, "." * 31, "G" + "c.." * 10]
    level = Level(rows, {"c": Tile(pickup="coin")}, Rules(goal_holds={"coin": 3}))
    assert levels.solve(level, max_states=2000).answer == 6
    row = Level(["S" + "c." * 30, "." * 61], level.tiles, Rules(goal_holds={"coin": "all"}))
    assert levels.solve(row, max_states=5000).answer == 59


def test_both_keep_to_the_budget():
    rng = random.Random(1)
    coins = Level(
        scattered(rng, 20, 20, 0, "S" + "c" * 40),
        {"c": Tile(pickup="coin")},
        Rules(goal_holds={"coin": "all"}),
    )
    rows = ["S.......", ".$.$.$..", "........", "..$.$...", "...ppppp"]
    for level in coins, Level(rows, SOKOBAN, Rules(goal_needs=["p"])):
        with pytest.raises(BudgetError, match="2,000 states"):
            levels.solve(level, max_states=2000)


@pytest.mark.parametrize("coins", [0, 20])
def test_a_map_crowded_with_stops_is_still_searched_move_by_move(coins):
    """Hops would save nothing there, and their states are larger."""
    rows = ["Skkk" + "." * 16, *[".>" * 10, "." * 20] * 8, "DDDD".ljust(20, "#")]
    rows += [*"c" * coins, "G"]
    tiles = {"k": Tile(pickup="key"), "D": Tile(unlock="key"), "c": Tile(pickup="coin")}
    level = Level(rows, tiles, Rules(turn=1, goal_holds={"coin": "all"}))
    with choosing(skip=["hops"]):
        assert levels.solve(level).answer == 20 + 3 + coins
