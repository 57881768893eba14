"""What to draw, in words that every renderer knows. Puzzles make scenes; they never draw.

A scene is a run of frames, one a caption. Sprites on it are shown during a range of frames, or
have a pose in each frame, so a renderer needs no rules to play it.
"""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from statemaze.core.compass import Cell, Heading
from statemaze.core.records import FrozenDict

# fmt: off
Kind = Literal[
    "wall", "reached", "costly", "costlier", "costliest",  # terrain
    "lit", "ice", "goal_frame", "bump", "plate", "hole", "filled",  # what lies under other marks
    "key", "taken_key", "item", "taken_item", "door", "open", "switch", "switch_off",
    "shelter", "shelter_off", "fragile", "crumbled", "crate", "placed_crate",  # two looks each
    "start", "goal", "slash", "backslash", "bulb", "toll", "one_way", "conveyor", "portal",
    "no_turn", "alarm",  # other marks
    "trail", "spark", "player", "zombie", "patrol",  # the route, and actors
    "walker", "room", "trap", "fired", "road", "turning", "turned", "backward",  # graphs
]
# fmt: on

FOREVER = 1 << 30
# What keeps a page under 5 MB.
MAX_FRAMES = 5000
MAX_MARKS = 5000
MAX_POINTS = 30_000
MAX_POSES = 50_000

# A grid's characters. Floor is "0" to "3" by its cost, or "a" to "d" if it can be reached.
TERRAIN: Mapping[Kind, str] = {
    "wall": "#*",
    "costly": "1b",
    "costlier": "2c",
    "costliest": "3d",
    "reached": "abcd",
}
COST_SHADES: Sequence[Kind] = "costly", "costlier", "costliest"
FLOOR, REACHED = ord("0"), ord("a")


class Tag(NamedTuple):
    """An item, a flag or a teleport's ends: what links the sprites that give it and need it."""

    number: int
    name: str
    badge: str  # a character or two, so that colour is never the only sign
    colour: str


class Sprite(NamedTuple):
    """A picture with its meaning, as a legend lists it. It has the colour of its first tag."""

    kind: Kind
    words: str
    tags: tuple[Tag, ...] = ()


Thing = Sprite  # A picture that release 0.2.0 pickled refers to this class by its old name.
Toggles = Sequence[int]  # the frame in which something comes, the one in which it goes, and so on


class Tape(NamedTuple):
    """Commands of one character each."""

    title: str
    commands: str
    current: Sequence[int]  # by frame, an index; -1 before the first


class Story(NamedTuple):
    title: str
    summary: str
    captions: Sequence[str]
    legend: Mapping[Kind, str]  # a renderer lists those that it drew
    notes: Sequence[str] = ()  # on what is left out
    details: Sequence[str] = ()  # sentences that explain the summary
    status: Mapping[str, Mapping[Sprite, Toggles]] = FrozenDict()  # by heading
    tape: Tape | None = None
    events: Sequence[int] = ()  # the frames that matter most, if some matter more than others


class Mark(NamedTuple):
    kind: Kind
    at: Cell
    heading: Heading | None = None
    label: str = ""  # one character for a terminal, perhaps the user's
    since: int = 0
    until: int = FOREVER
    sprite: Sprite | None = None  # what it is, where the kind says too little
    remark: str = ""  # to follow the sprite's words: its state, and its designer's name for it


class Stroke(NamedTuple):
    points: Sequence[Cell]
    since: int
    route: int = 0  # of several, which are told apart by colour


class Actor(NamedTuple):
    kind: Kind
    poses: Sequence[tuple[Cell, Heading | None] | None]  # by frame; None while out of view


class GridScene(NamedTuple):
    """A still picture of one shows its last frame."""

    story: Story
    rows: Sequence[str]  # equally long, ASCII; what is not in TERRAIN is plain floor
    marks: Sequence[Mark] = ()
    trail: Sequence[Stroke] = ()
    actors: Sequence[Actor] = ()
    origin: Cell = (0, 0)  # the cell that rows[0][0] stands for
    reached_since: int = 0  # the frame from which "reached" is shown


class Node(NamedTuple):
    kind: Kind
    name: str
    role: Literal["start", "goal", ""]
    fired: Toggles
    reached: bool


class Edge(NamedTuple):
    tail: int
    head: int
    label: str
    flips: Toggles  # of its being turned round
    walked: Sequence[int]  # the frames in which it is walked


class GraphScene(NamedTuple):
    """A still picture of one shows its edges as they start, and the whole route."""

    story: Story
    nodes: Sequence[Node]  # the first is where the layout begins
    edges: Sequence[Edge]
    walker: Sequence[int]  # the node, by frame
    table: Sequence[Sequence[str]]  # the same story in rows, headings first


Scene = GridScene | GraphScene


def sample(count: int, most: int) -> list[int]:
    """At most `most` of range(count), evenly spread, with both ends."""
    if count <= most:
        return list(range(count))
    return [index * (count - 1) // (most - 1) for index in range(most)]


def is_shown(toggles: Toggles, frame: int) -> bool:
    return bisect_right(toggles, frame) % 2 == 1


def trail_through(cells: Sequence[Cell], frames: Sequence[int]) -> list[Stroke]:
    """A line through the cells that has reached cells[frames[f]] in frame f."""
    stride = len(cells) // MAX_POINTS + 1
    return [
        Stroke([*cells[frames[frame - 1] : frames[frame] : stride], cells[frames[frame]]], frame)
        for frame in range(1, len(frames))
    ]
