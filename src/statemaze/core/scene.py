"""What to draw, in words that every renderer knows. Puzzles make scenes; they never draw.

A scene is a series of frames, each with one caption. A mark on it is shown during a range of
frames, and an actor has a pose in each frame, so a renderer needs no rules to play it.
"""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from statemaze.core.compass import Cell, Heading
from statemaze.core.records import FrozenDict

# fmt: off
Kind = Literal[
    "wall", "reached", "costly", "costlier", "costliest",  # These are terrain.
    # These lie under other marks.
    "lit", "ice", "fire", "water", "goal_frame", "bump", "plate", "hole", "filled",
    # These come in pairs, which show one thing in its two states.
    "key", "taken_key", "item", "taken_item", "door", "open", "switch", "switch_off",
    "shelter", "shelter_off", "fragile", "crumbled", "crate", "placed_crate",
    # These are the other marks.
    "start", "goal", "slash", "backslash", "bulb", "toll", "one_way", "conveyor", "portal",
    "no_turn", "alarm", "body",
    # These are the route and the actors.
    "trail", "spark", "player", "zombie", "patrol", "red_marble", "blue_marble",
    "walker", "room", "trap", "fired", "road", "turning", "turned", "backward",  # Graphs use these.
]
# fmt: on

FOREVER = 1 << 30
# These limits keep a page under 5 MB.
MAX_FRAMES = 5000
MAX_MARKS = 5000
MAX_POINTS = 30_000
MAX_POSES = 50_000

# These characters stand for a grid's terrain. Floor is "0" to "3", by its cost, or "a" to "d" if it
# can be reached.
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
    """An item, a flag or a teleport. The sprites that give it and need it all wear its tag."""

    number: int
    name: str
    badge: str  # This is a character or two, so that colour is never the only sign.
    colour: str


class Sprite(NamedTuple):
    """An icon with its meaning in words, as a legend lists it. It has its first tag's colour."""

    kind: Kind
    words: str
    tags: tuple[Tag, ...] = ()


Thing = Sprite  # A picture that release 0.2.0 pickled refers to this class by its old name.
Toggles = Sequence[int]  # These are the frames in which something appears and disappears, in turn.


class Tape(NamedTuple):
    """A list of commands, of one character each, that a picture shows being played."""

    title: str
    commands: str
    # This is the index of the command in each frame, or -1 before the first.
    current: Sequence[int]


class Story(NamedTuple):
    title: str
    summary: str
    captions: Sequence[str]
    legend: Mapping[Kind, str]  # A renderer lists only the kinds that it has drawn.
    notes: Sequence[str] = ()  # These say what the picture leaves out.
    details: Sequence[str] = ()  # These sentences explain the summary.
    # Under each heading, this lists what the player has, and in which frames.
    status: Mapping[str, Mapping[Sprite, Toggles]] = FrozenDict()
    tape: Tape | None = None
    events: Sequence[int] = ()  # These are the frames in which something important happens.


class Mark(NamedTuple):
    kind: Kind
    at: Cell
    heading: Heading | None = None
    label: str = ""  # A terminal shows this character for the mark. It may come from the user.
    since: int = 0
    until: int = FOREVER
    sprite: Sprite | None = None  # This says what the mark is, where its kind says too little.
    # The mark's tooltip shows this text after the sprite's words. It gives the thing's state, and
    # the name that the thing has in the map editor.
    remark: str = ""


class Stroke(NamedTuple):
    points: Sequence[Cell]
    since: int
    route: int = 0  # If there are several routes, this number chooses the colour.


class Actor(NamedTuple):
    kind: Kind
    # There is one pose for each frame, and None while the actor is out of view.
    poses: Sequence[tuple[Cell, Heading | None] | None]


class GridScene(NamedTuple):
    """A scene on a grid. A still picture of it shows its last frame."""

    story: Story
    rows: Sequence[str]  # The rows are ASCII and equally long. Characters not in TERRAIN are floor.
    marks: Sequence[Mark] = ()
    trail: Sequence[Stroke] = ()
    actors: Sequence[Actor] = ()
    origin: Cell = (0, 0)  # This is the cell for which rows[0][0] stands.
    reached_since: int = 0  # The cells that can be reached are shown from this frame on.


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
    flips: Toggles  # The edge turns round in each of these frames.
    walked: Sequence[int]  # The edge is walked in each of these frames.


class GraphScene(NamedTuple):
    """A scene on a graph. A still picture shows the edges as they start, and the whole route."""

    story: Story
    nodes: Sequence[Node]  # The layout begins with the first node.
    edges: Sequence[Edge]
    walker: Sequence[int]  # This is the walker's node in each frame.
    # A terminal shows the story as this table, whose first row is headings.
    table: Sequence[Sequence[str]]


Scene = GridScene | GraphScene


def sample(count: int, most: int) -> list[int]:
    """Choose at most `most` numbers of range(count), evenly spread, and with both ends."""
    if count <= most:
        return list(range(count))
    return [index * (count - 1) // (most - 1) for index in range(most)]


def is_shown(toggles: Toggles, frame: int) -> bool:
    return bisect_right(toggles, frame) % 2 == 1


def trail_through(cells: Sequence[Cell], frames: Sequence[int]) -> list[Stroke]:
    """Return a line through the cells, drawn so that it reaches cells[frames[f]] in frame f."""
    stride = len(cells) // MAX_POINTS + 1
    return [
        Stroke([*cells[frames[frame - 1] : frames[frame] : stride], cells[frames[frame]]], frame)
        for frame in range(1, len(frames))
    ]
