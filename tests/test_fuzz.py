"""Damaged input gives a result or InputError: never a crash, and never a hang."""

import json
import re
import warnings
from contextlib import suppress
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays
from support import EXAMPLES, ROOT
from tiled_maps import FORMS, LEGEND, layer, tmj, tmx

from statemaze import BudgetError, InputError, draw, fewest_turns, levels, route
from statemaze.api.registry import PUZZLES, puzzle_named

pytestmark = pytest.mark.kernel
FIXTURE = (ROOT / "tests" / "fixtures" / "format1.toml").read_text()
OBJECTS = (
    '<objectgroup offsetx="2"><object gid="4" x="10" y="20" width="10" height="10" rotation="90"/>'
    '<object type="wall" x="20" y="0"><polygon points="0,0 9,0 9,9"/></object></objectgroup>'
)
POINT = {"type": "objectgroup", "objects": [{"type": "exit", "x": 25, "y": 5, "point": True}]}
TILED = [
    *FORMS,
    tmx(layer([1] * 8 + [2]), OBJECTS),
    tmj({"type": "tilelayer", "data": [1] * 9}, POINT),
]
SAMPLES = {
    "laser": [(EXAMPLES / "laser.txt").read_text(), "3 1\nC.C\n"],
    "traps": [(EXAMPLES / "traps.json").read_text(), "solution(3, 1, 3, [[1,2,2],[3,2,3]], [2]) 5"],
    "zombies": [(EXAMPLES / "zombies.txt").read_text(), "2\nFLF\nOS\nZO\n"],
    "level": [FIXTURE, "S>.\n#.G\n", *(p.read_text() for p in sorted(EXAMPLES.glob("levels/*")))],
}
ODD = ["", "0", "-1", "1", "2", "1e999", "nan", "inf", "0.5", "9" * 18, "9" * 5000, "true", "null"]
ODD += ["[]", "{}", "[[]]", '""', '"north"', '"!"', "[0, 0]", "\n", "\r", "\0", "\x1b[2J", "٣", "²"]
ODD += ["```", "'''", "//", "/*", "#", "<!--", "&#0;", "</script>", "\ufeff", "예제", "\\"]


@st.composite
def damaged(draw, samples):
    """A sample with a few words replaced, moved or cut, as text or as bytes with a few changed."""
    words = re.findall(r"\w+|\W", draw(st.sampled_from(samples)))
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(words)))
        new = draw(st.sampled_from(ODD) | st.sampled_from(words) | st.text(max_size=2))
        words[at : at + draw(st.sampled_from([0, 1, 1, 1, 2, 5, 1000]))] = [new]
    encoding = draw(st.sampled_from([None, None, "utf-8", "utf-16", "cp949"]))
    if encoding is None:
        return "".join(words)
    data = "".join(words).encode(encoding, "replace")
    at = draw(st.integers(0, len(data)))
    return data[:at] + draw(st.binary(max_size=2)) + data[at:]


def survives(name, parse, *texts):
    puzzle = puzzle_named(name)
    with warnings.catch_warnings(action="ignore", category=UserWarning):
        try:
            instance = parse(*texts)
        except InputError as error:
            refusal = str(error)
        else:
            refusal = None
    if refusal is not None:
        assert refusal.isprintable()
        assert 0 < len(refusal) < 1000
        return
    with suppress(BudgetError):
        result = puzzle.solve(instance, 5000)
        assert result is None or puzzle.verify(instance, result)
        if name != "traps":  # laying out a graph would take most of the time
            ElementTree.fromstring(draw(instance, result).svg())


@pytest.mark.parametrize("name", PUZZLES)
@given(data=st.data())
def test_damaged_text(name, data):
    survives(name, puzzle_named(name).parse, data.draw(damaged(SAMPLES[name]) | st.binary()))


@given(damaged(TILED))
def test_a_damaged_tiled_map(text):
    survives("level", levels.parse, text, LEGEND)


@given(damaged([LEGEND]), st.sampled_from([FORMS[0], "S.G"]))
def test_a_damaged_legend(legend, text):
    survives("level", levels.parse, text, legend)


scalars = st.none() | st.booleans() | st.integers(-1, 4) | st.integers() | st.floats()
values = st.recursive(
    scalars | st.sampled_from(["", "S", "SG", "CC", "a", "north"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("Sa"), inner),
    max_leaves=6,
)


@given(st.data())
def test_any_value_anywhere_in_a_json_map(data):
    root = node = json.loads(data.draw(st.sampled_from([text for text in TILED if text[0] == "{"])))
    while True:
        key = data.draw(st.sampled_from(list(node if isinstance(node, dict) else range(len(node)))))
        if not (isinstance(node[key], dict | list) and node[key] and data.draw(st.integers(0, 5))):
            break
        node = node[key]
    node[key] = data.draw(values)
    survives("level", levels.parse, json.dumps(root), LEGEND)


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("laser", [["C.C"]]),
        ("traps", [3, 1, 3, [[1, 2, 1], [3, 2, 1]], [2]]),
        ("zombies", [["OO", "ZO"], "FL"]),
        ("level", [["S.G"], {}, {}, [[(0, 1)]], "name", {}]),
    ],
)
@given(data=st.data())
def test_any_value_as_an_argument_of_an_instance(name, arguments, data):
    changed = list(arguments)
    changed[data.draw(st.integers(0, len(arguments) - 1))] = data.draw(values)
    survives(name, puzzle_named(name).instance_type, *changed)


@given(
    arrays.arrays(arrays.scalar_dtypes(), arrays.array_shapes(min_dims=2, max_dims=2)) | values,
    st.just((0, 0)) | values,
    st.just((1, 1)) | values,
    st.floats(0) | values,
    st.booleans(),
    st.just("east") | values,
)
@pytest.mark.filterwarnings("error")
def test_any_arguments_of_route(grid, start, goal, turn_cost, diagonal, facing):
    with suppress(InputError):
        turns = fewest_turns(grid, start, goal)
        path = route(grid, start, goal, turn_cost, diagonal, facing)
        assert (path is None) == (turns is None)
        assert path is None or (path.cost >= 0 and np.array_equal(path.cells[0], start))
