"""The SVG vocabulary: colours, and a shape for each kind of thing, centred in a 40-unit cell.

Colours are plain attributes, which every viewer knows. Viewers that also know CSS get the dark
ones through classes.
"""

import re
from functools import cache
from html import escape

from statemaze.core.errors import printable
from statemaze.core.scene import FOREVER, Kind

CELL = 40
FONT = "system-ui, -apple-system, 'Segoe UI', Roboto, Helvetica, Arial, sans-serif"
COLOURS = {  # light, dark
    "paper": ("#ffffff", "#161b22"),
    "ink": ("#1f2937", "#e6edf3"),
    "faint": ("#5f6b7a", "#9aa6b4"),
    "floor": ("#f3f5f8", "#1f2630"),
    "line": ("#dde2e9", "#2e3744"),
    "wall": ("#465365", "#66748a"),
    "reach": ("#bfe3f5", "#1d4e68"),
    "light": ("#ffeaa0", "#6a5a1c"),
    "red": ("#e5383b", "#ff6b6e"),
    "blue": ("#1d64d8", "#6ea8ff"),
    "green": ("#1a7f4b", "#4cc38a"),
    "amber": ("#b96a00", "#f0b035"),
    "violet": ("#7c3fc4", "#c297ff"),
}
DARK = "@media (prefers-color-scheme:dark){{{}}}".format(
    "".join(
        f".sm-{part}-{name}{{{part}:{dark}}}"
        for name, (_, dark) in COLOURS.items()
        for part in ("fill", "stroke")
    )
)

SQUARE = 'rect x="-20" y="-20" width="40" height="40"'
ROUND = 'stroke-linecap="round" stroke-linejoin="round"'
DIAMOND = 'path d="M0-23 23 0 0 23-23 0Z" stroke-linejoin="round" stroke-width="2"'
ARROWHEAD = 'path d="M0-7 5.5 7 0 4-5.5 7Z"'
WALKER = (
    '<path d="M0-19 10-7.5A12.5 12.5 0 1 1-10-7.5Z" stroke-width="1.5" [{} paper]/>'
    '<circle cx="-4.5" cy="-3" r="2.4" [paper -]/><circle cx="4.5" cy="-3" r="2.4" [paper -]/>'
)
CROSS_EYED = (
    '<path d="M0-19 12-8V12H-12V-8Z" stroke-linejoin="round" stroke-width="1.5" [green paper]/>'
    f'<path d="M-8-6l5 5m0-5-5 5M3-6l5 5m0-5-5 5" stroke-width="1.8" {ROUND} [- paper]/>'
)
KEY = (
    f'<path d="M-2 0H14M13 0V6M7 0V5" stroke-width="3.5" {ROUND} [- amber]/>'
    '<circle cx="-8" r="6" stroke-width="3.5" [- amber]/>'
)
GEM = '<path d="M-7-9H7L13-2 0 12-13-2Z" [amber -]/><path d="M-13-2H13" [- paper]/>'
HOLLOW = 'rect x="-16" y="-16" width="32" height="32" rx="7"'
CRATE = (
    '<rect x="-15" y="-15" width="30" height="30" rx="2" [{} -]/>'
    '<path d="M-10-10H10V10H-10ZL10 10M10-10-10 10" stroke-width="1.8" [- paper]/>'
)
# "[fill stroke]" stands for the attributes of those two colours. Shapes point north.
SHAPES: dict[Kind, str] = {
    "wall": f"<{SQUARE} [wall -]/>",
    "reached": f"<{SQUARE} [reach -]/>",
    "dear": f'<{SQUARE} opacity=".14" [amber -]/>',
    "dearer": f'<{SQUARE} opacity=".3" [amber -]/>',
    "dearest": f'<{SQUARE} opacity=".5" [amber -]/>',
    "lit": f"<{SQUARE} [light -]/>",
    "ice": f'<{SQUARE} [reach -]/><path d="M-9 3 3-9M-3 9 9-3" stroke-width="2" [- paper]/>',
    "start": '<circle r="14" stroke-width="3" [paper blue]/><circle r="6.5" [blue -]/>',
    "goal": '<circle r="16" [green -]/><path [paper -] '
    'd="M0-11 3.2-3.9 10.5-3.4 4.9 1.6 6.5 8.9 0 5-6.5 8.9-4.9 1.6-10.5-3.4-3.2-3.9Z"/>',
    "slash": f'<path d="M-13 13 13-13" stroke-width="6" {ROUND} [- blue]/>',
    "backslash": f'<path d="M-13-13 13 13" stroke-width="6" {ROUND} [- blue]/>',
    "switch": '<rect x="-14" y="-8" width="28" height="16" rx="8" [amber -]/>'
    '<circle cx="6" r="5.5" [paper -]/>',
    "key": KEY,
    "taken_key": f'<g opacity=".5">{KEY}</g>',
    "item": GEM,
    "taken_item": f'<g opacity=".5">{GEM}</g>',
    "door": '<path d="M-13 16V-4A13 13 0 0 1 13-4V16Z" [violet -]/>'
    '<circle cx="6" cy="4" r="2.5" [paper -]/>',
    "open": '<path d="M-12 16V-4A12 12 0 0 1 12-4V16" stroke-width="2.5" [- violet]/>',
    "one_way": f'<path d="M0 12V-11M-8-3 0-12 8-3" stroke-width="3.5" {ROUND} [- faint]/>',
    "conveyor": f'<path d="M-9-1 0-10 9-1M-9 10 0 1 9 10" stroke-width="3" {ROUND} [- faint]/>',
    "fragile": f'<path d="M-14-9-4-3-6 5 3 14M-4-3 6-7 14-1" stroke-width="2" {ROUND} [- faint]/>',
    "crumbled": '<circle r="14" [wall -]/>',
    "bump": '<rect x="-18" y="-18" width="36" height="36" rx="3" stroke-width="3" [line wall]/>',
    "crate": CRATE.format("amber"),
    "placed_crate": CRATE.format("green"),
    "plate": f'<{HOLLOW} stroke-width="2.5" stroke-dasharray="6 3" [- green]/>'
    '<circle r="3.5" [green -]/>',
    "hole": f"<{HOLLOW} [ink -]/>",
    "filled": f'<{HOLLOW} stroke-width="2" [line faint]/>',
    "portal": '<circle r="13" stroke-width="3" stroke-dasharray="7 3.2" [- violet]/>'
    '<circle r="5" [violet -]/>',
    "tile": '<rect x="-14" y="-14" width="28" height="28" rx="5" stroke-width="2" [- faint]/>',
    "alarm": '<circle r="27" stroke-width="3.5" [- red]/>',
    "trail": f'<path d="M-17 0H17" stroke-width="6" {ROUND} [- red]/>',
    "spark": '<circle r="7" stroke-width="2" [red paper]/>',
    "player": WALKER.format("blue"),
    "zombie": CROSS_EYED,
    "patrol": CROSS_EYED,
    "room": '<circle r="18" stroke-width="2" [floor faint]/>',
    "trap": f"<{DIAMOND} [floor amber]/>",
    "fired": f"<{DIAMOND} [light amber]/>",
    "road": '<path d="M-19 0H8" stroke-width="3" [- faint]/><path d="M20 0 4 8V-8Z" [faint -]/>',
    "turned": '<path d="M-19 0H19" stroke-width="5" stroke-dasharray="9 6" [- amber]/>',
    "backward": '<path d="M-14 0 12-11 7 0 12 11Z" stroke-width="3.5" [paper red]/>',
}


@cache
def paint(fill: str = "-", stroke: str = "-") -> str:
    named = {part: name for part, name in (("fill", fill), ("stroke", stroke)) if name != "-"}
    values = {"fill": "none"} | {part: COLOURS[name][0] for part, name in named.items()}
    classes = " ".join(f"sm-{part}-{name}" for part, name in named.items())
    return " ".join(f'{key}="{value}"' for key, value in (values | {"class": classes}).items())


@cache
def shape(kind: Kind) -> str:
    return re.sub(r"\[(\S+) (\S+)\]", lambda match: paint(*match.groups()), SHAPES[kind])


def safe(text: str) -> str:
    """A user's text as markup that says just that."""
    return escape(printable(text))


def label(text: str, x: float, y: float, size: float, colour: str = "ink", more: str = "") -> str:
    """Text centred on a point."""
    place = f'x="{x:.1f}" y="{y + 0.35 * size:.1f}" font-size="{size:.3g}" text-anchor="middle"'
    return f"<text {place} {paint(colour)} {more}>{safe(text)}</text>"


def placed(markup: str, x: float, y: float, angle: float = 0, scale: float = 1) -> str:
    moves = f"translate({x:.1f} {y:.1f})"
    moves += f" rotate({angle:.0f})" if angle else ""
    moves += f" scale({scale:.3g})" if scale != 1 else ""
    return f'<g transform="{moves}">{markup}</g>'


def during(markup: str, since: int, until: int = FOREVER) -> str:
    """Markup that a page shows only from frame `since` up to frame `until`."""
    if (since, until) == (0, FOREVER):
        return markup
    end = "" if until == FOREVER else f' data-until="{until}"'
    return f'<g data-since="{since}"{end}>{markup}</g>'
