"""Reads an input a word or a row at a time, and remembers where each value stood."""

import re
from collections.abc import Callable, Iterator
from itertools import islice

from statemaze.core.errors import BadValue, InputError, ValuePath, quote
from statemaze.core.puzzle import Source
from statemaze.reading.lines import Line, Lines
from statemaze.reading.symbols import Alphabet, index_of_symbol, read_rows, words_of


class Reader:
    def __init__(self, source: Source, symbols: str) -> None:
        self.lines = Lines(source, symbols)
        self._line = Line(1, "")
        self._words: Iterator[re.Match[str]] | None = None  # It is None between two lines.
        self._places: dict[ValuePath, tuple[Line, int]] = {}
        # Each row of a grid has its line, and a function that finds a cell in that line.
        self._rows: dict[ValuePath, tuple[Line, Callable[[Line, int], int]]] = {}

    def word(self, path: ValuePath, wanted: str) -> str:
        """Return the next word of this line, or of the next line if this one has been ended."""
        if self._words is None:
            self._line = self.lines.take(wanted)
            self._words = words_of(self._line.text)
        if not (word := next(self._words, None)):
            cause = f"the line ends before {wanted}"
            raise self._line.error(cause, len(self._line.text.rstrip()))
        for length in range(1, len(path) + 1):
            self._places.setdefault(path[:length], (self._line, word.start()))
        return word[0]

    def words(self, path: ValuePath, wanted: str) -> list[str]:
        """Return all the words of the next line."""
        line = self.lines.take(wanted)
        self._places.setdefault(path[:1], (line, _index_of_word(line, 0)))
        self._rows[path] = line, _index_of_word
        return [word[0] for word in words_of(line.text)]

    def end_line(self, content: str) -> None:
        """Refuse any further word on a line that should hold only `content`."""
        if self._words and (word := next(self._words, None)):
            cause = f"this line holds only {content}, but it goes on with {quote(word[0])}"
            raise self._line.error(cause, word.start())
        self._words = None

    def rows(self, name: str, alphabet: Alphabet, height: int, width: int) -> Iterator[str]:
        for number, (line, row) in enumerate(read_rows(self.lines, alphabet, height, width)):
            self._places.setdefault((name,), (line, index_of_symbol(line, 0)))
            self._rows[name, number] = line, index_of_symbol
            yield row

    def placed(self, error: BadValue) -> InputError:
        """Return the error at the place of its value, or of the nearest value that holds that."""
        path = error.path
        if path[:2] in self._rows:
            line, index_of_cell = self._rows[path[:2]]
            return line.error(error.cause, index_of_cell(line, int((*path, 0)[2])))
        while path and path not in self._places:
            path = path[:-1]
        line, index = self._places.get(path) or next(iter(self._places.values()))
        return line.error(error.cause, index)


def _index_of_word(line: Line, number: int) -> int:
    word = next(islice(words_of(line.text), number, None), None)
    return word.start() if word else 0
