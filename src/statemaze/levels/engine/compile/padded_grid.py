"""A level's map as one flat array, with a wall all round, so that no move needs a bounds check."""

from array import array
from collections.abc import Iterator

from statemaze.core.compass import HEADINGS, STEPS, Cell, Heading
from statemaze.levels.level import Level
from statemaze.levels.tiles import WALL, Tile

NO_HEADING = len(HEADINGS)  # The real headings are numbered by their places in HEADINGS.


class PaddedGrid:
    """A level's cells, each stored as its *kind*, which is the index of its tile in `tiles`.

    Every wall has kind 0.
    """

    def __init__(self, level: Level) -> None:
        self.level = level
        # One column of wall stands between the rows, and a row of wall above and below them.
        self.stride = level.width + 1
        self.size = self.stride * (level.height + 2) + 1
        self.offsets = array("i", [down * self.stride + right for down, right in STEPS.values()])
        numbers = {WALL: 0}

        def kind_of(tile: Tile) -> int:
            return 0 if tile.wall else numbers.setdefault(tile, len(numbers))

        by_name = {name: kind_of(level.tiles[name]) for name in sorted(set().union(*level.rows))}
        self.kinds = array("i", [0]) * self.size
        for row, names in enumerate(level.rows):
            first = self.index((row, 0))
            self.kinds[first : first + len(names)] = array("i", [by_name[name] for name in names])
        for cell, tile in level.turned_tiles.items():
            self.kinds[self.index(cell)] = kind_of(tile)
        self.tiles = list(numbers)
        # For a teleport this is its far end, and for other cells 0.
        self.landings = array("i", [0]) * self.size
        for cell, end in level.teleports.items():
            self.landings[self.index(cell)] = self.index(end)

    def index(self, cell: Cell) -> int:
        return (cell[0] + 1) * self.stride + cell[1] + 1

    def cell(self, index: int) -> Cell:
        row, column = divmod(index - 1, self.stride)
        return row - 1, column

    def tile_at(self, index: int) -> Tile:
        return self.tiles[self.kinds[index]]

    def open_cells(self, marks: bytearray, is_marked: bool) -> Iterator[Cell]:
        """Yield the cells that are not walls, and whose mark is equal to `is_marked`."""
        pairs = enumerate(zip(self.kinds, marks, strict=True))
        return (self.cell(index) for index, (kind, mark) in pairs if kind and mark == is_marked)


def number_of(heading: Heading | None) -> int:
    return NO_HEADING if heading is None else HEADINGS.index(heading)
