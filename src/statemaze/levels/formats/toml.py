"""A level or legend file as TOML, with its tables checked."""

import re
import tomllib
from collections.abc import Mapping
from typing import Any

from statemaze.core.errors import BadValue, InputError, ValuePath, nearest_word, quote
from statemaze.levels.checks import first_formats, known_keys, record_of
from statemaze.levels.formats.thing_rules import checked_rules
from statemaze.levels.formats.toml_places import MAP, index_of_value, syntax_error
from statemaze.levels.tiles import FLOOR, Rules, Tile, checked_tiles
from statemaze.reading.text import error_at

FORMAT = 2
# These are the keys at the top of a file, each with the format that brought it.
KEYS = {"format": 1, "name": 1, "map": 1, "rules": 1, "tiles": 1, "patrols": 1, "things": 2}
FORMAT_LINE = r"""(?m)^[ \t]*["']?format["']?[ \t]*="""
KEY_PART = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
# This finds a key with more than 20 dotted parts. Such a key is refused, since the time that
# tomllib takes grows with the square of the key's length.
LONG_KEY = rf"(?m)(?:^|[\[{{,])(?:{KEY_PART}\.){{20}}"
MAX_TABLES = 4 << 20  # A file may have this many characters outside its map.


class Document:
    """A level or legend file that has been checked. `rules` holds only the keys that it gives."""

    def __init__(self, text: str, file: str | None = None) -> None:
        self.text, self.file = text, file
        self.map: str | None = None
        the_map = re.search(MAP, text)
        begin, end = the_map.span(2) if the_map else (0, 0)
        # This is true if the map's first row stands on the same line as its opening quotes.
        self.is_map_after_quotes = bool(the_map) and not text.startswith("\n", begin, end)
        try:
            self.tables = tables = self._tables(begin, end)
            for key in "name", "map":
                if not isinstance(value := tables.get(key, ""), str):
                    raise BadValue.at((key,), f"{key} must be text in quotes, not {quote(value)}")
            self.format: int = tables["format"]
            _refuse_newer_keys(tables, self.format)
            self.name: str = tables.get("name", "")
            self.map = tables.get("map")
            self.rules: Mapping[str, Any] = tables.get("rules", {})
            record_of(Rules, self.rules, ("rules",), "[rules]")
            self.tiles = checked_tiles(tables.get("tiles", {}))
            self.patrols = _patrols(tables.get("patrols", []))
            self.things = checked_rules(tables.get("things", []))
        except BadValue as error:
            raise self.error(error.path, error.cause) from None

    def gives(self, path: ValuePath) -> bool:
        tables: dict[str | int, Mapping[str, object]] = {"rules": self.rules, "tiles": self.tiles}
        if path[:1] == ("patrols",):
            return bool(self.patrols)
        return len(path) > 1 and path[1] in tables.get(path[0], ())

    def error(self, path: ValuePath, cause: str) -> InputError:
        error = error_at(self.text, index_of_value(self.text, path, self.map), cause)
        error.file = self.file
        return error

    def _tables(self, begin: int, end: int) -> Mapping[str, Any]:
        """Parse the TOML. The text of the map runs from index `begin` to index `end`."""
        if len(self.text) - (end - begin) > MAX_TABLES:
            raise InputError(f"the tables are past the limit of {MAX_TABLES:,} characters", 1, 1)
        long_key = re.compile(LONG_KEY).search
        if too_long := long_key(self.text, 0, begin) or long_key(self.text, end):
            raise error_at(self.text, too_long.start(), "this key has too many dotted parts")
        try:
            tables = tomllib.loads(self.text)
        except RecursionError:
            raise InputError("the values are nested too deeply", 1, 1) from None
        except ValueError as error:
            raise syntax_error(self.text, str(error)) from None
        version = tables.get("format")
        if type(version) is int and version > FORMAT:
            cause = (
                f"format {quote(version)} is newer than this statemaze, which reads up to {FORMAT}"
            )
            raise BadValue.at(("format",), f"{cause}; upgrade statemaze")
        if type(version) is not int or version < 1:
            found = "" if version is None else f", not {quote(version)}"
            raise BadValue.at(
                ("format",), f"the file must begin with format = 1 or format = 2{found}"
            )
        for table in "rules", "tiles":
            if isinstance(inner := tables.get(table), dict) and isinstance(inner.get("map"), str):
                raise BadValue.at((table, "map"), f"map must come before [{table}]")
        for key, value in tables.items():
            is_like_a_tile = isinstance(value, dict) and value.keys() & vars(FLOOR).keys()
            if is_like_a_tile and not nearest_word(key, KEYS):
                cause = f"unknown key {quote(key)}; a tile must come after a [tiles] line"
                raise BadValue.at((key,), cause)
        return known_keys(tables, list(KEYS), (), "the file")


def _refuse_newer_keys(tables: Mapping[str, Any], version: int) -> None:
    tiles = tables.get("tiles")
    homes: list[tuple[ValuePath, object, Mapping[str, int]]]
    homes = [((), tables, KEYS), (("rules",), tables.get("rules"), first_formats(Rules))]
    if isinstance(tiles, dict):
        homes += [(("tiles", name), tile, first_formats(Tile)) for name, tile in tiles.items()]
    for path, table, formats in homes:
        for key in table if isinstance(table, dict) else ():
            if formats.get(key, 0) > version:
                advice = f"to use it, write format = {formats[key]}"
                raise BadValue.at((*path, key), f"{key} is not in format {version}; {advice}")


def _patrols(tables: object) -> list[Any]:
    if not isinstance(tables, list):
        raise BadValue.at(("patrols",), "a patrol is a [[patrols]] table, with two brackets")
    return [
        known_keys(table, ["cells"], ("patrols", index), "[[patrols]]").get("cells")
        for index, table in enumerate(tables)
    ]
