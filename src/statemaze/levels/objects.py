"""The objects of an editor's map, as far as a level must know of them."""

from collections.abc import Sequence
from typing import NamedTuple

from statemaze.core.compass import Cell, checked_cell
from statemaze.core.errors import InputError, quote


class MapObject(NamedTuple):
    """One thing, however many cells it covers. The tiles of those cells hold its keys too."""

    name: str  # as a report gives it
    id: str
    cell: Cell  # its own cell
    cells: tuple[Cell, ...]
    # The keys that act once for all its cells, and whether it can be skipped only as a whole.
    shares: tuple[str, ...] = ()
    has_effect: bool = False


def checked_objects(objects: Sequence[object], height: int, width: int) -> tuple[MapObject, ...]:
    checked = []
    for each in objects:
        if not isinstance(each, MapObject):
            raise InputError(f"objects come from an editor's map; {quote(each)} is not one")
        for row, column in each.cell, *each.cells:
            if not (0 <= row < height and 0 <= column < width):
                checked_cell((row, column), f"a cell of {each.name}", height, width)
        checked.append(each)
    return tuple(checked)
