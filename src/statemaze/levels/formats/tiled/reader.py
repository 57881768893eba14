"""Hands a Tiled map to pytiled-parser, once it is known to be supported and of a safe size.

That library inflates layers without a bound, and insists on details that do not matter here and
that Tiled may leave out. So each part is first checked, stripped and given its defaults.
"""

import base64
import json
import zlib
from collections.abc import Iterator, MutableMapping
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from pytiled_parser import Layer, Tileset
from pytiled_parser.parsers.json import layer as json_layer
from pytiled_parser.parsers.json import tileset as json_tileset
from pytiled_parser.parsers.tmx import layer as tmx_layer
from pytiled_parser.parsers.tmx import tileset as tmx_tileset

from statemaze.core.errors import InputError, in_file, quote, whole_number
from statemaze.levels.map_text import MAX_CELLS, check_size
from statemaze.reading.text import error_at, read_all

MAX_TILESET = 1 << 24  # characters
MAX_LAYER_CELLS = 4 * MAX_CELLS  # over all layers
TILE_LAYERS = ("layer", "tilelayer")
LAYERS = (*TILE_LAYERS, "objectgroup", "group")
DEFAULTS: dict[str, dict[str, Any]] = {
    "tileset": dict.fromkeys(
        ("tilecount", "tilewidth", "tileheight", "columns", "spacing", "margin"), 0
    ),
    "layer": {"opacity": 1, "visible": 1, "draworder": "topdown", "offsetx": 0, "offsety": 0},
    "object": dict.fromkeys(("id", "x", "y", "width", "height", "rotation", "visible"), 0),
}
COSMETIC = ("image", "animation", "objectgroup", "wangsets", "transformations", "grid", "text")

Node = Any  # an XML element or a JSON object


class TiledMap(NamedTuple):
    height: int
    width: int
    tile_height: int
    tile_width: int
    tilesets: list[Tileset]
    layers: list[Layer]


def read_map(text: str, folder: Path) -> TiledMap:
    root = _decoded(text)
    values = _values(root)
    if _kind(root) not in ("map", None) or "width" not in values:
        raise InputError("this is not a Tiled map")
    if (orientation := values.get("orientation", "orthogonal")) != "orthogonal":
        raise InputError(f"{orientation!s:.40} maps are not supported, only orthogonal ones")
    if values.get("infinite") in (True, "1"):
        raise InputError("infinite maps are not supported; untick Infinite in Map Properties")
    keys = "height", "width", "tileheight", "tilewidth"
    height, width, *tile = (whole_number(int(values[key]), key, 1, 2**63) for key in keys)
    check_size(height, width)
    tile_layers = [layer for layer in _prepared_layers(root) if _kind(layer) in TILE_LAYERS]
    if len(tile_layers) * height * width > MAX_LAYER_CELLS:
        raise InputError(f"the layers together are past the limit of {MAX_LAYER_CELLS:,} cells")
    for layer in tile_layers:
        _check_data(layer, height, width)
    parse = tmx_layer.parse if isinstance(root, Element) else json_layer.parse
    return TiledMap(
        height,
        width,
        tile[0],
        tile[1],
        [_tileset(node, folder) for node in _children(root, "tileset")],
        [parse(layer, "utf-8") for layer in _layers(root)],
    )


def _decoded(text: str) -> Node:
    if "<!ENTITY" in text:
        raise InputError("XML entities are not supported")
    bare = text.lstrip()
    try:
        return ElementTree.fromstring(bare) if bare.startswith("<") else json.loads(text)
    except ElementTree.ParseError as error:
        line, column = error.position
        cause = f"this is not valid XML: {error.msg.partition(': line')[0]}"
        raise InputError(cause, line, column + 1) from None
    except json.JSONDecodeError as error:
        raise error_at(text, error.pos, f"this is not valid JSON: {error.msg}") from None


def _values(node: Node) -> MutableMapping[str, Any]:
    values: MutableMapping[str, Any] = node.attrib if isinstance(node, Element) else node
    return values


def _kind(node: Node) -> Any:
    return node.tag if isinstance(node, Element) else node.get("type")


def _children(node: Node, tag: str) -> list[Node]:
    return node.findall(tag) if isinstance(node, Element) else list(node.get(f"{tag}s") or ())


def _layers(node: Node) -> list[Node]:
    children = node if isinstance(node, Element) else node.get("layers", ())
    return [child for child in children if _kind(child) in LAYERS]


def _prepare(node: Node, defaults: dict[str, Any]) -> None:
    values = _values(node)
    values.update({"name": "", **defaults, **values})
    if isinstance(node, Element):
        if node.tag != "group":
            node[:] = [child for child in node if child.tag not in COSMETIC]
        node[:] = [child for child in node if child.tag != "imagelayer"]
        for listed in node.findall("properties"):
            listed[:] = [each for each in listed if each.get("name") == "type"]
        return
    for key in COSMETIC:
        node.pop(key, None)
    if isinstance(node.get("properties"), list):
        named = (each for each in node["properties"] if each["name"] == "type")
        node["properties"] = [{"type": "string", **each} for each in named]
    if "layers" in node:
        node["layers"] = _layers(node)


def _prepared_layers(parent: Node) -> Iterator[Node]:
    for layer in _layers(parent):
        _prepare(layer, DEFAULTS["layer"])
        yield layer
        yield from _prepared_layers(layer)
        for thing in _children(layer, "object"):
            _prepare(thing, DEFAULTS["object"])
            values = _values(thing)
            if "template" in values:
                cause = "object templates are not supported; use Detach in Tiled"
                raise InputError(f"object {values['id']!s:.20}: {cause}")
            if values.get("capsule") or (isinstance(thing, Element) and thing.findall("capsule")):
                raise InputError(f"object {values['id']!s:.20}: capsules are not supported")


def _check_data(layer: Node, height: int, width: int) -> None:
    values = _values(layer)
    name = f"layer {quote(values['name'])}"
    size = int(values.setdefault("height", height)), int(values.setdefault("width", width))
    if size != (height, width):
        raise InputError(f"{name} is not the size of the map")
    holder: Node = layer.find("data") if isinstance(layer, Element) else layer
    if isinstance(holder, Element) and len(holder):  # the old form, an element a tile
        holder.text = ",".join(tile.get("gid", "0") for tile in holder)
    data: Any = holder.text if isinstance(holder, Element) else holder["data"]
    options = _values(holder)
    if options.get("encoding") == "base64":
        compression = options.setdefault("compression", "")
        count = _inflated_size(data, compression, 4 * height * width, name) / 4
    elif options.pop("encoding", "csv") == "csv":
        count = data.count(",") + 1 if isinstance(data, str) else len(data)
        if isinstance(data, list) and not set(map(type, data)) <= {int}:
            raise InputError(f"{name} holds a tile that is not a whole number")
    else:
        raise InputError(f"{name} has an unknown encoding; save it as CSV or Base64")
    if count != height * width:
        amount = "more" if count > height * width else "fewer"
        raise InputError(f"{name} holds {amount} tiles than the map's {width} by {height}")


def _inflated_size(data: str, compression: str, expected: int, name: str) -> int:
    """The size of a layer's bytes, found without making more of them than expected, plus four."""
    raw = base64.b64decode(data)
    if not compression:
        return len(raw)
    if compression not in ("zlib", "gzip"):
        cause = f"{compression!s:.40} compression is not supported; use zlib or gzip"
        raise InputError(f"{name}: {cause}")
    inflater = zlib.decompressobj(15 if compression == "zlib" else 31)
    return len(inflater.decompress(raw, expected + 4)) + len(inflater.unused_data)


def _tileset(node: Node, folder: Path) -> Tileset:
    first = int(_values(node)["firstgid"])
    source = _values(node).get("source")
    if source and not source.startswith(":/"):  # those are built into Tiled, for its own use
        path = folder / source
        if not path.is_file():
            raise InputError(f"its tileset {path} is missing")
        with path.open("rb") as stream, in_file(path):
            node = _decoded(read_all(stream, MAX_TILESET))
    _prepare(node, DEFAULTS["tileset"])
    for tile in _children(node, "tile"):
        _prepare(tile, {})
    parse = tmx_tileset.parse if isinstance(node, Element) else json_tileset.parse
    return parse(node, first, "utf-8")
