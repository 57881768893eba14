"""Tells the kinds of level file apart, and hands each to its reader."""

import re
import warnings
from collections.abc import Mapping
from os import PathLike
from pathlib import Path

from statemaze.core.errors import InputError, in_file
from statemaze.core.puzzle import Source
from statemaze.levels.formats.level_file import MAX_WARNINGS, LevelFile
from statemaze.levels.formats.text_level import is_level_file, read_text_level
from statemaze.levels.formats.toml import Document
from statemaze.levels.level import Level
from statemaze.levels.map_text import MAX_CHARACTERS
from statemaze.reading.encodings import Decoded
from statemaze.reading.text import note_guess, read_decoded

SOKOBAN, SOKOBAN_SUFFIXES = "sokoban", (".xsb", ".sok")
# A row of tildes may be water on a map, so it counts as a code fence only around a level file.
FENCE = r"`{3,}+|~{3,}+(?=[\w \t]*\n\s*format| *toml)"
FENCED = rf"(?P<before>\s*+)(?P<fence>{FENCE})[\w \t]*+(?P<inside>\n.*\n)[ \t]*+(?P=fence)\s*+"
# JSON allows no comments. An editor's map to which someone has added comments is still recognised
# as one, so that the error can say to remove them.
COMMENTS = r"(?:\s++|(?://|\#)[^\n]*+|/\*(?s:.*?)\*/){0,1000}+"
FROM_AN_EDITOR = rf"""(?x)
    \s*+ (?: <\?xml | <! | <(?:map|tileset|template)[\s>] | \{{\s*" )
    | {COMMENTS} (?: <\?xml | <map\s+\w+=" | \{{ {COMMENTS} "\w+"\s*: )
"""

AnyPath = str | PathLike[str]


def load(path: AnyPath, legend: AnyPath | None = None, level: str | None = None) -> Level:
    """Read a level from a file, with the legend in another. Raises InputError and OSError.

    The legend "sokoban" reads that notation. `level` picks one of a file's levels by its name.
    """
    return _load(path, legend).only(level, "level=")


def load_all(path: AnyPath, legend: AnyPath | None = None) -> Mapping[str, Level]:
    """Return all the levels of a file, by name. A bad one raises InputError when looked up."""
    return _load(path, legend)


def parse(text: Source, legend: Source | None = None, level: str | None = None) -> Level:
    """Read a level from str, bytes or a binary file. Raises InputError, and may warn.

    Files to which a map refers are sought from the current folder. `load` seeks them beside the
    map.
    """
    loader = Loader(legend, "the legend")
    levels = loader.read(text, Path())
    loader.warn_of_idle_rules()
    return levels.only(level, "level=")


class Loader:
    """Reads any number of files with one legend."""

    def __init__(self, legend: Source | None, file: str) -> None:
        self._is_sokoban = isinstance(legend, str) and legend == SOKOBAN
        self._legend: Document | None = None
        self._legend_guess: str | None = None  # This is its encoding, if that had to be guessed.
        if legend is not None and not self._is_sokoban:
            self._legend, self._legend_guess = _legend(legend, file)
        # Once a map has been read, these are the numbers of the rules that fit some thing.
        self._fitted: set[int] | None = None

    @classmethod
    def with_legend_at(cls, path: AnyPath | None) -> "Loader":
        if path is None or path == SOKOBAN:
            return cls(path and SOKOBAN, "")
        with open(path, "rb") as stream:
            return cls(stream, str(path))

    def read(self, source: Source, path: Path) -> LevelFile:
        text, guess = text_of(source, self._legend_guess)
        if self._is_sokoban or path.suffix.lower() in SOKOBAN_SUFFIXES:
            from statemaze.levels.formats.sokoban import read_sokoban

            if self._legend:
                warnings.warn("a Sokoban file has its own rules, and takes no legend", stacklevel=2)
            levels = read_sokoban(text)
            note_guess(path, guess, "".join(levels))
            return levels
        fitted: set[int] = set()
        if is_from_an_editor(text):
            from statemaze.levels.formats.editors.levels import read_editor_levels

            note_guess(path, guess, text)
            levels, fitted = read_editor_levels(text, path, self._legend, self._legend_guess)
        else:
            own = _document(text, None, path, guess) if is_level_file(text) else None
            note_guess(path, guess, "" if own else text)
            levels = read_text_level(text, own, self._legend)
        self._fitted = fitted | (self._fitted or set())
        return levels

    def warn_of_idle_rules(self) -> None:
        if self._legend and self._fitted is not None:
            idle = [n for n in range(len(self._legend.things)) if n not in self._fitted]
            for number in idle[:MAX_WARNINGS]:
                cause = f"[[things]] rule {number + 1} fits nothing in any map given"
                warnings.warn(str(self._legend.error(("things", number), cause)), stacklevel=3)


def is_from_an_editor(text: str) -> bool:
    return bool(re.match(FROM_AN_EDITOR, text))


def text_of(source: Source, legend_guess: str | None = None) -> Decoded:
    text, guess = read_decoded(source, MAX_CHARACTERS, legend_guess)
    text = text.replace("\xa0", " ").rstrip("\x1a")
    if not text.strip():
        raise InputError("the input is empty", 1, 1)
    # A code fence is removed, but its line break is kept, so that line numbers stay right.
    fenced = re.fullmatch(FENCED, text, re.DOTALL)
    return Decoded(fenced["before"] + fenced["inside"] if fenced else text, guess)


def _load(path: AnyPath, legend: AnyPath | None) -> LevelFile:
    with open(path, "rb") as stream, in_file(path):
        loader = Loader.with_legend_at(legend)
        levels = loader.read(stream, Path(path))
    loader.warn_of_idle_rules()
    levels.file = str(path)
    return levels


def _document(text: str, file: str | None, path: AnyPath, guess: str | None) -> Document:
    """Read TOML. If a guessed encoding touches only its comments, that is not worth a note."""
    names = text
    try:
        document = Document(text, file)
        names = str(document.tables) if guess else ""
        return document
    finally:  # A wrong guess may also be the cause of an error.
        note_guess(path, guess, names)


def _legend(source: Source, file: str) -> tuple[Document, str | None]:
    with in_file(file):
        text, guess = text_of(source)
        legend = _document(text, file, file, guess)
    if legend.map is not None:
        raise legend.error(("map",), "a legend is a level file without a map; remove this one")
    return legend, guess
