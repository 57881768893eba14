"""A whole level, checked when it is made."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property

from statemaze.core.compass import Cell, checked_cell, spoken
from statemaze.core.errors import BadValue, InputError, quote
from statemaze.core.frozen import FrozenDict
from statemaze.levels.checks import record_of
from statemaze.levels.map_text import check_size, map_rows
from statemaze.levels.patrols import Track, tracks_of
from statemaze.levels.tiles import DEFAULT_TILES, WALL, Rules, Tile, checked_tiles


@dataclass(frozen=True)
class Level:
    """A map and its meaning: Level(["S.k.D.G"], {"k": Tile(pickup="key"), ...}).

    A row is a string of tile characters, or a list of tile names. `tiles` adds to the default
    tiles. `patrols` are the scripted ones, each a list of cells. `turned_tiles` gives single cells
    their own copy of their tile, which differs only in its directions.
    """

    rows: Sequence[Sequence[str]]
    tiles: Mapping[str, Tile] = field(default_factory=dict)
    rules: Rules = field(default_factory=Rules)
    patrols: Sequence[Sequence[Cell]] = ()
    name: str = ""
    turned_tiles: Mapping[Cell, Tile] = field(default_factory=dict)

    def __post_init__(self) -> None:
        rows = map_rows(self.rows) if isinstance(self.rows, str) else self.rows
        try:
            rows = tuple(row if isinstance(row, str) else tuple(map(str, row)) for row in rows)
        except (TypeError, ValueError):
            raise InputError(f"rows must be a list of strings, not {quote(rows)}") from None
        vars(self).update(
            rows=rows,
            tiles=FrozenDict(DEFAULT_TILES | checked_tiles(self.tiles)),
            rules=record_of(Rules, self.rules, ("rules",), "[rules]"),
        )
        check_size(self.height, self.width)
        for key, kind in ("name", str), ("patrols", Sequence), ("turned_tiles", Mapping):
            if not isinstance(value := getattr(self, key), kind):
                raise InputError(f"{key} must be a {kind.__name__}, not {quote(value)}")
        self._check_names()
        vars(self).update(
            turned_tiles=self._checked_turned_tiles(),
            patrols=tuple(map(self._checked_patrol, range(len(self.patrols)))),
        )
        if not self.cells_where(lambda tile: tile.goal):
            cause = "the map has no goal; place G, or a tile that has goal = true"
            raise BadValue.at(("map",), cause)
        for cell in self.cells_where(lambda tile: tile.wall and tile.patrol):
            raise _at(cell, "a patrol cannot start in a wall")
        _ = self.start, self.teleports  # finding them checks them

    @property
    def height(self) -> int:
        return len(self.rows)

    @cached_property
    def width(self) -> int:
        return max(map(len, self.rows), default=0)

    def name_at(self, cell: Cell) -> str:
        return self.rows[cell[0]][cell[1]]

    def tile(self, cell: Cell) -> Tile:
        """Outside the map is wall, and so is the missing end of a short row."""
        row, column = cell
        if not (0 <= row < len(self.rows) and 0 <= column < len(self.rows[row])):
            return WALL
        return self.turned_tiles.get(cell) or self.tiles[self.rows[row][column]]

    @cached_property
    def places(self) -> Mapping[str, Sequence[Cell]]:
        """By name, the cells of each tile on the map that is more than wall, floor or a cost."""
        targets = {tile.teleport for tile in self.tiles.values()}
        plain = {n for n, t in self.tiles.items() if t in (WALL, Tile(cost=t.cost))} - targets
        found = defaultdict(list)
        for number, row in enumerate(self.rows):
            if not plain.issuperset(row):
                for column, name in enumerate(row):
                    if name not in plain:
                        found[name].append((number, column))
        return FrozenDict({name: tuple(cells) for name, cells in found.items()})

    def cells_where(self, wanted: Callable[[Tile], object]) -> list[Cell]:
        """Those of `places` whose tile is wanted, sorted."""
        names = (name for name in self.places if wanted(self.tiles[name]))
        return sorted(cell for name in names for cell in self.places[name])

    @cached_property
    def start(self) -> Cell:
        marked = self.cells_where(lambda tile: tile.start)
        if len(marked) > 1:
            raise _at(marked[1], f"this is a second start, after the one at {spoken(marked[0])}")
        cell = marked[0] if marked else self.rules.start
        if cell is None:
            cause = "the map has no start; place S, or a tile that has start = true"
            raise BadValue.at(("map",), cause)
        if self.tile(cell).wall:
            path = ("map", *cell) if marked else ("rules", "start")
            raise BadValue.at(path, f"the start, {spoken(cell)}, is in a wall or off the map")
        return cell

    @cached_property
    def teleports(self) -> Mapping[Cell, Cell]:
        ends = {}
        for cell in self.cells_where(lambda tile: tile.teleport):
            name = str(self.tile(cell).teleport)
            holders = self.places.get(name, ())
            count = len(holders) - (self.name_at(cell) == name)
            if count != 1:
                cause = f"the teleport needs exactly one other cell that holds {quote(name)}"
                raise _at(cell, f"{cause}; the map has {count or 'none'}")
            [ends[cell]] = set(holders) - {cell}
            if self.tiles[name].wall:
                raise _at(cell, "the teleport leads into a wall")
        return FrozenDict(ends)

    @cached_property
    def tracks(self) -> Sequence[Track]:
        return tracks_of(self.tile, self.cells_where(lambda tile: tile.patrol), self.patrols)

    def _check_names(self) -> None:
        for number, row in enumerate(self.rows):
            if not self.tiles.keys() >= set(row):
                column, name = next(pair for pair in enumerate(row) if pair[1] not in self.tiles)
                other = name.swapcase()
                hint = f"did you mean {other!r}?" if other in self.tiles else "add it to [tiles]"
                raise _at((number, column), f"{quote(name)} is not a tile; {hint}")

    def _checked_turned_tiles(self) -> Mapping[Cell, Tile]:
        @cache
        def undirected(tile: Tile) -> Tile:
            return tile.redirected(lambda _: "north")

        checked = {}
        for place, tile in self.turned_tiles.items():
            row, column = cell = checked_cell(place, "a turned tile", self.height, self.width)
            named = self.tiles[self.name_at(cell)] if column < len(self.rows[row]) else None
            if not (named and isinstance(tile, Tile) and undirected(tile) == undirected(named)):
                raise _at(cell, "a turned tile may differ from the map's only in its directions")
            checked[cell] = tile
        return FrozenDict(checked)

    def _checked_patrol(self, index: int) -> tuple[Cell, ...]:
        cells, noun = self.patrols[index], f"a cell of patrol {index + 1}"
        try:
            if not isinstance(cells, list | tuple) or not cells:
                raise InputError(f"patrol {index + 1} needs cells, such as [[1, 2], [1, 3]]")
            return tuple(checked_cell(cell, noun, self.height, self.width) for cell in cells)
        except InputError as error:
            raise BadValue.at(("patrols", index), error.cause) from None


def _at(cell: Cell, cause: str) -> BadValue:
    return BadValue.at(("map", *cell), f"map {spoken(cell)}: {cause}")
