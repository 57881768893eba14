"""A level or legend file as TOML: its tables, and where in the text each value stands."""

import re
import tomllib
from collections.abc import Mapping
from typing import Any

from statemaze.core.errors import BadValue, InputError, ValuePath, nearest_word, quote
from statemaze.levels.level import checked_tiles, first_row
from statemaze.levels.tiles import FLOOR, Rules, known_keys, record_of
from statemaze.reading.lines import error_at

FORMAT = 1
KEYS = ("format", "name", "map", "rules", "tiles", "patrols")
FORMAT_LINE = r"""(?m)^[ \t]*["']?format["']?[ \t]*="""
MAP = r"""(?ms)^[ \t]*["']?map["']?[ \t]*=[ \t]*('{3}|"{3}|["'])(.*?)\1"""
KEY_PART = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
LONG_KEY = rf"(?m)(?:^|[\[{{,])(?:{KEY_PART}\.){{20}}"  # tomllib's time is its length squared
MAX_TABLES = 4 << 20  # characters outside the map
SLIPS = {  # in a line that is not TOML
    r"""^(?:[^\w"'\[]|[\w-]+ +[\w -]+|\w*[^\W -~]\w*)\s*=""": "this name needs quotes",
    "[\u2018\u2019\u201c\u201d]": "use straight quotes",
    r"=\s*(?:True|False|TRUE|FALSE)\b": "true and false are in lower case",
    r",\s*}": "no comma may come before }",
    r"{[^}]*$": "a { } table must close on the same line",
    r"[=\[]\s*(?!true|false)!?[^\W\d]": 'a word needs quotes, as in "east"',
}


class Document:
    """A checked file. `rules` holds only the keys that it gives."""

    def __init__(self, text: str, file: str | None = None) -> None:
        self.text, self.file = text, file
        self.map: str | None = None
        try:
            tables = self._tables()
            for key in "name", "map":
                if not isinstance(value := tables.get(key, ""), str):
                    raise BadValue.at((key,), f"{key} must be text in quotes, not {quote(value)}")
            self.name: str = tables.get("name", "")
            self.map = tables.get("map")
            self.rules: Mapping[str, Any] = tables.get("rules", {})
            record_of(Rules, self.rules, ("rules",), "[rules]")
            self.tiles = checked_tiles(tables.get("tiles", {}))
            self.patrols = _patrols(tables.get("patrols", []))
        except BadValue as error:
            raise self.error(error.path, error.cause) from None

    def gives(self, path: ValuePath) -> bool:
        tables: dict[Any, Any] = {"rules": self.rules, "tiles": self.tiles}
        if path[:1] == ("patrols",):
            return bool(self.patrols)
        return len(path) > 1 and path[1] in tables.get(path[0], ())

    def error(self, path: ValuePath, cause: str) -> InputError:
        """An error at the value with this path, or as near to it as can be found."""
        text, index = self.text, 0
        if found := re.search(MAP, text):
            is_verbatim = found[2].strip("\n") == str(self.map).strip("\n")
            if is_verbatim and len(path) == 3 and path[0] == "map":
                path, index = (), found.start(2) + index_in_map(found[2], path)
            else:  # a map's characters may look like keys
                blank = re.sub(r"[^\n]", " ", found[2])
                text = text[: found.start(2)] + blank + text[found.end(2) :]
        for key in path:
            if isinstance(key, str):
                name = re.escape(key)
                pattern = rf"""(?:^|[\[{{,.])[ \t]*({name}|"{name}"|'{name}')[ \t]*[=.\]]"""
                match = re.compile(pattern, re.MULTILINE).search(text, index)
                index = match.start(1) if match else index
            else:
                places = [match.start() for match in re.finditer(r"\[\[\s*patrols", text)]
                index = places[key] if path[0] == "patrols" and key < len(places) else index
        error = error_at(self.text, index, cause)
        error.file = self.file
        return error

    def _tables(self) -> Mapping[str, Any]:
        the_map = re.search(MAP, self.text)
        begin, end = the_map.span(2) if the_map else (0, 0)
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
            raise _syntax_error(self.text, str(error)) from None
        version = tables.get("format")
        if type(version) is int and version > FORMAT:
            cause = f"format {quote(version)} is newer than this statemaze, which reads {FORMAT}"
            raise BadValue.at(("format",), f"{cause}; upgrade statemaze")
        if type(version) is not int or version != FORMAT:
            found = "" if version is None else f", not {quote(version)}"
            raise BadValue.at(("format",), f"the file must begin with format = {FORMAT}{found}")
        for table in "rules", "tiles":
            if isinstance(inner := tables.get(table), dict) and isinstance(inner.get("map"), str):
                raise BadValue.at((table, "map"), f"map must come before [{table}]")
        for key, value in tables.items():
            is_like_a_tile = isinstance(value, dict) and value.keys() & vars(FLOOR).keys()
            if is_like_a_tile and not nearest_word(key, KEYS):
                cause = f"unknown key {quote(key)}; a tile must come after a [tiles] line"
                raise BadValue.at((key,), cause)
        return known_keys(tables, KEYS, (), "the file")


def index_in_map(text: str, path: ValuePath) -> int:
    """Where in a map's text the cell of the path ("map", row, column) stands."""
    if len(path) != 3:
        return first_row(text)
    rows = text[first_row(text) :].split("\n", int(path[1]))
    return len(text) - len(rows[-1]) + int(path[2])


def _patrols(tables: Any) -> list[Any]:
    if not isinstance(tables, list):
        raise BadValue.at(("patrols",), "a patrol is a [[patrols]] table, with two brackets")
    return [
        known_keys(table, ["cells"], ("patrols", index), "[[patrols]]").get("cells")
        for index, table in enumerate(tables)
    ]


def _syntax_error(text: str, message: str) -> InputError:
    cause, _, place = message.rpartition(" (at ")
    cause = f"this is not valid TOML: {(cause or message)[:200]}"
    numbers = [int(number) for number in re.findall(r"\d+", place)]
    if not place.startswith("line"):
        return error_at(text, len(text), cause)
    line = text.split("\n")[numbers[0] - 1].strip()
    hints = (f"; {hint}" for pattern, hint in SLIPS.items() if re.search(pattern, line[:1000]))
    if cause.endswith("Cannot overwrite a value"):
        cause += "; this key is given twice"
    return InputError(cause + next(hints, ""), numbers[0], numbers[1])
