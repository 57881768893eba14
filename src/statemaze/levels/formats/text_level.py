"""Reads a level file or a bare map, with or without a legend."""

import re
from itertools import chain, islice

from statemaze.core.errors import BadValue, InputError, ValuePath, quote
from statemaze.levels.formats.level_file import MAX_WARNINGS, LevelFile, MapFields, Warn, assembled
from statemaze.levels.formats.toml import FORMAT_LINE, Document
from statemaze.levels.level import Level
from statemaze.levels.lint import lint
from statemaze.levels.map_text import index_in_map, layout_warnings, map_rows
from statemaze.reading.text import error_at


def is_level_file(text: str) -> bool:
    """Say whether the text is TOML, and not a bare map."""
    return "=" in text and bool(re.search(FORMAT_LINE, text))


def read_text_level(text: str, own: Document | None, legend: Document | None) -> LevelFile:
    """`own` is the text as a level file, or None if it is a bare map."""
    return LevelFile([(own.name if own else "", lambda warn: _level(text, own, legend, warn))])


def _level(text: str, own: Document | None, legend: Document | None, warn: Warn) -> Level:
    # Where both give a key, the level's own file wins.
    documents = [document for document in (legend, own) if document]

    def placed(path: ValuePath, cause: str) -> InputError:
        if home := next((each for each in reversed(documents) if each.gives(path)), own):
            return home.error(path, cause)
        if "=" in text and re.search(r"(?m)^(?:map *=|\[tiles]|\[rules])", text):
            cause = "this looks like a level file; it must begin with format = 1 or format = 2"
            return error_at(text, 0, cause)
        if not legend and ("@" in text or "+" in text) and ("$" in text or "*" in text):
            cause += "; if this is Sokoban, give --legend sokoban"
        return error_at(text, index_in_map(text, path), cause)

    tiles = {name: tile for each in documents for name, tile in each.tiles.items()}
    try:
        rows = _rows_of(own) if own else map_rows(text)
        level = assembled(MapFields(rows, tiles), documents, own.name if own else "")
    except BadValue as error:
        raise placed(error.path, error.cause) from None
    written, is_after_quotes = (own.map or "", own.is_map_after_quotes) if own else (text, False)
    causes = layout_warnings(written, " " not in tiles, is_after_quotes)
    found = chain(((("map",), cause) for cause in causes), lint(level))
    for path, cause in islice(found, MAX_WARNINGS + 1):
        warn(str(placed(path, cause)))
    if own and own.things:
        warn(str(own.error(("things", 0), "[[things]] does nothing to a map that is text")))
    return level


def _rows_of(document: Document) -> list[str]:
    if document.map is None:
        cause = "there is no map = '''...'''; if this is a legend, give it with --legend"
        raise BadValue.at((), cause)
    for name in document.tiles:
        if len(name) != 1:
            cause = f"the map cannot hold {quote(name)}; name a tile by one character"
            raise BadValue.at(("tiles", name), cause)
    return map_rows(document.map)
