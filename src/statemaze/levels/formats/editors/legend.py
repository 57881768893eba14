"""Applies a legend to a map's things, whichever editor made them."""

import fnmatch
import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import product
from typing import Any

from statemaze.core.compass import HEADINGS
from statemaze.core.errors import InputError, nearest_word, quote, quote_all
from statemaze.levels.formats.editors.things import Project, Thing, Value, text_of
from statemaze.levels.formats.thing_rules import ThingRule
from statemaze.levels.formats.toml import Document
from statemaze.levels.tiles import (
    ASKS_FOR_ITEMS,
    CHANGES_FLAGS,
    NAMES_OTHER,
    READS_FLAGS,
    Tile,
    keys_with,
)

PLACEHOLDER = re.compile(r"\{([^{}]+)\}")
# The value of a tile key with one of these traits may hold placeholders, such as "{self}".
NAMING = READS_FLAGS, CHANGES_FLAGS, ASKS_FOR_ITEMS, NAMES_OTHER
MAX_NAMES = 10_000  # One name with placeholders may stand for at most this many names.


class Legend:
    """A legend file, applied to the things of one project."""

    def __init__(self, document: Document, project: Project) -> None:
        self.format, self.tiles, self.rules = document.format, document.tiles, document.things
        self.fitted: set[int] = set()  # These are the numbers of the rules that fit some thing.
        self.rule_of: dict[Thing, ThingRule] = {}
        tests = list(map(_test_of, self.rules))
        for thing in {thing for each in project.maps for thing in each.things()}:
            fitting = [number for number, test in enumerate(tests) if test(thing)]
            self.fitted.update(fitting)
            if fitting:
                self.rule_of[thing] = self.rules[fitting[0]]
        self._turned = cache(_turned)
        self._placeholders = cache(_placeholders)

    def class_of(self, thing: Thing) -> str:
        return thing.class_ if self.format > 1 else thing.format_1_class

    def entry(self, thing: Thing) -> Tile | None:
        """Return the thing's keys as the legend writes them, or None if it has no entry for it."""
        if rule := self.rule_of.get(thing):
            return rule.tile
        return self.tiles.get(name) if (name := self.class_of(thing)) else None

    def tile(self, thing: Thing) -> Tile | None:
        """Return the thing's keys, with the placeholders filled in and the directions turned."""
        tile = self.entry(thing)
        if tile and thing.headings != HEADINGS:
            if thing.headings is None and tile.headings:
                cause = "has a direction, so it can be rotated by right angles only"
                raise InputError(f"{thing.label} {cause}")
            tile = self._turned(tile, thing.headings or HEADINGS)
        if tile and self.format > 1 and self._placeholders(tile):
            try:
                return _filled(tile, thing)
            except InputError as error:
                raise InputError(f"for {thing.label}, {error.cause}") from None
        return tile

    def check_classes(self, things: Iterable[Thing]) -> None:
        unknown = sorted({self.class_of(thing) for thing in things if not self.entry(thing)} - {""})
        if unknown:
            hints = (
                f"; is {quote(name)} meant to be {quote(near)}?"
                for name in unknown[:20]
                if (near := nearest_word(name, self.tiles))
            )
            cause = f"the map uses names that are not in the legend: {quote_all(unknown)}"
            raise InputError(cause + next(hints, "; give {} to one that does nothing"))

    def idle_placeholders(self, things: Iterable[Thing]) -> Iterator[str]:
        """Warn of each placeholder that names a missing property.

        It warns if none of the things that use the placeholder has the property, or if one of them
        has it only with different capitals.
        """
        users = defaultdict(list)
        for thing in things:
            if self.format > 1 and (tile := self.entry(thing)):
                for name in self._placeholders(tile):
                    users[tile, name].append(thing)
        for (_, name), group in users.items():
            lacking = [thing for thing in group if _entries(name, thing) is None]
            misspelt = [t for t in lacking if name.lower() in map(str.lower, t.properties)]
            if misspelt or lacking == group:
                thing = (misspelt or lacking)[0]
                near = nearest_word(name, thing.properties)
                cause = f"{quote('{' + name + '}')} gives no name: {thing.label} has no such"
                cause += " id" if name == "self" else " property"
                yield f"{cause}; did you mean {quote(near)}?" if near else cause


def _test_of(rule: ThingRule) -> Callable[[Thing], bool]:
    tests = {key: _matcher(choices) for key, choices in rule.tests.items()}
    properties = {name: _matcher(choices) for name, choices in rule.properties.items()}

    def fits(thing: Thing) -> bool:
        for key, matches in tests.items():
            texts = list(filter(None, _texts(thing, key)))
            # A thing that has no class or no Name fits the text "", but not a pattern such as "*".
            if not (any(map(matches, texts)) if texts else "" in rule.tests[key]):
                return False
        return rule.linked in (None, thing.id in thing.linked_ids) and all(
            any(matches(text_of(value)) for value in thing.properties.get(name, ()))
            for name, matches in properties.items()
        )

    return fits


def _texts(thing: Thing, key: str) -> list[str]:
    match key:
        case "layer":
            return [thing.layer, thing.path]
        case "tile":
            return [] if thing.tile is None else [str(thing.tile)]
    return [getattr(thing, "class_" if key == "class" else key)]


def _matcher(choices: Sequence[Value]) -> Callable[[str], object]:
    globs = (fnmatch.translate(text_of(choice).replace("[", "[[]")) for choice in choices)
    return re.compile("|".join(globs) or "(?!)").match


def _turned(tile: Tile, headings: Sequence[Any]) -> Tile:
    return tile.redirected(lambda heading: headings[HEADINGS.index(heading)])


def _placeholders(tile: Tile) -> set[str]:
    return {found for _, name in tile.names(*NAMING) for found in PLACEHOLDER.findall(name)}


def _filled(tile: Tile, thing: Thing) -> Tile:
    keys: dict[str, Any] = {}
    for key in keys_with(*NAMING):
        match getattr(tile, key):
            case dict(counts) if counts:
                keys[key] = {name: n for item, n in counts.items() for name in _names(item, thing)}
            case tuple(patterns) if patterns:
                keys[key] = [name for pattern in patterns for name in _names(pattern, thing)]
            case str(pattern):
                names = _names(pattern, thing)
                if len(names) != 1:
                    cause = f"{key} = {quote(pattern)} must give exactly one name"
                    advice = 'none; use a [[things]] rule that asks for the property with "*"'
                    raise InputError(f"{cause}, and gives {quote_all(names) or advice}")
                [keys[key]] = names
    return replace(tile, **keys)


def _names(pattern: str, thing: Thing) -> list[str]:
    entries = {name: _entries(name, thing) or () for name in PLACEHOLDER.findall(pattern)}
    if math.prod(map(len, entries.values())) > MAX_NAMES:
        raise InputError(f"{quote(pattern)} gives more than the limit of {MAX_NAMES:,} names")
    names, parts = [], PLACEHOLDER.split(pattern)
    for chosen in product(*entries.values()):
        texts = dict(zip(entries, chosen, strict=True))
        names.append("".join(texts[part] if at % 2 else part for at, part in enumerate(parts)))
    return [name for name in names if name.removeprefix("!")]


def _entries(placeholder: str, thing: Thing) -> list[str] | None:
    """Return the texts for which a placeholder stands, or None if there is no such property."""
    if placeholder == "self":
        return [thing.id] if thing.id else None
    if placeholder == "group":
        return [thing.group]
    if placeholder not in thing.properties:
        return None
    texts = map(text_of, thing.properties[placeholder])
    return list(filter(None, (entry.strip() for text in texts for entry in text.split(","))))
