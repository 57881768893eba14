"""Nothing covers anything, and all is large enough: measured in a real browser."""

import random
from itertools import combinations

import pytest
from pictures import CASTLE, MAZE, PHONE, big_board, boxes, measured
from support import EXAMPLES

from statemaze import draw, levels, traps, zombies

GRAPH_PARTS = ", ".join(
    f"[data-kind={kind}]" for kind in ["label", "room", "trap", "arrow", "badge"]
)
FONT_PIXELS = "parseFloat(getComputedStyle(each).fontSize) * (each.getScreenCTM?.().a ?? 1)"
VIEWS = [("svg", {}), ("html", {}), ("html", PHONE)]


def overlaps(found):
    return [
        (one, other)
        for one, other in combinations(found, 2)
        if max(one["left"], other["left"]) <= min(one["right"], other["right"])
        and max(one["top"], other["top"]) <= min(one["bottom"], other["bottom"])
    ]


def crowded_maze(seed):
    """Few rooms make parallel roads and loops, and many make lone rooms."""
    rng = random.Random(seed)
    rooms, longest = (3, 9, 14, 20)[seed % 4], 10**9 if seed % 3 == 2 else 3000
    roads = [[*rng.choices(range(1, rooms + 1), k=2), rng.randint(1, longest)] for _ in range(45)]
    return traps.Maze(20, 1, rooms, roads, rng.sample(range(2, rooms), rooms // 2))


def big_level():
    rows = [["."] * 120 for _ in range(120)]
    for row, column, name in (0, 0, "S"), (119, 119, "G"), (60, 60, "r"), (60, 62, "R"):
        rows[row][column] = name
    return levels.Level(rows, CASTLE.tiles)


@pytest.mark.parametrize("seed", range(8))
def test_nothing_in_a_graph_touches_anything_else(open_page, seed):
    picture = draw(crowded_maze(seed))
    still = boxes(open_page(picture, "svg"), GRAPH_PARTS)
    assert len(still) >= 20 + 2 * 45 + 2
    assert not overlaps(still)
    page = open_page(picture)
    for _ in range(4):
        assert not overlaps(boxes(page, GRAPH_PARTS))
        page.keyboard.press("ArrowRight")


def test_a_lone_room_does_not_shrink_the_rest(open_page):
    roads = [[room, room % 12 + 1, 100] for room in range(1, 13)]
    without, with_one = (
        boxes(open_page(draw(traps.Maze(rooms, 1, 6, roads, []))), "[data-kind=room]")[0]["width"]
        for rooms in (12, 13)
    )
    assert with_one >= 0.9 * without


@pytest.mark.parametrize(("suffix", "options"), VIEWS)
def test_things_keep_a_least_size(open_page, suffix, options):
    level = open_page(draw(big_level()), suffix, **options)
    things = boxes(
        level, "[data-kind$=key], [data-kind=door], [data-kind=goal], [data-kind=player]"
    )
    assert len(things) == 4
    assert min(box["height"] for box in things) >= 17
    board = open_page(draw(big_board()), suffix, **options)
    board.keyboard.press("End")
    mirrors = boxes(board, "[data-kind=slash], [data-kind=backslash]")
    assert len(mirrors) > 20
    assert min(box["width"] for box in mirrors) >= 14


@pytest.mark.parametrize("suffix", ["svg", "html"])
def test_neighbours_that_grow_do_not_hide_each_other(open_page, suffix):
    assert not overlaps(boxes(open_page(draw(big_level()), suffix), "[data-kind][data-tags] text"))


@pytest.mark.parametrize(("suffix", "options"), VIEWS)
def test_text_can_be_read(open_page, suffix, options):
    hall = zombies.parse((EXAMPLES / "zombies.txt").read_text())
    for instance in CASTLE, big_level(), MAZE, crowded_maze(3), hall:
        page = open_page(draw(instance), suffix, **options)
        assert min(measured(page, "text, p, span, button, li, h2", FONT_PIXELS)) >= 10.9


@pytest.mark.parametrize(("options", "least"), [({}, 620), (PHONE, 300)])
def test_a_large_board_uses_the_window(open_page, options, least):
    page = open_page(draw(big_board()), **options)
    assert boxes(page, "[data-kind=floor]")[0]["width"] >= least
    window = page.viewport_size
    assert page.evaluate("document.documentElement.scrollWidth") == window["width"]
    assert max(box["bottom"] for box in boxes(page, "button")) <= window["height"]
