"""What both formats share in laying things on cells."""

from collections.abc import Callable

from statemaze.core.compass import Cell
from statemaze.core.errors import InputError, quote
from statemaze.levels.formats.editors import shapes
from statemaze.levels.formats.editors.limits import cell_allowance
from statemaze.levels.formats.editors.things import Figure, Thing, TileLayer
from statemaze.levels.formats.level_file import Warn

NO_TILE, UNNAMED = "", " "  # no designer's name is blank


class Placer:
    """Finds the cells of one map's figures, within a limit for them all."""

    def __init__(self) -> None:
        self._allowance = cell_allowance("the objects")

    def cells(self, figure: Figure, thin_too: bool = True) -> list[Cell]:
        place = figure.shape, figure.rows, figure.columns
        if figure.shape.kind == "polyline":
            cause = "is a polyline, which covers no cells; use a polygon, or give it no keys"
            raise InputError(f"{figure.thing.label} {cause}")
        self._allowance.spend(shapes.work_to_place(*place))
        if thin_too or figure.shape.kind == "point":
            return shapes.cells_covered(*place)
        return shapes.centres_inside(*place)


def warn_of_lost_tiles(layer: TileLayer, matters: Callable[[Thing], object], warn: Warn) -> None:
    if lost := list(filter(matters, layer.things_off_the_map())):
        where = f"layer {quote(lost[0].layer)}"
        warn(f"the offset of {where} puts {len(lost):,} named tiles off the map")
