"""What any editor's map holds, in words that belong to no editor."""

from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from itertools import compress
from typing import NamedTuple

from statemaze.core.compass import HEADINGS, Cell, Heading
from statemaze.core.errors import quote
from statemaze.core.progress import report
from statemaze.levels.formats.editors.shapes import Shape

Value = str | int | float | bool
# Every value is a list. A single value is a list of one, and null is an empty list.
Properties = Mapping[str, Sequence[Value]]


class Holder(NamedTuple):
    """A group of layers, or a tileset. Its things inherit neither its Class nor its properties."""

    label: str
    class_: str
    properties: Properties


@dataclass(eq=False, kw_only=True, slots=True)
class Thing:
    """An object or an entity, or all the equal tiles of one layer."""

    class_: str = ""
    name: str = ""
    id: str = ""
    layer: str = ""
    group: str = ""  # This is the path of the group that holds its layer.
    level: str = ""  # This names its level in an LDtk project. It is empty for a Tiled map.
    tile: int | None = None
    tileset: str = ""
    properties: Properties = field(default_factory=dict)
    # These are all the ids to which any reference in the file points.
    linked_ids: Set[str] = frozenset()
    # This is what each of HEADINGS becomes after the thing's flips and rotation. It is None if the
    # rotation is not a multiple of 90 degrees.
    headings: Sequence[Heading] | None = HEADINGS
    format_1_class: str = ""  # This is its class without any that comes from its layer.

    # The remaining fields are used only for warnings.
    # These are the classes of its tile's collision shapes. A shape with no class gives "".
    shape_classes: Sequence[str] = ()
    holders: Sequence[Holder] = ()
    is_oversize: bool = False  # This is true of a tile that is drawn larger than its cell.

    @property
    def path(self) -> str:
        return f"{self.group}/{self.layer}" if self.group else self.layer

    @property
    def names(self) -> set[str]:
        """The names by which a teleport may refer to it."""
        return {self.id, self.name, self.class_}

    @property
    def kind(self) -> str:
        """A name that it shares with things like it."""
        return f"{self.class_ or f'a thing of layer {quote(self.path)}'}{self._in_level}"

    @property
    def label(self) -> str:
        """A name by which a designer can find it."""
        if self.id:
            words = self.class_ or "object", self.name and quote(self.name), f"(id {self.id})"
        else:
            words = self.class_, f"(tile {self.tile})" if self.class_ else f"tile {self.tile}", ""
        where = "" if self.id and self.class_ else f" of layer {quote(self.path)}"
        return " ".join(filter(None, words)) + where + self._in_level

    @property
    def _in_level(self) -> str:
        return f" in {self.level}" if self.level else ""


class TileLayer(NamedTuple):
    """A block of values, row by row. A 0 is an empty cell, and any other value is a thing."""

    values: Sequence[int]
    things: Mapping[int, Thing]
    # These say where on the map each of its rows and columns lies, or None if it is off the map.
    rows: Sequence[int | None]
    columns: Sequence[int | None]

    def cells(self) -> Iterator[tuple[int, int, Thing]]:
        width, things = len(self.columns), self.things
        for number, row in enumerate(self.rows):
            report("rows laid", number)
            if row is not None:
                values = self.values[number * width : (number + 1) * width]
                for column, value in compress(zip(self.columns, values, strict=True), values):
                    if column is not None:
                        yield row, column, things[value]

    def things_off_the_map(self) -> Iterator[Thing]:
        width = len(self.columns)
        lost = [at for at, column in enumerate(self.columns) if column is None]
        for number, row in enumerate(self.rows):
            for at in range(width) if row is None else lost:
                if value := self.values[number * width + at]:
                    yield self.things[value]


@dataclass(eq=False, slots=True)
class Figure:
    """A thing with a shape, and the part of the map that it may cover."""

    thing: Thing
    shape: Shape
    rows: range
    columns: range


class Floor(NamedTuple):
    rows: range
    columns: range
    name: str


class EditorMap(NamedTuple):
    name: str
    height: int
    width: int
    parts: Sequence[TileLayer | Figure]  # The parts are listed from the bottom up.
    floors: Sequence[Floor] = ()  # If there are none, the map has floor wherever it has a tile.
    # These are the names of the layers that are only pictures, and hold no things.
    picture_layers: Sequence[str] = ()

    def figures(self) -> Iterator[Figure]:
        return (part for part in self.parts if isinstance(part, Figure))

    def things(self) -> Iterator[Thing]:
        for part in self.parts:
            yield from [part.thing] if isinstance(part, Figure) else part.things.values()


class Project(NamedTuple):
    """The maps of one file, and a function that joins them into one map."""

    editor: str
    maps: Sequence[EditorMap]
    joined: Callable[[], EditorMap]


def own_cell(cells: Sequence[Cell]) -> Cell:
    """Return the one cell that stands for an object: the middle of its lowest row.

    Of two middle cells, it is the left one. The cells must be in reading order.
    """
    lowest = [cell for cell in cells if cell[0] == cells[-1][0]]
    return lowest[(len(lowest) - 1) // 2]


def text_of(value: Value) -> str:
    """Return a value as text, in the form in which it is compared and put into names."""
    if isinstance(value, bool):
        return str(value).lower()
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)
