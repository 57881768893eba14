"""What a tile's global id stands for."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from statemaze.core.errors import InputError, quote
from statemaze.levels.formats.editors.files import JsonNode, OtherFiles
from statemaze.levels.formats.editors.things import Holder, Properties
from statemaze.levels.formats.editors.tiled.properties import class_of, properties_of

ID_BITS = (1 << 28) - 1  # The higher bits of a global id say how the tile is flipped.


class TileFacts(NamedTuple):
    number: int
    tileset: str
    class_: str
    properties: Properties
    shape_classes: Sequence[str]
    size: complex  # The size and the offset are in pixels.
    offset: complex
    alignment: str
    is_drawn_to_fit: bool
    holder: Holder


class Tileset:
    def __init__(self, node: JsonNode) -> None:
        if node.get("type") not in ("tileset", None):
            raise InputError("this is not a tileset")
        self.node = node
        tiles = node.get("tiles") or {}
        if isinstance(tiles, dict):  # Tiled saved the tiles in this form before version 1.2.
            self.tiles = {int(number): tiles[number] for number in tiles}
            for number, properties in (node.get("tileproperties") or {}).items():
                self.tiles[int(number)] = {**tiles.get(number, {}), "properties": properties}
        else:
            self.tiles = {int(tile["id"]): tile for tile in tiles}
        self.size = size_of(node, "tile")
        label = f"the tileset {quote(node.get('name', ''))}"
        self.holder = Holder(label, str(node.get("class", "")), properties_of(node, set()))
        self._facts: dict[int, TileFacts] = {}
        self.count = int(node.get("tilecount", 0))
        # The image may have grown since the count was saved, so the tiles are counted again.
        if self.count and self.size.real > 0 and self.size.imag > 0:
            gap, margin = (float(node.get(key, 0)) * (1 + 1j) for key in ("spacing", "margin"))
            room, pitch = size_of(node, "image") - margin + gap, self.size + gap
            columns, rows = max(room.real // pitch.real, 0), max(room.imag // pitch.imag, 0)
            self.count = max(self.count, int(columns * rows))

    def has(self, number: int) -> bool:
        return number in self.tiles or number < self.count or not self.count

    def facts(self, number: int) -> TileFacts:
        if number not in self._facts:
            node, tile = self.node, self.tiles.get(number, {})
            offset = node.get("tileoffset") or {}
            shapes = (tile.get("objectgroup") or {}).get("objects") or ()
            self._facts[number] = TileFacts(
                number,
                str(node.get("name", "")),
                class_of(tile),
                properties_of(tile, set()),
                list(dict.fromkeys(map(class_of, shapes))),
                size_of(tile, "") or size_of(tile, "image") or self.size,
                point_of(offset, ""),
                str(node.get("objectalignment", "")).replace("unspecified", "") or "bottomleft",
                node.get("tilerendersize") == "grid",
                self.holder,
            )
        return self._facts[number]


class Tilesets:
    """The tilesets of a map or of a template, each of which numbers its tiles in its own way."""

    def __init__(self, nodes: Iterable[JsonNode], folder: Path, shelf: "Shelf") -> None:
        by_first = {int(node["firstgid"]): shelf.tileset(node, folder) for node in nodes}
        self._firsts = sorted(by_first)
        self._sets = [by_first[first] for first in self._firsts]

    def facts(self, gid: int) -> TileFacts:
        gid &= ID_BITS
        index = bisect_right(self._firsts, gid) - 1
        if index >= 0:
            tileset, number = self._sets[index], gid - self._firsts[index]
            # An id that comes before the next tileset's first one belongs to this tileset, even if
            # its count of tiles is out of date.
            if tileset.has(number) or index + 1 < len(self._sets):
                return tileset.facts(number)
        cause = f"the map uses tile {gid}, which is in none of its tilesets"
        raise InputError(f"{cause}; if an image has grown, save its tileset again in Tiled")


class Shelf:
    """The tilesets read so far, which a map and its templates share."""

    def __init__(self, files: OtherFiles) -> None:
        self._files = files
        self._known: dict[int, Tileset] = {}

    def tileset(self, node: JsonNode, folder: Path) -> Tileset:
        source = node.get("source")
        # A source that begins with ":/" is built into Tiled, and has no file.
        if not source or source.startswith(":/"):
            return Tileset(node)
        with self._files.open(folder, source, "tileset") as (content, _):
            if id(content) not in self._known:
                self._known[id(content)] = Tileset(content)
            return self._known[id(content)]


def size_of(node: JsonNode, prefix: str) -> complex:
    return complex(float(node.get(f"{prefix}width", 0)), float(node.get(f"{prefix}height", 0)))


def point_of(node: JsonNode, prefix: str) -> complex:
    return complex(float(node.get(f"{prefix}x", 0)), float(node.get(f"{prefix}y", 0)))
