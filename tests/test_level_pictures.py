"""What the scene of a level says about its things."""

import random
from collections import Counter

import brute_levels
import pytest
from pictures import CASTLE
from support import EXAMPLES

from statemaze import draw, levels
from statemaze.core.scene import is_shown
from statemaze.levels.picture.scene import scene
from statemaze.levels.picture.tags import Tags
from statemaze.levels.rules import Game


def solved(level):
    return scene(level, levels.solve(level))


def kinds_at(drawn, cell, frame):
    return {m.kind for m in drawn.marks if m.at == cell and m.since <= frame < m.until}


def test_what_gives_and_what_needs_share_a_tag():
    things = {mark.sprite.words: mark.sprite.tags for mark in solved(CASTLE).marks if mark.sprite}
    assert {words: [tag[1:] for tag in tags] for words, tags in things.items()} == {
        "red key": [("red key", "R", "red")],
        "door, takes the red key": [("red key", "R", "red")],
        "door, takes the blue key": [("blue key", "B", "blue")],
        "toll, takes the coin each time": [("coin", "C", "amber")],
        "switch, turns lamp on or off": [("lamp", "L", "violet")],
        "safe with lamp turned on": [("lamp", "L", "violet")],
        "goal, needs lamp turned on": [("lamp", "L", "violet")],
    }


@pytest.mark.parametrize(
    ("names", "badges"),
    [
        (["SMALL_KEY", "BOSS_KEY"], ["S", "B"]),
        (["KeyA", "KeyB"], ["A", "B"]),
        (["gate6", "gate52"], ["G6", "52"]),
        (["blue", "boss", "B"], ["Bl", "Bo", "B"]),
        (["열쇠", "열매"], ["열", "1"]),
        (["???", "\u200b"], ["2", "1"]),
    ],
)
def test_badges_are_short_and_different(names, badges):
    tags = Tags(levels.Level(["SG"], rules={"items": dict.fromkeys(names, 1)}))
    assert [tag.badge for tag in tags.items.values()] == badges


def test_keys_that_are_flags_and_goals():
    tiles = {key: {"sets": [key], "goal": True} for key in "ab"} | {"A": {"needs": ["a"]}}
    drawn = solved(levels.Level(["aSAb"], tiles, {"goal_needs": ["a", "b"]}))
    assert kinds_at(drawn, (0, 0), 0) == {"goal_frame", "key"}
    assert kinds_at(drawn, (0, 0), 1) == {"goal_frame", "taken_key"}
    assert "picked up key a" in drawn.story.captions[1]
    assert drawn.story.details == [
        "To win, the player must reach a goal, and needs key a and key b."
    ]


def test_what_can_be_reached_leaves_ice_and_costs_to_be_seen():
    picture = draw(levels.Level(["Si$#G"], {"i": {"slide": True}, "$": {"cost": 5}}))
    svg = picture.svg()
    tint = svg.index('data-kind="reached"')
    assert tint < min(svg.index('data-kind="ice"'), svg.index('data-kind="costlier"'))
    assert "costs 5 more" in svg


def test_a_tiled_map_has_its_file_for_a_title_and_badges_on_its_things():
    level = levels.load(EXAMPLES / "tiled" / "factory.tmx", EXAMPLES / "tiled" / "legend.toml")
    drawn = solved(level)
    assert drawn.story.title == "factory.tmx"
    assert {mark.sprite.tags[0].badge for mark in drawn.marks if mark.kind in ("key", "door")} == {
        "K"
    }


def test_a_long_replay_keeps_the_steps_that_matter():
    level = levels.Level(["S" + "." * 7001 + "k" + "." * 7001 + "G"], {"k": {"pickup": "key"}})
    story = solved(level).story
    assert len(story.captions) < 7001
    assert ["picked up the key" in story.captions[frame] for frame in story.events] == [True]


@pytest.mark.parametrize("generate", [brute_levels.random_level, brute_levels.random_crate_level])
def test_each_frame_shows_the_state_of_play(generate):
    seen = Counter()
    for seed in range(400):
        level = generate(random.Random(seed))
        if level.rules.open_ended or not (solution := levels.solve(level)):
            continue
        drawn, tags = scene(level, solution), Tags(level)
        for frame, (state, _) in enumerate(Game(level).replay(solution.actions)):
            held, on = (
                {thing.words for thing, when in spells.items() if is_shown(when, frame)}
                for spells in (
                    drawn.story.status.get(key, {}) for key in ("Items held", "Flags on")
                )
            )
            names = {tags.items[item].name: count for item, count in state.items}
            assert held == {name if n == 1 else f"{n} × {name}" for name, n in names.items()}
            assert on == {tag.name for flag, tag in tags.flags.items() if flag in state.flags}
            assert not kinds_at(drawn, state.cell, frame) & {"crate", "hole"}
            seen.update(held=len(held), on=len(on))
    assert min(seen["held"], seen["on"]) > 20


def test_a_door_with_a_toll_is_closed_to_a_player_who_cannot_pay():
    tiles = {"T": {"toll": "coin", "needs": ["power"]}}
    drawn = solved(levels.Level(["S.T.G"], tiles, {"items": {"coin": 1}, "flags": ["power"]}))
    assert [kinds_at(drawn, (0, 2), frame) for frame in (0, 4)] == [{"open"}, {"door"}]


def test_a_wide_margin_of_wall_is_left_out():
    drawn = solved(levels.Level([*["#" * 30] * 9, "#" * 20 + "S.G##", *["#"] * 4]))
    assert (drawn.origin, len(drawn.rows), drawn.rows[1]) == ((8, 19), 6, "#000#")


def test_the_reasons_use_the_names_of_the_legend():
    level = levels.Level(["RrSRG"], CASTLE.tiles)
    story = scene(level, levels.audit(level)).story
    assert "spent the red key" in story.summary
    assert "it takes the red key" in story.details[0]
