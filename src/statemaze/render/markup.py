"""Colours, and the small pieces of SVG that every picture is made of.

Colours are plain attributes, which every viewer knows. Viewers that also know CSS get the dark
ones through classes.
"""

from functools import cache
from html import escape

from statemaze.core.errors import printable
from statemaze.core.scene import FOREVER, Toggles

CELL = 40  # A cell is this many units wide.
FONT = "system-ui, -apple-system, 'Segoe UI', Roboto, Helvetica, Arial, sans-serif"
ROUND = 'stroke-linecap="round" stroke-linejoin="round"'
COLOURS = {  # Each colour has a light and a dark form.
    "paper": ("#ffffff", "#161b22"),
    "ink": ("#1f2937", "#e6edf3"),
    "faint": ("#5f6b7a", "#9aa6b4"),
    "floor": ("#f3f5f8", "#1f2630"),
    "line": ("#dde2e9", "#2e3744"),
    "wall": ("#465365", "#566378"),
    "pit": ("#1f2937", "#03050a"),
    "reached": ("#d3f0dc", "#1c4032"),
    "ice": ("#bfe3f5", "#245873"),
    "light": ("#ffeaa0", "#6a5a1c"),
    "costly": ("#ede3d3", "#37322c"),
    "costlier": ("#e0cbaa", "#52432c"),
    "costliest": ("#cfab75", "#75592a"),
    # Each of these has a contrast of at least 4.5 with the paper.
    "red": ("#d92d32", "#ff6b6e"),
    "blue": ("#1d64d8", "#6ea8ff"),
    "green": ("#1a7f4b", "#4cc38a"),
    "amber": ("#9a6f00", "#f0c040"),
    "violet": ("#7c3fc4", "#c297ff"),
    "teal": ("#0a7d8c", "#45cfdd"),
    "pink": ("#c92a87", "#ff8cc9"),
    "orange": ("#c8500a", "#ff9a4d"),
    "olive": ("#5f7a00", "#b5cf4a"),
    "brown": ("#85532f", "#cfa07a"),
}
DARK = "@media (prefers-color-scheme:dark){{{}}}".format(
    "".join(
        f".sm-{part}-{name}{{{part}:{dark}}}"
        for name, (_, dark) in COLOURS.items()
        for part in ("fill", "stroke", "color")
    )
)


@cache
def paint(fill: str = "", stroke: str = "", color: str = "") -> str:
    """Return attributes for named colours. "own" is the `color` of the enclosing group."""
    named = {"fill": fill, "stroke": stroke, "color": color}
    values = {part: "currentColor" for part, name in named.items() if name == "own"}
    values |= {part: COLOURS[name][0] for part, name in named.items() if name in COLOURS}
    if stroke and not fill:
        values["fill"] = "none"
    if classes := [f"sm-{part}-{name}" for part, name in named.items() if name in COLOURS]:
        values["class"] = " ".join(classes)
    return " ".join(f'{key}="{value}"' for key, value in values.items())


def safe(text: str) -> str:
    """Escape a user's text, so that it can only ever be shown as text."""
    return escape(printable(text))


def label(text: str, x: float, y: float, size: float, colour: str = "ink", more: str = "") -> str:
    """Return text centred on a point."""
    place = f'x="{x:.5g}" y="{y + 0.35 * size:.5g}" font-size="{size:.3g}" text-anchor="middle"'
    return f"<text {place} {paint(colour)}{more and ' '}{more}>{safe(text)}</text>"


def placed(
    markup: str, x: float = 0, y: float = 0, angle: float = 0, scale: float = 1, more: str = ""
) -> str:
    moves = [f"translate({round(x, 1):g} {round(y, 1):g})"] * bool(x or y)
    moves += [f"rotate({angle:.0f})"] * bool(angle) + [f"scale({scale:.3g})"] * (scale != 1)
    transform = f' transform="{" ".join(moves)}"' if moves else ""
    return f"<g{transform}{more and ' '}{more}>{markup}</g>" if transform or more else markup


def timing(toggles: Toggles) -> str:
    """Return the attribute that tells a page when to show an element, or "" for always."""
    frames = " ".join(str(frame) for frame in toggles if frame != FOREVER)
    return "" if frames == "0" else f'data-toggles="{frames}"'
