"""Headers, words, and rows of one-character symbols, as the judges' formats have them."""

import re
from collections.abc import Iterable, Iterator

from statemaze.core.errors import InputError, quote, whole_number
from statemaze.reading.lines import SPACES, Line, Lines

NOT_SPACES = f"[^{SPACES}]"


class Alphabet:
    """The symbols that a row may hold, with the other ways in which people type them."""

    def __init__(self, noun: str, symbols: str, aliases: dict[str, str] | None = None) -> None:
        self.noun = noun
        self.symbols = symbols
        self._bytes = symbols.encode()
        # Where some symbols are small letters, the case of a letter means something.
        has_small = any(map(str.islower, symbols))
        spellings = {} if has_small else {symbol.lower(): symbol for symbol in symbols}
        spellings |= aliases or {}
        self._tidy = str.maketrans({**spellings, **dict.fromkeys(SPACES)})

    def read(self, line: Line) -> str:
        """Return the line's symbols, in their usual spelling and without spaces."""
        if self._holds(line.text):
            return line.text
        text = line.text.translate(self._tidy)
        if self._holds(text):
            return text
        stranger = text.lstrip(self.symbols)[0]
        known = ", ".join(map(quote, self.symbols))
        cause = f"{quote(stranger)} is not a {self.noun}; use one of {known}"
        raise line.error(cause, line.text.index(stranger))

    def _holds(self, text: str) -> bool:
        return text.isascii() and not text.encode().translate(None, self._bytes)


class Rows(tuple[str, ...]):
    """Rows that are known to be equally long and to hold only the symbols of `alphabet`."""

    alphabet: Alphabet

    def __reduce__(self) -> tuple[object, ...]:
        return tuple, (tuple(self),)

    @classmethod
    def trusted(cls, rows: Iterable[str], alphabet: Alphabet) -> "Rows":
        checked = cls(rows)
        checked.alphabet = alphabet
        return checked

    @classmethod
    def of(cls, rows: Iterable[Iterable[str]], alphabet: Alphabet) -> "Rows":
        """Check rows given as Python values. An error's line and column count within the rows."""
        if isinstance(rows, Rows) and rows.alphabet is alphabet:
            return rows
        if isinstance(rows, str):
            rows = rows.split()
        try:
            texts = [row if isinstance(row, str) else "".join(row) for row in rows]
        except TypeError:
            raise InputError(f"rows must be a list of strings, not {quote(rows)}") from None
        checked = cls.trusted(map(alphabet.read, map(Line._make, enumerate(texts, 1))), alphabet)
        if not checked or not checked[0]:
            raise InputError("there must be at least one row, of at least one cell")
        for number, row in enumerate(checked, 1):
            if len(row) != len(checked[0]):
                cause = f"row {number} has {len(row)} cells, row 1 has {len(checked[0])}"
                raise InputError(cause, number, 1)
        return checked


def read_header(line: Line, names: tuple[str, ...], most: int) -> list[int]:
    """Return the line's numbers, one for each name, each from 1 to `most`."""
    wanted = f"the first line must hold the {' and the '.join(names)}"
    numbers: list[int] = []
    for word in words_of(line.text):
        if len(numbers) == len(names) or not re.fullmatch(r"[-+]?[0-9]{1,100}", word[0]):
            raise line.error(f"{wanted}; found {quote(word[0])}", word.start())
        try:
            numbers.append(whole_number(int(word[0]), f"the {names[len(numbers)]}", 1, most))
        except InputError as error:
            raise line.error(error.cause, word.start()) from None
    if len(numbers) < len(names):
        raise line.error(f"{wanted}; the {names[len(numbers)]} is missing", len(line.text))
    return numbers


def read_rows(
    lines: Lines, alphabet: Alphabet, height: int, width: int
) -> Iterator[tuple[Line, str]]:
    """Read `height` rows of `width` symbols, each with its line."""
    for number in range(1, height + 1):
        line = lines.take(f"row {number} of {height}")
        row = alphabet.read(line)
        if len(row) != width:
            cause = f"row {number} has {len(row)} cells, the header says {width}"
            if len(row) == height:
                cause += "; are width and height swapped?"
            raise line.error(cause, index_of_symbol(line, min(len(row), width)))
        yield line, row


def index_of_symbol(line: Line, count: int) -> int:
    """Return the index in the line of symbol number `count`, or of the line's end."""
    end = 0
    for word in words_of(line.text):
        if count < len(word[0]):
            return word.start() + count
        count -= len(word[0])
        end = word.end()
    return end


def words_of(text: str) -> Iterator[re.Match[str]]:
    return re.finditer(r"\S+" if text.isascii() else f"{NOT_SPACES}+", text)
