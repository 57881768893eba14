"""Reads the lines of a puzzle's input, without what people paste around them."""

import re
from typing import NamedTuple

from statemaze.core.errors import InputError
from statemaze.core.puzzle import Source
from statemaze.reading.text import read_lines

MAX_BLANK_LINES = 100_000  # The input may have this many blank lines in a row.

# These all count as spaces. Web pages add the zero-width ones, joined files add a byte-order mark,
# and DOS adds a final Ctrl-Z.
SPACES = " \t\v\f\x1a\xa0\u2002\u2003\u2007\u2009\u200b\u202f\u2060\u3000\ufeff"
FENCES = ("```", "~~~")
HEADING = (
    r"(?i)#{1,6} .*|[*_\[<\s]*"
    r"(?:예제|예시|입력|입출력|테스트|(?:sample|example|input|test|case)s?(?![a-z]))"
    r"[\w\s#:.()*\]>-]*"
)


class Line(NamedTuple):
    number: int
    text: str

    def error(self, cause: str, index: int | None = None) -> InputError:
        """Return an error at this index of the line, or by default where its text begins."""
        if index is None:
            index = len(self.text) - len(self.text.lstrip(SPACES))
        return InputError(cause, self.number, index + 1)


class Lines:
    """The lines of an input, without blank lines, code fences, or headings at the top."""

    def __init__(self, source: Source, symbols: str = "") -> None:
        """A fence that is made of these symbols is not skipped, since it may be a row of a grid."""
        self._fences = tuple(fence for fence in FENCES if fence[0] not in symbols)
        self._lines = read_lines(source)
        self._number = 0
        self._begun = False

    def take(self, wanted: str) -> Line:
        """Return the next line. If there is none, the error says that `wanted` is missing."""
        if line := self._next():
            return line
        where = "the input ends before" if self._begun else "the input is empty; it starts with"
        raise InputError(f"{where} {wanted}", max(self._number, 1), 1)

    def finish(self, cause: str) -> None:
        """Refuse any further line, for this cause."""
        if line := self._next():
            raise line.error(cause)

    def _next(self) -> Line | None:
        for skipped, text in enumerate(self._lines):
            self._number += 1
            bare = text.strip(SPACES)
            if bare and not bare.startswith(self._fences) and (self._begun or not is_heading(bare)):
                self._begun = True
                return Line(self._number, text)
            if skipped == MAX_BLANK_LINES:
                cause = f"more than {MAX_BLANK_LINES:,} lines in a row hold no input"
                raise InputError(cause, self._number, 1)
        return None


def is_heading(text: str) -> bool:
    """Say whether a stripped line is a caption such as "Sample input 1"."""
    return len(text) < 200 and text[0] not in "{0123456789" and bool(re.fullmatch(HEADING, text))
