"""Where Tiled draws an object, and which way a tile faces."""

import cmath
import math
from functools import cache

from statemaze.core.compass import HEADINGS, STEPS, Heading, turned
from statemaze.levels.formats.editors.files import JsonNode
from statemaze.levels.formats.editors.shapes import Shape, ShapeKind, box
from statemaze.levels.formats.editors.tiled.tilesets import TileFacts, point_of, size_of

FLIP_X, FLIP_Y, FLIP_DIAGONAL = 1 << 31, 1 << 30, 1 << 29
SHAPE_KEYS: tuple[ShapeKind, ...] = ("ellipse", "capsule", "point", "polygon", "polyline")


def shape_of(node: JsonNode, tile: TileFacts | None, offset: complex, cell: complex) -> Shape:
    """Return an object's shape. Its layer's `offset` and the size of a `cell` are in pixels."""
    size, corner = size_of(node, ""), 0j
    kind = next((key for key in SHAPE_KEYS if node.get(key)), None)
    if tile:
        kind, size = None, complex(size.real or tile.size.real, size.imag or tile.size.imag)
        across = 0 if "left" in tile.alignment else 1 if "right" in tile.alignment else 0.5
        down = 0 if "top" in tile.alignment else 1 if "bottom" in tile.alignment else 0.5
        # The tileset's drawing offset is scaled along with the object.
        across -= tile.offset.real / (tile.size.real or 1)
        down -= tile.offset.imag / (tile.size.imag or 1)
        corner = -complex(across * size.real, down * size.imag)
    if kind in ("polygon", "polyline"):
        outline = tuple(point_of(point, "") for point in node[kind])
    else:
        size = 0j if kind == "point" else size
        kind, outline = kind if size else "point", box(corner, size)
    origin = point_of(node, "") + offset
    rotation = float(node.get("rotation", 0))
    spin = cmath.rect(1, math.radians(rotation)) if rotation else 1
    return Shape(kind or "box", outline, origin, cell, spin)


def headings_of(gid: int, rotation: float) -> tuple[Heading, ...] | None:
    """Return what each heading becomes when a tile is flipped and then turned by right angles."""
    flips = gid & (FLIP_X | FLIP_Y | FLIP_DIAGONAL)
    return None if rotation % 90 else _headings(flips, int(rotation // 90) % 4)


@cache
def _headings(flips: int, quarters: int) -> tuple[Heading, ...]:
    def turn(heading: Heading) -> Heading:
        down, right = STEPS[heading][:: -1 if flips & FLIP_DIAGONAL else 1]
        step = -down if flips & FLIP_Y else down, -right if flips & FLIP_X else right
        return turned(HEADINGS[list(STEPS.values()).index(step)], quarters)

    return tuple(map(turn, HEADINGS))
