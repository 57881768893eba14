"""A scene's grid or graph as SVG markup, before a poster or a page is built around it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from statemaze.core.scene import Kind, Sprite, Story, Tag
from statemaze.render.markup import placed


class Keyframe(NamedTuple):
    """Where a moving element is, from this frame on.

    An element with no x and y is hidden, and so is its pointer if there is no angle.
    """

    frame: int
    x: float | None = None
    y: float | None = None
    angle: int | None = None  # The element's part of class "pointer" is turned by this angle.
    aside: int = 0  # Its part of class "figure" moves aside this far, to share a cell with others.


class Zooms(NamedTuple):
    """The zooms at which a drawing is shown, in pixels for each of its units."""

    natural: float  # A poster uses this zoom.
    overview: float  # A page opens on the whole drawing only if that fits at this zoom or more.
    playing: float  # A page plays on the whole drawing only if that fits at this zoom or more.
    following: float  # Otherwise the page follows the player, at this zoom.


@dataclass
class Drawing:
    view: tuple[float, float, float, float]  # This is its left, top, width and height.
    zooms: Zooms
    parts: list[str] = field(default_factory=list)
    # These kinds have been drawn without a sprite that explains them.
    kinds: set[Kind] = field(default_factory=set)
    sprites: set[Sprite] = field(default_factory=set)
    # There is a track for each part that moves.
    tracks: list[list[Keyframe]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    style: str = ""  # A page adds this CSS.
    # The rulers are drawn from this. It has an entry for the rows and one for the columns: the
    # number of the first, how many there are, and the size of each in the drawing's units.
    axes: Sequence[tuple[int, int, float]] = ()
    # A move that is longer than this is shown as a jump, and does not glide.
    stride: float | None = None

    def add_moving(self, markup: str, kind: str, track: Iterable[Keyframe]) -> None:
        self.parts.append(
            placed(markup, more=f'data-track="{len(self.tracks)}" data-kind="{kind}"')
        )
        self.tracks.append([next(same) for _, same in groupby(track, lambda key: key[1:])])

    def legend(self, story: Story, most: int) -> tuple[list[Sprite], list[str]]:
        """Return the legend, with each key beside its doors, and a note if it had to be cut."""
        named = {words: kind for kind, words in story.legend.items() if kind in self.kinds}
        order = list(story.legend)
        sprites = sorted(
            self.sprites, key=lambda each: (each.tags[:1], order.index(each.kind), each)
        )
        notes = [f"The legend has {most:,} of the {len(sprites):,} kinds of thing."]
        entries = [*(Sprite(kind, words) for words, kind in named.items()), *sprites[:most]]
        return entries, notes * (len(sprites) > most)


def links(tags: Sequence[Tag]) -> str:
    """Return the attribute by which a page finds the other elements with the same tags."""
    return f'data-tags="{" ".join(str(tag.number) for tag in tags)}"' if tags else ""
