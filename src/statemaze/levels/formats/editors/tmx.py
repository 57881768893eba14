"""Tiled's XML in the shape of Tiled's JSON, so that one reader serves both.

Numbers stay text, except in properties.
"""

from typing import Any
from xml.etree.ElementTree import Element

TYPES = {"layer": "tilelayer"}


def as_json(element: Element) -> dict[str, Any]:
    node: dict[str, Any] = dict(element.attrib)
    # For these two elements, the attribute `type` is their Class.
    if element.tag not in ("tile", "object"):
        node["type"] = TYPES.get(element.tag, element.tag)
    for child in element:
        match element.tag, child.tag:
            case _, "properties":
                node["properties"] = [_property(each) for each in child]
            case ("template", "tileset" | "object") | ("tile", "objectgroup") | (_, "tileoffset"):
                node[child.tag] = as_json(child)
            case _, "layer" | "objectgroup" | "group":
                node.setdefault("layers", []).append(as_json(child))
            case _, "tileset" | "tile" | "object":
                node.setdefault(f"{child.tag}s", []).append(as_json(child))
                child.clear()  # A million objects would otherwise be in memory twice.
            case _, "image":
                node |= {f"image{key}": child.get(key, 0) for key in ("width", "height")}
            case _, "data":
                chunks = [each.attrib | {"data": _data(each)} for each in child.findall("chunk")]
                node |= child.attrib | ({"chunks": chunks} if chunks else {"data": _data(child)})
            case _, "polygon" | "polyline":
                pairs = (point.split(",") for point in child.attrib["points"].split())
                node[child.tag] = [{"x": x, "y": y} for x, y in pairs]
            case _, "point" | "ellipse" | "capsule":
                node[child.tag] = True
    return node


def _data(holder: Element) -> str:
    """Return a layer's data as text. In the oldest maps, each tile has an element of its own."""
    return ",".join(tile.get("gid", "0") for tile in holder) or holder.text or ""


def _property(element: Element) -> dict[str, Any]:
    kind, text = element.get("type"), element.get("value", element.text or "")
    value: object = text
    if kind == "class":
        value = [_property(member) for member in element.findall("properties/property")]
    elif kind == "list":
        value = [_property(item) for item in element]
    elif kind == "bool":
        value = text == "true"
    elif kind in ("int", "float", "object") and text.strip():
        value = float(text) if kind == "float" else round(float(text))
    return {"name": element.get("name", ""), "type": kind, "value": value}
