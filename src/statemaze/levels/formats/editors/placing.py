"""Holds what formats 1 and 2 share in laying things on cells."""

from collections.abc import Callable, Iterable

from statemaze.core.compass import Cell
from statemaze.core.errors import InputError, quote
from statemaze.levels.formats.editors import shapes
from statemaze.levels.formats.editors.limits import cell_quota
from statemaze.levels.formats.editors.things import Figure, Thing, TileLayer
from statemaze.levels.formats.level_file import Warn

NO_TILE, UNNAMED = "", " "  # These cannot clash with a designer's names, which are never blank.


def check_work(figures: Iterable[Figure]) -> None:
    """Refuse figures that would take too long to place, before any of them is placed."""
    work = sum(shapes.work_to_place(each.shape, each.rows, each.columns) for each in figures)
    cell_quota("the objects").spend(work)


def cells_of(figure: Figure, thin_too: bool = True) -> list[Cell]:
    if figure.shape.kind == "polyline":
        cause = "is a polyline, which covers no cells; use a polygon, or give it no keys"
        raise InputError(f"{figure.thing.label} {cause}")
    is_loose = thin_too or figure.shape.kind == "point"
    place = shapes.cells_covered if is_loose else shapes.centres_inside
    return place(figure.shape, figure.rows, figure.columns)


def warn_of_lost_tiles(layer: TileLayer, matters: Callable[[Thing], object], warn: Warn) -> None:
    if lost := list(filter(matters, layer.things_off_the_map())):
        where = f"layer {quote(lost[0].layer)}"
        warn(f"the offset of {where} puts {len(lost):,} named tiles off the map")
