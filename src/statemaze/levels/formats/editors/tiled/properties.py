"""The Class and the custom properties of any part of a Tiled map."""

from collections.abc import Iterator
from typing import Any

from statemaze.levels.formats.editors.files import JsonNode
from statemaze.levels.formats.editors.things import Properties, Value


def class_of(node: JsonNode) -> str:
    """Of a tile or an object. Tiled 1.9 alone called it class, and not type."""
    return str(node.get("class") or node.get("type") or "").strip()


def type_property(properties: Properties) -> str:
    values = properties.get("type")
    return str(values[0]).strip() if values and values[0] is not False else ""


def properties_of(node: JsonNode, links: set[str]) -> Properties:
    """A member of a class is named as "door.colour". The ids pointed at are added to `links`."""
    return dict(_members(node.get("properties") or [], node.get("propertytypes") or {}, links))


def _members(listed: Any, types: JsonNode, links: set[str]) -> Iterator[tuple[str, list[Value]]]:
    if isinstance(listed, dict):  # the members of a class in JSON, or any before Tiled 1.2
        listed = [{"name": name, "type": types.get(name), "value": listed[name]} for name in listed]
    for each in listed:
        name, value = str(each["name"]), each.get("value")
        if each.get("type") == "class" or isinstance(value, dict):
            yield from ((f"{name}.{key}", v) for key, v in _members(value or [], {}, links))
        else:
            yield name, list(_values(each, links))


def _values(typed: JsonNode, links: set[str]) -> Iterator[Value]:
    kind, value = typed.get("type"), typed.get("value")
    if isinstance(value, list) and kind != "class":
        for item in value:
            yield from _values(item if isinstance(item, dict) else {"value": item}, links)
    elif kind == "object":
        if value:  # 0 points at nothing
            links.add(str(value))
            yield str(value)
    elif isinstance(value, Value):
        yield value
