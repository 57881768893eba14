"""A grid scene as SVG: its last frame, or all of its frames for a page to play."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from statemaze.core.compass import HEADINGS, Cell, Heading, spoken
from statemaze.core.scene import Actor, GridScene, Mark
from statemaze.render.drawing import Drawing, Keyframe, Zooms, links
from statemaze.render.ground import ground_of
from statemaze.render.icons import ICONS, POINTER, icon
from statemaze.render.markup import CELL, ROUND, label, paint, placed, safe, timing
from statemaze.render.sizes import SIDE_BADGE, Sizes
from statemaze.render.svg_terrain import TerrainPainter

MAX_SIDE, MAX_PAGE_SIDE = 200, 400  # A poster and a page have at most this many squares a side.
# On a poster, the grid's longer side is PIXELS long, or up to MAX_PIXELS if its icons need more
# room. A small grid is drawn shorter than that, since the zoom is at most 1.1.
PIXELS, MAX_PIXELS = 1000, 2400
WINDOW = 600  # A page can expect about this many pixels for its picture.
ROUTES = ("red", "blue", "amber", "violet", "green")
# These kinds are listed from the bottom up. They lie above the marks of the rank "floor", and under
# all other marks.
LAYERS = ("goal_frame", "bump", "plate", "hole", "start")


class GridPainter:
    def __init__(self, scene: GridScene, animated: bool) -> None:
        self.scene = scene
        self.animated = animated
        self.last = len(scene.story.captions) - 1
        side = MAX_PAGE_SIDE if animated else MAX_SIDE
        self.ground = ground = ground_of(scene, side, side)
        self.sizes = Sizes(scene, ground.height * ground.width)
        width, height = CELL * ground.width, CELL * ground.height
        crowded = min(self.sizes.zoom_for_things, MAX_PIXELS / max(width, height))
        self.zoom = min(1.1, max(PIXELS / max(width, height), crowded))
        zooms = Zooms(self.zoom, overview=0, playing=12 / CELL, following=26 / CELL)
        self.drawing = Drawing((0, 0, width, height), zooms, notes=ground.notes)
        self.drawing.style = self.sizes.css
        counts = len(scene.rows), len(scene.rows[0])
        self.drawing.axes = [
            (first, count, CELL / ground.scale)
            for first, count in zip(scene.origin, counts, strict=True)
        ]
        tagged = list({mark.at: None for mark in scene.marks if mark.sprite and mark.sprite.tags})
        overview = WINDOW / max(width, height) if animated else self.zoom
        pivots = self.sizes.pivots([complex(*self.centre(cell)) for cell in tagged], overview)
        self.pivots = dict(zip(tagged, pivots, strict=True))
        self.company: defaultdict[tuple[int, Cell], list[int]] = defaultdict(list)
        for number, actor in enumerate(scene.actors):
            for frame, pose in enumerate(actor.poses):
                if pose:
                    self.company[frame, pose[0]].append(number)

    def draw(self) -> Drawing:
        parts, marks = self.drawing.parts, self.scene.marks
        terrain = TerrainPainter(self.ground, timing([self.scene.reached_since * self.animated]))
        self.drawing.kinds.update(self.ground.cover)
        parts.extend(terrain.floor())
        self.add_marks(mark for mark in marks if ICONS[mark.kind].rank == "floor")
        parts.extend(terrain.over_floor(self.zoom, self.animated))
        if not self.animated:  # A page draws its own rulers, which stay in view.
            self.add_rulers()
        self.add_trail()
        self.add_marks(sorted((m for m in marks if ICONS[m.kind].rank != "floor"), key=_layer))
        for number, actor in enumerate(self.scene.actors):
            self.add_actor(actor, self.track(actor, number))
        return self.drawing

    def centre(self, cell: Cell) -> tuple[float, float]:
        top, left = self.scene.origin
        unit = CELL / self.ground.scale
        return round((cell[1] - left + 0.5) * unit, 1), round((cell[0] - top + 0.5) * unit, 1)

    def add_rulers(self) -> None:
        pixel = 1 / self.zoom
        digits = len(str(max(first + count for first, count, _ in self.drawing.axes)))
        for axis, (first, count, unit) in enumerate(self.drawing.axes):
            # One number of the ruler needs the room of this many cells.
            room = (10 + 7 * digits) * pixel / unit
            every = next(n * 10**e for e in range(9) for n in (1, 2, 5) if n * 10**e >= room)
            for number in range(-(-first // every) * every, first + count, every):
                along = (number - first + 0.5) * unit
                x, y = (along, -16 * pixel) if axis else (-(10 + 3.5 * digits) * pixel, along)
                self.drawing.parts.append(label(str(number), x, y, 12 * pixel, "faint"))
        left, top, edge = (pixel * length for length in (14 + 7 * digits, 24, 14))
        _, _, width, height = self.drawing.view
        self.drawing.view = -left, -top, width + left + edge, height + top + edge

    def add_trail(self) -> None:
        lines = []
        for points, since, route in self.scene.trail:
            course = " ".join("{:g},{:g}".format(*self.centre(point)) for point in points)
            shown = f' pathLength="1" {timing([since])}' if self.animated else ""
            colour = f" {paint(stroke=ROUTES[route % len(ROUTES)])}" if route else ""
            lines.append(f'<polyline points="{course}"{shown}{colour}/>')
            self.drawing.kinds.add("trail")
        style = f'stroke-width="{max(4, 2 / self.zoom):.3g}" {ROUND} {paint(stroke="red")}'
        self.drawing.parts.append(placed("".join(lines), more=f'data-kind="trail" {style}'))

    def add_marks(self, marks: Iterable[Mark]) -> None:
        for mark in marks:
            if not (self.animated or mark.since <= self.last < mark.until):
                continue
            sprite, rank = mark.sprite, ICONS[mark.kind].rank
            if sprite:
                self.drawing.sprites.add(sprite)
            if not sprite or sprite.kind != mark.kind:
                self.drawing.kinds.add(mark.kind)
            tags = sprite.tags if sprite else ()
            markup = icon(mark.kind, tags, _angle(mark.heading), SIDE_BADGE.at(self.zoom))
            pivot = self.pivots.get(mark.at, 0j) if rank == "thing" else 0j
            markup = self.sizes.grown(markup, rank, self.zoom, pivot)
            if sprite or rank != "floor":
                words = sprite.words if sprite else self.scene.story.legend[mark.kind]
                markup += f"<title>{safe(words + mark.remark)}, at {spoken(mark.at)}</title>"
            shown = timing([mark.since, mark.until]) if self.animated else ""
            more = " ".join(filter(None, [f'data-kind="{mark.kind}"', links(tags), shown]))
            self.drawing.parts.append(placed(markup, *self.centre(mark.at), more=more))

    def add_actor(self, actor: Actor, track: Iterable[Keyframe]) -> None:
        look = ICONS[actor.kind]

        def figure(angle: int | None, aside: int) -> str:
            pointer = "" if angle is None else placed(POINTER, angle=angle, more='class="pointer"')
            body = placed(pointer, more=paint(color=look.colour)) + icon(actor.kind)
            return self.sizes.grown(
                placed(body, aside, more='class="figure"'), look.rank, self.zoom
            )

        if self.animated:
            name = ""
            if actor.kind != "spark":
                name = f"<title>{safe(self.scene.story.legend[actor.kind])}</title>"
                self.drawing.stride = CELL / self.ground.scale + 1
            self.drawing.add_moving(figure(0, 0) + name, actor.kind, track)
        else:
            *_, (_, x, y, angle, aside) = track
            if x is None or y is None or actor.kind == "spark":
                return
            kind = f'data-kind="{actor.kind}"'
            self.drawing.parts.append(placed(figure(angle, aside), x, y, more=kind))
        self.drawing.kinds.add(actor.kind)

    def track(self, actor: Actor, number: int) -> Iterator[Keyframe]:
        angle = 0
        for frame, pose in enumerate(actor.poses):
            if pose is None:
                yield Keyframe(frame)
                continue
            cell, heading = pose
            # The pointer turns the short way round.
            angle += (_angle(heading) - angle + 90) % 360 - 90
            company = self.company[frame, cell]  # Actors that share a cell stand side by side.
            place = (len(company) - 1) / 2 - company.index(number)
            aside = round(place * min(22, 52 / len(company)))
            yield Keyframe(frame, *self.centre(cell), heading and angle, aside)


def _layer(mark: Mark) -> int:
    if mark.kind in LAYERS:
        return LAYERS.index(mark.kind)
    return len(LAYERS) + ("minor", "thing", "main").index(ICONS[mark.kind].rank)


def _angle(heading: Heading | None) -> int:
    return 90 * HEADINGS.index(heading) if heading else 0
