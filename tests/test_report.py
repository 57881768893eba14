"""The audit's text says what a designer must change."""

import pytest
from ldtk_projects import LEGEND, entity, level, project
from tiled_maps import LEGEND as TILED_LEGEND
from tiled_maps import layer, tmx

from statemaze import levels
from statemaze.levels import Level, Tile
from statemaze.levels.report.text import in_brief, in_full

TILES = {
    "k": Tile(pickup="key"),
    "D": Tile(unlock="key"),
    "t": Tile(sets=["gate"]),
    "g": Tile(needs=["gate"]),
    "c": Tile(pickup="coin"),
    "~": Tile(once=True),
    "$": Tile(crate=True),
    "p": Tile(plate="p"),
    "o": Tile(hole=True),
    "T": Tile(teleport="U"),
    "U": Tile(),
    "L": Tile(bump=True, unlock="key", sets=["gate"]),
    "W": Tile(wall=True, goal=True),
    "P": Tile(patrol="north"),
}
PLATE, COINS = {"goal_needs": ["p"]}, {"goal_holds": {"coin": "all"}}


def report(level):
    return in_full(level, levels.audit(level))


@pytest.mark.parametrize(
    ("text", "rules", "phrases"),
    [
        (
            "S.DG",
            {},
            ["goal is blocked at row 0, column 2: it takes the key, and the level has none"],
        ),
        ("SDkG", {}, ["the one at row 0, column 2 is out of reach"]),
        ("SkDDG", {}, ["column 3: it takes the key, and the player never arrives with that"]),
        (
            "tDSgG",
            {},
            ["needs gate turned on, and the switch at row 0, column 0", "column 1: it takes"],
        ),
        ("S.##.G", {}, ["column 2: there are walls all around it"]),
        ("..S\n#\n..G", {}, ["row 1, column 2: there are walls all around it"]),
        ("LSgG", {}, ["blocked at row 0, column 0: it takes the key, and the level has none"]),
        ("US.TG", {}, ["column 3: the teleport takes the player away"]),
        ("G$S.#\n###P.", {}, ["column 0: a crate is in the way."]),
        (".D.kSDkDG", {}, ["the one at row 0, column 6 is out of reach"]),
        ("S.W", {}, ["a wall, or no floor, at row 0, column 2", "column 2: a goal, in a wall"]),
        ("S<G", {}, ["a one-way passage that points west"]),
        ("SPG", {}, ["a patrol"]),
        ("SoG", {}, ["the hole needs a crate, and the level has no crate left"]),
        ("S$#\n#G", {}, ["a crate is in the way"]),
        ("SDT#UG", {}, ["goal is blocked at row 0, column 1"]),
        ("SG#c", COINS, ["The goal needs the coin, and the one at row 0, column 3 is out of"]),
        ("DkSDG", {}, ["spent the key at row 0, column 0", "the last one has been spent"]),
        (".~SG", {}, ["column 1: the floor there has crumbled"]),
        ("kS>DG", {}, ["the one at row 0, column 0 is left behind"]),
        ("#..\n.$S\n#..\n#p.", PLATE, ["into a corner at row 1, column 0", "is stuck in a corner"]),
        (".....\n..$..\n..Sp.", PLATE, ["crate north to row 0, column 2", "never be pushed there"]),
        (
            "S>.",
            {"open_ended": True},
            ["cannot get back to the start", "way to the start is blocked"],
        ),
    ],
)
def test_it_says_why(text, rules, phrases):
    text = report(Level(text, TILES, rules))
    assert [phrase for phrase in phrases if phrase not in text] == [], text


def test_never_reached_lists_things_first_and_leaves_out_scenery():
    rows = ["...######", "..#SGG#k#", "###.GG###", "#..DGG###", "#..######", "####"]
    lines = report(Level(rows, TILES)).split("Never reached: ")[1].splitlines()
    assert lines[:4] == [
        "2 things and 4 cells of floor, apart from 5 cells of scenery.",
        "  row 1, column 7: the key",
        "  row 3, column 3: a door that takes the key",
        "  4 cells of floor from row 3, column 1 to row 4, column 2",
    ]
    assert "Never reached: nothing" in report(Level(["S.GG..", "..GG"]))
    assert "Never reached: 2 cells of floor" in report(Level(["S.G.."]))


def test_things_have_their_editors_names():
    door = entity("Door", 16, 0, (32, 32), iid="wide")
    text = report(levels.parse(project(level("Cave", "S..Gk .....", door)), LEGEND))
    assert text.count("blocked at") == 2  # to the goal, and to the key
    assert text.count(": a door that takes the key [Door (id wide) in Cave]") == 1
    assert "[floor in Cave]" in text
    thing = '<objectgroup><object id="9" name="Bob" type="key" x="5" y="25"/></objectgroup>'
    named = levels.parse(tmx(layer([1] * 8 + [2]), thing), TILED_LEGEND + 'key.pickup = "key"')
    assert "row 2, column 0: the key [key 'Bob' (id 9)]" in report(named)


def test_a_row_leaves_out_scenery_as_the_report_does():
    level = Level(["..#SG#k#"], TILES)
    assert ", 1 unreached," in in_brief(level, levels.audit(level))


def test_a_switch_in_a_wall_is_said_to_need_bump():
    text = report(Level(["wSgG"], TILES | {"w": Tile(wall=True, sets=["gate"])}))
    assert "the switch at row 0, column 0 is in a wall" in text
    assert "bump = true" in text


def test_a_door_does_not_seem_to_need_itself():
    project_text = project(level("Cave", "S.G", entity("Gate", 16, 0, iid="g1")))
    legend = LEGEND + '\n[[things]]\nwhere = { class = "Gate" }\nneeds = ["{self}"]'
    with pytest.warns(UserWarning, match="never set"):
        assert "it needs its switch turned on" in report(levels.parse(project_text, legend))
