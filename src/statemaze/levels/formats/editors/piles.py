"""Lays an editor's things on cells as format 2 does: all the things on a cell add up."""

import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import count
from typing import Any

from statemaze.core.compass import Cell, spoken
from statemaze.core.errors import InputError, quote
from statemaze.levels.formats.editors.legend import Legend
from statemaze.levels.formats.editors.limits import MAX_THINGS, Quota
from statemaze.levels.formats.editors.placing import (
    NO_TILE,
    UNNAMED,
    cells_of,
    check_work,
    warn_of_lost_tiles,
)
from statemaze.levels.formats.editors.things import EditorMap, Figure, Thing, TileLayer, own_cell
from statemaze.levels.formats.level_file import MapFields, Warn
from statemaze.levels.level import MapObject
from statemaze.levels.tiles import AT_OWN_CELL, FLOOR, SHARED, WALL, Tile, keys_with

OTHER_CELLS = {key: getattr(FLOOR, key) for key in keys_with(AT_OWN_CELL)}
SHARED_KEYS = keys_with(SHARED)
MAX_PILES = 1_000_000


@dataclass(eq=False, slots=True)
class Piece:
    thing: Thing
    tile: Tile
    figure: Figure | None = None


@dataclass(eq=False, slots=True)
class Pile:
    """The things on a cell, as a linked list, so that cells with the same things share it."""

    ground: str  # This is the name of the cell without any things.
    top: Piece | None = None
    under: "Pile | None" = None

    @property
    def pieces(self) -> Sequence[Piece]:
        """The pieces from the bottom up, each once, even if a fine layer has put it there twice."""
        pieces, pile = [], self
        while pile.top and pile.under:
            pieces.append(pile.top)
            pile = pile.under
        return list(dict.fromkeys(reversed(pieces)))


class Piles:
    def __init__(self, editor_map: EditorMap, legend: Legend, empty: str, warn: Warn) -> None:
        self.map, self.legend, self.warn = editor_map, legend, warn
        # This remembers what `put` has made from each pair.
        self.made: dict[tuple[Pile, Piece], Pile] = {}
        self.new_piles = Quota(MAX_PILES, "the things that overlap", "combinations")
        self.elsewhere = cache(lambda tile: replace(tile, **OTHER_CELLS))
        self.piles = self.ground(empty)
        # This holds the cells of each object that is more than terrain.
        self.figures: dict[Piece, list[Cell]] = {}
        self.figure_cells = Quota(MAX_THINGS, "the keys, doors and similar objects", "cells")
        self.tiles = {NO_TILE: WALL, UNNAMED: FLOOR}
        self.names: dict[tuple[str, Tile], str] = {}
        self.serials = count(2)

    def ground(self, empty: str) -> list[list[Pile]]:
        floor = Pile(UNNAMED)
        bare = floor if empty == "floor" and not self.map.floors else Pile(NO_TILE)
        piles = [[bare] * self.map.width for _ in range(self.map.height)]
        for rows, columns, name in self.map.floors:
            strip = [Pile(f"floor in {name}")] * len(columns)
            for row in rows:
                piles[row][columns.start : columns.stop] = strip
        for part in () if self.map.floors or bare is floor else self.map.parts:
            for row, column, _ in part.cells() if isinstance(part, TileLayer) else ():
                piles[row][column] = floor
        return piles

    def map_fields(self) -> MapFields:
        self.legend.check_classes(self.map.things())
        self.lay_parts()
        return MapFields(self.named_rows(), self.tiles, {}, list(self.objects()))

    def lay_parts(self) -> None:
        entry_of, piece_of = self.legend.entry, cache(self.piece_of)
        check_work(each for each in self.map.figures() if entry_of(each.thing) not in (None, FLOOR))
        for part in self.map.parts:
            if isinstance(part, Figure):
                if piece := self.piece_of(part.thing):
                    self.lay_figure(part, piece.tile)
            elif any(map(piece_of, part.things.values())):
                for row, column, thing in part.cells():
                    if piece := piece_of(thing):
                        self.piles[row][column] = self.put(self.piles[row][column], piece)
                warn_of_lost_tiles(part, piece_of, self.warn)

    def named_rows(self) -> list[list[str]]:
        """Add up each pile into a tile, and return the map as the names of those tiles."""
        names: dict[Pile, str] = {}
        by_content: dict[object, str] = {}  # Many objects are alike, and so have the same sum.
        for row, piles in enumerate(self.piles):
            for pile, column in dict(zip(piles, count())).items():
                if pile not in names:
                    kinds = sys.intern(_kinds(pile))
                    content = kinds, pile.ground, *(id(piece.tile) for piece in pile.pieces)
                    if content not in by_content:
                        by_content[content] = self.name_for(kinds, _sum(pile, (row, column)))
                    names[pile] = by_content[content]
        del by_content  # It is large if each of a million objects has a tile of its own.
        rows = [list(map(names.__getitem__, piles)) for piles in self.piles]
        if teleporting := {pile for pile in names if self.tiles[names[pile]].teleport}:
            self.join_teleports(rows, teleporting)
        self.names.clear()
        return rows

    def piece_of(self, thing: Thing) -> Piece | None:
        tile = self.legend.tile(thing)
        return Piece(thing, tile) if tile and tile != FLOOR else None

    def lay_figure(self, figure: Figure, tile: Tile) -> None:
        thing = figure.thing
        if not (cells := cells_of(figure)):
            self.warn(f"{thing.label} is off the map, so it does nothing")
            return
        own, home = Piece(thing, tile, figure), own_cell(cells)
        if not tile.is_terrain:
            self.figure_cells.spend(len(cells))
            self.figures[own] = cells
        other = Piece(thing, self.elsewhere(tile), figure) if len(cells) > 1 else own
        # This figure's pieces are new, so no entry in `made` can match. Clearing it saves memory.
        self.made.clear()
        for row, column in cells:
            piece = own if (row, column) == home else other
            self.piles[row][column] = self.put(self.piles[row][column], piece)

    def put(self, pile: Pile, piece: Piece) -> Pile:
        """Return the pile with this piece on top. Equal cells get the very same pile."""
        if not (higher := self.made.get((pile, piece))):
            self.new_piles.spend(1)
            under = Pile(UNNAMED) if piece.tile.covers else pile
            higher = self.made[pile, piece] = Pile(under.ground, piece, under)
        return higher

    def name_for(self, kinds: str, tile: Tile) -> str:
        """Add the tile to `tiles` if it is new, and return its name there."""
        if (kinds, tile) not in self.names:
            name = kinds
            while self.tiles.setdefault(name, tile) != tile:
                name = f"{kinds} ({next(self.serials)})"
            self.names[kinds, tile] = name
        return self.names[kinds, tile]

    def objects(self) -> Iterator[MapObject]:
        # For each figure, these are its cells on which no thing with `covers` hides it.
        kept: dict[Figure | None, list[Cell]] = defaultdict(list)
        for row, column in sorted({cell for cells in self.figures.values() for cell in cells}):
            cell = row, column
            for piece in self.piles[row][column].pieces:
                kept[piece.figure].append(cell)
                # This is a tile under or over an object, and an audit lists it apart from that
                # object.
                if piece.tile.has_effect and not piece.figure:
                    yield MapObject(piece.thing.label, "", cell, (cell,), has_effect=True)
        for own, cells in self.figures.items():
            thing, tile = own.thing, own.tile
            if left := kept.get(own.figure):
                shares = tuple(key for key in SHARED_KEYS if getattr(tile, key) and len(left) > 1)
                home = own_cell(cells)
                yield MapObject(thing.label, thing.id, home, tuple(left), shares, tile.has_effect)
                continue
            row, column = cells[0]
            cover = self.piles[row][column].pieces[0].thing
            if cover.path == thing.path:
                cause = f"{thing.label} does nothing, since {cover.label} covers it"
                self.warn(f"{cause}; to keep it, move it to a higher layer")

    def join_teleports(self, rows: list[list[str]], teleporting: set[Pile]) -> None:
        """Give each teleport's far end a tile name of its own, by which a `Level` finds it."""
        sources = {
            (row, column): next(piece for piece in pile.pieces if piece.tile.teleport)
            for row, piles in enumerate(self.piles)
            for column, pile in enumerate(piles)
            if pile in teleporting
        }
        targets = self.things_called({str(piece.tile.teleport) for piece in sources.values()})
        ends = {cell: _far_end(cell, piece, targets) for cell, piece in sources.items()}
        landings = {
            cell: f"{_kinds(self.piles[cell[0]][cell[1]])} at {spoken(cell)}"
            for cell in ends.values()
        }
        redirected = cache(lambda name, end: replace(self.tiles[name], teleport=landings[end]))
        for row, column in ends.keys() | landings.keys():
            cell, name = (row, column), rows[row][column]
            tile = redirected(name, ends[cell]) if cell in ends else self.tiles[name]
            kinds = landings.get(cell) or _kinds(self.piles[row][column])
            rows[row][column] = self.name_for(kinds, tile)

    def things_called(self, names: set[str]) -> dict[str, dict[object, Cell]]:
        """Map each id, Name or class to the figures and tiles that have it, with their cells."""
        found: dict[str, dict[object, Cell]] = {name: {} for name in names}
        check_work(figure for figure in self.map.figures() if names & figure.thing.names)
        for part in self.map.parts:
            if isinstance(part, Figure):
                for name in names & part.thing.names:
                    if cells := cells_of(part):
                        found[name][part] = own_cell(cells)
            elif any(thing.class_ in names for thing in part.things.values()):
                for row, column, thing in part.cells():
                    if thing.class_ in names:
                        found[thing.class_][thing, (row, column)] = row, column
        return found


def _kinds(pile: Pile) -> str:
    return " and ".join(dict.fromkeys(e.thing.kind for e in pile.pieces[-3:])) or pile.ground


def _far_end(cell: Cell, piece: Piece, targets: dict[str, dict[object, Cell]]) -> Cell:
    name, itself = str(piece.tile.teleport), piece.figure or (piece.thing, cell)
    others = len(targets[name]) - (itself in targets[name])
    where = f"the teleport of {piece.thing.label}, at {spoken(cell)},"
    if others != 1:
        cause = f"needs exactly one other thing whose id, Name or class is {quote(name)}"
        raise InputError(f"{where} {cause}; the map has {others or 'none'}")
    [end] = (end for target, end in targets[name].items() if target != itself)
    if end == cell:
        raise InputError(f"{where} leads to that same cell")
    return end


def _sum(pile: Pile, cell: Cell) -> Tile:
    pieces = pile.pieces
    if len(pieces) == 1 and pile.ground and not pieces[0].tile.covers:
        return pieces[0].tile
    keys: dict[str, Any] = {} if pile.ground else {"wall": True}
    givers: dict[str, Thing] = {}
    for piece in pieces:
        for key, value in piece.tile.given.items():
            if key not in keys:
                keys[key] = list(value) if isinstance(value, tuple) else value
                givers[key] = piece.thing
            elif key == "cost" or isinstance(value, tuple):
                keys[key] += value
            elif isinstance(value, dict) and all(
                type(keys[key].get(i, n)) is type(n) for i, n in value.items()
            ):
                keys[key] = keys[key] | {i: max(n, keys[key].get(i, n)) for i, n in value.items()}
            elif key in SHARED_KEYS or value != keys[key]:
                cause = f"both have {key}, and a cell can hold only one"
                things = f"{givers[key].label} and {piece.thing.label}"
                raise InputError(f"at {spoken(cell)}, {things} {cause}")
    keys.pop("covers", None)
    try:
        return Tile(**keys)
    except InputError as error:
        things = " and ".join(piece.thing.label for piece in pieces[-4:])
        raise InputError(f"at {spoken(cell)}, where {things} lie, {error.cause}") from None
