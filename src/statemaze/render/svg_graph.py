"""A graph scene as SVG: edges as they start with the whole route, or all frames for a page."""

import cmath
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from statemaze.core.scene import FOREVER, Edge, GraphScene, Node
from statemaze.render.drawing import Drawing, Keyframe
from statemaze.render.layout import layout
from statemaze.render.shapes import ARROWHEAD, ROUND, during, label, paint, placed, shape

SPACING = 130  # between neighbours
CLEARANCE = 64  # between any two nodes, if a picture of twice the size allows it
APART = 26  # between parallel edges
TIP = 31  # from a node's centre to the middle of an arrowhead
PIXELS = 980


class Curve(NamedTuple):
    """A parabola from `start` to `end` whose middle is `bend` off the straight line."""

    start: complex
    end: complex
    bend: float

    @property
    def control(self) -> complex:
        across = 1j * cmath.rect(1, cmath.phase(self.end - self.start))
        return (self.start + self.end) / 2 + 2 * self.bend * across

    def at(self, t: float) -> complex:
        return (1 - t) ** 2 * self.start + 2 * t * (1 - t) * self.control + t**2 * self.end

    def reversed(self) -> "Curve":
        return Curve(self.end, self.start, -self.bend)

    def arrow(self) -> tuple[float, float, float]:
        """Where an arrowhead stands just short of the end node, and its angle."""
        t = next(
            (t / 100 for t in range(99, 50, -1) if abs(self.at(t / 100) - self.end) > TIP), 0.5
        )
        point = self.at(t)
        angle = math.degrees(cmath.phase(self.at(t + 0.01) - point)) + 90
        return round(point.real, 1), round(point.imag, 1), round(angle)

    def path(self, style: str) -> str:
        start, control, end = (
            f"{point.real:.1f} {point.imag:.1f}" for point in (self.start, self.control, self.end)
        )
        return f'<path d="M{start}Q{control} {end}" {style}/>'


class GraphPainter:
    def __init__(self, scene: GraphScene, animated: bool) -> None:
        self.scene = scene
        self.animated = animated
        points = layout(len(scene.nodes), [(edge.tail, edge.head) for edge in scene.edges])
        closest = min((abs(a - b) for a, b in combinations(points, 2)), default=1)
        spacing = min(max(SPACING, CLEARANCE / max(closest, 0.01)), 2 * SPACING)
        self.points = [point * spacing for point in points]
        self.curves = _curves(self.points, scene.edges)
        extent = [*self.points, *(curve.at(t) for curve in self.curves for t in (0.3, 0.5, 0.7))]
        xs, ys = [point.real for point in extent], [point.imag for point in extent]
        width, height = max(xs) - min(xs) + 130, max(ys) - min(ys) + 90
        view = min(xs) - 65, min(ys) - 45, width, height
        self.drawing = Drawing(view, min(1.15, PIXELS / max(width, height)))

    def draw(self) -> Drawing:
        edges = sorted(
            zip(self.scene.edges, self.curves, strict=True), key=lambda e: bool(e[0].walked)
        )
        for edge, curve in edges:
            self.add_edge(edge, curve)
        for edge, curve in edges:
            self.add_arrow(edge, curve)
        self.add_times(edges)
        for node, point in zip(self.scene.nodes, self.points, strict=True):
            self.add_node(node, point)
        if self.animated:
            ring = f'<circle r="27" stroke-width="4" {paint(stroke="blue")}/>'
            stops = (self.points[node] for node in self.scene.walker)
            track: list[Keyframe] = [
                (frame, round(stop.real, 1), round(stop.imag, 1), 0)
                for frame, stop in enumerate(stops)
            ]
            self.drawing.add_moving(ring, "player", track)
        return self.drawing

    def add_edge(self, edge: Edge, curve: Curve) -> None:
        parts, kinds = self.drawing.parts, self.drawing.kinds
        parts.append(curve.path(f'stroke-width="1.6" {paint(stroke="faint")}'))
        kinds.add("road")
        if edge.walked:
            walked = curve.path(f'stroke-width="4" {ROUND} {paint(stroke="red")}')
            parts.append(during(walked, edge.walked[0]) if self.animated else walked)
            kinds.add("trail")
        if self.animated and edge.flips:
            dashes = curve.path(f'stroke-width="4" stroke-dasharray="7 7" {paint(stroke="amber")}')
            parts.extend(_alternating(dashes, edge.flips))
            kinds.add("turned")

    def add_arrow(self, edge: Edge, curve: Curve) -> None:
        forward, backward = curve.arrow(), curve.reversed().arrow()
        if self.animated:
            track: list[Keyframe] = [
                (frame, *(backward if count % 2 else forward))
                for count, frame in enumerate([0, *edge.flips])
            ]
            head = placed(f"<{ARROWHEAD} {paint('ink')}/>", 0, 0, 0, 1.25)
            self.drawing.add_moving(head, "arrow", track)
            return
        head = f"<{ARROWHEAD} {paint('red' if edge.walked else 'faint')}/>"
        self.drawing.parts.append(placed(head, *forward, 1.4 if edge.walked else 1))
        if any(sum(flip < frame for flip in edge.flips) % 2 for frame in edge.walked):
            hollow = f'<{ARROWHEAD} stroke-width="1.4" {paint("paper", "red")}/>'
            self.drawing.parts.append(placed(hollow, *backward, 1.3))
            self.drawing.kinds.add("backward")

    def add_times(self, edges: Sequence[tuple[Edge, Curve]]) -> None:
        taken = list(self.points)
        for edge, curve in edges:
            spots = (curve.at(t) for t in (0.5, 0.42, 0.58, 0.35, 0.65))
            spot = max(spots, key=lambda spot: min(26, *(abs(spot - other) for other in taken)))
            taken.append(spot)
            plate = _plate(7.5 * len(edge.label) + 8, "paper")
            text = label(edge.label, 0, 0, 12, "ink" if edge.walked else "faint")
            self.drawing.parts.append(placed(plate + text, spot.real, spot.imag))

    def add_node(self, node: Node, point: complex) -> None:
        markup = shape(node.kind)
        self.drawing.kinds.add(node.kind)
        if node.reached:
            markup = f'<circle r="28" {paint("reach")} opacity=".75"/>{markup}'
            self.drawing.kinds.add("reached")
        if self.animated and node.toggles:
            markup += "".join(_alternating(shape("fired"), node.toggles))
            self.drawing.kinds.add("fired")
        markup += label(node.name, 0, 0, min(15, 48 / len(node.name)), more='font-weight="600"')
        if node.role:
            name, colour = ("start", "blue") if node.role == "start" else ("end", "green")
            badge = _plate(40, colour) + label(name, 0, 0, 11, "paper", 'font-weight="700"')
            spot = max((32j, -32j, -43, 43), key=lambda spot: self.room_at(point + spot))
            markup += placed(badge, spot.real, spot.imag)
        self.drawing.parts.append(placed(markup, point.real, point.imag))

    def room_at(self, spot: complex) -> float:
        nearby = (curve.at(t / 20) for curve in self.curves for t in range(21))
        return min([30, *(abs(spot - point) for point in nearby)])


def _plate(width: float, colour: str) -> str:
    return f'<rect x="{-width / 2}" y="-8" width="{width}" height="16" rx="8" {paint(colour)}/>'


def _alternating(markup: str, frames: Sequence[int]) -> Iterator[str]:
    """Markup that comes at the first of these frames, goes at the second, and so on."""
    for since, until in zip(frames[::2], [*frames[1::2], FOREVER], strict=False):
        yield during(markup, since, until)


def _curves(points: Sequence[complex], edges: Sequence[Edge]) -> list[Curve]:
    """A curve for each edge: parallel ones apart, and bent round any node in the way."""
    bundles = defaultdict(list)
    for index, edge in enumerate(edges):
        bundles[min(edge.tail, edge.head), max(edge.tail, edge.head)].append(index)
    curves = {}
    for (low, high), members in bundles.items():
        others = [point for node, point in enumerate(points) if node not in (low, high)]
        options = [Curve(points[low], points[high], bend) for bend in (0, 22, -22, 44, -44)]
        middle = max(options, key=lambda curve: _room(curve, others))
        for place, index in enumerate(members):
            curve = middle._replace(bend=middle.bend + APART * (place - (len(members) - 1) / 2))
            curves[index] = curve if edges[index].tail == low else curve.reversed()
    return [curves[index] for index in range(len(edges))]


def _room(curve: Curve, nodes: Sequence[complex]) -> float:
    """How near the curve comes to a node, up to the distance that is enough."""
    return min([32, *(abs(curve.at(t / 12) - node) for t in range(1, 12) for node in nodes)])
