import dataclasses
import json
import random

import brute
import brute_levels
import pytest
from support import EXAMPLES, answer_of, compiled_only, invoke, public_cases

from statemaze import BudgetError, InputError, draw, levels
from statemaze.kernels.runtime import is_compiled
from statemaze.levels import Level, Rules, Tile

pytestmark = pytest.mark.kernel
VAULT, CELLAR = EXAMPLES / "levels" / "vault.toml", EXAMPLES / "levels" / "cellar.toml"


def assert_audited_right(level, like=None):
    ours, truth = levels.audit(level), brute_levels.audit(like or level)
    assert ours.answer == truth["answer"], level
    assert not ours.solution or levels.verify(level, ours.solution)
    assert (ours.stuck and len(ours.stuck.actions)) == truth["depth"], level
    assert not ours.stuck or truth["locks"](ours.stuck.actions)
    assert list(ours.unreached) == truth["unreached"], level
    assert list(ours.skippable) == truth["skippable"], level
    return ours


@pytest.mark.parametrize("first", [0, 1000])
def test_the_whole_audit_matches_the_brute_force(first):
    seeds = range(first, first + 700)
    audits = [assert_audited_right(brute_levels.random_level(random.Random(s))) for s in seeds]
    assert sum(bool(audit.stuck and audit.answer) for audit in audits) > 20


@pytest.mark.parametrize("idle", [29, 31, 200])
def test_memories_of_many_words(idle):
    """Flags that are read and never set push the ones that matter into later words."""
    for seed in range(120):
        level = brute_levels.random_level(random.Random(seed))
        needs = [*(f"!idle{number}" for number in range(idle)), *level.rules.goal_needs]
        rules = dataclasses.replace(level.rules, goal_needs=needs)
        assert_audited_right(dataclasses.replace(level, rules=rules), like=level)


@pytest.mark.skipif(is_compiled(), reason="a compiled kernel's constants cannot be patched")
def test_keys_too_large_for_the_table_of_bits(monkeypatch):
    monkeypatch.setattr("statemaze.levels.engine.search_tree.SMALL_KEYS", 64)
    for seed in range(300):
        level = brute_levels.random_level(random.Random(seed))
        tiles = {name: dataclasses.replace(tile, cost=0) for name, tile in level.tiles.items()}
        rules = dataclasses.replace(level.rules, step=1, turn=0, wait=1)
        level = dataclasses.replace(level, tiles=tiles, rules=rules)
        assert answer_of(levels.solve(level)) == brute_levels.audit(level)["answer"]


def test_a_turned_tile_changes_only_directions():
    assert levels.solve(Level(["S<G"], turned_tiles={(0, 1): Tile(one_way="east")})).answer == 2
    for cell, tile in ((0, 1), Tile()), ((-1, 1), Tile(one_way="east")), ((1, 2), Tile()):
        with pytest.raises(InputError, match="turned tile"):
            Level(["S<G", "."], turned_tiles={cell: tile})


def test_a_laser_board_as_a_level():
    for seed in range(100):
        board = brute.random_board(random.Random(seed))
        text = "\n".join(board.rows).replace("*", "#").replace("C", "S", 1).replace("C", "G")
        level = Level(text, rules=Rules(step=0, turn=1))
        assert answer_of(levels.solve(level)) == brute.fewest_mirrors(board)


def test_more_cells_in_doubt_than_one_pass_holds():
    level = Level(["S" + "k" * 100 + "G", "#" * 70 + "..."], {"k": Tile(pickup="gem")})
    assert levels.audit(level).skippable == ((0, 71),)


def test_items_that_nothing_takes_cost_no_states():
    level = Level(["S" + "k" * 9, *["k" * 10] * 8, "k" * 9 + "G"], {"k": Tile(pickup="gem")})
    assert levels.audit(level, max_states=100).answer == 18


def test_patrols_whose_period_passes_64_bits():
    primes = [n for n in range(2, 90) if all(n % d for d in range(2, n))]
    patrols = [[(0, 1)] + [(1, 0)] * (prime - 1) for prime in primes]
    level = Level(["S..G", "."], patrols=patrols)
    assert levels.solve(level).answer == 3
    with pytest.raises(BudgetError):
        levels.audit(level, max_states=5000)


def test_the_largest_costs_and_counts():
    most = 10**9
    level = Level(["Sk" + "t" * 30 + "G"], {"k": Tile(pickup="c"), "t": Tile(toll="c", cost=most)})
    level = dataclasses.replace(level, rules=Rules(step=most, items={"c": most}))
    assert levels.solve(level).answer == 62 * most


@compiled_only
def test_a_spent_budget_exits_3():
    text = 'format = 1\nmap = """\nSooooooo#G\n' + "oooooooo\n" * 7 + '"""\ntiles.o.once = true'
    for command in ["solve", "level"], ["audit"]:
        done = invoke(*command, "-", "--max-states", 100_000, stdin=text)
        assert (done.exit_code, done.stdout) == (3, "")


@pytest.mark.filterwarnings("ignore:.*needed and never set")
@pytest.mark.parametrize("path", public_cases("levels", "*.toml"))
def test_public_levels(path):
    if path.stem == "aoc2019_18_sample4" and not is_compiled():
        pytest.skip("too large for interpreted kernels")
    level = levels.load(path)
    solution = levels.solve(level)
    assert (-1 if solution is None else solution.answer) == int(
        path.with_suffix(".out").read_text()
    )
    assert levels.verify(level, solution)


def test_the_report_speaks_a_designers_language(tmp_path):
    done = invoke("audit", VAULT, "-o", tmp_path / "lock.html")
    assert done.exit_code == 1
    sentence = "moves the level cannot be won; the last one spent the key at row 2, column 5"
    assert sentence in done.stdout
    assert sentence in (tmp_path / "lock.html").read_text(encoding="utf-8")
    assert "row 1, column 7: the gem" in done.stdout
    assert (
        json.loads(invoke("audit", VAULT, "--json").stdout)
        == levels.audit(levels.load(VAULT)).as_dict()
    )


def test_one_bad_file_does_not_stop_the_others(tmp_path):
    files = [str(path) for path in (CELLAR, tmp_path / "gone.txt", VAULT)]
    assert invoke("audit", CELLAR, CELLAR).exit_code == 0
    assert invoke("audit", VAULT, CELLAR).exit_code == 1
    done = invoke("audit", *files)
    assert done.exit_code == 2
    assert [line.split()[1] for line in done.stdout.splitlines()] == ["ok", "ERROR", "BROKEN"]
    rows = [json.loads(line) for line in invoke("audit", *files, "--json").stdout.splitlines()]
    assert [row["file"] for row in rows] == files
    assert ["error" in row for row in rows] == [False, True, False]


def test_a_users_text_stays_text():
    nasty = "</script><b>&\x1b[2J[bold]\ud800"
    tiles = {
        "<": Tile(pickup=nasty, sets=[nasty]),
        "\x1b": Tile(unlock=nasty),
        "벽": Tile(once=True),
    }
    picture = draw(Level(["S<\x1b벽G"], tiles, name=nasty))
    for output in picture.svg(), picture.html():
        assert "<b>" not in output
        assert b"\x1b" not in output.encode()
    assert "</script><b>&\\x1b[2J[bold]" in picture.text()
    assert "\x1b" not in picture.text()
    assert picture.text(ascii=True).isascii()
