"""Reads the things of an LDtk project. https://ldtk.io/json"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from statemaze.core.compass import Cell
from statemaze.core.errors import InputError, quote, whole_number
from statemaze.levels.formats.editors.files import JsonNode, OtherFiles
from statemaze.levels.formats.editors.limits import cell_quota, thing_quota
from statemaze.levels.formats.editors.shapes import Shape, box, lines_covered
from statemaze.levels.formats.editors.things import (
    EditorMap,
    Figure,
    Floor,
    Project,
    Properties,
    Thing,
    TileLayer,
    Value,
)
from statemaze.levels.map_text import check_size

FARTHEST = 2**40  # No position may be further out than this many pixels.


class Placed(NamedTuple):
    map: EditorMap
    # Levels of one world and depth share an island, and keep their relative positions when they are
    # joined. In a linear layout, each level is an island of its own.
    island: object
    corner: Cell  # This is the level's top left cell in its world.


def is_ldtk(root: JsonNode) -> bool:
    return "jsonVersion" in root or "defs" in root or "layerInstances" in root


def read_ldtk(root: JsonNode, folder: Path, files: OtherFiles) -> Project:
    if "layerInstances" in root:
        raise InputError("this is one level of an LDtk project; name the .ldtk file")
    if str(root.get("jsonVersion")).startswith("0."):
        raise InputError("this project is from before LDtk 1.0; save it with a newer LDtk")
    reader = _Reader(root, folder, files)
    worlds = root.get("worlds") or [root]
    levels = [(world, level) for world in worlds for level in world["levels"]]
    if not levels:
        raise InputError("the project has no levels")
    uses = Counter(level["identifier"] for _, level in levels)
    placed = []
    for number, (world, level) in enumerate(levels):
        name = str(level["identifier"])
        if uses[name] > 1 and "identifier" in world:
            name = f"{world['identifier']}/{name}"
        level_map = reader.level(level, name)
        if str(world.get("worldLayout")).startswith("Linear"):
            placed.append(Placed(level_map, number, (0, 0)))
        else:
            y, x = (_integer(level, key, -FARTHEST) / reader.cell for key in ("worldY", "worldX"))
            corner = lines_covered(y, y + 1).start, lines_covered(x, x + 1).start
            placed.append(Placed(level_map, (id(world), int(level.get("worldDepth", 0))), corner))
    return Project("LDtk", [each.map for each in placed], lambda: _joined(placed))


class _Reader:
    def __init__(self, root: JsonNode, folder: Path, files: OtherFiles) -> None:
        self.folder, self.files = folder, files
        self.cells, self.things = cell_quota("the layers"), thing_quota()
        self.cell = _integer(root, "defaultGridSize", 1)  # This is the size of a cell, in pixels.
        self.links: set[str] = set()
        self.identifiers = {  # This gives the name of each value of each IntGrid layer.
            (layer["uid"], each["value"]): each.get("identifier")
            for layer in root["defs"]["layers"]
            for each in layer.get("intGridValues") or ()
        }

    def level(self, node: JsonNode, name: str) -> EditorMap:
        if node.get("layerInstances") is not None or not node.get("externalRelPath"):
            return self.map_of(node, name)
        with self.files.open(self.folder, node["externalRelPath"], "level file") as (content, _):
            if content.get("layerInstances") is None:
                raise InputError(f"this should be the file of {quote(name)}, but has no layers")
            return self.map_of(content, name)

    def map_of(self, node: JsonNode, name: str) -> EditorMap:
        height, width = (-(-_integer(node, key, 1) // self.cell) for key in ("pxHei", "pxWid"))
        check_size(height, width)
        floor = Floor(range(height), range(width), name)
        self.fields(node)
        parts: list[TileLayer | Figure] = []
        pictures = []
        for layer in reversed(node["layerInstances"]):  # LDtk lists the topmost layer first.
            self.things.spend(1)
            keys = "__pxTotalOffsetX", "__pxTotalOffsetY"
            offset = complex(*(_integer(layer, k, -FARTHEST) if k in layer else 0 for k in keys))
            if layer["__type"] == "IntGrid":
                parts += self.int_grid(layer, offset, floor)
            elif layer["__type"] == "Entities":
                entities = layer["entityInstances"]
                parts += (self.entity(each, layer, offset, floor) for each in entities)
            elif layer.get("gridTiles"):
                pictures.append(str(layer["__identifier"]))
        return EditorMap(name, height, width, parts, [floor], pictures)

    def int_grid(
        self, layer: JsonNode, offset: complex, floor: Floor
    ) -> Iterator[TileLayer | Figure]:
        height, width, size = (_integer(layer, k, 1) for k in ("__cHei", "__cWid", "__gridSize"))
        name, values = str(layer["__identifier"]), layer["intGridCsv"]
        self.cells.spend(len(values))
        if len(values) != height * width or not set(map(type, values)) <= {int}:
            cause = f"must hold {width} by {height} whole numbers"
            raise InputError(f"layer {quote(name)} of {quote(floor.name)} {cause}")
        things = {}
        for value in filter(None, sorted(set(values))):
            self.things.spend(1)
            class_ = str(self.identifiers.get((layer["layerDefUid"], value)) or value)
            things[value] = Thing(class_=class_, layer=name, level=floor.name, tile=value)
        if size <= self.cell:
            rows = self.lines(offset.imag, size, height, floor.rows)
            yield TileLayer(
                values, things, rows, self.lines(offset.real, size, width, floor.columns)
            )
            return
        self.things.spend(len(values) - values.count(0))
        for index, value in enumerate(values):
            if value:
                corner = offset + size * complex(index % width, index // width)
                yield self.figure(things[value], corner, complex(size, size), floor)

    def lines(self, offset: float, size: int, count: int, limits: range) -> list[int | None]:
        """Return the map's row for each row of a layer, or its column for each column."""
        edges = ((offset + size * line) / self.cell for line in range(count))
        lines = (lines_covered(edge, edge + size / self.cell).start for edge in edges)
        return [line if line in limits else None for line in lines]

    def entity(self, node: JsonNode, layer: JsonNode, offset: complex, floor: Floor) -> Figure:
        thing = Thing(
            class_=str(node["__identifier"]),
            id=str(node["iid"]),
            layer=str(layer["__identifier"]),
            level=floor.name,
            properties=self.fields(node),
            linked_ids=self.links,
        )
        size, pivot = complex(node["width"], node["height"]), complex(*node["__pivot"])
        corner = complex(*node["px"]) - complex(pivot.real * size.real, pivot.imag * size.imag)
        return self.figure(thing, offset + corner, size, floor)

    def figure(self, thing: Thing, corner: complex, size: complex, floor: Floor) -> Figure:
        shape = Shape("box", box(0j, size), corner, complex(self.cell, self.cell))
        return Figure(thing, shape, floor.rows, floor.columns)

    def fields(self, node: JsonNode) -> Properties:
        fields = node.get("fieldInstances") or ()
        found = {str(each["__identifier"]): list(self.values(each["__value"])) for each in fields}
        self.things.spend(1 + sum(1 + len(values) for values in found.values()))
        return found

    def values(self, value: object) -> Iterator[Value]:
        match value:
            case list():
                for each in value:
                    yield from self.values(each)
            case {"entityIid": target}:
                self.links.add(str(target))
                yield str(target)
            case dict():  # This is a point, or a reference to a tile.
                yield " ".join(map(str, value.values()))
            case str() | int() | float():
                yield value


def _integer(node: JsonNode, key: str, least: int) -> int:
    return whole_number(node[key], key, least, FARTHEST)


def _joined(levels: Sequence[Placed]) -> EditorMap:
    """Join levels into one map. Its islands stand side by side, with a wall between them."""
    if len(levels) == 1:
        return levels[0].map
    islands = defaultdict(list)
    for level in levels:
        islands[level.island].append(level)
    moves, height, end = [], 0, -1
    for island in islands.values():
        top, left = (min(level.corner[axis] for level in island) for axis in (0, 1))
        rows = range(max(each.corner[0] + each.map.height for each in island) - top)
        width = max(each.corner[1] + each.map.width for each in island) - left
        columns = range(end + 1, end + 1 + width)
        height, end = max(height, len(rows)), columns.stop
        for each, _, (row, column) in island:
            moves.append((each, (row - top, column - left + columns.start), rows, columns))
    check_size(height, end)
    cell_quota("the levels").spend(sum(each.map.height * each.map.width for each in levels))
    parts, floors = [], []
    for each, (top, left), rows, columns in moves:
        parts += [_moved(part, top, left, rows, columns) for part in each.parts]
        spans = range(top, top + each.height), range(left, left + each.width)
        floors.append(Floor(*spans, each.name))
    pictures = [name for level in levels for name in level.map.picture_layers]
    return EditorMap("World", height, end, parts, floors, pictures)


def _moved(
    part: TileLayer | Figure, top: int, left: int, rows: range, columns: range
) -> TileLayer | Figure:
    if isinstance(part, Figure):
        return replace(part, shape=part.shape.moved(top, left), rows=rows, columns=columns)
    return part._replace(
        rows=[None if row is None else row + top for row in part.rows],
        columns=[None if column is None else column + left for column in part.columns],
    )
