"""Checks the `[[things]]` tables of a legend."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from statemaze.core.errors import BadValue, InputError, ValuePath, quote
from statemaze.levels import checks
from statemaze.levels.tiles import Tile

TEXT_TESTS = ("class", "name", "layer", "tile", "tileset")
Scalar = str | int | float | bool


class ThingRule(NamedTuple):
    """One `[[things]]` table. Each of its tests is a list, of which one entry must fit."""

    tests: Mapping[str, list[Scalar]]  # This holds those of the TEXT_TESTS that are given.
    properties: Mapping[str, list[Scalar]]
    linked: bool | None
    tile: Tile


def checked_rules(tables: object) -> list[ThingRule]:
    if not (isinstance(tables, list) and all(isinstance(table, dict) for table in tables)):
        raise BadValue.at(("things",), "a rule is a [[things]] table, with two brackets")
    return [_rule(table, ("things", index), index + 1) for index, table in enumerate(tables)]


def _rule(table: Mapping[str, object], path: ValuePath, number: int) -> ThingRule:
    title = f"[[things]] rule {number}"
    if "where" not in table:
        raise BadValue.at(path, f'{title} needs a where, such as where = {{ layer = "Walls" }}')
    keys = {key: value for key, value in table.items() if key != "where"}
    tile = checks.record_of(Tile, keys, path, title)
    known = *TEXT_TESTS, "properties", "linked"
    where = checks.known_keys(table["where"], known, (*path, "where"), f"the where of {title}")
    tests: dict[str, list[Scalar]] = {}
    properties: dict[str, list[Scalar]] = {}
    linked = None
    for key in filter(where.__contains__, known):
        try:
            if key == "properties":
                properties = dict(_properties(where[key], ""))
            elif key == "linked":
                linked = checks.boolean(where[key], key)
            else:
                tests[key] = _choices(where[key], key)
            if key == "tile" and not all(map(_is_tile_number, tests[key])):
                cause = f"tile must be a number, or a list of them, not {quote(where[key])}"
                raise InputError(cause)
        except InputError as error:
            raise BadValue.at((*path, "where", key), f"in {title}, {error.cause}") from None
    return ThingRule(tests, properties, linked, tile)


def _is_tile_number(choice: Scalar) -> bool:
    return type(choice) is int or bool(isinstance(choice, str) and re.fullmatch(r"[\d*?]+", choice))


def _properties(table: object, prefix: str) -> Iterator[tuple[str, list[Scalar]]]:
    if not isinstance(table, dict):
        cause = f"properties must be a table, such as {{ collides = true }}, not {quote(table)}"
        raise InputError(cause)
    for name, value in table.items():
        if isinstance(value, dict):
            yield from _properties(value, f"{prefix}{name}.")
        else:
            yield prefix + name, _choices(value, f"the property {quote(name)}")


def _choices(value: object, key: str) -> list[Scalar]:
    choices: list[Any] = value if isinstance(value, list) else [value]
    for choice in choices:
        if not isinstance(choice, Scalar) or (isinstance(choice, int) and choice.bit_length() > 64):
            cause = f"{key} must be text, a number, true, false or a list of these"
            raise InputError(f"{cause}, not {quote(value)}")
    return choices
