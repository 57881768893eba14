"""Reads the things of a Tiled map. https://doc.mapeditor.org/en/stable/reference/json-map-format/"""

import sys
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

from statemaze.core.errors import InputError, quote
from statemaze.levels.formats.editors.files import JsonNode, OtherFiles
from statemaze.levels.formats.editors.limits import cell_quota, thing_quota
from statemaze.levels.formats.editors.things import (
    EditorMap,
    Figure,
    Holder,
    Project,
    Properties,
    Thing,
    TileLayer,
)
from statemaze.levels.formats.editors.tiled.geometry import SHAPE_KEYS, headings_of, shape_of
from statemaze.levels.formats.editors.tiled.layer_data import Block, blocks_of, gids_of, side
from statemaze.levels.formats.editors.tiled.properties import class_of, properties_of, type_property
from statemaze.levels.formats.editors.tiled.tilesets import Shelf, TileFacts, Tilesets, point_of
from statemaze.levels.map_text import check_size


class Layer(NamedTuple):
    node: JsonNode
    name: str
    class_: str
    properties: Properties
    offset: complex  # This is in pixels, and includes the offsets of its groups.
    group: str  # This is the path of the group that holds it.
    holders: Sequence[Holder]


class Template(NamedTuple):
    node: JsonNode  # This is the template's object.
    properties: Properties
    tile: TileFacts | None


NO_TEMPLATE = Template({}, {}, None)


def read_tiled(root: JsonNode, folder: Path, files: OtherFiles) -> Project:
    if root.get("type") not in ("map", None) or "width" not in root:
        raise InputError("this is not a Tiled map or an LDtk project")
    if (orientation := root.get("orientation", "orthogonal")) != "orthogonal":
        raise InputError(f"{orientation!s:.40} maps are not supported, only orthogonal ones")
    whole = _Reader(root, folder, files).read()
    return Project("Tiled", [whole], lambda: whole)


class _Reader:
    def __init__(self, root: JsonNode, folder: Path, files: OtherFiles) -> None:
        self.folder, self.files, self.quota = folder, files, thing_quota()
        self.links: set[str] = set()
        properties_of(root, self.links)
        self.cell = complex(side(root, "tilewidth"), side(root, "tileheight"))
        is_infinite = root.get("infinite") in (True, "1")
        size = None if is_infinite else (side(root, "height"), side(root, "width"))
        self.layers = [
            (layer, blocks_of(layer.node, size) if layer.node["type"] == "tilelayer" else [])
            for layer in self.layers_in(root, 0j, "", [])
        ]
        blocks = [block for _, blocks in self.layers for block in blocks]
        if not (size or blocks):
            raise InputError("an infinite map ends where its tiles do, and this one has none")
        self.top = min([0, *(block.top for block in blocks)])
        self.left = min([0, *(block.left for block in blocks)])
        self.height, self.width = size or (
            max(block.top + block.height for block in blocks) - self.top,
            max(block.left + block.width for block in blocks) - self.left,
        )
        check_size(self.height, self.width)
        self.rows, self.columns = range(self.height), range(self.width)
        cell_quota("the layers").spend(sum(block.height * block.width for block in blocks))
        thing_quota().spend(sum(len(each.node.get("objects") or ()) for each, _ in self.layers))
        self.shelf = Shelf(self.files)
        self.tilesets = Tilesets(root.get("tilesets") or (), folder, self.shelf)
        self.serials = count(1)
        self.templates: dict[str, Template] = {}

    def layers_in(
        self, parent: JsonNode, outer_offset: complex, group: str, holders: list[Holder]
    ) -> Iterator[Layer]:
        for node in parent.get("layers") or ():
            properties = properties_of(node, self.links)
            offset = outer_offset + point_of(node, "offset")
            name, class_ = str(node.get("name", "")), str(node.get("class", "")).strip()
            if node.get("type") == "group":
                path = f"{group}/{name}" if group else name
                holder = Holder(f"the group {quote(path)}", class_, properties)
                inner = [*holders, holder] if class_ or properties else holders
                yield from self.layers_in(node, offset, path, inner)
            elif node.get("type") in ("tilelayer", "objectgroup"):
                yield Layer(node, name, class_, properties, offset, group, holders)

    def read(self) -> EditorMap:
        parts: list[TileLayer | Figure] = []
        for layer, blocks in self.layers:
            known: dict[int, Thing] = {}
            parts += (self.tile_layer(layer, block, known) for block in blocks)
            objects = list(layer.node.pop("objects", None) or ())
            if layer.node.get("draworder", "topdown") == "topdown":
                objects.sort(key=lambda node: float(node.get("y", 0)))
            objects.reverse()
            while objects:  # Each node is dropped once it is read, so its memory is used again.
                parts.append(self.figure(layer, objects.pop()))
        return EditorMap("", self.height, self.width, parts)

    def tile_layer(self, layer: Layer, block: Block, known: dict[int, Thing]) -> TileLayer:
        """Read one block of a layer. `known` holds the things of the layer's earlier blocks."""
        gids, things = gids_of(layer.node, block), {}
        for gid in filter(None, sorted(set(gids))):
            if gid not in known:
                tile = self.tilesets.facts(gid)
                known[gid] = self.thing(layer, {"gid": gid}, {}, tile)
                is_larger = tile.size.real > self.cell.real or tile.size.imag > self.cell.imag
                known[gid].is_oversize = is_larger and not tile.is_drawn_to_fit
            things[gid] = known[gid]
        top = block.top - self.top + round(layer.offset.imag / self.cell.imag)
        left = block.left - self.left + round(layer.offset.real / self.cell.real)
        rows = [at if 0 <= at < self.height else None for at in range(top, top + block.height)]
        columns = [at if 0 <= at < self.width else None for at in range(left, left + block.width)]
        return TileLayer(gids, things, rows, columns)

    def figure(self, layer: Layer, own: JsonNode) -> Figure:
        template = self.template(own["template"]) if own.get("template") else NO_TEMPLATE
        replaced = SHAPE_KEYS if any(map(own.get, SHAPE_KEYS)) else ()
        node = {key: value for key, value in template.node.items() if key not in replaced}
        node |= own | {"class": class_of(own) or class_of(template.node)}
        # The objects of the oldest maps have no ids.
        node["id"] = own.get("id") or f"unsaved {next(self.serials)}"
        tile = self.tilesets.facts(int(own["gid"])) if int(own.get("gid", 0)) else template.tile
        properties = {**template.properties, **properties_of(own, self.links)}
        thing = self.thing(layer, node, properties, tile)
        shape = shape_of(node, tile, layer.offset, self.cell).moved(-self.top, -self.left)
        self.quota.spend(len(shape.outline) // 10)
        return Figure(thing, shape, self.rows, self.columns)

    def template(self, name: str) -> Template:
        if name not in self.templates:
            with self.files.open(self.folder, name, "template") as (root, folder):
                if "object" not in root:
                    raise InputError("this is not a template")
                node, tile = root["object"], None
                if "template" in node:
                    raise InputError("a template cannot refer to a template")
                if gid := int(node.get("gid", 0)):
                    tile = Tilesets([root["tileset"]], folder, self.shelf).facts(gid)
                self.templates[name] = Template(node, properties_of(node, self.links), tile)
        return self.templates[name]

    def thing(self, layer: Layer, node: JsonNode, own: Properties, tile: TileFacts | None) -> Thing:
        """Make a thing of a tile or an object.

        For an object, `node` holds its attributes and `own` its properties, both including its
        template's.
        """
        inherited = tile.properties if tile else {}
        self.quota.spend(1 + len(own) + len(inherited) + len(layer.properties))
        properties = {**layer.properties, **inherited, **own} or layer.properties
        own_class, tile_class = sys.intern(class_of(node)), tile.class_ if tile else ""
        return Thing(
            class_=own_class or tile_class or type_property(properties) or layer.class_,
            name=str(node.get("name", "")),
            id=str(node.get("id", "")),
            layer=layer.name,
            group=layer.group,
            tile=tile.number if tile else None,
            tileset=tile.tileset if tile else "",
            properties=properties,
            linked_ids=self.links,
            headings=headings_of(int(node.get("gid", 0)), float(node.get("rotation", 0))),
            format_1_class=own_class
            or type_property(own)
            or tile_class
            or type_property(inherited),
            shape_classes=tile.shape_classes if tile else (),
            holders=(*layer.holders, tile.holder) if tile else layer.holders,
        )
