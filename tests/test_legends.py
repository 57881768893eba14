"""Format 2 legends, on Tiled maps."""

import json
import random
import tomllib
import warnings
from types import SimpleNamespace

import brute_levels
import pytest
from level_checks import as_if_large, assert_audited_right
from support import CASES, EXAMPLES, OUR_CASES, invoke, needs_cases
from tiled_maps import IDS, layer, tmj, tmx

from statemaze import InputError, levels
from statemaze.levels import Rules, Tile

HEAD = "format = 2\nrules.start = [0, 0]\n[tiles]\nexit.goal = true\nwall.wall = true\nbelt = {}\n"
GROUND = layer([1] * 8 + [2])
AT = 'x="10" y="10" width="10" height="10"'


def parsed(objects, legend="", name="Things", ground=GROUND):
    group = f'<group name="rooms"><objectgroup name="{name}">{objects}</objectgroup></group>'
    return levels.parse(tmx(ground, group), HEAD + legend)


def properties(**values):
    kinds = {bool: "bool", int: "int", float: "float", str: "string"}
    listed = (
        f'<property name="{name}" type="{kinds[type(value)]}" value="{str(value).lower()}"/>'
        for name, value in values.items()
    )
    return f"<properties>{''.join(listed)}</properties>"


def cells_where(level, key):
    return [(r, c) for r in range(3) for c in range(3) if getattr(level.tile((r, c)), key)]


@pytest.mark.filterwarnings("ignore:.*fits nothing")
@pytest.mark.parametrize(
    ("where", "fits"),
    [
        ('class = "d?o*"', True),
        ('class = "Door"', False),
        ('class = ["x", "door"], name = "[a]*"', True),
        ('class = "door", name = "a*"', False),
        ('class = "door", layer = "rooms/Things"', True),
        ('layer = "Things"', True),
        ('layer = "rooms"', False),
        ('tile = [0, 3], tileset = "t", class = "door"', True),
        ("tile = 2", False),
        ("properties = { shut = true, size = 2, weight = 1 }", True),
        ("properties = { shut = 1 }", False),
        ('properties = { size = [1, "2"], type = "belt" }', True),
        ('properties = { absent = "*" }', False),
        ("linked = true", True),
        ('linked = false, class = "door"', False),
    ],
)
def test_where(where, fits):
    door = f'<object id="5" type="door" name="[a] b" gid="4" {AT}>'
    door += properties(shut=True, size=2, weight=1.0) + "</object>"
    lever = (
        '<object><properties><property name="to" type="object" value="5"/></properties></object>'
    )
    legend = f"door = {{}}\n[[things]]\nwhere = {{ {where} }}\ncost = 3\n"
    legend += '[[things]]\nwhere = { class = "door" }\ncost = 1'
    assert parsed(door + lever, legend).tile((0, 1)).cost == (3 if fits else 1)


@pytest.mark.filterwarnings("ignore:.*needed and never")
@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ('sets = ["{self}", "{group} {n}", "{empty}"]', {"sets": ["5", "rooms 2"]}),
        ('needs = ["!{ids}-{ids}"]', {"needs": ["!a-a", "!b-b"]}),
        ('holds = { "{ids}" = 2 }, pickup = "{n}"', {"holds": {"a": 2, "b": 2}, "pickup": "2"}),
        ('pickup = "{ids}"', "pickup = '{ids}' must give exactly one name, and gives 'a', 'b'"),
        ('plate = "{empty}"', r"for door \(id 5\), .* gives none"),
    ],
)
def test_placeholders(keys, expected):
    door = f'<object id="5" type="door" {AT}>{properties(ids="a, b,", n=2, empty="")}</object>'
    if isinstance(expected, str):
        with pytest.raises(InputError, match=expected):
            parsed(door, f"door = {{ {keys} }}")
    else:
        assert parsed(door, f"door = {{ {keys} }}").tile((1, 1)) == Tile(**expected)


def test_braces_are_plain_text_outside_format_2_editor_maps():
    assert levels.parse("SkG", 'format = 2\ntiles.k.pickup = "{a}"').tiles["k"].pickup == "{a}"
    old = HEAD.replace("2", "1").replace("belt = {}", 'belt.pickup = "{a}"')
    assert levels.parse(tmx(layer(IDS)), old).tile((2, 0)).pickup == "{a}"


@pytest.mark.parametrize(
    ("shape", "cells", "own"),
    [
        ('x="5" y="5" width="20" height="10">', [(0, 0), (0, 1)], (0, 0)),
        ('x="0" y="17" width="30" height="2">', [(1, 0), (1, 1), (1, 2)], (1, 1)),
        ('x="18" y="0" width="4" height="20">', [(0, 2), (1, 2)], (1, 2)),
        ('x="20" y="0" width="20" height="2" rotation="90">', [(0, 1), (1, 1)], (1, 1)),
        ('x="-40" y="10" width="60" height="90">', [(1, 0), (1, 1), (2, 0), (2, 1)], (2, 0)),
        ('x="11" y="11" width="2" height="2"><ellipse/>', [(1, 1)], (1, 1)),
        (
            'x="4" y="4" width="42" height="22"><capsule/>',
            [(0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (2, 1), (2, 2)],
            (2, 1),
        ),
    ],
)
def test_the_cells_of_an_object(shape, cells, own):
    level = parsed(f'<object type="hero" {shape}</object>', "hero = { start = true, cost = 1 }")
    assert (cells_where(level, "cost"), level.start) == (cells, own)


def test_an_empty_cell_is_a_wall_until_something_covers_it():
    thing, ground = f'<object type="a" {AT}/>', layer(IDS)
    assert parsed(thing, "a.cost = 1", ground=ground).tile((1, 1)).wall
    assert parsed(thing, "a.covers = true", ground=ground).tile((1, 1)) == Tile()
    floor = HEAD.replace("[tiles]", 'rules.empty = "floor"\n[tiles]')
    assert levels.parse(tmx(ground), floor).tile((1, 1)) == Tile()
    with pytest.raises(InputError, match='empty = "floor"'):
        parsed(thing, "a.start = true", ground=ground)


@pytest.mark.parametrize(
    ("first", "second", "cause"),
    [
        ('pickup = "a"', 'pickup = "a"', "both have pickup"),
        ('slide = "east"', "slide = true", "both have slide"),
        ("holds.a = 3", 'holds.a = "all"', "both have holds"),
        ("bump = true", "goal = true", "bump cannot go with goal"),
    ],
)
def test_things_that_cannot_share_a_cell_are_both_named(first, second, cause):
    things = f'<object id="1" type="a" {AT}/><object id="2" name="Bob" type="b" {AT}/>'
    with pytest.raises(InputError, match=rf"row 1, column 1.*a \(id 1\) and b 'Bob' .*{cause}"):
        parsed(things, f"a.{first}\nb.{second}")


@pytest.mark.parametrize("target", ["7", "far", "pad"])
def test_a_teleport_leads_to_the_own_cell_of_one_other_thing(target):
    gate = '<object id="6" type="gate" x="10" y="0" width="20" height="10"/>'
    pad = '<object id="7" name="far" type="pad" x="0" y="10" width="30" height="20"/>'
    legend = f'pad = {{}}\ngate.teleport = "{target}"'
    assert parsed(gate + pad, legend).teleports == {(0, 1): (2, 1), (0, 2): (2, 1)}
    with pytest.raises(InputError, match=r"gate \(id 6\).*the map has 2"):
        parsed(gate + pad + pad, legend)


def test_two_tiles_are_a_pair_of_teleports():
    legend = HEAD.replace("belt = {}", 'belt.teleport = "belt"')
    level = levels.parse(tmx(layer([1, 4, 3, 3, 3, 3, 1, 4 | 1 << 31, 2])), legend)
    assert level.teleports == {(0, 1): (2, 1), (2, 1): (0, 1)}


def toml_of(keys):
    def value(each):
        return f"{{ {toml_of(each)} }}" if isinstance(each, dict) else json.dumps(each)

    return ", ".join(f"{key} = {value(each)}" for key, each in keys.items())


def piled_up(things, rules, height, width):
    """The level that these rectangles make, by the specification alone."""
    piles = {(r, c): [] for r in range(height) for c in range(width)}
    for thing in things:
        for cell in thing.cells:
            piles[cell] = [thing] if thing.keys.get("covers") else [*piles[cell], thing]
    tiles = {}
    for cell, pile in piles.items():
        total = {}
        for thing, key in ((each, key) for each in pile for key in each.keys):
            value = thing.keys[key]
            if key in ("start", "crate", "patrol") and cell != thing.own:
                continue
            if key in total and (key == "cost" or isinstance(value, list)):
                value = total[key] + value
            elif key in total and key == "holds":
                if total[key].keys() & value.keys():
                    return None
                value = total[key] | value
            elif key in total and (key in ("pickup", "unlock") or total[key] != value):
                return "conflict"
            total[key] = value
        tiles[cell] = total
    rows = [[(r, c) for c in range(width)] for r in range(height)]
    objects = [
        (thing.own, cells, Tile(**thing.keys))
        for thing in things
        if (cells := [cell for cell in thing.cells if any(thing is each for each in piles[cell])])
    ]
    tiles = {cell: Tile(**keys) for cell, keys in tiles.items()}
    return SimpleNamespace(rows=rows, tiles=tiles, rules=Rules(**rules), patrols=()), objects


@pytest.mark.kernel
@pytest.mark.filterwarnings("ignore")
def test_random_piles_of_objects_match_the_brute_force():
    audited = wide = conflicts = 0
    for seed in range(900):
        rng = random.Random(seed)
        height, width, rules = 2, rng.randint(3, 5), brute_levels.random_rules(rng)
        usual = [
            {"pickup": "i"},
            {"pickup": "j"},
            {"unlock": "i"},
            {"sets": ["x"]},
            {"covers": True},
        ]
        listed = [rng.choice([*usual, brute_levels.random_keys(rng)]) for _ in range(4)]
        listed += [{"start": True}] + [{"goal": True}] * ("open_ended" not in rules)
        things = []
        for keys in listed:
            top, left = rng.randrange(height), rng.randrange(width)
            bottom, right = rng.randint(top, height - 1), min(left + rng.randint(0, 2), width - 1)
            cells = [(r, c) for r in range(top, bottom + 1) for c in range(left, right + 1)]
            box = {"x": left, "y": top, "width": right - left + 1, "height": bottom - top + 1}
            own = bottom, (left + right) // 2
            things.append(SimpleNamespace(keys=keys, cells=cells, own=own, box=box))
        nodes = [thing.box | {"id": n, "type": f"t{n}"} for n, thing in enumerate(things)]
        size = {"width": width, "height": height, "tilewidth": 1, "tileheight": 1}
        group = {"type": "objectgroup", "draworder": "index", "objects": nodes}
        legend = f"format = 2\nrules = {{ {toml_of(rules | {'empty': 'floor'})} }}\n[tiles]\n"
        legend += "".join(f"t{n} = {{ {toml_of(keys)} }}\n" for n, keys in enumerate(listed))
        try:
            level = levels.parse(json.dumps(size | {"layers": [group]}), legend)
        except InputError as error:
            if "both have" in error.cause:
                conflicts += 1
                assert piled_up(things, rules, height, width) in ("conflict", None)
            continue
        if truth := piled_up(things, rules, height, width):
            audit = assert_audited_right(level, *truth)
            with as_if_large(fits=audited % 2):
                assert_audited_right(level, *truth)
            audited += 1
            wide += bool(audit.skippable and level.shared)
    assert min(audited // 4, wide, conflicts) > 50, (audited, wide, conflicts)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("format = 1\n[tiles]\nk = { crate = true }", 3, "crate is not in format 1.*format = 2"),
        ("format = 1\nrules.open_ended = true", 2, "write format = 2"),
        ("format = 1\n\n[[things]]\nwall = true", 3, "write format = 2"),
        ("format = 2\n[things]\nwall = true", 2, "two brackets"),
        ("format = 2\n[[things]]\nwhere = {}\n[[things]]\nwall = true", 4, "rule 2 needs a where"),
        ("format = 2\n[[things]]\nwhere = { layr = 'a' }", 3, "did you mean 'layer'"),
        ("format = 2\n[[things]]\nwhere.tile = 'wall'", 3, "tile must be a number"),
        ("format = 2\n[[things]]\nwhere.linked = 1", 3, "true or false"),
        ("format = 2\n[[things]]\nwhere.properties = 1", 3, "must be a table"),
        ("format = 2\n[[things]]\nwhere.name = [[1]]", 3, "name must be text"),
        ("format = 2\n[[things]]\nwhere = {}\nwal = true", 4, "did you mean 'wall'"),
    ],
)
def test_a_mistake_in_a_legend_gets_its_line(text, line, cause):
    with pytest.raises(InputError, match=cause) as caught:
        levels.parse("SG", text)
    assert caught.value.line == line


def test_a_format_1_level_still_needs_a_goal():
    text = "format = {}\nmap = 'Sk'\nrules.goal_needs = ['a']\ntiles.k.sets = ['a']"
    assert levels.solve(levels.parse(text.format(2))).answer == 1
    with pytest.raises(InputError, match="no goal"):
        levels.parse(text.format(1))


SOLID = "[[things]]\nwhere.properties.solid = true"
KEY_AND_BRIDGE = "a.pickup = 'key'\nb.covers = true"
MISSPELT = "".join(f'<object type="a">{properties(**{key: 1})}</object>' for key in ("ids", "Ids"))


@pytest.mark.filterwarnings("ignore:.*fits nothing")
@pytest.mark.parametrize(
    ("thing", "legend", "name", "warning"),
    [
        (f"<object {AT}/>", "", "Collision", "layer 'rooms/Collision' looks like walls"),
        (f"<object {AT}>{properties(isSolid=True)}</object>", "", "", "'isSolid' looks like"),
        (f'<object type="belt" {AT}>{properties(walkable=False)}</object>', "", "", "'walkable'"),
        (f'<object type="a" {AT}/>', 'a.sets = ["{ids}"]', "", "'{ids}' gives no name"),
        ('<object type="wall" x="90" y="0"/>', "", "", "is off the map"),
        (f"<object {AT}>{properties(Class='wall')}</object>", "", "", "spelled 'Class'"),
        (f"<object {AT}>{properties(solid=1)}</object>", SOLID, "", "'solid' looks like"),
        (
            f'<object {AT}/><object name="a"/>',
            "[[things]]\nwhere.name = 'a'",
            "Walls",
            "looks like",
        ),
        (f'<object type="a" {AT}/><object type="b" {AT}/>', KEY_AND_BRIDGE, "", "covers it"),
        (MISSPELT, 'a.sets = ["{ids}"]', "", "did you mean 'Ids'"),
        (f"<object {AT}/>", "", "Wall torches", None),
        (f"<object {AT}/>", "", "Ground and walls", None),
        ("", "[[things]]\nwhere.layer = 'Wall'", "", "line 7.*rule 1 fits nothing"),
        (f"<object {AT}/>", "", "enemy_collision", None),
        (f"<object {AT}/>", "[[things]]\nwhere.layer = 'Walls'", "Walls", None),
        (f'<object {AT}/><object type="wall" {AT}/>', "", "Walls", None),
        (f"<object {AT}>{properties(collides=False)}</object>", "", "", None),
    ],
)
def test_what_may_be_misread_is_a_warning(thing, legend, name, warning):
    with (
        pytest.warns(UserWarning, match=warning)
        if warning
        else warnings.catch_warnings(action="error")
    ):
        assert parsed(thing, legend, name).start == (0, 0)


def test_what_a_group_says_of_walls_is_a_warning():
    group = (
        f'<group name="G" class="wall">{properties(collides=True)}{layer([0, 1] + [0] * 7)}</group>'
    )
    with pytest.warns(UserWarning, match="the group 'G'") as caught:
        levels.parse(tmx(GROUND, group), HEAD)
    assert ["Class" in str(each.message) for each in caught] == [True, False]


def test_objects_that_cover_too_much_are_refused_before_any_is_placed():
    box = {"type": "wall", "width": 2000, "height": 2000}
    size = {"width": 2000, "height": 2000, "tilewidth": 1, "tileheight": 1}
    text = json.dumps(size | {"layers": [{"type": "objectgroup", "objects": [box] * 5}]})
    for legend in HEAD, HEAD.replace("2", "1"):
        with pytest.raises(InputError, match="objects are past the limit"):
            levels.parse(text, legend)


def test_objects_that_cross_in_too_many_ways_are_refused():
    across = [{"type": "wall", "y": at, "width": 1001, "height": 1} for at in range(1001)]
    down = [{"type": "wall", "x": at, "width": 1, "height": 1001} for at in range(1001)]
    size = {"width": 1001, "height": 1001, "tilewidth": 1, "tileheight": 1}
    text = json.dumps(size | {"layers": [{"type": "objectgroup", "objects": across + down}]})
    with pytest.raises(InputError, match="overlap are past the limit"):
        levels.parse(text, HEAD)


def test_too_many_objects_are_refused_before_any_is_read():
    objects = [{"template": "absent.tx"}, *[{}] * 2_000_000]
    with pytest.raises(InputError, match="things and their properties are past the limit"):
        levels.parse(tmj({"type": "objectgroup", "objects": objects}), HEAD)


def test_a_draft_guesses_one_start_and_walls_that_have_a_class():
    solid = [{"name": "collides", "value": True}]
    things = [{"type": "Spawn"}, {"type": "player"}, {"type": "Rock", "properties": solid}]
    text = tmj({"type": "objectgroup", "objects": [*things, {"type": "WallTorch"}]})
    tiles = tomllib.loads(invoke("legend", "-", stdin=text).stdout)["tiles"]
    assert tiles == {
        "Rock": {"wall": True},
        "Spawn": {},
        "WallTorch": {},
        "player": {"start": True},
    }


def test_a_rule_need_fit_only_one_of_the_maps(tmp_path):
    (tmp_path / "legend").write_text(HEAD + "[[things]]\nwhere.class = 'belt'")
    (tmp_path / "a.tmx").write_text(tmx(GROUND))
    (tmp_path / "b.tmx").write_text(tmx(layer(IDS)))

    def warnings_for(*names):
        files = (tmp_path / name for name in names)
        return invoke("audit", *files, "--legend", tmp_path / "legend").stderr.count("fits nothing")

    assert (warnings_for("a.tmx", "b.tmx"), warnings_for("a.tmx", "a.tmx")) == (0, 1)


def test_a_draft_lists_what_the_maps_use_and_marks_its_guesses():
    spawn = {"id": 1, "name": "Spawn Point", "x": 5, "y": 5, "point": True}
    odd = {"id": 2, "type": 'a"\n\x1b\u202e', "properties": [{"name": "hp\n", "value": 3}]}
    text = tmj(
        {"type": "tilelayer", "name": "Floor", "data": [1] * 8 + [2]},
        {"type": "tilelayer", "name": "Walls", "data": [0, 1, 0, 0, 1, 0, 0, 0, 0]},
        {"type": "objectgroup", "name": "Things", "objects": [spawn, odd]},
    )
    draft = invoke("legend", "-", stdin=text).stdout
    assert "exit = { goal = true }  # a guess; 1 tile" in draft
    assert '[[things]]  # a guess; 2 tiles\nwhere = { layer = "Walls" }\nwall = true' in draft
    assert '"Spawn Point": 1 object' in draft
    assert draft.replace("\n", "").isprintable()
    assert tomllib.loads(draft)["tiles"][odd["type"]] == {}
    with warnings.catch_warnings(action="error"):
        assert levels.parse(text, draft).tile((1, 1)).wall
    assert invoke("legend", EXAMPLES / "laser.txt").exit_code == 2


def rows_of(folder):
    path = folder / "answers.tsv"
    lines = path.read_text().splitlines()[1:] if path.exists() else ["\t\t\t\t\t"]
    return [line.split("\t") for line in lines]


@needs_cases
@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("row", rows_of(CASES / "games"), ids=lambda row: row[0] + row[2])
def test_public_games(row):
    file, legend, name, cost, lock, unreached = row
    level = levels.load(CASES / "games" / file, CASES / "games" / legend, name or None)
    if cost == "not known":
        assert level.supply == {"coin": 49}
    else:
        audit = levels.audit(level)
        assert (audit.answer, bool(audit.stuck)) == (int(cost), lock == "yes")
        assert len(audit.unreached) == int(unreached)
        assert levels.verify(level, audit.solution)


@pytest.mark.parametrize("row", rows_of(OUR_CASES / "faults" / "tiled"), ids=lambda row: row[0])
def test_small_maps_that_were_misread(row):
    folder = OUR_CASES / "faults" / "tiled"
    for number, expected in enumerate(row[1:], 1):
        done = invoke(
            "solve", "level", folder / row[0], "--legend", folder / f"format{number}.toml"
        )
        warned = [line for line in done.stderr.splitlines() if "fits nothing" not in line]
        if expected in ("warning", "error"):
            assert warned[0].startswith(expected)
            assert done.exit_code == 2 * (expected == "error")
        else:
            assert done.stdout == f"{expected}\n"
            assert all("never given" in line for line in warned)
