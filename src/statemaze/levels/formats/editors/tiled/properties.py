"""The Class and the custom properties of any part of a Tiled map."""

from collections.abc import Iterator
from typing import Any

from statemaze.levels.formats.editors.files import JsonNode
from statemaze.levels.formats.editors.things import Properties, Value


def class_of(node: JsonNode) -> str:
    """Return the Class of a tile or an object. Only Tiled 1.9 saved it as class, not as type."""
    return str(node.get("class") or node.get("type") or "").strip()


def type_property(properties: Properties) -> str:
    values = properties.get("type")
    return str(values[0]).strip() if values and values[0] is not False else ""


def properties_of(node: JsonNode, links: set[str]) -> Properties:
    """Return a node's properties, and add the ids that they point at to `links`.

    A member of a custom class gets a dotted name, such as "door.colour".
    """
    return dict(_members(node.get("properties") or [], node.get("propertytypes") or {}, links))


def _members(listed: Any, types: JsonNode, links: set[str]) -> Iterator[tuple[str, list[Value]]]:
    # JSON uses a dict for the members of a class, and before Tiled 1.2 for all properties.
    if isinstance(listed, dict):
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
        if value:  # A reference of 0 points at nothing.
            links.add(str(value))
            yield str(value)
    elif isinstance(value, Value):
        yield value
