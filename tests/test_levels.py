import copy
import dataclasses
import json
import pickle
import random
from contextlib import suppress

import brute
import brute_levels
import pytest
from level_checks import assert_audited_right
from support import EXAMPLES, answer_of, compiled_only, invoke, listening, public_cases

from statemaze import BudgetError, InputError, draw, levels
from statemaze.kernels.budget import Budget
from statemaze.kernels.runtime import is_compiled
from statemaze.levels import Level, Rules, Tile
from statemaze.levels.engine.compile.padded_grid import PaddedGrid
from statemaze.levels.engine.compile.tables import Tables
from statemaze.levels.engine.queries import audit_within

pytestmark = pytest.mark.kernel
VAULT, CELLAR = EXAMPLES / "levels" / "vault.toml", EXAMPLES / "levels" / "cellar.toml"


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


def test_keys_too_large_for_the_table_of_bits():
    """A small budget has a small table, and a long row of wall makes the keys large."""
    solved = 0
    for seed in range(300):
        level = brute_levels.random_level(random.Random(seed))
        tiles = {name: dataclasses.replace(tile, cost=0) for name, tile in level.tiles.items()}
        rules = dataclasses.replace(level.rules, step=1, turn=0, wait=1)
        level = dataclasses.replace(level, tiles=tiles, rules=rules)
        wide = dataclasses.replace(level, rows=[*level.rows, "#" * 2000])
        with suppress(BudgetError):
            assert answer_of(levels.solve(wide, 60)) == brute_levels.audit(level)["answer"]
            solved += 1
    assert solved > 200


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


@compiled_only
def test_keys_that_really_are_too_large():
    """Two million cells and 256 settings of the flags need 29 bits."""
    tiles = {name: Tile(toggles=[name]) for name in "abcdefgh"}
    rows = ["Sabcdefgh", "........G", *["#" * 1500] * 1500]
    level = Level(rows, tiles, Rules(goal_needs=["a", "!b", "c", "!d", "e", "!f", "g", "h"]))
    small = dataclasses.replace(level, rows=rows[:2])
    assert levels.solve(level).answer == brute_levels.audit(small)["answer"] == 15


def test_skippable_among_more_cells_than_a_word_holds():
    tiles = {"s": Tile(sets=["x"]), "t": Tile(toggles=["y"]), "=": Tile(one_way="east", sets=["x"])}
    mixed = 0
    for seed in range(8):
        rng = random.Random(seed)
        top, side = rng.choices("st=", [20, 1, 1], k=70), rng.choices("s#", [3, 2], k=70)
        level = Level([["S", *top, "G"], ["s", *side]], tiles, Rules(goal_needs=["y"][: seed % 2]))
        on_top = [cell for cell in assert_audited_right(level).skippable if cell[0] == 0]
        mixed += 5 < len(on_top) < 65
    assert mixed > 5


@compiled_only
def test_a_long_row_of_coins():
    level = Level(["S" + "k" * 300_000 + "G", "#" * 290_000 + "..."], {"k": Tile(pickup="gem")})
    assert levels.audit(level).skippable == ((0, 290_001),)


@compiled_only
def test_a_slow_lane_that_keeps_rejoining_needs_little_memory():
    count = 5000
    rows = ["S" + "cccc" * count + "G", ".#" + "#^##" * count, "..." + "..#." * count]
    level = Level([*rows, "###" + "#..." * count], {"c": Tile(pickup="coin")})
    audit = audit_within(level, Budget(None, default_bytes=100_000_000))
    assert audit.skippable == tuple((0, at) for at in range(1, 4 * count - 1))


@pytest.mark.parametrize(
    ("gate", "is_met"),
    [
        ({"wall": True}, False),
        ({"goal": True}, False),
        ({"one_way": "north"}, False),
        ({"unlock": "key"}, False),
        ({"needs": ["lever"]}, False),
        ({"needs": ["!lamp"]}, False),
        ({"needs": ["lamp", "bell"]}, True),
        ({"toll": "coin"}, True),
    ],
    ids=str,
)
def test_patrols_that_play_never_meets_cost_no_states(gate, is_met):
    tiles = {"b": Tile(sets=["bell"], pickup="coin"), "?": gate}
    patrols = [[(2, 0)] + [(2, 1)] * length for length in (2, 4, 6, 10, 12, 16, 18)]
    level = Level(["Sb..G", "?", ".."], tiles, Rules(wait=0, flags=["lamp"]), patrols)
    if is_met:
        with pytest.raises(BudgetError):
            levels.audit(level, max_states=5000)
    else:
        assert levels.audit(level, max_states=20).answer == (1 if "goal" in gate else 4)


def test_patrols_on_cells_that_are_always_safe_cost_no_states():
    patrols = [[(0, 1)] + [(0, 2)] * length for length in (2, 4, 6, 10, 12, 16, 18)]
    tiles = {"a": Tile(safe=[]), "b": Tile(safe=["!alarm"])}
    assert levels.audit(Level(["SabG"], tiles, patrols=patrols), max_states=20).answer == 3


def test_leaving_patrols_out_changes_no_audit():
    left_out = 0
    for seed in range(2000, 3500):
        level = brute_levels.random_level(random.Random(seed))
        if level.tracks and not Tables(PaddedGrid(level)).timetable.has_patrols:
            left_out += 1
            assert_audited_right(level)
    assert left_out > 50


def test_ctrl_c_gets_through_however_much_a_move_does():
    flags = [f"f{number}" for number in range(20_000)]
    rows = ["S" + "t" * 199, *["t" * 200] * 199, "#", "G"]
    level = Level(rows, {"t": Tile(toggles=flags)}, Rules(goal_needs=flags))

    def interrupt(task, done, total):
        if task == "states" and done > 1:
            raise KeyboardInterrupt(done)

    with listening(interrupt), pytest.raises(KeyboardInterrupt) as caught:
        levels.solve(level)
    assert caught.value.args[0] < 200


def test_a_levels_tables_cannot_be_changed():
    turned, items = {(0, 1): Tile(one_way="east")}, {"key": 1}
    level = Level(["S<G"], rules=Rules(items=items), turned_tiles=turned)
    turned.clear()
    items.clear()
    for each in level, copy.copy(level), copy.deepcopy(level), pickle.loads(pickle.dumps(level)):
        assert (each, hash(each), levels.solve(each).answer) == (level, hash(level), 2)
        for table in each.tiles, each.turned_tiles, each.rules.items:
            key = next(iter(table))
            for method, *arguments in (
                *(["__setitem__", key, 0], ["__delitem__", key], ["pop", key], ["setdefault", 1]),
                *(["update", {key: 0}], ["clear"], ["popitem"]),
            ):
                with pytest.raises(TypeError, match="cannot be changed"):
                    getattr(table, method)(*arguments)
    tiles = level.tiles
    tiles |= {"G": Tile()}
    tiles["."] = level.tiles.copy().pop("#")
    assert level.tiles["G"].goal
    assert json.dumps(dataclasses.asdict(level.rules)["items"]) == '{"key": 1}'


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
    text = 'format = 1\nmap = """\nSooooooo<G\n' + "oooooooo\n" * 7 + '"""\ntiles.o.once = true'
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


@pytest.mark.parametrize("name", ["첫\u3000방", "👩\u200d🚀 crew", "می\u200cروم", "🩷", "\ue0a0 x"])
def test_a_name_is_shown_as_typed(name):
    level = Level(["SkG"], {"k": Tile(pickup=name)}, name=name)
    picture = draw(level)
    assert all(name in output for output in (picture.text(), picture.svg(), picture.html()))
    text = f"format = 1\nname = '{name}'\nmap = 'SDG'\ntiles.D.toll = '{name}!'"
    done = invoke("audit", "-", stdin=text)
    assert done.stdout.startswith(f"{name}\n")
    assert f"'{name}!' is needed" in done.stderr


@pytest.mark.parametrize("char", "\x07\x85\x9b\u2028\u202e\u2066\udc80\uffff", ids=ascii)
def test_what_could_steer_a_terminal_is_spelt_out(char):
    assert draw(Level(["SG"], name=f"a{char}b")).text().startswith(ascii(f"a{char}b")[1:-1])
