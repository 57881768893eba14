"""A graph scene as SVG: edges as they start with the whole route, or all frames for a page."""

from statemaze.core.scene import Edge, GraphScene, Kind, Node, Toggles, is_shown
from statemaze.render.drawing import Drawing, Keyframe, Zooms
from statemaze.render.graph.layout import BADGE, FONT_SIZE, RING, Arrowhead, label_size, layout_of
from statemaze.render.icons import ARROWHEAD, WALKER, icon
from statemaze.render.markup import ROUND, label, paint, placed, safe, timing

ZOOMS = Zooms(natural=1.1, overview=0.8, playing=0.8, following=0.9)
BADGES = {"start": ("start", "blue"), "goal": ("end", "green")}
LINES: dict[Kind, str] = {  # These are listed from the bottom up.
    "turning": f'stroke-width="16" {ROUND} {paint(stroke="light")}',
    "turned": f'stroke-width="9" stroke-dasharray="2.5 6" {paint(stroke="amber")}',
    "road": f'stroke-width="1.5" {paint(stroke="faint")}',
    "trail": f'stroke-width="3.2" {paint(stroke="red")}',
}


class GraphPainter:
    def __init__(self, scene: GraphScene, animated: bool) -> None:
        self.scene = scene
        self.animated = animated
        self.layout = layout_of(scene)
        self.drawing = Drawing(self.layout.view, ZOOMS)

    def draw(self) -> Drawing:
        edges, layout = self.scene.edges, self.layout
        for kind, style in LINES.items():
            for edge, curve in zip(edges, layout.curves, strict=True):
                self.add(f'<path d="{curve.path}" {style}/>', kind, self.spells(edge, kind))
        for number, node in enumerate(self.scene.nodes):
            self.add_node(node, layout.places[number])
        for edge, arrowheads in zip(edges, layout.arrowheads, strict=True):
            (self.add_turning_arrow if self.animated else self.add_still_arrows)(edge, arrowheads)
        for number, edge in enumerate(edges):
            self.add_label(edge, layout.labels[number])
        for number, place in layout.badges.items():
            name, colour = BADGES[self.scene.nodes[number].role]
            words = label(name, 0, 0, FONT_SIZE, "paper", 'font-weight="600"')
            self.add_at(place, _plate(BADGE, paint(colour)) + words, "badge")
        if self.animated:
            ring = placed(icon("walker"), scale=layout.node_scale * (RING - 3) / WALKER)
            self.drawing.kinds.add("walker")
            stops = enumerate(layout.places[node] for node in self.scene.walker)
            self.drawing.add_moving(ring, "player", (_keyframe(*stop) for stop in stops))
        return self.drawing

    def spells(self, edge: Edge, kind: Kind) -> Toggles:
        if kind == "road":
            return [0]
        if kind == "trail":
            return edge.walked[:1]
        if not self.animated:
            return []
        if kind == "turned":
            return edge.flips
        return sorted({*edge.flips} ^ {frame + 1 for frame in edge.flips})

    def add(self, markup: str, kind: Kind, toggles: Toggles = (0,)) -> None:
        if toggles:
            shown = timing(toggles) if self.animated else ""
            self.drawing.parts.append(placed(markup, more=f'data-kind="{kind}" {shown}'.strip()))
            self.drawing.kinds.add(kind)

    def add_at(self, place: complex, markup: str, role: str, angle: int = 0) -> None:
        self.drawing.parts.append(
            placed(markup, place.real, place.imag, angle, more=f'data-kind="{role}"')
        )

    def add_node(self, node: Node, place: complex) -> None:
        def there(markup: str) -> str:
            return placed(markup, place.real, place.imag, scale=self.layout.node_scale)

        if node.reached:
            self.add(there(f'<circle r="{RING}" {paint("reached")}/>'), "reached")
        self.add(there(icon(node.kind)), node.kind)
        self.add(there(icon("fired")), "fired", node.fired if self.animated else ())
        self.add_at(place, label(node.name, 0, 0, FONT_SIZE + 1, more='font-weight="600"'), "name")

    def add_label(self, edge: Edge, place: complex) -> None:
        plate = _plate(label_size(edge.label), paint("paper", "line"))
        if edge.walked:
            outline = _plate(label_size(edge.label), paint(stroke="red"))
            plate += placed(outline, more=timing(edge.walked[:1]) if self.animated else "")
        tail, head = (self.scene.nodes[node].name for node in (edge.tail, edge.head))
        road = f"road {tail}→{head}{' at the start' * bool(edge.flips)}, time {edge.label}"
        title = f"<title>{safe(road)}</title>"
        self.add_at(place, plate + label(edge.label, 0, 0, FONT_SIZE) + title, "label")

    def add_turning_arrow(self, edge: Edge, arrowheads: list[Arrowhead]) -> None:
        head = placed(f"<{ARROWHEAD} {paint('ink')}/>", more='class="pointer"')
        flips = enumerate([0, *edge.flips])
        track = (_keyframe(frame, *arrowheads[count % 2]) for count, frame in flips)
        self.drawing.add_moving(head, "arrow", track)

    def add_still_arrows(self, edge: Edge, arrowheads: list[Arrowhead]) -> None:
        styles = [paint("red" if edge.walked else "faint")]
        if any(is_shown(edge.flips, frame - 1) for frame in edge.walked):
            styles.append(f'stroke-width="1.6" {ROUND} {paint("paper", "red")}')
            self.drawing.kinds.add("backward")
        for style, (place, angle) in zip(styles, arrowheads, strict=False):
            self.add_at(place, f"<{ARROWHEAD} {style}/>", "arrow", angle)


def _keyframe(frame: int, place: complex, angle: int | None = None) -> Keyframe:
    return Keyframe(frame, round(place.real, 1), round(place.imag, 1), angle)


def _plate(half: complex, style: str) -> str:
    x, y = round(half.real, 1), half.imag
    return f'<rect x="{-x:g}" y="{-y:g}" width="{2 * x:g}" height="{2 * y:g}" rx="{y:g}" {style}/>'
