import base64
import gzip
import json
import zlib

import pytest
from support import CASES, EXAMPLES, invoke, needs_cases
from tiled_maps import (
    FORMS,
    IDS,
    JSON_TILESET,
    LEGEND,
    NAMES,
    TILESET,
    base64_layer,
    infinite,
    layer,
    tmj,
    tmx,
)

from statemaze import InputError, levels


def with_objects(objects, alignment=""):
    text = tmx(layer([1] * 8 + [2]), f"<objectgroup>{objects}</objectgroup>", alignment=alignment)
    return levels.parse(text, LEGEND)


@pytest.mark.parametrize("text", FORMS, ids=range(len(FORMS)))
def test_every_encoding_gives_the_same_cells(text):
    assert levels.parse(text, LEGEND).rows == NAMES
    assert levels.parse(text.encode("utf-16"), LEGEND).rows == NAMES


@pytest.mark.parametrize(
    "tileset", [TILESET.format(""), json.dumps(JSON_TILESET)], ids=["tsx", "tsj"]
)
def test_an_external_tileset_is_found_beside_the_map(tileset, tmp_path):
    (tmp_path / "legend").write_text(LEGEND)
    text = tmj({"type": "tilelayer", "data": IDS}, tileset={"firstgid": 1, "source": "set"})
    (tmp_path / "map.tmj").write_text(text)
    with pytest.raises(InputError, match="set is missing"):
        levels.load(tmp_path / "map.tmj", tmp_path / "legend")
    (tmp_path / "set").write_text(tileset)
    assert levels.load(tmp_path / "map.tmj", tmp_path / "legend").rows == NAMES


def test_the_topmost_named_thing_wins():
    level = levels.parse(tmx(layer(IDS), layer([0, 4, 0, 1, 1, 0, 3, 0, 0])), LEGEND)
    assert level.rows == ((" ", "belt", " "), ("wall", " ", " "), ("wall", " ", "exit"))


@pytest.mark.parametrize(
    ("flips", "slide", "one_way"),
    [
        (0x1, "north", "east"),  # the bit for hexagons, which Tiled may leave set
        (0x8, "north", "west"),
        (0x4, "south", "east"),
        (0x2, "west", "south"),
        (0xA, "east", "south"),  # a quarter turn clockwise
        (0xC, "south", "west"),
        (0x6, "west", "north"),
        (0xE, "east", "north"),
    ],
)
def test_flips_turn_directions(flips, slide, one_way):
    tile = levels.parse(tmx(layer([1, 4 | flips << 28, *IDS[2:]])), LEGEND).tile((0, 1))
    assert (tile.slide, tile.one_way) == (slide, one_way)


@pytest.mark.parametrize(
    ("thing", "cells"),
    [
        ('type="wall" x="8" y="0" width="19" height="14">', [(0, 1), (0, 2)]),
        ('type="wall" x="19" y="10"><point/>', [(1, 1)]),
        ('gid="3" x="10" y="20" width="10" height="10">', [(1, 1)]),
        ('gid="3" x="10" y="10">', [(0, 1)]),
        ('gid="4" class="wall" x="10" y="10" width="10" height="10" rotation="90">', [(1, 1)]),
        ('type="wall" x="20" y="0" width="20" height="10" rotation="90">', [(0, 1), (1, 1)]),
        (
            'type="wall" x="4" y="4" width="22" height="22"><ellipse/>',
            [(0, 1), (1, 0), (1, 1), (1, 2), (2, 1)],
        ),
        ('type="wall" x="8" y="0"><polygon points="0,0 22,0 22,22"/>', [(0, 1), (0, 2), (1, 2)]),
        ('type="wall" x="10" y="0"><polygon points="0,0 20,0 0,20"/>', [(0, 1)]),
        ('name="note" x="0" y="0" width="30" height="30">', []),
    ],
)
def test_an_object_covers_the_cells_whose_centres_it_contains(thing, cells):
    rows = with_objects(f"<object {thing}</object>").rows
    assert [(r, c) for r in range(3) for c in range(3) if rows[r][c] == "wall"] == cells


def test_alignment_rotation_and_offsets_of_objects():
    thing = '<object gid="4" x="15" y="15" width="10" height="10" rotation="-90"/>'
    assert with_objects(thing, 'objectalignment="center"').tile((1, 1)).slide == "west"
    objects = {"type": "objectgroup", "offsety": 10, "objects": [{"type": "wall", "point": True}]}
    text = tmj(
        {"type": "tilelayer", "data": IDS}, {"type": "group", "offsetx": 20, "layers": [objects]}
    )
    assert levels.parse(text, LEGEND).rows[1][2] == "wall"
    with pytest.warns(UserWarning, match="covers the centre of no cell"):
        with_objects('<object type="wall" x="0" y="0" width="2" height="2"/>')


def test_an_object_that_is_unlikely_to_mean_what_it_does():
    with pytest.warns(UserWarning, match="only a Class counts"):
        with_objects('<object name="wall" x="5" y="5"/>')
    text = tmx(layer(IDS), '<objectgroup><object type="torch" x="5" y="15"/></objectgroup>')
    with pytest.warns(UserWarning, match="makes floor of the 'wall'"):
        levels.parse(text, LEGEND + "torch = {}")
    with pytest.raises(InputError, match="is 'torch' meant to be 'Torch'"):
        levels.parse(text, LEGEND + "Torch = {}")


def test_tiles_pushed_off_the_map_and_tileds_own_tileset():
    with pytest.warns(UserWarning, match="puts 2 named tiles off the map"):
        levels.parse(tmx(layer(IDS), layer(IDS, 'offsetx="-10"')), LEGEND)
    text = tmx('<tileset firstgid="5" source=":/automap-tiles.tsx"/>', layer(IDS))
    assert levels.parse(text, LEGEND).rows == NAMES


def test_a_warning_that_explains_an_error_is_shown(tmp_path):
    (tmp_path / "legend").write_text(LEGEND)
    text = tmx(layer([1] * 9), '<objectgroup><object name="exit"/></objectgroup>')
    done = invoke("audit", "-", "--legend", tmp_path / "legend", stdin=text)
    assert "only a Class counts" in done.stderr
    assert "no goal" in done.stderr


BOMB = base64.b64encode(zlib.compress(bytes(10**7))).decode()
TWO_MEMBERS = base64.b64encode(gzip.compress(bytes(36)) + gzip.compress(bytes(10**7))).decode()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (tmx(extra='orientation="hexagonal"'), "hexagonal maps are not supported"),
        (tmx(extra='infinite="1"'), "this one has none"),
        (tmx(base64_layer("AAAA", "zstd")), "zstd compression"),
        (tmx(base64_layer(BOMB, "zlib")), "more tiles"),
        (tmx(base64_layer(TWO_MEMBERS, "gzip")), "more tiles"),
        (tmx(base64_layer("AAAA", "zlib")), "damaged"),
        (tmx(layer([1, 2])), "fewer tiles"),
        (tmj({"type": "tilelayer", "data": [1.5] * 9}), "not a whole number"),
        (tmx(layer([9] * 9)), "none of its tilesets"),
        (tmx('<objectgroup><object template="a.tx"/></objectgroup>'), "template a.tx is missing"),
        (
            tmx('<objectgroup><object type="a"/><object type="b"/></objectgroup>'),
            "legend: 'a', 'b'",
        ),
        (tmx().replace('width="3"', 'width="3000000000"', 1), "past the limit"),
        ('<!DOCTYPE map [<!ENTITY a "b">]>' + tmx(), "entities"),
        (tmx()[:-3], "line 5, column .*not valid XML"),
        ('{"layers": ' + "[" * 10**5, "damaged"),
    ],
    ids=lambda value: value[:20],
)
def test_what_cannot_be_read_is_refused_by_name(text, cause):
    with pytest.raises(InputError, match=cause):
        levels.parse(text, LEGEND)


def test_without_a_legend_the_names_are_listed():
    with pytest.raises(InputError, match=r"needs --legend.*'belt', 'exit', 'wall'"):
        levels.parse(FORMS[0])


def test_flipping_a_belt_mends_the_example():
    broken, fixed = (
        levels.audit(levels.load(EXAMPLES / "tiled" / name, EXAMPLES / "tiled" / "legend.toml"))
        for name in ("factory.tmx", "factory-fixed.tmx")
    )
    assert (broken.answer, broken.stuck.actions) == (11, ("east", "east"))
    assert (fixed.answer, fixed.stuck) == (11, None)


@needs_cases
@pytest.mark.filterwarnings("ignore:.*makes floor of")
def test_public_maps():
    folder = CASES / "tiled"
    for line in (folder / "answers.tsv").read_text().splitlines()[1:]:
        file, answer, lock = line.split("\t")
        audit = levels.audit(levels.load(folder / file, folder / "legend.toml"))
        assert (str(audit.answer), str(len(audit.stuck.actions)) if audit.stuck else "none") == (
            answer,
            lock,
        )


TEMPLATE = """<template><tileset firstgid="20" source="../set.tsx"/>
<object name="gate" gid="23" width="20" height="10"><properties>
<property name="a" value="old"/><property name="b" value="kept"/></properties>
</object></template>"""
JSON_TEMPLATE = {
    "type": "template",
    "tileset": {"firstgid": 20, "source": "../set.tsx"},
    "object": {"name": "gate", "gid": 23, "width": 20, "height": 10}
    | {"properties": [{"name": "a", "value": "old"}, {"name": "b", "value": "kept"}]},
}


@pytest.mark.parametrize("template", [TEMPLATE, json.dumps(JSON_TEMPLATE)], ids=["tx", "tj"])
def test_an_object_overrides_its_template(template, tmp_path):
    (tmp_path / "parts").mkdir()
    (tmp_path / "parts" / "gate").write_text(template)
    (tmp_path / "set.tsx").write_text(TILESET.format(""))
    own = '<properties><property name="a" value="new"/></properties>'
    objects = (
        f'<objectgroup><object template="parts/gate" x="10" y="10">{own}</object>'
        '<object template="parts/gate" x="0" y="20" width="10"/>'
        '<object template="parts/gate" x="10" y="30" gid="2"/></objectgroup>'
    )
    (tmp_path / "map").write_text(tmx(layer([1] * 9), objects))
    (tmp_path / "old").write_text(LEGEND)
    rows = levels.load(tmp_path / "map", tmp_path / "old").rows
    assert rows == ((" ", "belt", "belt"), ("belt", " ", " "), (" ", "exit", "exit"))
    new = LEGEND.replace("1", "2").replace("belt = {", 'belt = { sets = ["{a} {b}"],')
    (tmp_path / "new").write_text(new)
    level = levels.load(tmp_path / "map", tmp_path / "new")
    assert [level.tile(cell).sets for cell in [(0, 2), (1, 0)]] == [("new kept",), ("old kept",)]


@pytest.mark.parametrize(
    ("template", "cause"),
    [
        ('<template><object template="a"/></template>', "cannot refer to a template"),
        (tmx(), "not a template"),
        (
            '<template><tileset firstgid="1" source="a"/><object gid="1"/></template>',
            "not a tileset",
        ),
        ('<template><object gid="1"/></template>', "template is damaged"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_template_is_named(template, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a").write_text(template)
    with pytest.raises(InputError, match=f"^a: .*{cause}"):
        with_objects('<object template="a"/>')


def test_an_infinite_map_ends_where_its_chunks_do():
    names = levels.parse(infinite(0, 0), LEGEND).rows
    assert names == ((" ", " ", "", "", "wall"), ("", "", "", " ", "exit"))
    assert levels.parse(infinite(-7, -2), LEGEND).rows == names
    shifted = levels.parse(infinite(1, 0), LEGEND.replace("[0, 0]", "[0, 1]"))
    assert shifted.rows == tuple(("", *row) for row in names)
    chunks = [{"x": -1, "y": 0, "width": 2, "height": 1, "data": [1, 2]}]
    text = json.loads(tmj({"type": "tilelayer", "chunks": chunks})) | {"infinite": True}
    assert levels.parse(json.dumps(text), LEGEND).rows == ((" ", "exit"),)
    with pytest.raises(InputError, match="past the limit"):
        levels.parse(infinite(10**9, 10**9), LEGEND)


def test_properties_of_every_age_and_kind():
    legend = (
        'format = 2\nrules.start = [0, 0]\ntiles.exit = { goal = true, sets = ["{a.b}", "{c}"] }'
    )
    members = '<property name="a" type="class"><properties><property name="b">x</property>'
    items = (
        '<property name="c" type="list"><item value="y"/><item type="object" value="4"/></property>'
    )
    thing = f'<object type="exit"><properties>{members}</properties></property>{items}</properties>'
    texts = [tmx(layer([1] * 9), f"<objectgroup>{thing}</object></objectgroup>")]
    listed = [{"type": "string", "value": "y"}, {"type": "object", "value": 4}]
    new = [{"name": "a", "type": "class", "value": {"b": "x"}}, {"name": "c", "value": listed}]
    ground = {"type": "tilelayer", "data": [1] * 9}
    texts.append(
        tmj(ground, {"type": "objectgroup", "objects": [{"type": "exit", "properties": new}]})
    )
    old = {"firstgid": 1, "tileproperties": {"1": {"type": "exit", "a.b": "x", "c": "y,4"}}}
    texts.append(tmj(ground | {"data": [2] + [1] * 8}, tileset=old))
    assert [levels.parse(text, legend).tile((0, 0)).sets for text in texts] == [("x", "y", "4")] * 3
