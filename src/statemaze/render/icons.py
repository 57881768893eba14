"""An icon for each kind of thing, centred in a 40-unit cell, and the badges that it wears.

A solid icon shows a key or an item that is not yet taken, a closed door, or a switch or a shelter
that is on. The same outline, drawn hollow, shows it taken, open or off.
"""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from statemaze.core.scene import Kind, Tag
from statemaze.render.markup import ROUND, label, paint, placed

# The rank of an icon says how much it matters, and so how large it must stay.
Rank = Literal["floor", "minor", "thing", "main"]
LETTER = 20  # This is the font size of a badge.
WALKER = 20  # This is the radius of the walker's ring.
SIDE_BADGES = (1, -1)  # The first side badge goes on the right, and the second on the left.


class Icon(NamedTuple):
    # In it, "[fill stroke]" stands for the attributes of those two colours, and "-" is no colour.
    markup: str
    rank: Rank = "floor"
    # This is the colour called "own" in the markup, unless the icon has a tag.
    colour: str = "faint"
    # This is the x, y and colour of its first tag's badge.
    letter: tuple[int, int, str] | None = None


def _solid(outline: str, colour: str, x: int, y: int) -> Icon:
    markup = f'<path d="{outline}" stroke-width="3" paint-order="stroke" [own paper]/>'
    return Icon(markup, "thing", colour, (x, y, "paper"))


def _hollow(outline: str, x: int, y: int) -> Icon:
    markup = f'<path d="{outline}" stroke-width="2" [paper own]/>'
    return Icon(markup, "thing", "faint", (x, y, "own"))


def _line(course: str, width: float, colour: str = "own") -> str:
    return f'<path d="{course}" stroke-width="{width}" [- {colour}]/>'


def _figure(face: str, rank: Rank, colour: str) -> Icon:
    return Icon(f'<circle r="12.5" stroke-width="1.5" [own paper]/>{face}', rank, colour)


SQUARE = 'rect x="-20" y="-20" width="40" height="40"'
SLAB = 'rect x="-17" y="-17" width="34" height="34" rx="5"'
DIAMOND = 'path d="M0-23 23 0 0 23-23 0Z" stroke-width="2"'
KEY = "M6.4 2.2 18 13.8V18H8V14H4V10L1.4 7.4A13.2 13.2 0 1 1 6.4 2.2Z"
GEM = "M-11-15H11L18-4 0 17-18-4Z"
ARCH = "M-14 17V-3A14 14 0 0 1 14-3V17Z"
LEVER_ON = "M-16 18V-3H-1L5-11A4.6 4.6 0 1 1 8.5-8.6L4.4-3H16V18Z"
LEVER_OFF = "M16 18V-3H1L-5-11A4.6 4.6 0 1 0-8.5-8.6L-4.4-3H-16V18Z"
SHIELD = "M0-17Q7-13 15-13V0Q15 12 0 18Q-15 12-15 0V-13Q-7-13 0-17Z"
FLAME = "M1-16Q2-8 8-3A11 11 0 1 1-9-1Q-7 2-4 2Q-7-9 1-16Z"
WAVES = "M-14-5q3.5-5 7 0t7 0 7 0 7 0M-14 7q3.5-5 7 0t7 0 7 0 7 0"
STAR = "M0-11 3.2-3.9 10.5-3.4 4.9 1.6 6.5 8.9 0 5-6.5 8.9-4.9 1.6-10.5-3.4-3.2-3.9Z"
CRATE = '<rect x="-15" y="-15" width="30" height="30" rx="3" [own -]/>' + _line(
    "M-10-10H10V10H-10ZL10 10M10-10-10 10", 1.8, "paper"
)
DOT = '<circle r="2.6" opacity=".55" [green -]/>'
ARROWHEAD = 'path d="M0-8.5 8 8.5 0 5-8 8.5Z"'
POINTER = f'<path d="M0-21 8-11.5H-8Z" stroke-width="1.5" {paint("own", "paper")}/>'

# The icons that have a direction are drawn pointing north.
ICONS: dict[Kind, Icon] = {
    "wall": Icon(f"<{SQUARE} [wall -]/>"),
    "reached": Icon(f"<{SQUARE} [reached -]/>{DOT}"),
    "costly": Icon(f"<{SQUARE} [costly -]/>"),
    "costlier": Icon(f"<{SQUARE} [costlier -]/>"),
    "costliest": Icon(f"<{SQUARE} [costliest -]/>"),
    "lit": Icon(f"<{SQUARE} [light -]/>"),
    "ice": Icon(f"<{SQUARE} [ice -]/>" + _line("M-13-2-2-13M-13-9-9-13M3 13 13 3", 2, "paper")),
    "fire": Icon(f'<{SQUARE} [light -]/><path d="{FLAME}" [orange -]/>'),
    "water": Icon(f"<{SQUARE} [ice -]/>" + _line(WAVES, 2.5, "blue")),
    "filled": Icon(f'<{SLAB} stroke-width="2" [costly brown]/>' + _line("M-9-9 9 9M9-9-9 9", 2)),
    "hole": Icon(f'<{SLAB} stroke-width="2" [pit faint]/>', "minor"),
    "bump": Icon(
        '<rect x="-18.5" y="-18.5" width="37" height="37" rx="3" stroke-width="3" [line wall]/>',
        "minor",
    ),
    "plate": Icon(
        f'<{SLAB} stroke-width="2.5" stroke-dasharray="3 5.5" [paper own]/>',
        "minor",
        "green",
        (0, 0, "own"),
    ),
    "goal_frame": Icon(
        '<circle r="20" stroke-width="3" [reached green]/>'
        f'<path d="{STAR}" transform="translate(14-14)scale(.75)" stroke-width="4" '
        'paint-order="stroke" [green paper]/>',
        "thing",
    ),
    "key": _solid(KEY, "amber", -5, -5),
    "taken_key": _hollow(KEY, -5, -5),
    "item": _solid(GEM, "amber", 0, -3),
    "taken_item": _hollow(GEM, 0, -3),
    "door": _solid(ARCH, "violet", 0, 2),
    "open": _hollow(ARCH.removesuffix("Z"), 0, 2),
    "switch": _solid(LEVER_ON, "amber", 0, 7),
    "switch_off": _hollow(LEVER_OFF, 0, 7),
    "shelter": _solid(SHIELD, "amber", 0, -1),
    "shelter_off": _hollow(SHIELD, 0, -1),
    "toll": Icon(
        _line("M-17 17V-14H17V17", 3.5) + '<circle cy="4" r="12.5" [own -]/>',
        "thing",
        letter=(0, 4, "paper"),
    ),
    "portal": Icon(
        '<circle r="17" stroke-width="2.5" stroke-dasharray="8 5.35" [paper own]/>'
        '<circle r="12.5" [own -]/>',
        "thing",
        "violet",
        (0, 0, "paper"),
    ),
    "fragile": Icon(
        f'<{SLAB} stroke-width="1.5" [line faint]/>'
        + _line("M-4-17-1-8-6 0 2 6 0 17M-1-8 8-5 17-9M-6 0-17 4M2 6 17 9", 1.5),
        "minor",
    ),
    "crumbled": Icon(
        '<path d="M-15-14-5-11 1-17 7-11 16-13 12-3 17 4 12 8 14 16 3 12-4 17-8 11-17 12-12 1'
        '-17-5Z" stroke-width="1.5" [pit faint]/>',
        "minor",
    ),
    "crate": Icon(CRATE, "minor", "brown"),
    "placed_crate": Icon(CRATE, "minor", "green"),
    "one_way": Icon(_line("M0 12V-11M-8-3 0-12 8-3", 3.5), "minor"),
    "conveyor": Icon(_line("M-9-1 0-10 9-1M-9 10 0 1 9 10", 3), "minor"),
    "no_turn": Icon(_line("M-15-6H-6V-15M6-15V-6H15M15 6H6V15M-6 15V6H-15", 2.5), "minor"),
    "bulb": Icon(
        '<path d="M-5 7C-5 2-10 1-10-5A10 10 0 0 1 10-5C10 1 5 2 5 7Z" [own -]/>'
        + _line("M-4 11H4M-2 15H2", 2.5),
        "thing",
        "amber",
    ),
    "slash": Icon(_line("M-13 13 13-13", 6), "thing", "blue"),
    "backslash": Icon(_line("M-13-13 13 13", 6), "thing", "blue"),
    "start": Icon('<circle r="15" stroke-width="3" [paper blue]/><circle r="6" [blue -]/>', "main"),
    "goal": Icon(f'<circle r="17" [green -]/><path d="{STAR}" [paper -]/>', "main"),
    "alarm": Icon('<circle r="24" stroke-width="3.5" [- red]/>', "main"),
    "trail": Icon(_line("M-17 0H17", 6, "red")),
    "spark": Icon('<circle r="8" stroke-width="2" [red paper]/>', "main"),
    "player": _figure(_line("M-4.5-4V-2M4.5-4V-2M-5 4Q0 8 5 4", 2.4, "paper"), "main", "blue"),
    "zombie": _figure(
        _line("M-7-6l4 4m0-4-4 4M3-6l4 4m0-4-4 4M-6 6l3-2 3 2 3-2 3 2", 1.7, "paper"),
        "thing",
        "violet",
    ),
    "patrol": _figure(_line("M-7.5-5-2.5-2M7.5-5 2.5-2M-4 5.5H4", 2.4, "paper"), "thing", "orange"),
    "body": Icon(f"<{SLAB} [own -]/>", "minor", "green"),
    "red_marble": _figure(
        _line("M-4 6V-6H1A3.3 3.3 0 0 1 1 .6H-4M0 .6 4.5 6", 2, "paper"), "main", "red"
    ),
    "blue_marble": _figure(
        _line("M-4-6H1A3 3 0 0 1 1 0A3 3 0 0 1 1 6H-4ZM-4 0H1", 2, "paper"), "main", "blue"
    ),
    "room": Icon('<circle r="18" stroke-width="2" [floor faint]/>'),
    "walker": Icon(f'<circle r="{WALKER}" stroke-width="3" [- blue]/>'),
    "trap": Icon(f"<{DIAMOND} [floor amber]/>"),
    "fired": Icon(f"<{DIAMOND} [light amber]/>"),
    "road": Icon(_line("M-19 0H8", 3) + '<path d="M20 0 4 8V-8Z" [own -]/>'),
    "turning": Icon(_line("M-13 0H13", 18, "light") + _line("M-19 0H19", 3)),
    "turned": Icon(_line("M-16-7V7M-5-7V7M6-7V7M17-7V7", 3.5, "amber") + _line("M-19 0H19", 3)),
    "backward": Icon('<path d="M-14 0 12-11 7 0 12 11Z" stroke-width="3.5" [paper red]/>'),
}


def painted(markup: str) -> str:
    return re.sub(r"\[-?(\w*) -?(\w*)\]", lambda match: paint(*match.groups()), markup)


def icon(kind: Kind, tags: Sequence[Tag] = (), angle: int = 0, side_scale: float = 1) -> str:
    """Return the markup of an icon, which refers to one of the `definitions`.

    Badges that have no place inside the icon go at its sides.
    """
    look, beside = ICONS[kind], list(tags)
    markup = placed(f'<use xlink:href="#sm-{kind}"/>', angle=angle)
    if tags and look.letter:
        markup += _letter(beside.pop(0), *look.letter)
    for side, tag in zip(SIDE_BADGES, beside, strict=False):
        disc = f'<circle r="12.5" stroke-width="2" {paint(tag.colour, "paper")}/>'
        badge = placed(disc + _letter(tag, 0, 0, "paper"), 10 * side, 10)
        markup += placed(placed(badge, scale=side_scale, more='class="sm-side"'), 7 * side, 7)
    return placed(markup, more=paint(color=tags[0].colour if tags else look.colour))


def definitions(markup: str) -> str:
    """Return the SVG definitions of all the icons that this markup uses."""
    used = set(re.findall(r'href="#sm-(\w+)"', markup))
    groups = (
        f'<g id="sm-{kind}" {ROUND}>{painted(look.markup)}</g>'
        for kind, look in ICONS.items()
        if kind in used
    )
    return f"<defs>{''.join(groups)}</defs>"


def _letter(tag: Tag, x: int, y: int, colour: str) -> str:
    narrowed = ' textLength="20" lengthAdjust="spacingAndGlyphs"' * (len(tag.badge) > 1)
    return label(tag.badge, x, y, LETTER, colour, f'font-weight="700"{narrowed}')
