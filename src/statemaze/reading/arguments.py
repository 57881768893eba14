"""Reads a function's arguments: as JSON, as a row of a problem's table, or as a call."""

import re
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

from statemaze.core.errors import InputError, ValuePath, quote, suggestion
from statemaze.reading.lines import FENCES, SPACES, is_heading
from statemaze.reading.text import error_at

# A table's last column, which holds the answer, may have any of these names.
EXPECTED = ("result", "return", "answer", "expected")
CLOSERS = {"[": "]", "(": ")", "{": "}"}
QUOTES = "\"'\u2018\u2019\u201c\u201d"

# These may stand between values: spaces, a table's bars, comments, and code fences.
GAP = r"(?:[\s|\x1a\u200b\u2060\ufeff]++|(?://|#|```|~~~)[^\n]*+|/\*.*?\*/)*+"
TOKEN = re.compile(rf"{GAP}([-+.\w]+|.?)", re.DOTALL)


class ArgumentReader:
    """Reads whole numbers and lists of them. `depths` says how deep each argument's lists nest."""

    def __init__(self, text: str, depths: Mapping[str, int], noun: str) -> None:
        self.text = text
        self.depths = depths
        self.noun = noun  # Messages call all the arguments together by this word.
        self.token = ""
        self.at = 0  # This is the index at which the token begins.
        self.places: dict[ValuePath, int] = {}  # This is the index at which each value begins.
        self.move_to(_after_headings(text, list(depths)))

    def arguments(self) -> dict[str, Any]:
        if not self.token:
            raise error_at(self.text, 0, f"the input is empty; it needs {', '.join(self.depths)}")
        is_printed = self.token in ("print", "println", "console.log")
        if is_printed:
            self.take()
            self.skip("(")
        # The Korean word is the label in the panel where Programmers shows a run.
        if self.token.lower() in ("solution", "입력값"):
            self.take()
            self.skip("\u232a\u3009>:")
        closer = CLOSERS[self.take()] if self._opens_all() else ""
        values: dict[str, Any] = {}
        while self.token not in (closer, "") and len(values) <= len(self.depths):
            name = self._name()
            self.places[name,] = self.at
            values[name] = self.value((name,), self.depths.get(name, 0))
            self.skip(",;")
        for name in self.depths:
            if name not in values:
                raise self.unexpected(f"a value for {name}")
        if closer and self.token != closer:
            raise self.unexpected(quote(closer))
        self.skip(closer)
        self.skip(")" if is_printed else "")
        self.skip(",;")
        if self.token:
            raise self.unexpected(f"nothing after the {self.noun} (give one at a time)")
        return {name: values[name] for name in self.depths}

    def value(self, path: ValuePath, depth: int) -> Any:
        self.places[path] = self.at
        if not depth:
            return self.number(f"a whole number for {path[0]}")
        items = enumerate(self.items(f"a list for {path[0]}"))
        return [self.value((*path, index), depth - 1) for index, _ in items]

    def move_to(self, index: int) -> None:
        match = TOKEN.match(self.text, index)
        assert match
        self.token, self.at = match[1], match.start(1)

    def take(self) -> str:
        token = self.token
        self.move_to(self.at + len(token))
        return token

    def skip(self, characters: str) -> None:
        if self.token and self.token in characters:
            self.take()

    def unexpected(self, wanted: str) -> InputError:
        found = f"found {quote(self.token)}" if self.token else "the input ends"
        return error_at(self.text, self.at, f"expected {wanted}, but {found}")

    def number(self, wanted: str) -> int:
        match = re.fullmatch(r"([-+]?[0-9]+)(?:\.0+)?", self.token)
        if not match:
            raise self.unexpected(wanted)
        if len(match[1]) > 18:  # A longer number may not fit in 64 bits.
            raise error_at(self.text, self.at, f"{quote(self.token)} is too large")
        self.take()
        return int(match[1])

    def items(self, wanted: str) -> Iterator[None]:
        """Open a list, yield before each of its items, and close it."""
        if self.token not in CLOSERS:
            raise self.unexpected(wanted)
        closer = CLOSERS[self.take()]
        while self.token != closer:
            yield
            self.skip(",")
        self.take()

    def _opens_all(self) -> bool:
        """Say whether a bracket here encloses all the arguments, and is not the first one's own."""
        start, brackets = self.at, 0
        while self.token in CLOSERS and brackets < 4:
            self.take()
            brackets += 1
        is_named = self._is_at_a_name()
        self.move_to(start)
        return brackets > (0 if is_named else next(iter(self.depths.values())))

    def _is_at_a_name(self) -> bool:
        return self.token in QUOTES or self.token.isidentifier()

    def _name(self) -> str:
        """Return the name before the next value or, if it has none, the first that has no value."""
        names = {name.lower(): name for name in self.depths}
        if not self._is_at_a_name():
            return next(name for name in (*self.depths, EXPECTED[0]) if (name,) not in self.places)
        self.skip(QUOTES)
        word = self.token.lower()
        if word not in (*names, *EXPECTED):
            cause = f"unknown name {quote(self.token)}; {suggestion(word, list(self.depths))}"
            raise error_at(self.text, self.at, cause)
        name = names.get(word, EXPECTED[0])
        if (name,) in self.places:
            raise error_at(self.text, self.at, f"{name} is given twice")
        self.take()
        self.skip(QUOTES)
        if self.token not in (":", "="):
            raise self.unexpected(f"':' or '=' after {name}")
        self.take()
        return name


def _after_headings(text: str, names: list[str]) -> int:
    """Return the index at which the values begin, after any captions and a table's header."""
    for line in islice(re.finditer(r"(?m)^[^\n]{0,400}$|[^\n]", text), 1000):
        bare = line[0].strip(SPACES)
        words = re.findall(r"[^\W\d]+", bare.lower())
        is_header = words[: len(names)] == names and not re.search(r"[\d=]|:\s*[\[{(]", bare)
        is_rule = len(bare) > 2 and not bare.strip("|-: ")
        if bare and not (is_header or is_rule or bare.startswith(FENCES) or is_heading(bare)):
            return line.start()
    return len(text) if not text.strip(SPACES + "\n") else 0
