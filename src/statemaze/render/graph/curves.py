"""Shapes a graph's edges.

Parallel edges stay apart, every edge bends round the nodes, and a loop goes where there is room.
"""

import cmath
import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from statemaze.core.scene import Edge

Points = NDArray[np.complex128]
STEP = 5  # The points of a curve are about this far apart.
MAX_POINTS = 120
SPARE_BENDS = 3  # This many extra bends are tried on each side, to get round other nodes.


class Curve(NamedTuple):
    """A cubic Bézier curve."""

    start: complex
    first: complex
    second: complex
    end: complex

    @property
    def points(self) -> Points:
        count = min(int(np.abs(np.diff(self)).sum() / STEP), MAX_POINTS)
        t = np.linspace(0, 1, count)
        weights = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3
        return np.asarray(np.round(np.dot(self, weights), 3))

    @property
    def path(self) -> str:
        return "M{}C{} {} {}".format(*(f"{point.real:.1f} {point.imag:.1f}" for point in self))


def curves_of(
    edges: Sequence[Edge], places: Mapping[int, complex], radius: float, apart: float
) -> list[Curve]:
    """Return a curve for each edge.

    Curves keep `radius` away from other nodes, and parallel edges are `apart` in the middle.
    """
    bundles = defaultdict(list)
    for number, edge in enumerate(edges):
        bundles[min(edge.tail, edge.head), max(edge.tail, edge.head)].append(number)
    curves: dict[int, Curve] = {}
    for (low, high), members in sorted(bundles.items(), key=lambda item: len(set(item[0])) == 1):
        others = np.array([place for node, place in places.items() if node not in (low, high)])
        if low == high:
            for order, number in enumerate(members):
                taken = np.concatenate([others, *(curve.points for curve in curves.values())])
                curves[number] = _loop(places[low], radius + apart * (1 + order // 3), taken)
            continue
        steps = np.arange(-SPARE_BENDS, len(members) + SPARE_BENDS) - (len(members) - 1) / 2
        options = [_bent(places[low], places[high], apart * s) for s in sorted(steps, key=abs)]
        options.sort(key=lambda curve: -min(radius, distances(curve.points, others).min()))
        for number, curve in zip(members, options, strict=False):
            curves[number] = curve if edges[number].tail == low else Curve(*curve[::-1])
    return [curves[number] for number in range(len(edges))]


def distances(points: Points, others: Points) -> NDArray[np.float64]:
    """Return the distance from each of the points to the nearest of the others."""
    return np.asarray(abs(points[:, None] - others).min(1, initial=1e6).round(3))


def _bent(start: complex, end: complex, bend: float) -> Curve:
    third, aside = (end - start) / 3, 4j / 3 * bend * (end - start) / abs(end - start)
    return Curve(start, start + third + aside, end - third + aside, end)


def _loop(place: complex, reach: float, taken: Points) -> Curve:
    ways = np.array([cmath.rect(reach, math.radians(angle)) for angle in range(-90, 270, 15)])
    way = ways[np.argmax(distances(place + ways, taken))] * 1.75
    return Curve(place, place + way * cmath.rect(1, -0.6), place + way * cmath.rect(1, 0.6), place)
