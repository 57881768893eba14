"""Reads a level from a level file, a bare map or a Tiled map, with or without a legend."""

import re
import warnings
from collections.abc import Iterator, Sequence
from itertools import chain
from os import PathLike
from pathlib import Path

from statemaze.core.compass import Cell
from statemaze.core.errors import BadValue, InputError, ValuePath, in_file, quote
from statemaze.core.puzzle import Source
from statemaze.levels.formats.toml import FORMAT_LINE, Document
from statemaze.levels.level import Level
from statemaze.levels.lint import lint
from statemaze.levels.map_text import index_in_map, layout_warnings, map_rows
from statemaze.levels.tiles import FLOOR, WALL, Rules, Tile
from statemaze.reading.text import error_at, read_all

MAX_CHARACTERS = 1 << 26
MAX_WARNINGS = 50
# Tildes alone may be a map's row of water, so they are a fence only around a level file.
FENCE = r"`{3,}+|~{3,}+(?=[\w \t]*\n\s*format| *toml)"
FENCED = rf"(?P<before>\s*+)(?P<fence>{FENCE})[\w \t]*+(?P<inside>\n.*\n)[ \t]*+(?P=fence)\s*+"
TILED = r"""\s*+(?:<\?xml|<!|<(?:map|tileset)\s|\{\s*")"""

AnyPath = str | PathLike[str]


def load(path: AnyPath, legend: AnyPath | None = None) -> Level:
    """Read a level from a file, with the legend in another. Raises InputError and OSError."""
    with open(path, "rb") as stream, in_file(path):
        return read(stream, load_legend(legend), Path(path).parent)


def parse(text: Source, legend: Source | None = None) -> Level:
    """Read a level from str, bytes or a binary file. Raises InputError, and may warn.

    A Tiled map's external tilesets are looked for from the current folder; `load` knows better.
    """
    return read(text, None if legend is None else _legend(legend, "the legend"), Path())


def load_legend(path: AnyPath | None) -> Document | None:
    if path is None:
        return None
    with open(path, "rb") as stream:
        return _legend(stream, str(path))


def read(source: Source, legend: Document | None, folder: Path) -> Level:
    text = _text_of(source)
    is_tiled = bool(re.match(TILED, text))
    may_be_toml = not is_tiled and "=" in text
    own = Document(text) if may_be_toml and re.search(FORMAT_LINE, text) else None
    documents = [document for document in (legend, own) if document]  # the later one wins

    def placed(path: ValuePath, cause: str) -> InputError:
        if home := next((each for each in reversed(documents) if each.gives(path)), own):
            return home.error(path, cause)
        if may_be_toml and re.search(r"(?m)^(?:map *=|\[tiles]|\[rules])", text):
            return error_at(text, 0, "this looks like a level file; it must begin with format = 1")
        return InputError(cause) if is_tiled else error_at(text, index_in_map(text, path), cause)

    tiles = {name: tile for each in documents for name, tile in each.tiles.items()}
    rows: Sequence[Sequence[str]]
    turned_tiles: dict[Cell, Tile] = {}
    try:
        if is_tiled:
            from statemaze.levels.formats.tiled.cells import NO_TILE, UNNAMED, read_cells

            rows, turned_tiles = read_cells(text, folder, tiles if legend else None)
            tiles |= {NO_TILE: WALL, UNNAMED: FLOOR}
        else:
            rows = _rows_of(own) if own else map_rows(text)
        level = Level(
            rows,
            tiles,
            Rules(**{key: value for each in documents for key, value in each.rules.items()}),
            [cells for each in documents for cells in each.patrols],
            own.name if own else "",
            turned_tiles,
        )
    except BadValue as error:
        raise placed(error.path, error.cause) from None
    causes = () if is_tiled else _layout_warnings(text, own, " " not in tiles)
    found = chain(((("map",), cause) for cause in causes), lint(level))
    for count, (path, cause) in enumerate(found):
        if count == MAX_WARNINGS:
            warnings.warn("there are more warnings; mend these to see them", stacklevel=3)
            break
        warnings.warn(str(placed(path, cause)), stacklevel=3)
    return level


def _layout_warnings(text: str, own: Document | None, space_is_default: bool) -> Iterator[str]:
    if own is None:
        return layout_warnings(text, space_is_default, after_quotes=False)
    return layout_warnings(own.map or "", space_is_default, own.is_map_after_quotes)


def _text_of(source: Source) -> str:
    text = read_all(source, MAX_CHARACTERS).replace("\xa0", " ").rstrip("\x1a")
    if not text.strip():
        raise InputError("the input is empty", 1, 1)
    # A code fence goes, and its line stays, so that line numbers hold.
    fenced = re.fullmatch(FENCED, text, re.DOTALL)
    return fenced["before"] + fenced["inside"] if fenced else text


def _legend(source: Source, file: str) -> Document:
    with in_file(file):
        legend = Document(_text_of(source), file)
    if legend.map is not None:
        raise legend.error(("map",), "a legend is a level file without a map; remove this one")
    return legend


def _rows_of(document: Document) -> list[str]:
    if document.map is None:
        cause = "there is no map = '''...'''; if this is a legend, give it with --legend"
        raise BadValue.at((), cause)
    for name in document.tiles:
        if len(name) != 1:
            cause = f"the map cannot hold {quote(name)}; name a tile by one character"
            raise BadValue.at(("tiles", name), cause)
    return map_rows(document.map)
