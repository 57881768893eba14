"""Finds the cells that a shape covers. A point is the complex number x + yj."""

import math
from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise, product
from typing import Literal

from statemaze.core.compass import Cell
from statemaze.core.errors import InputError

NUDGE = 1e-6  # With this, a centre on a top or left edge counts as inside, whatever the rounding.
FARTHEST = 1e15

ShapeKind = Literal["point", "box", "polygon", "ellipse", "capsule", "polyline"]
Span = tuple[float, float]  # These are the two ends of a stretch, measured in cells.


@dataclass(slots=True)
class Shape:
    """A shape, measured in pixels. Its outline is turned by `spin`, and then moved to `origin`."""

    kind: ShapeKind
    outline: tuple[complex, ...]  # For a round shape, this is the box around it.
    origin: complex
    cell: complex  # This is the size of one cell.
    spin: complex = 1

    def __post_init__(self) -> None:
        if not abs(self.origin) + sum(map(abs, self.outline)) * abs(self.spin) < FARTHEST:
            raise InputError("an object has a position or a size that is not a usable number")

    @property
    def spans(self) -> tuple[Span, Span]:
        """Its extent in cells, from top to bottom and from left to right.

        They are not stored, since a map may have a million shapes.
        """
        top, bottom, left, right = _extent(self.outline, self.spin)
        x, y, width, height = self.origin.real, self.origin.imag, self.cell.real, self.cell.imag
        down = (y + top) / height, (y + bottom) / height
        return down, ((x + left) / width, (x + right) / width)

    def moved(self, down: int, right: int) -> "Shape":
        by = complex(right * self.cell.real, down * self.cell.imag)
        return replace(self, origin=self.origin + by) if by else self


@lru_cache(256)  # Most objects of a map have one of a few sizes, and can share its outline.
def box(corner: complex, size: complex) -> tuple[complex, ...]:
    return corner, corner + size.real, corner + size, corner + 1j * size.imag


@lru_cache(256)
def _extent(outline: Sequence[complex], spin: complex) -> tuple[float, float, float, float]:
    points = [point * spin for point in outline]
    xs, ys = [point.real for point in points], [point.imag for point in points]
    return min(ys), max(ys), min(xs), max(xs)


def centres_between(low: float, high: float) -> range:
    return range(math.ceil(low - 0.5 - NUDGE), math.ceil(high - 0.5 - NUDGE))


def lines_covered(low: float, high: float) -> range:
    """Return the rows or columns whose centres lie in a span, or else the one at its middle."""
    middle = math.floor((low + high) / 2 + NUDGE)
    return centres_between(low, high) or range(middle, middle + 1)


def work_to_place(shape: Shape, rows: range, columns: range) -> int:
    """Estimate the work of placing a shape, as a number of cells tried.

    Testing one line against four edges of an outline counts as trying one cell.
    """
    height, width = map(len, _clipped(shape.spans, lines_covered, rows, columns))
    lines = height if shape.spin == 1 else height * width
    return max(height * width, (lines + 1) * (len(shape.outline) // 4))


def cells_covered(shape: Shape, rows: range, columns: range) -> list[Cell]:
    """Return the cells whose centres the shape holds, or, if none, the cells where it lies."""
    spans: Sequence[Span] = shape.spans
    if all(centres_between(*span) for span in spans):
        if cells := centres_inside(shape, rows, columns):
            return cells
        spans = [(sum(span) / 2, sum(span) / 2) for span in spans]
    down, across = _clipped(spans, lines_covered, rows, columns)
    return list(product(down, across))


def centres_inside(shape: Shape, rows: range, columns: range) -> list[Cell]:
    """Return the cells in these rows and columns whose centres are inside, in reading order."""
    down, across = _clipped(shape.spans, centres_between, rows, columns)
    if shape.kind == "box" and shape.spin == 1:
        return list(product(down, across))
    is_round = shape.kind in ("ellipse", "capsule")
    contains = _in_round_shape(shape) if is_round else _in_polygon(shape.outline)
    size, origin, spin = shape.cell, shape.origin, shape.spin

    def has_centre(cell: Cell) -> bool:
        centre = complex((cell[1] + 0.5) * size.real + NUDGE, (cell[0] + 0.5) * size.imag + NUDGE)
        return contains((centre - origin) / spin)

    return list(filter(has_centre, product(down, across)))


def _clipped(
    spans: Sequence[Span], lines: Callable[[float, float], range], rows: range, columns: range
) -> tuple[range, range]:
    down, across = lines(*spans[0]), lines(*spans[1])
    return (
        range(max(down.start, rows.start), min(down.stop, rows.stop)),
        range(max(across.start, columns.start), min(across.stop, columns.stop)),
    )


def _in_polygon(outline: Sequence[complex]) -> Callable[[complex], bool]:
    """Return a test of whether a point is inside a polygon, by the even-odd rule.

    Unless the polygon is rotated, all the centres of a row have the same y, so its crossings are
    cached.
    """
    edges = list(pairwise([*outline, outline[0]]))

    @lru_cache(1)
    def crossings(y: float) -> list[float]:
        return sorted(
            a.real + (y - a.imag) * (b.real - a.real) / (b.imag - a.imag)
            for a, b in edges
            if (a.imag > y) != (b.imag > y)
        )

    return lambda point: bisect_right(crossings(point.imag), point.real) % 2 == 1


def _in_round_shape(shape: Shape) -> Callable[[complex], bool]:
    half = shape.outline[2] / 2
    radius = min(half.real, half.imag)

    def contains(point: complex) -> bool:
        x, y = abs((point - half).real), abs((point - half).imag)
        if shape.kind == "ellipse":
            return math.hypot(x * half.imag, y * half.real) < half.real * half.imag
        return math.hypot(max(x - half.real + radius, 0), max(y - half.imag + radius, 0)) < radius

    return contains
