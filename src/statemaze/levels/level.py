"""A whole level, checked when it is made."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import dataclass, field, fields
from functools import cache, cached_property
from itertools import product
from typing import Any, NamedTuple, Self, SupportsIndex, cast

from statemaze.core.compass import Cell, checked_cell, spoken
from statemaze.core.errors import BadValue, InputError, ValuePath, quote
from statemaze.core.records import FrozenDict, public_in
from statemaze.levels.checks import record_of
from statemaze.levels.map_text import check_size, map_rows
from statemaze.levels.patrols import Track, tracks_of
from statemaze.levels.tiles import (
    CHANGES_FLAGS,
    DEFAULT_TILES,
    FLOOR,
    WALL,
    Counts,
    Rules,
    Tile,
    checked_tiles,
    keys_with,
)

OTHER_WAYS = {  # These rules can stand in for a tile that is the start, or a goal.
    "start": "set rules.start",
    "goal": "in format 2 set rules.open_ended, goal_holds or goal_needs",
}


class StartInWall(BadValue):
    """The start is in a wall. A reader may know why that cell became one."""


class MissingTile(BadValue):
    """The map has no start, or no goal. The advice for that depends on where the map was made."""

    key: str

    @classmethod
    def of(cls, key: str) -> Self:
        error = cls.at(("map",), cls.message(key, f"place {key[0].upper()} or a tile with"))
        error.key = key
        return error

    @staticmethod
    def message(key: str, how_to_add: str) -> str:
        return f"the map has no {key}; {how_to_add} {key} = true, or {OTHER_WAYS[key]}"


class MapObject(NamedTuple):
    """An object of an editor's map, which is one thing however many cells it covers.

    What it does, such as `unlock` or `pickup`, is not stored here, but in the tiles of those cells.
    """

    name: str  # A report calls it by this name.
    id: str
    cell: Cell  # This one cell stands for the whole object.
    cells: tuple[Cell, ...]
    # `shares` are the keys that act once for all its cells. With `has_effect`, an audit asks
    # whether the object as a whole can be skipped.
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


@public_in("statemaze.levels")
@dataclass(frozen=True)
class Level:
    """A map and its meaning: Level(["S.k.D.G"], {"k": Tile(pickup="key"), ...}).

    A row is a string of tile characters, or a list of tile names. `tiles` adds to the default
    tiles. `patrols` are the scripted ones, each a list of cells. `turned_tiles` gives single cells
    their own copy of their tile, which differs only in its directions. `objects` and `file` are
    filled in by the readers of editors' maps.
    """

    rows: Sequence[Sequence[str]]
    tiles: Mapping[str, Tile] = field(default_factory=dict)
    rules: Rules = field(default_factory=Rules)
    patrols: Sequence[Sequence[Cell]] = ()
    name: str = ""
    turned_tiles: Mapping[Cell, Tile] = field(default_factory=dict)
    objects: Sequence[MapObject] = ()
    file: str = field(default="", compare=False, repr=False)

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
        kinds = {"name": str, "patrols": Sequence, "turned_tiles": Mapping, "objects": Sequence}
        for key, kind in (kinds | {"file": str}).items():
            if not isinstance(value := getattr(self, key), kind):
                raise InputError(f"{key} must be a {kind.__name__}, not {quote(value)}")
        self._check_names()
        vars(self).update(
            turned_tiles=self._checked_turned_tiles(),
            patrols=tuple(map(self._checked_patrol, range(len(self.patrols)))),
            objects=checked_objects(self.objects, self.height, self.width),
        )
        self._check_goals()
        for cell in self.cells_where(lambda tile: tile.is_solid and tile.patrol):
            raise _at(cell, "a patrol cannot start in a wall")
        # Working these out also checks them.
        _ = self.start, self.teleports, self.crates, self.plates

    def __getstate__(self) -> dict[str, Any]:
        state = {key.name: getattr(self, key.name) for key in fields(self)}
        return state | {"objects": list(map(tuple, self.objects))}

    def __setstate__(self, state: dict[str, Any]) -> None:
        """Take only the fields: an older release also stored what it had worked out from them."""
        vars(self).update(
            {key.name: state.get(key.name, key.default) for key in fields(self)},
            tiles=FrozenDict(state["tiles"]),
            turned_tiles=FrozenDict(state["turned_tiles"]),
            objects=tuple(map(MapObject._make, state.get("objects", ()))),
        )

    @property
    def height(self) -> int:
        return len(self.rows)

    @cached_property
    def width(self) -> int:
        return max(map(len, self.rows), default=0)

    def name_at(self, cell: Cell) -> str:
        """Return the name of a cell's tile, or "" past the end of a short row."""
        row = self.rows[cell[0]]
        return row[cell[1]] if cell[1] < len(row) else ""

    def label(self, cell: Cell) -> str:
        """Return the editor's names for the objects on a cell, or else the name of its tile."""
        names = (each.name for each in self.objects_at.get(cell, ()))
        return " and ".join(names) or self.name_at(cell)

    @cached_property
    def objects_at(self) -> Mapping[Cell, Sequence[MapObject]]:
        found = defaultdict(list)
        for each in self.objects:
            for cell in each.cells:
                found[cell].append(each)
        return FrozenDict(found)

    @cached_property
    def objects_by_id(self) -> Mapping[str, MapObject]:
        return FrozenDict({each.id: each for each in self.objects})

    def tile(self, cell: tuple[SupportsIndex, SupportsIndex]) -> Tile:
        """Return a cell's tile. Outside the map is wall, and so is the missing end of a row."""
        row, column = cell = cast(Cell, cell)  # NumPy's integers compare and hash as ints do.
        if not (0 <= row < len(self.rows) and 0 <= column < len(self.rows[row])):
            return WALL
        return self.turned_tiles.get(cell) or self.tiles[self.rows[row][column]]

    @cached_property
    def places(self) -> Mapping[str, Sequence[Cell]]:
        """The cells of each tile that is more than wall, floor or a cost, by the tile's name."""
        targets = {tile.teleport for tile in self.tiles.values()}
        plain = {
            n for n, t in self.tiles.items() if t in (WALL, Tile(cost=t.cost) if t.cost else FLOOR)
        } - targets
        found = defaultdict(list)
        for number, row in enumerate(self.rows):
            if not plain.issuperset(row):
                for column, name in enumerate(row):
                    if name not in plain:
                        found[name].append((number, column))
        return FrozenDict({name: tuple(cells) for name, cells in found.items()})

    def cells_where(self, wanted: Callable[[Tile], object]) -> list[Cell]:
        """List, in order, the cells in `places` whose tile is wanted."""
        names = (name for name in self.places if wanted(self.tiles[name]))
        return sorted(cell for name in names for cell in self.places[name])

    @cached_property
    def goals(self) -> Sequence[Cell]:
        return tuple(self.cells_where(lambda tile: tile.goal))

    @property
    def is_won_anywhere(self) -> bool:
        return not (self.goals or self.rules.open_ended)

    @cached_property
    def start(self) -> Cell:
        marked = self.cells_where(lambda tile: tile.start)
        if len(marked) > 1:
            raise _at(marked[1], f"this is a second start, after the one at {spoken(marked[0])}")
        cell = marked[0] if marked else self.rules.start
        if cell is None:
            raise MissingTile.of("start")
        if self.tile(cell).is_solid:
            path = ("map", *cell) if marked else ("rules", "start")
            raise StartInWall.at(path, f"the start, {spoken(cell)}, is in a wall or off the map")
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
            if self.tiles[name].is_solid:
                raise _at(cell, "the teleport leads into a wall")
        return FrozenDict(ends)

    @cached_property
    def landings(self) -> Set[Cell]:
        """The far ends of the teleports."""
        return frozenset(self.teleports.values())

    @cached_property
    def crates(self) -> frozenset[Cell]:
        cells = self.cells_where(lambda tile: tile.crate)
        for cell in cells:
            if cell == self.start:
                raise _at(cell, "a crate cannot start on the start")
            if self.tile(cell).hole:
                raise _at(cell, "a crate cannot start on a hole")
            if cell in self.landings:
                raise _at(cell, "a crate cannot start on the far end of a teleport")
        return frozenset(cells)

    @cached_property
    def plates(self) -> Mapping[str, frozenset[Cell]]:
        """For each flag of a plate, the cells that must all hold a crate to turn it on."""
        found = defaultdict(list)
        for cell in self.cells_where(lambda tile: tile.plate):
            found[str(self.tile(cell).plate)].append(cell)
        setters: dict[ValuePath, Sequence[str]] = {("rules", "flags"): self.rules.flags}
        for name, key in product(self.places if found else (), keys_with(CHANGES_FLAGS)):
            setters["tiles", name, key] = getattr(self.tiles[name], key)
        for path, flags in setters.items():
            for flag in filter(found.__contains__, flags):
                cause = f"the flag {quote(flag)} belongs to a plate, so {path[-1]} cannot name it"
                raise BadValue.at(path, cause)
        return FrozenDict({flag: frozenset(cells) for flag, cells in found.items()})

    @cached_property
    def start_flags(self) -> frozenset[str]:
        pressed = (flag for flag, cells in self.plates.items() if cells <= self.crates)
        return frozenset([*self.rules.flags, *pressed])

    @cached_property
    def shared(self) -> Mapping[tuple[Cell, str], int]:
        """Maps (cell, tile key) to an index in `objects`, if that key acts once for the object.

        For example, all the cells of a wide door share one `unlock`.
        """
        return {
            (cell, key): number
            for number, each in enumerate(self.objects)
            for key, cell in product(each.shares, each.cells)
        }

    def owner(self, cell: Cell, key: str) -> Cell | int:
        """Return what remembers that this key has acted here: the cell, or an object's number."""
        return self.shared.get((cell, key), cell)

    @cached_property
    def supply(self) -> Counter[str]:
        """How many of each item are held at the start or can be picked up."""
        supply = Counter(self.rules.items)
        for name, cells in self.places.items():
            if item := self.tiles[name].pickup:
                supply[item] += len(cells)
        owned = Counter(
            (self.tile(cell).pickup, number)
            for (cell, key), number in self.shared.items()
            if key == "pickup"
        )
        for (item, _), count in owned.items():
            supply[item or ""] -= count - 1
        return +supply

    def demand(self, counts: Counts) -> dict[str, int]:
        """Return what `holds` or `goal_holds` asks for, with each "all" turned into a number."""
        return {item: self.supply[item] if n == "all" else n for item, n in counts.items()}

    @cached_property
    def tracks(self) -> Sequence[Track]:
        return tracks_of(self.tile, self.cells_where(lambda tile: tile.patrol), self.patrols)

    def _check_goals(self) -> None:
        if self.goals and self.rules.open_ended:
            cause = f"open_ended is for a map with no goal, and one is at {spoken(self.goals[0])}"
            raise BadValue.at(("rules", "open_ended"), cause)
        if self.is_won_anywhere and not self.rules.has_goal_conditions:
            raise MissingTile.of("goal")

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
