"""Audits over sets of states: forced on small levels, and as they come on large ones."""

import copy
import json
import pickle
import random
import subprocess
import sys
from collections import Counter
from unittest import mock

import brute_levels
import pytest
from level_checks import ROOMY, as_if_large, assert_audited_right
from support import EXAMPLES, OUR_CASES, compiled_only, invoke, listening

from benchmarks.dungeon_maps import Dungeon
from statemaze import BudgetError, draw, levels
from statemaze.core.portfolio import choosing
from statemaze.kernels.budget import Budget
from statemaze.levels import Level, Rules, Tile
from statemaze.levels.engine.compile.padded_grid import PaddedGrid
from statemaze.levels.engine.compile.tables import Tables
from statemaze.levels.report.text import in_brief, in_full
from statemaze.levels.rules import Game


def small_levels(seeds):
    """Those with no patrol that matters."""
    for seed in seeds:
        make = brute_levels.random_level if seed % 2 else brute_levels.random_crate_level
        level = make(random.Random(seed))
        if not Tables(PaddedGrid(level)).timetable.has_patrols:
            yield level


def one_by_one(level):
    with choosing("states"):
        return levels.audit(level)


def wins(level, found):
    game = Game(level)
    played = list(game.replay(found.actions))
    state, cost = played[-1]
    return (len(played), game.is_won(state), cost) == (len(found.actions) + 1, True, found.cost)


@pytest.mark.parametrize(
    "seeds",
    [
        pytest.param(range(300), marks=pytest.mark.kernel),
        *(range(n, n + 900) for n in (1000, 2000, 3000)),
    ],
    ids=str,
)
def test_sets_match_the_brute_force(seeds):
    seen = Counter()
    for number, level in enumerate(small_levels(seeds)):
        with as_if_large(fits=number % 2) as answered:
            audit = assert_audited_right(level, max_states=ROOMY)
        assert answered["exact sets" if number % 2 else "sets"] == 1
        plain = one_by_one(level)
        assert audit.states == plain.states, level
        assert not number % 2 or audit.as_dict() == plain.as_dict(), level
        seen.update(
            hops=answered["hops"],
            locks=bool(audit.answer and audit.stuck),
            skips=bool(audit.skippable),
        )
    assert min(seen.values()) > len(seeds) / 50


def test_witnesses_hold_where_the_best_are_out_of_reach():
    locks = 0
    for level in small_levels(range(5000, 5800)):
        with as_if_large(fits=False, skip=["shortest way in", "moves", "hops", "pushes"]):
            audit = levels.audit(level, ROOMY)
        truth = brute_levels.audit(level)
        assert audit.is_winnable == (truth["answer"] is not None)
        assert (audit.stuck is None) == (truth["depth"] is None)
        if audit.is_winnable:
            assert wins(level, audit.found)
        if audit.is_winnable and audit.stuck:
            assert truth["locks"](audit.stuck.actions)
            assert not audit.stuck.fewest
            locks += 1
    assert locks > 20


@compiled_only
@pytest.mark.parametrize(
    "options",
    [
        {"doors": {"careless_key": 3, "gate": 2, "toggle": 2}, "shortcuts": 2, "gems": 3},
        {"doors": {"key": 2, "own_key": 2, "toll": 1}, "loops": 2, "turn": 2, "facing": "east"},
        {"doors": {"crates": 1, "key": 1}, "step": 2},
    ],
    ids=["keys", "turns", "crates"],
)
def test_sets_match_the_explicit_audit_on_dungeons(options):
    for seed in range(10):
        level = Dungeon(seed, 4, room=5, **options).level
        plain = one_by_one(level)
        with as_if_large():
            exact = levels.audit(level)
        with as_if_large(fits=False):
            audit = levels.audit(level)
        assert (exact.as_dict(), exact.states) == (plain.as_dict(), plain.states)
        assert (audit.answer, audit.skippable) == (plain.answer, plain.skippable)
        assert (audit.stuck and len(audit.stuck.actions)) == (
            plain.stuck and len(plain.stuck.actions)
        )


def test_a_search_in_stages_finds_the_same():
    level = Dungeon(3, 5, {"key": 8, "gate": 6}, loops=3, room=5).level
    with choosing("sets", "whole sweeps"):
        whole = levels.audit(level)
    with choosing("sets", "stages") as answered:
        staged = levels.audit(level)
    assert answered["stages"] == 1
    assert (staged.states, staged.answer, staged.skippable) == (
        whole.states,
        whole.answer,
        whole.skippable,
    )


@compiled_only
@pytest.mark.parametrize("name", ["rooms30", "rooms42_careless", "rooms64", "keys20", "rooms100"])
def test_large_dungeons(name):
    truth = json.loads((OUR_CASES / "dungeons" / "answers.json").read_text())[name]
    level = levels.load(OUR_CASES / "dungeons" / f"{name}.toml")
    audit = levels.audit(level)
    assert (audit.is_winnable, bool(audit.stuck)) == (truth["winnable"], truth["soft_lock"])
    assert (len(audit.unreached), f"{audit.states:.0e}") == (truth["unreached"], truth["states"])
    for key in truth.keys() & {"answer", "skippable"}:
        assert audit.as_dict()[key] == truth[key]
    assert wins(level, audit.found) if audit.found else levels.verify(level, audit.solution)


@compiled_only
def test_five_rooms_of_crates():
    level = Dungeon(1, 4, {"crates": 5, "key": 2}, room=5).level
    audit = levels.audit(level)
    assert audit.states > 10**12
    assert audit.answer == levels.solve(level).answer
    assert "pushed a crate" in in_full(level, audit)


def test_levers_that_only_a_puzzle_solver_could_set():
    """No lever is progress, so the way back follows the search's own history."""
    names = [f"lever {number}" for number in range(40)]
    rows = [["S", *"." * 80, "G"], ["#", *(each for name in names for each in (name, "#"))]]
    needs = [name if number % 3 else f"!{name}" for number, name in enumerate(names)]
    tiles = {name: Tile(toggles=[name], bump=True) for name in names}
    level = Level(rows, tiles, Rules(goal_needs=needs))
    with as_if_large(fits=False):
        audit = levels.audit(level, 500_000)
    assert (audit.is_sound, len(audit.skippable)) == (True, 14)
    assert (audit.found.cost if audit.found else audit.answer) < 2 * (81 + 26)


COINS = """format = 2
rules.goal_holds = { coin = "all" }
tiles.c.pickup = "coin"
map = '''
S.c...c..c...c.>.
c....c..c..c...#.
..c....c....c.c##
c...c....c....c.G
..c...c.c..c...c#
c...c..c..c..c..#
'''
"""


def test_the_least_cost_may_be_unknown():
    level = levels.parse(COINS)
    audit = levels.audit(level, max_states=10_000)
    for name in "answer", "solution":
        assert not audit.knows(name)
        with pytest.raises(BudgetError, match="10,000 states"):
            getattr(audit, name)
    assert wins(level, audit.found)
    assert audit.found.cost < 110
    assert (audit.is_winnable, audit.is_sound, audit.skippable) == (True, False, ())
    assert audit.states > 10**9
    assert repr(audit).startswith("Audit(answer='unknown', stuck=SoftLock(")
    for twin in copy.copy(audit), copy.deepcopy(audit), pickle.loads(pickle.dumps(audit)):
        assert (twin, hash(twin), twin.knows("answer")) == (audit, hash(audit), False)
    assert audit == levels.audit(level, max_states=11_000) != levels.audit(Level(["SG"]))
    assert audit.as_dict()["found"] == {"cost": audit.found.cost, "actions": [*audit.found.actions]}
    assert in_brief(level, audit).startswith(f"cost at most {audit.found.cost},")


def test_the_commands_give_a_verdict_without_the_least_cost(tmp_path):
    options = "audit", "-", "--max-states", 10_000
    done = invoke(*options, "--json", stdin=COINS)
    assert (done.exit_code, json.loads(done.stdout)["answer"]) == (1, "unknown")
    assert invoke(*options, "--allow-soft-locks", stdin=COINS).exit_code == 0
    report = invoke(*options, stdin=COINS).stdout
    assert "The least cost is unknown." in report
    assert "a one-way passage that points east" in report
    done = invoke(*options, "-o", tmp_path / "won.html", stdin=COINS.replace(">", "."))
    assert done.exit_code == 0
    assert "may not be the least" in (tmp_path / "won.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("command", "text"),
    [
        (["audit", "-"], COINS),
        (["audit", "-", "-o", "page.html"], COINS),
        (["show", "level"], COINS.replace(".G", "#G").replace("c.>.", "c.##")),
    ],
    ids=["report", "page", "no route"],
)
def test_reports_and_pictures_keep_to_the_budget(command, text, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with mock.patch.object(Budget, "check", autospec=True, side_effect=Budget.check) as check:
        done = invoke(*command, "--max-states", 20_000, stdin=text)
    assert done.exit_code in (0, 1)
    assert "The way to the goal is blocked" in done.stdout
    assert max(budget.states for budget, *_ in (call.args for call in check.mock_calls)) == 20_000


def test_a_report_says_when_its_reasons_are_past_the_budget():
    level = levels.load(EXAMPLES / "levels" / "vault.toml")
    report = in_full(level, levels.audit(level), max_states=1)
    assert "What can be reached is unknown" in report


def test_what_is_not_settled_says_so():
    level = levels.load(EXAMPLES / "levels" / "vault.toml")
    with as_if_large(fits=False, skip=["skippable", "shortest way in"]):
        audit = levels.audit(level)
    with pytest.raises(BudgetError):
        _ = audit.skippable
    assert (audit.as_dict()["skippable"], audit.as_dict()["stuck"]["fewest"]) == ("unknown", False)
    assert "fewest=False" in repr(audit)
    assert "Can be skipped: unknown." in in_full(level, audit)
    assert "may not be the fewest" in in_full(level, audit)
    assert "may not be the fewest" in draw(level, audit).html()
    assert "soft-lock within" in in_brief(level, audit)


@pytest.mark.parametrize(
    ("rows", "patrols", "words"),
    [
        (["SoooooooG", *["oooooooo"] * 7], [], "a solution of cost 8 was found"),
        (["SoooooooG", *["oooooooo"] * 7], [[(3, 3), (3, 4)]], "a solution of cost 8 was found"),
        (["Sooooooo#G", *["oooooooo"] * 7], [[(3, 3), (3, 4)]], r"\(no solution was found\)"),
    ],
)
def test_without_a_verdict_it_says_whether_a_solution_was_found(rows, patrols, words):
    with pytest.raises(BudgetError, match=words) as caught:
        levels.audit(Level(rows, {"o": Tile(once=True)}, patrols=patrols), max_states=5000)
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_a_solution_is_found_among_too_many_coins():
    rows = ["S" + "c" * 11, *["c" * 12] * 11, "."]
    rules = Rules(goal_holds={"coin": "all"})
    level = Level(rows, {"c": Tile(pickup="coin")}, rules, patrols=[[(12, 0)]])
    with pytest.raises(BudgetError, match=r"a solution of cost 1\d\d was found"):
        levels.audit(level, max_states=20_000)


def test_ctrl_c_gets_through_the_diagrams():
    level, counts = Dungeon(0, 8, {"key": 20}, gems=40).level, []

    def interrupt(task, done, total):
        counts.append(done)
        if len(counts) > 200:
            raise KeyboardInterrupt

    with choosing("sets") as answered, listening(interrupt), pytest.raises(KeyboardInterrupt):
        levels.audit(level)
    assert not answered  # The sets were not finished yet.
    assert counts[-1] > counts[100] > 0


def test_a_small_level_does_not_load_the_diagrams():
    script = """
import sys
from statemaze import levels
levels.audit(levels.load(sys.argv[1]))
print("oxidd" in sys.modules)
"""
    command = [sys.executable, "-c", script, EXAMPLES / "levels" / "vault.toml"]
    assert subprocess.check_output(command, text=True) == "False\n"
