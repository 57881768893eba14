"""A scene's grid or graph as SVG markup, before a poster or a page is built around it."""

from dataclasses import dataclass, field

from statemaze.core.scene import Kind

Keyframe = tuple[int, float, float, float] | tuple[int]  # frame, x, y, angle; or frame, to hide


@dataclass
class Drawing:
    view: tuple[float, float, float, float]  # left, top, width, height
    pixels: float  # to a unit, at its natural size
    parts: list[str] = field(default_factory=list)
    kinds: set[Kind] = field(default_factory=set)
    tracks: list[list[Keyframe]] = field(default_factory=list)  # of the parts that move
    notes: list[str] = field(default_factory=list)

    def add_moving(self, markup: str, kind: str, track: list[Keyframe]) -> None:
        self.parts.append(f'<g data-track="{len(self.tracks)}" data-kind="{kind}">{markup}</g>')
        self.tracks.append(track)
