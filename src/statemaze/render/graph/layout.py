"""Gives each node, arrowhead, badge and label of a graph a box that touches no other."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from statemaze.core.scene import GraphScene
from statemaze.render.graph.curves import Points, curves_of, distances
from statemaze.render.graph.nodes import node_places

FONT_SIZE = 14
DIGIT = 0.64 * FONT_SIZE  # A digit is this wide in the widest of the usual fonts.
NODE, RING = 24, 30  # A node has the first of these radii, and the ring around it has the second.
# A box's size is half its width and half its height, as one complex number.
ARROWHEAD, BADGE = 12 + 12j, 25 + 10j
GAP = 2
SPREADS = [1.15**attempt for attempt in range(16)]


class Arrowhead(NamedTuple):
    place: complex
    angle: int


def label_size(text: str) -> complex:
    return complex(DIGIT * len(text) / 2 + 4, 9)


def layout_of(scene: GraphScene) -> "GraphLayout":
    """Return the most compact layout in which nothing overlaps, or else the widest one tried."""
    linked = sorted({node for edge in scene.edges for node in edge[:2]} or {0})
    pairs = {tuple(sorted(map(linked.index, edge[:2]))) for edge in scene.edges}
    places = node_places(len(linked), [(low, high) for low, high in pairs if low != high])
    for spread in SPREADS:
        layout = GraphLayout(scene, dict(zip(linked, places, strict=True)), spread)
        if not layout.is_crowded:
            break
    return layout


class GraphLayout:
    def __init__(self, scene: GraphScene, linked: dict[int, complex], spread: float) -> None:
        nodes, edges = scene.nodes, scene.edges
        self.is_crowded = False
        self.node_scale = max(1, *(label_size(node.name).real / (NODE - 4) for node in nodes))
        widest = max((label_size(edge.label).real for edge in edges), default=0)
        ring = RING * self.node_scale
        spread *= max(1, (ring + widest + 24) / 78)
        self.places = {node: place * spread for node, place in linked.items()}
        self.curves = curves_of(edges, self.places, ring + 4, max(32 * spread, widest + 10))
        self._courses = [curve.points for curve in self.curves]
        self._roads: Points = np.concatenate([[], *self._courses])
        self._owners = np.repeat(np.arange(len(edges)), list(map(len, self._courses)))
        for node in sorted(set(range(len(nodes))) - set(linked)):
            self.places[node] = self._lone_place(2 * ring + 10)

        self._centres = list(self.places.values())
        self._sizes = [(NODE - 1) * self.node_scale * (1 + 1j)] * len(nodes)
        self.badges = {
            number: self._badge(self.places[number], ring)
            for number, node in enumerate(nodes)
            if node.role
        }
        self.arrowheads = [
            [self._arrowhead(number, way, ring) for way in (1, -1)[: 1 + bool(edge.flips)]]
            for number, edge in enumerate(edges)
        ]
        # Labels must keep clear of a node's ring too.
        self._sizes[: len(nodes)] = [ring * (1 + 1j)] * len(nodes)
        by_length = sorted(range(len(edges)), key=lambda number: len(self._courses[number]))
        self.labels = {number: self._label(number, edges[number].label) for number in by_length}

    @property
    def view(self) -> tuple[float, float, float, float]:
        centres, sizes = np.array(self._centres), np.array(self._sizes)
        low, high = _corners(np.concatenate([self._roads, centres - sizes, centres + sizes]))
        low, size = low - (8 + 8j), high - low + (16 + 16j)
        return round(low.real), round(low.imag), round(size.real), round(size.imag)

    def _lone_place(self, room: float) -> complex:
        """Find a free place for a node with no edges, which enlarges the picture the least."""
        nodes = np.array(list(self.places.values()))
        low, high = _corners(np.concatenate([nodes, self._roads]))
        xs = np.arange(low.real, high.real + 1.5 * room, room / 4)
        ys = np.arange(low.imag, high.imag + 1.5 * room, room / 4)
        spots = np.ravel(xs + 1j * ys[:, None])
        space = np.minimum(distances(spots, nodes), 1.6 * distances(spots, self._roads[::3]))
        reach = np.maximum(spots.real, high.real), np.maximum(spots.imag, high.imag)
        extent = np.maximum(reach[0] - low.real, 1.5 * (reach[1] - low.imag))
        return complex(spots[np.lexsort((-np.minimum(space, 1.5 * room), extent, space < room))[0]])

    def _arrowhead(self, edge: int, way: int, ring: float) -> Arrowhead:
        course = self._courses[edge][::way]
        nodes = np.array(list(self.places.values()))
        clear = np.flatnonzero(distances(course, nodes) > ring + 6)[::-1]
        indexes = clear[: len(clear) // 2 + 1]
        index = indexes[self._claim(course[indexes], ARROWHEAD, np.arange(len(indexes)) / 8, edge)]
        angle = np.angle(course[index + 1] - course[index - 1], deg=True) + 90
        return Arrowhead(complex(course[index]), round(float(angle)))

    def _badge(self, place: complex, ring: float) -> complex:
        across, down = ring + BADGE.real + GAP, ring + BADGE.imag + GAP
        ways = [1j * down, -1j * down, -across, across]
        ways += [complex(x, y) for x in (-across, across) for y in (24, -24)]
        ways += [complex(x, y) for x in (-24, 24) for y in (down, -down)]
        spots = place + np.array(ways)
        return complex(spots[self._claim(spots, BADGE, np.arange(len(spots)) / 100)])

    def _label(self, edge: int, text: str) -> complex:
        spots = self._courses[edge]
        off_centre = abs(np.linspace(-1, 1, len(spots)))
        return complex(spots[self._claim(spots, label_size(text), off_centre, edge)])

    def _claim(
        self, spots: Points, size: complex, costs: NDArray[np.number], edge: int = -1
    ) -> int:
        """Reserve a box at the cheapest free spot, and return its index.

        A spot that lies on an edge other than `edge` costs more.
        """
        is_taken = _touch(spots, self._centres, np.add(self._sizes, size + GAP * (0.99 + 0.99j)))
        is_near = _touch(spots, self._roads[self._owners != edge], size + (2 + 2j))
        total = 1000 * is_taken.any(1) + is_near.any(1) + is_near.sum(1) / 10 + costs
        best = int(np.argmin(total.round(6)))
        self.is_crowded |= bool(is_taken[best].any())
        self._centres.append(spots[best])
        self._sizes.append(size)
        return best


def _touch(spots: Points, others: ArrayLike, within: ArrayLike) -> NDArray[np.bool_]:
    gaps = spots[:, None] - np.asarray(others)
    return np.asarray((abs(gaps.real) < np.real(within)) & (abs(gaps.imag) < np.imag(within)))


def _corners(points: Points) -> Sequence[complex]:
    return [complex(end(points.real), end(points.imag)) for end in (np.min, np.max)]
