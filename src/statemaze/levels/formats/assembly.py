"""The last step of reading: a map and its TOML documents become a `Level`."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from statemaze.core.compass import Cell
from statemaze.core.errors import BadValue
from statemaze.core.records import FrozenDict
from statemaze.levels.formats.toml import Document
from statemaze.levels.level import NO_GOAL, Level
from statemaze.levels.objects import MapObject
from statemaze.levels.tiles import Tile


class Layout(NamedTuple):
    """The fields of a `Level` that come from its map."""

    rows: Sequence[Sequence[str]]
    tiles: Mapping[str, Tile]
    turned_tiles: Mapping[Cell, Tile] = FrozenDict()
    objects: Sequence[MapObject] = ()


def assembled(layout: Layout, documents: Sequence[Document], name: str, file: str = "") -> Level:
    """Of two documents that give a rule, the later one wins. Raises BadValue."""
    rules: Any = {key: value for each in documents for key, value in each.rules.items()}
    patrols = [cells for each in documents for cells in each.patrols]
    level = Level(
        layout.rows, layout.tiles, rules, patrols, name, layout.turned_tiles, layout.objects, file
    )
    if level.is_won_anywhere and all(each.format == 1 for each in documents):
        raise BadValue.at(("map",), NO_GOAL)
    return level
