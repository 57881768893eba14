"""Enlarges icons beyond their cells when the cells are small, so that they can still be seen."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from statemaze.core.scene import GridScene
from statemaze.render.icons import ICONS, Rank
from statemaze.render.markup import CELL, placed

LEAST_PIXELS: dict[Rank, int] = {"floor": 0, "minor": 14, "thing": 22, "main": 28}
ICON = 36  # An icon is this many units wide.
COVER = 0.35  # The icons of one rank may grow until they cover this share of the grid.


class IconScale(NamedTuple):
    """A scale that gives a 40-unit icon this many pixels, within limits."""

    pixels: int
    least: float
    most: float

    def at(self, zoom: float) -> float:
        return min(max(self.pixels / (CELL * zoom), self.least), self.most)

    @property
    def css(self) -> str:
        """The same scale as `at` gives, written as CSS for a page, which sets --zoom."""
        wanted = f"{self.pixels / CELL}/var(--zoom)"
        return f"transform:scale(clamp({self.least},{wanted},{self.most:.3g}))"


SIDE_BADGE = IconScale(LEAST_PIXELS["thing"], 0.6, 1)


class Sizes:
    def __init__(self, scene: GridScene, squares: int) -> None:
        last = len(scene.story.captions) - 1
        kinds = [mark.kind for mark in scene.marks if mark.since <= last < mark.until]
        kinds += [actor.kind for actor in scene.actors if actor.poses[last]]
        counts = Counter(ICONS[kind].rank for kind in kinds)
        self.scales = {
            rank: IconScale(pixels, 1, max(1, math.sqrt(COVER * squares / (counts[rank] or 1))))
            for rank, pixels in LEAST_PIXELS.items()
        }
        # A few main icons may always have their full size, even on a very thin grid.
        if counts["main"] <= 4:
            self.scales["main"] = IconScale(LEAST_PIXELS["main"], 1, 1000)

    @property
    def zoom_for_things(self) -> float:
        """The least zoom at which icons of the rank "thing" reach their least size in pixels."""
        things = self.scales["thing"]
        return things.pixels / (CELL * things.most)

    @property
    def css(self) -> str:
        rules = {**{str(rank): each for rank, each in self.scales.items()}, "side": SIDE_BADGE}
        return "".join(f"#world .sm-{name}{{{scale.css}}}" for name, scale in rules.items())

    def grown(self, markup: str, rank: Rank, zoom: float, pivot: complex = 0j) -> str:
        if rank == "floor":
            return markup
        markup = placed(markup, -pivot.real, -pivot.imag)
        markup = placed(markup, scale=self.scales[rank].at(zoom), more=f'class="sm-{rank}"')
        return placed(markup, pivot.real, pivot.imag)

    def pivots(self, centres: Sequence[complex], zoom: float) -> Iterator[complex]:
        """Yield the point from which each icon grows, so that it grows away from its neighbours."""
        scale, others = self.scales["thing"].at(zoom), np.array(centres)
        for centre in centres:
            gaps = others - centre
            near = gaps[(gaps != 0) & (abs(gaps) < ICON * scale)]
            shift = (near / abs(near) * (ICON * scale - abs(near)) / 2).sum()
            pivot = complex(shift) / max(scale - 1, 0.01)
            x, y = np.clip([pivot.real, pivot.imag], -ICON / 2, ICON / 2).round()
            yield complex(x, y)
