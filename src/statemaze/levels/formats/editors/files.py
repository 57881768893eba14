"""Parses an editor's file into JSON values, and opens the other files to which it refers."""

import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from statemaze.core.errors import InputError, in_file, quote
from statemaze.levels.formats.editors.limits import Quota
from statemaze.levels.formats.editors.tmx import as_json
from statemaze.levels.map_text import MAX_CHARACTERS
from statemaze.reading.text import error_at, note_guess, read_decoded

# A reader raises one of these when it meets a value of the wrong type, or a missing one.
DAMAGE = (
    *(ArithmeticError, AttributeError, LookupError, OSError),
    *(RecursionError, TypeError, ValueError, zlib.error),
)

JsonNode = Any  # This is a parsed JSON object.


def decoded(text: str) -> JsonNode:
    bare = text.lstrip()
    if bare.startswith("<") and "<!ENTITY" in text:
        raise InputError("XML entities are not supported")
    try:
        return as_json(ElementTree.fromstring(bare)) if bare.startswith("<") else json.loads(text)
    except ElementTree.ParseError as error:
        line, column = error.position
        cause = f"this is not valid XML: {error.msg.partition(': line')[0]}"
        raise InputError(cause, line, column + 1) from None
    except json.JSONDecodeError as error:
        if text.startswith(("//", "/*", "#"), error.pos):
            raise error_at(text, error.pos, "a map cannot hold this comment; remove it") from None
        raise error_at(text, error.pos, f"this is not valid JSON: {error.msg}") from None


@contextmanager
def damage_in(what: str) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except DAMAGE as error:
        detail = str(error)[:200]
        if isinstance(error, KeyError):
            detail = f"{quote(error.args[0])} is missing"
        raise InputError(f"{what} is damaged: {detail}") from None


class OtherFiles:
    """Reads each file only once, however often it is named, and by whatever path."""

    def __init__(self, legend_guess: str | None) -> None:
        self._legend_guess = legend_guess
        self._nodes: dict[Path, JsonNode] = {}
        self._quota = Quota(4 * MAX_CHARACTERS, "its files", "characters")

    @contextmanager
    def open(self, folder: Path, name: str, noun: str) -> Iterator[tuple[JsonNode, Path]]:
        """Give a file's content and its folder. An error within the context names that file."""
        path = folder / name.replace("\\", "/")
        if not path.is_file():
            raise InputError(f"its {noun} {str(path)[-300:]} is missing")
        with in_file(path), damage_in(f"this {noun}"):
            if (key := path.resolve()) not in self._nodes:
                with path.open("rb") as stream:
                    text, guess = read_decoded(stream, MAX_CHARACTERS, self._legend_guess)
                note_guess(path, guess, text)
                self._quota.spend(len(text))
                self._nodes[key] = decoded(text)
            yield self._nodes[key], path.parent
