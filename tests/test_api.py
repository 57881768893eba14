"""The public names, arguments, fields and flags. Add to these tables; never change or remove."""

import inspect
import re
import subprocess
import sys

import pytest
from support import ROOT, invoke

import statemaze
from statemaze.cli import COMMANDS, commands

# A name's parameters; for a class, then its other public members.
API = {
    "BudgetError": "states",
    "Found": "cost path",
    "InputError": "cause line=None column=None file=None",
    "Picture": "scene | html save svg text",
    "Route": "cost cells corners reached=True | turns as_dict",
    "Router": "grid turn_cost=0 diagonal=False cut_corners=False straight=None "
    "| costs route update",
    "draw": "instance result=Ellipsis start=None",
    "fewest_turns": "grid start goal",
    "find_soft_lock": "starts successors is_goal max_states=3000000",
    "route": "grid start goal turn_cost=0 diagonal=False facing=None arriving=None "
    "max_cost=None closest=False cut_corners=False straight=None",
    "search": "starts successors is_goal heuristic=None max_states=3000000",
    "laser.Beam": "answer mirrors path | as_dict",
    "laser.Board": "rows | height width",
    "laser.Mirror": "at shape",
    "laser.parse": "text",
    "laser.solve": "board",
    "laser.verify": "board beam",
    "traps.Maze": "n start end roads traps=()",
    "traps.Road": "source target time",
    "traps.Walk": "answer rooms roads | as_dict",
    "traps.parse": "text",
    "traps.solution": "n start end roads traps",
    "traps.solve": "maze max_states=None",
    "traps.verify": "maze walk",
    "zombies.Caught": "command at",
    "zombies.Hall": "rows commands='' | size",
    "zombies.Outcome": "answer caught | as_dict",
    "zombies.parse": "text",
    "zombies.plan": "hall to max_states=None",
    "zombies.solve": "hall",
    "zombies.verify": "hall outcome",
    "problems.Cells": "rows | border distances find find_all neighbours way",
    "problems.Distances": "walker | within",
    "problems.Grid": "rows columns looks exactly=None at_least=None border='' corners='' "
    "spaced=False",
    "problems.Lines": "count parts distinct=False rising=False",
    "problems.Look": "icon words",
    "problems.Mistake": "cause ways=None",
    "problems.Move": "name state cost=1",
    "problems.Number": "least most",
    "problems.NumberGrid": "rows columns least most looks=None exactly=None at_least=None",
    "problems.Problem": "values | check_limits draw drawn_on extra_cases first_state generate "
    "has_extra_time layout left_out memory_limit needs_pypy parse random replay samples solve "
    "teaches text time_limit title",
    "problems.Row": "count item distinct=False rising=False",
    "problems.Search": "values | answer_for counters find_way is_goal moves_from no_route "
    "search_by_table",
    "problems.Simulation": "values | answer_for next_move",
    "problems.Slow": "cause on=None not_on='open'",
    "problems.Solution": "answer moves has_route=True | as_dict",
    "problems.SpecialCase": "cause applies",
    "problems.Way": "cost moves",
    "problems.Word": "letters shortest=1 longest=None",
    "problems.ahead": "cell heading",
    "problems.load": "problem",
    "problems.require": "condition limit place",
    "problems.turned": "heading quarters",
    "levels.Audit": "answer stuck unreached skippable solution states found=None "
    "| as_dict is_sound is_winnable knows",
    "levels.Found": "cost actions",
    "levels.Level": "rows tiles=<factory> rules=<factory> patrols=() name='' "
    "turned_tiles=<factory> objects=() file='' | height start tile width",
    "levels.Rules": "step=1 turn=0 wait=1 start=None facing=None flags=() items=<factory> "
    "goal_needs=() swap_is_safe=False goal_holds={} open_ended=False empty='wall'",
    "levels.SoftLock": "actions fewest=True",
    "levels.Solution": "answer actions cells | as_dict",
    "levels.Tile": "wall=False start=False goal=False cost=0 needs=() sets=() clears=() toggles=() "
    "pickup=None unlock=None toll=None one_way=None reversed_by=() no_turn=False slide=False "
    "once=False teleport=None safe=None patrol=None edge='bounce' holds={} bump=False "
    "crate=False plate=None hole=False no_crate=False covers=False",
    "levels.audit": "level max_states=None",
    "levels.load": "path legend=None level=None",
    "levels.load_all": "path legend=None",
    "levels.parse": "text legend=None level=None",
    "levels.solve": "level max_states=None",
    "levels.verify": "level solution",
}
CONSTANTS = [f"problems.{name}" for name in ("Cell", "HEADINGS", "Heading", "Icon", "STEPS")]
METHODS = {
    "Picture.save": "self path",
    "Picture.text": "self width=100 color=False ascii=False",
    "Router.costs": "self start facing=None arriving=None max_cost=None",
    "Router.route": "self start goal facing=None arriving=None max_cost=None closest=False",
    "Router.update": "self cells cost",
}
FLAGS = {
    "solve": "puzzle file --legend --json --max-states --level",
    "show": "puzzle file --legend -o --output --max-states --level",
    "check": "puzzle source --seconds --seed --time-limit --memory-limit --save --json "
    "--cases --tests --csv",
    "generate": "puzzle --seed",
    "problems": "puzzle --json",
    "new": "file",
    "export": "puzzle folder --format",
    "audit": "files --legend -o --output --json --max-states --level --allow-soft-locks --strict",
    "legend": "maps",
    "plan": "file --to --json --max-states",
}


def public_names():
    for name in statemaze.__all__:
        thing = getattr(statemaze, name)
        yield from (f"{name}.{n}" for n in thing.__all__) if inspect.ismodule(thing) else [name]


def test_all_lists_the_pinned_names():
    assert sorted(public_names()) == sorted([*API, *CONSTANTS])


@pytest.mark.parametrize(("name", "pinned"), (API | METHODS).items())
def test_a_name_keeps_its_shape_and_is_documented(name, pinned):
    thing = statemaze
    for part in name.split("."):
        thing = getattr(thing, part)
    parameters, _, members = pinned.partition(" | ")
    assert parameters.split() == [
        each.name if each.default is each.empty else f"{each.name}={each.default!r}"
        for each in inspect.signature(thing).parameters.values()
    ]
    assert all(hasattr(thing, member) for member in members.split())
    assert thing.__doc__
    assert not thing.__doc__.startswith(f"{thing.__name__}(")  # as generated for a record
    assert f"`{name}" in (ROOT / "docs" / "api.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_keeps_its_flags_and_they_are_documented(name):
    flags = [flag for each in commands.get_command(None, name).params for flag in each.opts]
    assert flags == FLAGS[name].split()
    manual = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("docs/*.md"))
    assert all(flag in manual for flag in flags if flag.startswith("-"))


def test_generate_keeps_its_sizes():
    sizes = (
        "--width --height --walls --rooms --roads --traps --size --commands --zombies --switches"
    )
    assert re.findall(r"(--\w+) N  +For", invoke("generate", "--help").stdout) == sizes.split()


def test_only_check_imports_what_windows_lacks():
    lacking = "resource", "fcntl", "termios", "pty", "tty", "pwd", "grp", "psutil"
    script = (
        f"import sys; sys.modules.update(dict.fromkeys({lacking})); from statemaze import *\n"
        "import statemaze.levels.formats.editors.levels\n"
        "from statemaze.cli import commands; commands(['--help'])"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
