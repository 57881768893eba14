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
Properties = Mapping[str, Sequence[Value]]  # a single value is a list of one, and null of none


class Holder(NamedTuple):
    """A group or a tileset. Its things get neither its Class nor its properties."""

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
    group: str = ""  # the path of the layer's group
    level: str = ""  # in a file that has several
    tile: int | None = None
    tileset: str = ""
    properties: Properties = field(default_factory=dict)
    linked_ids: Set[str] = frozenset()  # all that the file's references point at
    # What each of HEADINGS becomes as it is flipped and rotated; None if it lies at a slant.
    headings: Sequence[Heading] | None = HEADINGS
    format_1_class: str = ""  # which no layer gives

    # These serve warnings only.
    shape_classes: Sequence[str] = ()  # one for each collision shape of its tile, perhaps ""
    holders: Sequence[Holder] = ()
    is_oversize: bool = False  # a tile that is drawn over more than its cell

    @property
    def path(self) -> str:
        return f"{self.group}/{self.layer}" if self.group else self.layer

    @property
    def names(self) -> set[str]:
        """What a teleport may call it."""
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
    """A block of values, row by row, of which 0 is nothing and each other is a thing."""

    values: Sequence[int]
    things: Mapping[int, Thing]
    # Where on the map each of its rows and columns lies; None is off the map.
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
    parts: Sequence[TileLayer | Figure]  # from the bottom up
    floors: Sequence[Floor] = ()  # with none, the ground is wherever a tile is
    picture_layers: Sequence[str] = ()  # the names of layers that hold no things

    def figures(self) -> Iterator[Figure]:
        return (part for part in self.parts if isinstance(part, Figure))

    def things(self) -> Iterator[Thing]:
        for part in self.parts:
            yield from [part.thing] if isinstance(part, Figure) else part.things.values()


class Project(NamedTuple):
    """A file's maps, and a way to make them one."""

    editor: str
    maps: Sequence[EditorMap]
    joined: Callable[[], EditorMap]


def own_cell(cells: Sequence[Cell]) -> Cell:
    """The middle one of the lowest row, or the left of two. The cells are in reading order."""
    lowest = [cell for cell in cells if cell[0] == cells[-1][0]]
    return lowest[(len(lowest) - 1) // 2]


def text_of(value: Value) -> str:
    """A value as it is compared, and as it stands in a name."""
    if isinstance(value, bool):
        return str(value).lower()
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)
