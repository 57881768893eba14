"""What each tile key declares about itself is held against what the plain rules do with it."""

import dataclasses
import json
import random
import warnings
from contextlib import suppress

import brute_levels
import pytest

from statemaze import InputError, levels
from statemaze.levels import Level, Tile, tiles
from statemaze.levels.rules import ACTIONS, Game

KEYS = [key.name for key in dataclasses.fields(Tile)]


def random_levels():
    for seed in range(600):
        make = brute_levels.random_level if seed % 2 else brute_levels.random_crate_level
        yield make(random.Random(seed))


def test_the_random_levels_use_every_key():
    """The engines are compared with the brute force on these, so a new key must join them."""
    on_maps = (level.tiles[name] for level in random_levels() for name in set("".join(level.rows)))
    used = {key for tile in on_maps for key in tile.given}
    assert set(KEYS) - used == {"covers"}  # It only matters while an editor's map is read.


def test_a_key_that_does_not_act_or_steer_plays_as_floor():
    """The fast engines look no further at a cell that neither acts nor steers."""
    seen = set()
    for level in random_levels():
        for tile in level.tiles.values():
            for key, value in tile.given.items():
                if key in ("wall", "crate", "patrol", "start"):  # These say how play begins.
                    continue
                with suppress(InputError):
                    game = Game(Level(["#.#G", "Sx.#", "#.##"], {"x": Tile(**{key: value})}))
                    floor = Game(Level(["#.#G", "S..#", "#.##"]))
                    entered, plain = (each.step(each.start, "east") for each in (game, floor))
                    if key not in tiles.keys_with(tiles.ACTS):
                        assert entered[0] == plain[0], key
                    if key not in tiles.keys_with(tiles.ACTS, tiles.STEERS):
                        assert all(game.step(entered[0], action) for action in ACTIONS), key
                        seen.add(key)
    assert seen >= {"cost", "plate", "safe"}


@pytest.mark.parametrize("key", KEYS)
def test_a_key_that_takes_a_name_takes_a_placeholder(key):
    objects = [{"id": 7, "type": "x", "x": 1}, {"name": "a7"}]
    size = {"width": 3, "height": 1, "tilewidth": 1, "tileheight": 1}
    editor_map = json.dumps(size | {"layers": [{"type": "objectgroup", "objects": objects}]})
    head = 'format = 2\nrules = { start = [0, 2], open_ended = true, empty = "floor" }\n'
    takes_names = False
    for value in '"a{self}"', '["a{self}"]', '{ "a{self}" = 1 }':
        with suppress(InputError), warnings.catch_warnings(action="ignore"):
            level = levels.parse(editor_map, f"{head}tiles.x.{key} = {value}")
            assert "{self}" not in repr(level.tile((0, 1)))
            takes_names = True
    naming = tiles.READS_FLAGS, tiles.CHANGES_FLAGS, tiles.ASKS_FOR_ITEMS, tiles.NAMES_OTHER
    assert takes_names == (key in tiles.keys_with(*naming))


def test_format_1_has_just_the_keys_with_which_it_was_released():
    refused = set()
    for key in KEYS:
        try:
            levels.parse(f"format = 1\nmap = 'SG'\ntiles.x.{key} = 0")
        except InputError as error:
            refused |= {key} if "not in format 1" in error.cause else set()
    assert set(KEYS) - refused == {
        *("wall", "start", "goal", "cost", "needs", "sets", "clears", "toggles", "pickup"),
        *("unlock", "toll", "one_way", "reversed_by", "no_turn", "slide", "once", "teleport"),
        *("safe", "patrol", "edge"),
    }
