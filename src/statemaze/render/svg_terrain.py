"""A grid's floor and walls as SVG.

The cells that can be reached get a tint, which lies under the shades of cost and the marks on the
floor. They also get dots, which lie above those.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from statemaze.core.scene import COST_SHADES, Kind
from statemaze.render.ground import SOLID, Ground
from statemaze.render.icons import DOT, painted
from statemaze.render.markup import CELL, paint, placed

LEAST_RULED = 10  # The lines of the grid are drawn only if a cell has this many pixels.


class TerrainPainter(NamedTuple):
    ground: Ground
    reach_timing: str

    def floor(self) -> Iterator[str]:
        width, height = CELL * self.ground.width, CELL * self.ground.height
        yield f'<rect width="{width}" height="{height}" data-kind="floor" {paint("floor")}/>'
        yield from self._reached(paint("reached"))
        for kind in COST_SHADES:
            yield from self._shaded(kind)

    def over_floor(self, zoom: float, can_zoom: bool) -> Iterator[str]:
        width, height = CELL * self.ground.width, CELL * self.ground.height
        if can_zoom or CELL * zoom >= LEAST_RULED:
            lines = [f"M{x} 0V{height}" for x in range(0, width + 1, CELL)]
            lines += [f"M0 {y}H{width}" for y in range(0, height + 1, CELL)]
            yield f'<path d="{"".join(lines)}" {paint(stroke="line")}/>'
            if "reached" in self.ground.cover:
                dot = placed(painted(DOT), 0.5, 0.5, scale=1 / CELL)
                size = 'width="1" height="1" patternUnits="userSpaceOnUse"'
                yield f'<pattern id="sm-dots" {size}>{dot}</pattern>'
                yield from self._reached('fill="url(#sm-dots)"')
        yield from self._shaded("wall")

    def _reached(self, fill: str) -> Iterator[str]:
        if outlines := self._outlines("reached"):
            yield _path("reached", "".join(outlines.values()), f"{fill} {self.reach_timing}")

    def _shaded(self, kind: Kind) -> Iterator[str]:
        for level, outline in sorted(self._outlines(kind).items()):
            yield _path(kind, outline, f'opacity="{level / SOLID:g}" {paint(kind)}')

    def _outlines(self, kind: Kind) -> dict[int, str]:
        """Return an SVG path for each degree of cover, in which a square is one unit wide."""
        runs = defaultdict(list)
        for row, levels in enumerate(self.ground.cover.get(kind, [])):
            column = 0
            for level, run in groupby(levels):
                length = len(list(run))
                if level:
                    runs[level].append(f"M{column} {row}h{length}v1h-{length}z")
                column += length
        return {level: "".join(outlines) for level, outlines in runs.items()}


def _path(kind: Kind, outline: str, style: str) -> str:
    place = f'transform="scale({CELL})" shape-rendering="crispEdges"'
    return f'<path d="{outline}" data-kind="{kind}" {place} {style}/>'
