"""Decodes the global tile ids of a layer, and never inflates more data than the layer can hold."""

import base64
import sys
import zlib
from array import array
from collections.abc import Sequence
from typing import NamedTuple

from statemaze.core.errors import InputError, quote, whole_number
from statemaze.levels.formats.editors.files import JsonNode

FARTHEST = 2**63


class Block(NamedTuple):
    """A whole layer, or one chunk of a layer of an infinite map."""

    top: int
    left: int
    height: int
    width: int
    data: str | list[int]


def blocks_of(layer: JsonNode, size: tuple[int, int] | None) -> list[Block]:
    """Return a layer's blocks. `size` is that of the map, or None if the map is infinite."""
    if size:
        if (int(layer.get("height", size[0])), int(layer.get("width", size[1]))) != size:
            raise InputError(f"{_name(layer)} is not the size of the map")
        return [Block(0, 0, *size, layer["data"])]
    has_own_data = bool(data := layer.get("data")) and not (
        isinstance(data, str) and data.isspace()
    )
    return [
        Block(
            int(chunk.get("y", 0)),
            int(chunk.get("x", 0)),
            side(chunk, "height"),
            side(chunk, "width"),
            chunk["data"],
        )
        for chunk in ([layer] if has_own_data else layer.get("chunks") or ())
    ]


def side(node: JsonNode, key: str) -> int:
    return whole_number(int(node[key]), key, 1, FARTHEST)


def gids_of(layer: JsonNode, block: Block) -> Sequence[int]:
    data, expected = block.data, block.height * block.width
    encoding = layer.get("encoding") or "csv"
    if encoding not in ("csv", "base64"):
        raise InputError(f"{_name(layer)} has an unknown encoding; save it as CSV or Base64")
    if isinstance(data, list):
        if not set(map(type, data)) <= {int}:
            raise InputError(f"{_name(layer)} holds a tile that is not a whole number")
        _check_count(layer, block, len(data))
        return data
    if encoding == "csv":
        _check_count(layer, block, data.count(",") + 1)
        return array("q", map(int, data.split(",")))
    raw = _inflated(layer, base64.b64decode(data), 4 * expected)
    _check_count(layer, block, len(raw) / 4)
    gids = array("I", raw)
    if sys.byteorder == "big":
        gids.byteswap()
    return gids


def _inflated(layer: JsonNode, raw: bytes, expected: int) -> bytes:
    compression = layer.get("compression")
    if not compression:
        return raw
    if compression not in ("zlib", "gzip"):
        cause = f"{compression!s:.40} compression is not supported; use zlib or gzip"
        raise InputError(f"{_name(layer)}: {cause}")
    inflater = zlib.decompressobj(15 if compression == "zlib" else 31)
    inflated = inflater.decompress(raw, expected + 4) + inflater.unused_data
    if len(inflated) == expected and not inflater.eof:
        raise zlib.error("the data of a layer is cut short")
    return inflated


def _check_count(layer: JsonNode, block: Block, count: float) -> None:
    if count != block.height * block.width:
        amount = "more" if count > block.height * block.width else "fewer"
        cause = f"holds {amount} tiles than its {block.width} by {block.height}"
        raise InputError(f"{_name(layer)} {cause}")


def _name(layer: JsonNode) -> str:
    return f"layer {quote(layer.get('name', ''))}"
