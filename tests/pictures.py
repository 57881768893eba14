"""Things to draw, and ways to measure them in a browser."""

import random

from statemaze import laser, levels, traps

PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}
MAZE = traps.Maze(4, 1, 4, [[1, 2, 1], [3, 2, 1], [2, 4, 1]], [2, 3])
CASTLE = levels.Level(
    ["SrlRtsG", "B######"],
    {
        "r": {"pickup": "red"},
        "R": {"unlock": "red"},
        "B": {"unlock": "blue"},
        "l": {"toggles": ["lamp"]},
        "t": {"toll": "coin"},
        "s": {"safe": ["lamp"]},
    },
    {"items": {"coin": 2}, "goal_needs": ["lamp"]},
)
SEEN = "element => element.checkVisibility({ visibilityProperty: true })"


def big_board():
    rng = random.Random(3)
    rows = [["*" if rng.random() < 0.25 else "." for _ in range(100)] for _ in range(100)]
    rows[2][2] = rows[97][96] = "C"
    return laser.Board(list(map("".join, rows)))


def measured(page, selector, measure):
    """Of the elements that can be seen."""
    script = f"all => [...document.querySelectorAll(all)].filter({SEEN}).map(each => {measure})"
    return page.evaluate(script, selector)


def boxes(page, selector):
    return measured(page, selector, "each.getBoundingClientRect().toJSON()")


def shown(page):
    return set(measured(page, "[data-kind]", "each.dataset.kind"))


def centre(box):
    return complex(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
