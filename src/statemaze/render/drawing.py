"""A scene's grid or graph as SVG markup, before a poster or a page is built around it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from statemaze.core.scene import Kind, Sprite, Story, Tag
from statemaze.render.markup import placed


class Keyframe(NamedTuple):
    """From this frame on. An element with no place is hidden, and so is a pointer with no angle."""

    frame: int
    x: float | None = None
    y: float | None = None
    angle: int | None = None  # of its part of class "pointer"
    aside: int = 0  # how far its part of class "figure" moves, to share the place


class Zooms(NamedTuple):
    """In pixels to a unit."""

    natural: float  # of a poster
    overview: float  # a page that would have to be smaller does not open on the whole
    playing: float  # nor, if it would have to be smaller than this, does it play on the whole
    following: float  # but at this size


@dataclass
class Drawing:
    view: tuple[float, float, float, float]  # left, top, width, height
    zooms: Zooms
    parts: list[str] = field(default_factory=list)
    kinds: set[Kind] = field(default_factory=set)  # that were drawn, and no sprite explains
    sprites: set[Sprite] = field(default_factory=set)
    tracks: list[list[Keyframe]] = field(default_factory=list)  # of the parts that move
    notes: list[str] = field(default_factory=list)
    style: str = ""  # for a page
    axes: Sequence[tuple[int, int, float]] = ()  # rows, columns: first, count, units to each
    stride: float | None = None  # a longer move is a leap, and does not glide

    def add_moving(self, markup: str, kind: str, track: Iterable[Keyframe]) -> None:
        self.parts.append(
            placed(markup, more=f'data-track="{len(self.tracks)}" data-kind="{kind}"')
        )
        self.tracks.append([next(same) for _, same in groupby(track, lambda key: key[1:])])

    def legend(self, story: Story, most: int) -> tuple[list[Sprite], list[str]]:
        """What was drawn, each key beside its doors; and a note, if there are too many sprites."""
        named = {words: kind for kind, words in story.legend.items() if kind in self.kinds}
        order = list(story.legend)
        sprites = sorted(
            self.sprites, key=lambda each: (each.tags[:1], order.index(each.kind), each)
        )
        notes = [f"The legend has {most:,} of the {len(sprites):,} kinds of thing."]
        entries = [*(Sprite(kind, words) for words, kind in named.items()), *sprites[:most]]
        return entries, notes * (len(sprites) > most)


def links(tags: Sequence[Tag]) -> str:
    """The attribute by which partners are found."""
    return f'data-tags="{" ".join(str(tag.number) for tag in tags)}"' if tags else ""
