"""Which cells a Tiled object covers."""

import cmath
import math
from collections.abc import Callable, Iterator
from itertools import pairwise, product

from pytiled_parser import tiled_object as shapes

from statemaze.core.compass import Cell
from statemaze.levels.formats.tiled.reader import TiledMap

NUDGE = 1e-6 + 1e-6j  # so that a centre on an edge belongs to exactly one of two neighbours


def covered(
    thing: shapes.TiledObject, offset: complex, alignment: str | None, tiled: TiledMap
) -> Iterator[Cell]:
    """The cells whose centres it contains, or a point's own cell. Points are x + yj, in pixels.

    A tile object hangs from the point that its tileset's `alignment` names; others have none.
    """
    origin = complex(*thing.coordinates) + offset
    size = complex(*thing.size)
    spin = cmath.rect(1, math.radians(thing.rotation))
    corner = -_anchor(alignment, size) if alignment else 0j
    outline = [corner, corner + size.real, corner + size, corner + 1j * size.imag]
    if isinstance(thing, shapes.Polygon):
        outline = [complex(*point) for point in thing.points]
    elif not size:
        row, column = int(origin.imag // tiled.tile_height), int(origin.real // tiled.tile_width)
        if 0 <= row < tiled.height and 0 <= column < tiled.width:
            yield row, column
        return
    contains = _in_ellipse(size) if isinstance(thing, shapes.Ellipse) else _in_polygon(outline)
    placed = [origin + point * spin for point in outline]
    rows = _span([point.imag for point in placed], tiled.tile_height, tiled.height)
    columns = _span([point.real for point in placed], tiled.tile_width, tiled.width)
    for row, column in product(rows, columns):
        centre = complex((column + 0.5) * tiled.tile_width, (row + 0.5) * tiled.tile_height)
        if contains((centre + NUDGE - origin) / spin):
            yield row, column


def _anchor(alignment: str, size: complex) -> complex:
    across = 0 if "left" in alignment else 1 if "right" in alignment else 0.5
    down = 0 if "top" in alignment else 1 if "bottom" in alignment else 0.5
    return complex(across * size.real, down * size.imag)


def _span(pixels: list[float], step: int, count: int) -> range:
    return range(max(int(min(pixels) // step), 0), min(int(max(pixels) // step) + 1, count))


def _in_ellipse(size: complex) -> Callable[[complex], bool]:
    def contains(point: complex) -> bool:
        x, y = (point - size / 2).real * size.imag, (point - size / 2).imag * size.real
        return math.hypot(x, y) < size.real * size.imag / 2

    return contains


def _in_polygon(outline: list[complex]) -> Callable[[complex], bool]:
    def contains(point: complex) -> bool:
        crossings = sum(
            point.real < a.real + (point.imag - a.imag) * (b.real - a.real) / (b.imag - a.imag)
            for a, b in pairwise([*outline, outline[0]])
            if (a.imag > point.imag) != (b.imag > point.imag)
        )
        return crossings % 2 == 1

    return contains
