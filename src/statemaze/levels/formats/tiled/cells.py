"""Flattens a Tiled map's layers into one name a cell."""

import warnings
import zlib
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from pytiled_parser import Layer, LayerGroup, ObjectLayer, Size, TileLayer, Tileset
from pytiled_parser import tiled_object as shapes

from statemaze.core.compass import HEADINGS, STEPS, Cell, Heading, turned
from statemaze.core.errors import InputError, nearest_word, quote
from statemaze.levels.formats.tiled.objects import covered
from statemaze.levels.formats.tiled.reader import MAX_LAYER_CELLS, TiledMap, read_map
from statemaze.levels.tiles import FLOOR, Tile

NO_TILE, UNNAMED = "", " "  # no designer's name is blank
FLIP_X, FLIP_Y, FLIP_DIAGONAL, ID_BITS = 1 << 31, 1 << 30, 1 << 29, (1 << 28) - 1
# What a damaged file makes the decoders and the library raise.
DAMAGE = (
    *(ArithmeticError, AssertionError, AttributeError, EOFError, LookupError),
    *(OSError, RuntimeError, TypeError, ValueError, zlib.error),
)


def read_cells(
    text: str, folder: Path, legend: Mapping[str, Tile] | None
) -> tuple[list[list[str]], dict[Cell, Tile]]:
    """The rows of names, and the tiles of the cells that are flipped or turned."""
    try:
        stack = _Stack(read_map(text, folder), legend or {})
    except InputError:
        raise
    except DAMAGE as error:
        detail = f"{error} is missing" if isinstance(error, KeyError) else str(error)[:200]
        raise InputError(f"this Tiled map is damaged: {detail}") from None
    missing = ", ".join(map(quote, sorted(stack.unknown)))
    if legend is None:
        cause = "a Tiled map needs --legend, with [tiles] for its names"
        raise InputError(f"{cause}: {missing or 'none'}")
    if missing:
        hints = (
            f"; is {quote(name)} meant to be {quote(near)}?"
            for name in sorted(stack.unknown)[:20]
            if (near := nearest_word(name, legend))
        )
        cause = f"the legend lacks these names, which the map uses: {missing}"
        raise InputError(cause + next(hints, ""))
    return stack.rows, stack.turned_tiles


class _Stack:
    """Lays the layers down from the bottom, so the topmost named thing stays."""

    def __init__(self, tiled: TiledMap, legend: Mapping[str, Tile]) -> None:
        self.tiled = tiled
        self.legend = legend
        self.rows = [[NO_TILE] * tiled.width for _ in range(tiled.height)]
        self.turned_tiles: dict[Cell, Tile] = {}
        self.unknown: set[str] = set()
        self.covered = 0
        self.tile_of = cache(self._tile_of)
        self.oriented = cache(self._oriented)
        self.lay(tiled.layers, 0j)

    def lay(self, layers: Iterable[Layer], outer_offset: complex) -> None:
        for layer in layers:
            offset = outer_offset + complex(*layer.offset)
            if isinstance(layer, LayerGroup):
                self.lay(layer.layers or (), offset)
            elif isinstance(layer, TileLayer):
                self.lay_tiles(layer, offset)
            elif isinstance(layer, ObjectLayer):
                by_height = sorted(layer.tiled_objects, key=lambda thing: thing.coordinates.y)
                for thing in by_height if layer.draw_order == "topdown" else layer.tiled_objects:
                    self.lay_object(thing, offset)

    def lay_tiles(self, layer: TileLayer, offset: complex) -> None:
        down = round(offset.imag / self.tiled.tile_height)
        right = round(offset.real / self.tiled.tile_width)
        lost = 0
        for row, ids in enumerate(layer.data or (), down):
            for column, gid in enumerate(ids, right):
                if gid:
                    name = self.tile_of(gid & ID_BITS)[1]
                    if 0 <= row < self.tiled.height and 0 <= column < self.tiled.width:
                        self.put((row, column), name, gid & ~ID_BITS, 0)
                    else:
                        lost += bool(name)
        if lost:
            _warn(f"the offset of layer {quote(layer.name)} puts {lost:,} named tiles off the map")

    def lay_object(self, thing: shapes.TiledObject, offset: complex) -> None:
        name, alignment, flips = _name_of(thing), None, 0
        if isinstance(thing, shapes.Tile):
            tileset, inherited = self.tile_of(thing.gid & ID_BITS)
            name, flips = name or inherited, thing.gid & ~ID_BITS
            alignment = (tileset.alignment or "unspecified").replace("unspecified", "bottomleft")
            if not any(thing.size):
                thing.size = Size(tileset.tile_width, tileset.tile_height)
        if not name and thing.name in self.legend:
            _warn(f"object {thing.id} has the Name {quote(thing.name)}, but only a Class counts")
        if not (name or alignment):
            return
        label = f"object {thing.id}, {quote(name)},"
        if isinstance(thing, shapes.Polyline):
            raise InputError(f"{label} is a polyline, which is not supported; use a polygon")
        if thing.rotation % 90 and self.oriented(name, 0, 1):
            raise InputError(f"{label} has a direction, so it can be rotated by right angles only")
        cells = list(covered(thing, offset, alignment, self.tiled))
        self.covered += len(cells)
        if self.covered > MAX_LAYER_CELLS:
            raise InputError(f"the objects together cover more than {MAX_LAYER_CELLS:,} cells")
        if self.legend.get(name) == FLOOR:
            under = {self.rows[row][column] for row, column in cells}
            for hidden in sorted(each for each in under if self.legend.get(each, FLOOR) != FLOOR):
                _warn(
                    f"{label} makes floor of the {quote(hidden)} under it; decoration has no Class"
                )
        for cell in cells:
            self.put(cell, name, flips, int(thing.rotation // 90) % 4)
        if name and not cells:
            _warn(f"{label} covers the centre of no cell, so it does nothing")

    def put(self, cell: Cell, name: str, flips: int, quarters: int) -> None:
        row, column = cell
        if not name:
            self.rows[row][column] = self.rows[row][column] or UNNAMED
            return
        if name not in self.legend:
            self.unknown.add(name)
        self.rows[row][column] = name
        self.turned_tiles.pop(cell, None)
        if (flips or quarters) and (tile := self.oriented(name, flips, quarters)):
            self.turned_tiles[cell] = tile

    def _tile_of(self, gid: int) -> tuple[Tileset, str]:
        holders = [tileset for tileset in self.tiled.tilesets if tileset.firstgid <= gid]
        if holders:
            tileset = max(holders, key=lambda each: each.firstgid)
            number = gid - tileset.firstgid
            if tile := (tileset.tiles or {}).get(number):
                return tileset, _name_of(tile)
            if number < tileset.tile_count or not tileset.tile_count:
                return tileset, ""
        raise InputError(f"the map uses tile {gid}, which is in none of its tilesets")

    def _oriented(self, name: str, flips: int, quarters: int) -> Tile | None:
        """The named tile, flipped and then rotated; None if that changes nothing."""

        def turn(heading: Heading) -> Heading:
            down, right = STEPS[heading][:: -1 if flips & FLIP_DIAGONAL else 1]
            step = -down if flips & FLIP_Y else down, -right if flips & FLIP_X else right
            return turned(HEADINGS[list(STEPS.values()).index(step)], quarters)

        tile = self.legend.get(name)
        redirected = tile and tile.redirected(turn)
        return redirected if redirected != tile else None


def _warn(cause: str) -> None:
    warnings.warn(cause, stacklevel=2)


def _name_of(thing: Any) -> str:
    return str(thing.class_ or (thing.properties or {}).get("type") or "").strip()
