"""Damaged input gives a result or InputError: never a crash, and never a hang.

One thing is damaged at a time, so that much input is still good, and each test asserts how much.
"""

import copy
import json
import math
import pickle
import random
import re
import tomllib
import unicodedata
import warnings
from collections import Counter
from contextlib import suppress
from xml.etree import ElementTree

import ldtk_projects as ldtk
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays
from support import EXAMPLES, ROOT, invoke
from tiled_maps import FORMS, LEGEND, infinite, layer, tmj, tmx

from statemaze import BudgetError, InputError, Router, draw, fewest_turns, levels, route
from statemaze.api.registry import PUZZLES, puzzle_named
from statemaze.levels.report.text import in_full

pytestmark = pytest.mark.kernel
FIXTURES = {path.name: path.read_text() for path in (ROOT / "tests" / "fixtures").iterdir()}
OBJECTS = (
    '<objectgroup offsetx="2"><object gid="4" x="10" y="20" width="10" height="10" rotation="90"/>'
    '<object type="wall" x="20" y="0"><polygon points="0,0 9,0 9,9"/></object></objectgroup>'
)
POINT = {"type": "objectgroup", "objects": [{"type": "exit", "x": 25, "y": 5, "point": True}]}
TILED = [
    *FORMS,
    tmx(layer([1] * 8 + [2]), OBJECTS),
    tmj({"type": "tilelayer", "data": [1] * 9}, POINT),
    infinite(-1, 0),
]
LDTK = [
    ldtk.project(ldtk.level("A", "SkD ~#."), ldtk.level("B", "G", x=48)),
    ldtk.project(
        ldtk.level(
            "A",
            "S... ...G",
            ldtk.entity("Lever", 16, 0, opens=[ldtk.to("gate")]),
            ldtk.entity("Gate", 32, 0, (16, 32), iid="gate"),
            ldtk.entity("Stairs", 8, 24, pivot=(0.5, 0.5), to="Lever"),
            grid=ldtk.int_grid(["~."], size=32),
        )
    ),
]
# Maps, and the legend that they share.
EDITORS = {
    "tiled 1": (TILED, LEGEND),
    "tiled 2": (TILED, LEGEND.replace("format = 1", "format = 2")),
    "things": ([FIXTURES["format2.tmx"]], FIXTURES["format2-legend.toml"]),
    "ldtk": (LDTK, ldtk.LEGEND),
}
SOKOBAN = ["; a\n######\n#@ $.#\n#    #\n######\nTitle: b\n", "6#|#+2-*#|2(#-$)|2(#2-).\n"]
SAMPLES = {
    "laser": [(EXAMPLES / "laser.txt").read_text(), "3 1\nC.C\n"],
    "traps": [(EXAMPLES / "traps.json").read_text(), "solution(3, 1, 3, [[1,2,2],[3,2,3]], [2])"],
    "zombies": [(EXAMPLES / "zombies.txt").read_text(), "2\nFLF\nOS\nZO\n"],
    "level": [
        *(FIXTURES[f"format{number}.toml"] for number in (1, 2)),
        "S>.\n#.G\n",
        *(p.read_text() for p in sorted(EXAMPLES.glob("levels/*.toml")) if p.stem != "orchard"),
    ],
}
ODD = ["", "0", "-1", "1", "2", "1e999", "nan", "inf", "0.5", "9" * 18, "9" * 5000, "true", "null"]
ODD += ["[]", "{}", "[[]]", '""', '"north"', '"!"', "[0, 0]", "\n", "\r", "\0", "\x1b[2J", "٣", "²"]
ODD += ["```", "'''", "//", "/*", "#", "<!--", "&#0;", "</script>", "\ufeff", "예제", "\\"]
ODD += ["0x" + "f" * 5000, "[0x" + "f" * 5000 + "]", " ", "\u3000"]
NOISE = st.text(max_size=2), st.binary(min_size=1, max_size=2)
DAMAGE = {"number": 3, "space": 4, "symbol": 2, "odd": 2, "word": 1, "line": 1, "end": 1, "byte": 1}
LEAST_SHARE = 0.2


def fuzzed(*strategies):
    """Run a property, which says whether it reached its assertions, and see that enough did.

    Its first argument is a Random, for even choices: Hypothesis prefers the first of a list.
    """

    def run(attempt):
        outcomes = Counter()

        @given(st.binary(min_size=4), st.tuples(*strategies))
        def one(seed, arguments):
            rng = random.Random(f"{seed}{pickle.dumps(arguments)}")
            outcomes[attempt(rng, *arguments)] += 1

        one()
        assert outcomes[True] >= LEAST_SHARE * outcomes.total(), outcomes
        assert outcomes[False], "nothing was refused"

    return run


def damaged(rng, samples, odd, junk):
    """A sample with one symbol, word, line or byte changed, as text or in some encoding."""
    text = rng.choice(samples)
    [unit] = rng.choices(list(DAMAGE), DAMAGE.values())
    encoding = rng.choice([None, None, "utf-8", "utf-16", "cp949"])
    if unit == "byte":
        data = text.encode(encoding or "utf-8", "replace")
        at = rng.randint(0, len(data))
        return data[:at] + junk + data[at:]
    parts = re.findall({"symbol": r"(?s).", "line": r".*\n?"}.get(unit, r"\w+|\W"), text)
    fits = {"number": str.isdecimal, "space": str.isspace, "word": str.isalnum}.get(unit, bool)
    at = rng.choice([n for n, part in enumerate(parts) if fits(part)] or [0])
    if unit == "symbol":  # one from close by, so that a cell often becomes another cell
        parts[at] = rng.choice(parts[max(at - 4, 0) : at + 5])
    elif unit == "word":
        parts[at] = rng.choice([part for part in parts if part.isalnum()])
    elif unit == "number":
        parts[at] = str(rng.randint(0, 4))
    elif unit == "space":
        parts[at] += rng.choice([" ", "\t", "\xa0", "\r\n"])
    elif unit == "odd":
        parts[at] = rng.choice([odd, rng.choice(ODD)])
    else:
        parts[at : at + 1 if unit == "line" else None] = []
    return "".join(parts).encode(encoding, "replace") if encoding else "".join(parts)


def survives(name, parse, *texts):
    """Whether it was read, and then solved, verified and drawn; False for a clear refusal."""
    puzzle = puzzle_named(name)
    with warnings.catch_warnings(action="ignore", category=UserWarning):
        try:
            instance = parse(*texts)
        except InputError as error:
            refusal = str(error)
        else:
            refusal = None
    if refusal is not None:
        assert not {unicodedata.category(char) for char in refusal} & {"Cc", "Cs", "Zl", "Zp"}
        assert 0 < len(refusal) < 1000
        return False
    with suppress(BudgetError):
        result = puzzle.solve(instance, 5000)
        assert result is None or puzzle.verify(instance, result)
        if name != "traps":  # laying out a graph would take most of the time
            ElementTree.fromstring(draw(instance, result).svg())
        if name == "level":
            assert in_full(instance, levels.audit(instance, 10_000))
        return True
    return None


@pytest.mark.parametrize("name", PUZZLES)
def test_damaged_text(name):
    assert all(survives(name, puzzle_named(name).parse, text) for text in SAMPLES[name])

    @fuzzed(*NOISE)
    def _(rng, *noise):
        return survives(name, puzzle_named(name).parse, damaged(rng, SAMPLES[name], *noise))


@pytest.mark.parametrize("name", PUZZLES)
@given(data=st.binary())
def test_any_bytes(name, data):
    with suppress(InputError), warnings.catch_warnings(action="ignore", category=UserWarning):
        assert isinstance(puzzle_named(name).parse(data), puzzle_named(name).instance_type)


@pytest.mark.parametrize("kind", EDITORS)
def test_a_damaged_map_from_an_editor(kind):
    maps, legend = EDITORS[kind]
    assert all(survives("level", levels.parse, text, legend) for text in maps)

    @fuzzed(*NOISE)
    def _(rng, *noise):
        text = damaged(rng, maps, *noise)
        done = invoke("legend", "-", stdin=text.encode() if isinstance(text, str) else text)
        assert done.exit_code == 2 or tomllib.loads(done.stdout)["format"] == 2
        return survives("level", levels.parse, text, legend)


@pytest.mark.parametrize("kind", EDITORS)
def test_a_damaged_legend(kind):
    maps, legend = EDITORS[kind]

    @fuzzed(*NOISE)
    def _(rng, *noise):
        text = rng.choice([*maps[:3], "S.G"])
        return survives("level", levels.parse, text, damaged(rng, [legend], *noise))


def test_damaged_sokoban():
    assert all(survives("level", levels.parse, text, "sokoban") for text in SOKOBAN)

    @fuzzed(*NOISE)
    def _(rng, *noise):
        return survives("level", levels.parse, damaged(rng, SOKOBAN, *noise), "sokoban")


scalars = st.none() | st.booleans() | st.integers(-1, 4) | st.integers() | st.floats()
values = st.recursive(
    scalars | st.sampled_from(["", "S", "SG", "CC", "a", "north"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("Sa"), inner),
    max_leaves=6,
)


@pytest.mark.parametrize("kind", ["tiled 1", "tiled 2", "ldtk"])
def test_any_value_anywhere_in_a_json_map(kind):
    maps, legend = EDITORS[kind]

    @fuzzed(values)
    def _(rng, value):
        root = node = json.loads(rng.choice([text for text in maps if text[0] == "{"]))
        while True:
            keys = list(node if isinstance(node, dict) else range(len(node)))
            [key] = rng.choices(keys, [len(str(node[key])) + 5 for key in keys])
            if not (isinstance(node[key], dict | list) and node[key] and rng.randint(0, 9)):
                break
            node = node[key]
        fitting = {int: rng.randint(0, 4), str: rng.choice(["wall", "exit", ""])}
        node[key] = fitting.get(type(node[key])) if rng.randint(0, 2) else value
        return survives("level", levels.parse, json.dumps(root), legend)


def with_one_value_changed(arguments, rng, value, fitting):
    """At any depth of their lists: to any value, or more often to one that fits there."""
    root = node = copy.deepcopy(arguments)
    at = rng.randrange(len(node))
    while isinstance(node[at], list) and node[at] and rng.randint(0, 9):
        node = node[at]
        at = rng.randrange(len(node))
    same_type = [each for each in fitting if type(each) is type(node[at])]
    node[at] = rng.choice(same_type) if same_type and rng.randint(0, 2) else value
    return root


@pytest.mark.parametrize(
    ("name", "arguments", "fitting"),
    [
        ("laser", [[list("C..."), list("*..C")]], ".*"),
        ("traps", [3, 1, 3, [[1, 2, 1], [3, 2, 1]], [2]], [1, 2, 3]),
        ("zombies", [[list("OO"), list("ZO")], "FL"], "OSZOSZF"),
        ("level", [[list("S...G")], {}, {}, [[[0, 1]]], "name", {}], [".", ">", 0, 1, {}]),
    ],
)
def test_any_value_in_the_arguments_of_an_instance(name, arguments, fitting):
    @fuzzed(values)
    def _(rng, value):
        changed = with_one_value_changed(arguments, rng, value, fitting)
        return survives(name, puzzle_named(name).instance_type, *changed)


@st.composite
def grids(draw):
    """Of any type of number and any size of cost, with an open start."""
    dtype = np.dtype(draw(st.sampled_from(["?", "u1", "i2", ">i4", "u8", "f2", "f4", "f8", "f8"])))
    costs = arrays.from_dtype(dtype, **({} if dtype.kind == "b" else {"min_value": 0}))
    grid = draw(arrays.arrays(dtype, (3, 4), elements=costs | st.just(1), fill=st.nothing()))
    grid[0, 0] = 1
    return grid


@pytest.mark.filterwarnings("error", "ignore:diagonal=")
def test_any_arguments_of_route():
    good = st.fixed_dictionaries(
        {
            "grid": grids(),
            "start": st.just((0, 0)),
            "goal": st.sampled_from([(2, 3), [(1, 1), (0, 3)]]),
            "turn_cost": st.floats(0, allow_infinity=False),
            "diagonal": st.booleans(),
            "facing": st.sampled_from([None, "east", "southwest"]),
        }
    )
    any_array = arrays.arrays(arrays.scalar_dtypes(), arrays.array_shapes(max_dims=2))

    @fuzzed(good, values | any_array)
    def _(rng, arguments, value):
        if rng.random() < 0.5:
            arguments[rng.choice(sorted(arguments))] = value
        try:
            path = route(**arguments)
        except InputError:
            return False
        grid, start = arguments["grid"], arguments["start"]
        assert (path is None) == (fewest_turns(grid, start, arguments["goal"]) is None)
        if path:
            assert np.array_equal(path.cells[0], start)
            router = Router(grid, arguments["turn_cost"], arguments["diagonal"])
            least = router.costs(start, arguments["facing"])[tuple(path.cells[-1])]
            assert math.isclose(path.cost, least, abs_tol=1e-320)
        return True
