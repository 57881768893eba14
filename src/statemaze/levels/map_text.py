"""A map as text: its rows, where each cell stands, and how large it may be."""

import re
from collections.abc import Iterator

from statemaze.core.errors import BadValue, ValuePath

MAX_CELLS = 4_200_000
MAX_CHARACTERS = 1 << 26  # One file may have this many characters.
BLANK = " \t\r\n"


def map_rows(text: str) -> list[str]:
    """Return a map's rows, without trailing spaces or the blank lines around it."""
    text = text[first_row(text) :].rstrip(BLANK)
    if text.count("\n") >= MAX_CELLS:
        raise BadValue.at(("map",), f"the map is past the limit of {MAX_CELLS:,} cells")
    return [line.rstrip(BLANK) for line in text.split("\n")]


def first_row(text: str) -> int:
    """Return the index in the text at which the map's first row begins."""
    return text.rfind("\n", 0, len(text) - len(text.lstrip(BLANK))) + 1


def index_in_map(text: str, path: ValuePath) -> int:
    """Return the index in a map's text of the cell with the path ("map", row, column)."""
    if len(path) != 3:
        return first_row(text)
    rows = text[first_row(text) :].split("\n", int(path[1]))
    return len(text) - len(rows[-1]) + int(path[2])


def check_size(height: int, width: int) -> None:
    if height * width > MAX_CELLS:
        cause = f"a map of {width:,} by {height:,} is past the limit of {MAX_CELLS:,} cells"
        raise BadValue.at(("map",), cause)


def layout_warnings(text: str, space_is_default: bool, after_quotes: bool) -> Iterator[str]:
    """Warn of indentation or blank lines that probably change the map by accident.

    With `after_quotes`, the first row follows the opening quotes, and so its margin is not looked
    at.
    """
    lines = text.partition("\n")[2] if after_quotes else text
    if space_is_default and lines.strip(BLANK) and not re.search(r"(?m)^[^ \n]", lines):
        yield "the rows are indented, and that margin is floor; remove it, or fill it with #"
    body = text.strip(BLANK)
    if "\n" in body and not re.search(r"[^ \t\n][ \t]*+\n[ \t]*+[^ \t\n]", body):
        yield "a blank line stands between every two rows, and is a row of wall; remove it"
