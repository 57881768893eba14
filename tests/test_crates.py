"""The rules of format 2."""

import dataclasses
import random
from collections import Counter
from xml.etree import ElementTree

import brute_levels
import pytest
from level_checks import assert_audited_right
from support import answer_of

from statemaze import InputError, draw, levels
from statemaze.levels import Level, Rules, Tile
from statemaze.levels.report.text import in_full
from statemaze.levels.rules import Game

pytestmark = pytest.mark.kernel
TILES = {
    "$": Tile(crate=True),
    "p": Tile(plate="p"),
    "*": Tile(plate="p", crate=True),
    "g": Tile(needs=["p"]),
    "o": Tile(hole=True),
    "_": Tile(slide=True),
    "c": Tile(pickup="coin"),
    "B": Tile(bump=True, wall=True, pickup="coin"),
    "H": Tile(holds={"coin": "all"}),
    "x": Tile(no_crate=True),
    "T": Tile(teleport="U"),
    "U": Tile(),
    "P": Tile(patrol="east"),
}


@pytest.mark.parametrize("first", [0, 1000, 2000])
def test_old_and_new_tiles_match_the_brute_force(first):
    seen = Counter()
    for seed in range(first, first + 400):
        level = brute_levels.random_crate_level(random.Random(seed))
        audit = assert_audited_right(level)
        text = in_full(level, audit)
        assert level.crates or "a crate is in" not in text
        assert level.tracks or "patrol" not in text
        assert audit.is_sound or "\n  " in text.partition("Never reached")[0]
        if audit.solution:
            *_, (end, _) = Game(level).replay((audit.stuck or audit.solution).actions)
            seen.update(locked=bool(audit.stuck), pushed=end.crates != level.crates)
            seen.update(filled=len(end.crates) < len(level.crates), pressed="p" in end.flags)
            seen.update(open=level.rules.open_ended, anywhere=level.is_won_anywhere)
    assert min(seen.values()) >= 3, seen


@pytest.mark.parametrize("idle", [27, 31, 100])
def test_crates_and_counters_in_later_words(idle):
    for seed in range(80):
        level = brute_levels.random_crate_level(random.Random(seed))
        idler = Tile(needs=[f"idle{number}" for number in range(idle)])
        rows = [*level.rows, "", "?"]
        assert_audited_right(
            dataclasses.replace(level, rows=rows, tiles=level.tiles | {"?": idler})
        )


def test_the_plain_rules_find_no_solution_where_the_kernel_finds_none():
    lost = 0
    for seed in range(150):
        level = brute_levels.random_crate_level(random.Random(seed))
        solution = levels.solve(level)
        assert levels.verify(level, None) == (solution is None)
        lost += solution is None
    assert 20 < lost < 130


@pytest.mark.parametrize(
    ("text", "rules", "answer"),
    [
        ("S$G.", {}, 2),
        ("S$$.G.", {}, None),
        ("S$Gx", {}, None),
        ("SoG", {}, None),
        ("S$oG", {}, 3),
        ("S$oG\n#", {"goal_needs": ["p"]}, None),
        ("S$p\n#gG", {}, 3),
        ("S*.\n#gG", {}, None),
        ("S_$.G#", {}, None),
        ("S$.p", {"goal_needs": ["p"]}, 2),
        ("S*", {"goal_needs": ["p"]}, 0),
        ("BSHG", {}, 3),
        ("cBSHG", {}, None),
        ("S_B\n#HG", {}, 4),
        ("cS.c", {"goal_holds": {"coin": "all"}}, 4),
        ("cS.c", {"goal_holds": {"coin": 2}, "items": {"coin": 1}}, 1),
        ("S$UG\n##T", {}, None),
        ("PBSG", {}, 1),
        ("S>.", {"open_ended": True}, 0),
    ],
)
def test_a_rule_by_itself(text, rules, answer):
    assert answer_of(levels.solve(Level(text, TILES, rules))) == answer


def test_an_open_ended_level_must_lead_back_to_its_start():
    audit = levels.audit(Level(["cS>c"], TILES, Rules(open_ended=True)))
    assert (audit.answer, audit.stuck.actions, audit.skippable) == (0, ("east",), ())
    assert levels.audit(Level(["cS.c"], TILES, Rules(open_ended=True))).is_sound


@pytest.mark.parametrize(
    ("text", "tile", "rules", "cause"),
    [
        ("S?G", {"bump": True, "goal": True}, {}, "bump cannot go with goal"),
        ("S?G", {"bump": True, "patrol": "east"}, {}, "patrol cannot start in a wall"),
        ("S?BG", {"teleport": "B"}, {}, "leads into a wall"),
        ("BG", {}, {"start": [0, 0]}, "in a wall"),
        ("$G", {}, {"start": [0, 0]}, "crate cannot start on the start"),
        ("S?G", {"crate": True, "hole": True}, {}, "on a hole"),
        ("S?$G", {"teleport": "$"}, {}, "far end"),
        ("S?pG", {"toggles": ["p"]}, {}, "belongs to a plate"),
        ("SpG", {}, {"flags": ["p"]}, "belongs to a plate"),
        ("SG", {}, {"open_ended": True}, "no goal, and one is at row 0, column 1"),
        ("S.", {}, {"open_ended": True, "goal_holds": {"coin": 1}}, "cannot go with"),
        ("S?G", {"holds": {"coin": "every"}}, {}, "cannot be 'every'"),
        ("S?G", {"holds": "coin"}, {}, "must be a table"),
    ],
)
def test_what_cannot_be_is_an_error(text, tile, rules, cause):
    with pytest.raises(InputError, match=cause):
        Level(text, TILES | {"?": tile}, rules)


def test_a_picture_follows_the_crates():
    level = Level(["S$o$p", "B##HG"], TILES, Rules(goal_needs=["p"]))
    scene = levels.PUZZLE.scene(level, levels.solve(level), None)
    shown = {(mark.kind, mark.at[1], mark.since, min(mark.until, 9)) for mark in scene.marks}
    assert {("crate", 1, 0, 2), ("hole", 2, 0, 2), ("filled", 2, 2, 9), ("crate", 3, 0, 4)} <= shown
    assert {("placed_crate", 4, 4, 9), ("door", 3, 0, 1), ("open", 3, 1, 9)} <= shown
    assert "bumped south into row 1, column 0, picked up the coin" in scene.story.captions[1]
    assert "crate on a plate" in draw(level).text()
    for seed in range(60):
        level = brute_levels.random_crate_level(random.Random(seed))
        picture = draw(level, levels.audit(level))
        assert ElementTree.fromstring(picture.svg()).tag.endswith("svg")
        assert picture.text(ascii=True).isascii()
