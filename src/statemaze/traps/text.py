"""Reads and writes a maze's five values: as JSON, as a row of the problem's table, or as a call."""

import re
from array import array
from collections.abc import Iterator
from itertools import islice

from statemaze.core.errors import BadValue, InputError, ValuePath, quote, suggestion
from statemaze.core.progress import report
from statemaze.core.puzzle import Source
from statemaze.reading.lines import FENCES, SPACES, is_heading
from statemaze.reading.text import error_at, read_all
from statemaze.traps.plain_numbers import Scanner
from statemaze.traps.roads import MAX_ROADS, Roads
from statemaze.traps.rules import MAX_ROOMS, Maze

MAX_CHARACTERS = 1 << 28
NAMES = ("n", "start", "end", "roads", "traps")
# The table's sixth column, which holds the answer, may have any of these names.
EXPECTED = ("result", "return", "answer", "expected")
CLOSERS = {"[": "]", "(": ")", "{": "}"}
QUOTES = "\"'\u2018\u2019\u201c\u201d"

# These may stand between values: spaces, a table's bars, comments, and code fences.
GAP = r"(?:[\s|\x1a\u200b\u2060\ufeff]++|(?://|#|```|~~~)[^\n]*+|/\*.*?\*/)*+"
TOKEN = re.compile(rf"{GAP}([-+.\w]+|.?)", re.DOTALL)


def parse(text: Source) -> Maze:
    """Read a maze from str, bytes or a binary file. Raises InputError."""
    return _Reader(read_all(text, MAX_CHARACTERS)).maze()


def write(maze: Maze) -> str:
    ends = f'"n": {maze.n}, "start": {maze.start}, "end": {maze.end}'
    return f'{{{ends}, "roads": {maze.roads}, "traps": {list(maze.traps)}}}\n'


class _Reader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.scanner = Scanner(text)
        self.token = ""
        self.at = 0  # This is the index at which the token begins.
        self.places: dict[str, int] = {}
        self.numbers: dict[str, int] = {}
        self.lists: dict[str, array[int]] = {}
        self.move_to(_after_headings(text))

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

    def maze(self) -> Maze:
        if not self.token:
            raise error_at(self.text, 0, f"the input is empty; it needs {', '.join(NAMES)}")
        is_printed = self.token in ("print", "println", "console.log")
        if is_printed:
            self.take()
            self.skip("(")
        # The Korean word is the label in the panel where Programmers shows a run.
        if self.token.lower() in ("solution", "입력값"):
            self.take()
            self.skip("\u232a\u3009>:")
        closer = CLOSERS[self.take()] if self.token in CLOSERS else ""
        while self.token not in (closer, "") and len(self.places) <= len(NAMES):
            self.value()
            self.skip(",;")
        for name in NAMES:
            if name not in self.places:
                raise self.unexpected(f"a value for {name}")
        if closer and self.token != closer:
            raise self.unexpected(quote(closer))
        self.skip(closer)
        self.skip(")" if is_printed else "")
        self.skip(",;")
        if self.token:
            raise self.unexpected("nothing after the maze (give one at a time)")
        n, start, end = (self.numbers[name] for name in NAMES[:3])
        try:
            return Maze(n, start, end, Roads(self.lists["roads"]), self.lists["traps"])
        except BadValue as error:
            raise error_at(self.text, self.locate(error.path), error.cause) from None

    def value(self) -> None:
        name = self.name()
        self.places[name] = self.at
        if name == "roads":
            self.lists[name] = self.roads()
        elif name == "traps":
            self.lists[name] = self.traps()
        else:
            self.numbers[name] = self.number(f"a whole number for {name}")

    def name(self) -> str:
        """Return the name before the next value or, if it has none, the first that has no value."""
        if not (self.token in QUOTES or self.token.isidentifier()):
            return next(name for name in (*NAMES, EXPECTED[0]) if name not in self.places)
        self.skip(QUOTES)
        name = EXPECTED[0] if self.token.lower() in EXPECTED else self.token.lower()
        if name not in (*NAMES, EXPECTED[0]):
            cause = f"unknown name {quote(self.token)}; {suggestion(name, NAMES)}"
            raise error_at(self.text, self.at, cause)
        if name in self.places:
            raise error_at(self.text, self.at, f"{name} is given twice")
        self.take()
        self.skip(QUOTES)
        if self.token not in (":", "="):
            raise self.unexpected(f"':' or '=' after {name}")
        self.take()
        return name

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

    def roads(self) -> "array[int]":
        numbers = array("q")
        for _ in self.items("a list of roads, such as [[1, 2, 5], [2, 3, 1]]"):
            if not self.batch(numbers, are_roads=True):
                at = self.at
                parts = self.items("a road, such as [1, 2, 5], or the end of the list")
                road = [self.number("a whole number") for _ in islice(parts, 4)]
                if len(road) != 3:
                    raise error_at(self.text, at, "a road is three numbers: [from, to, time]")
                numbers.extend(road)
            self.check_length(len(numbers) // 3, MAX_ROADS, "roads")
        return numbers

    def traps(self) -> "array[int]":
        numbers = array("q")
        for _ in self.items("a list of traps, such as [2, 3] or []"):
            if not self.batch(numbers, are_roads=False):
                numbers.append(self.number("a room, or the end of the list"))
            self.check_length(len(numbers), MAX_ROOMS, "traps")
        return numbers

    def batch(self, numbers: "array[int]", are_roads: bool) -> bool:
        """Quickly read any plain items that begin here, and say whether there were some."""
        start = self.at
        self.move_to(self.scanner.scan(start, are_roads, numbers))
        return self.at > start

    def check_length(self, length: int, limit: int, noun: str) -> None:
        report("characters parsed", self.at, len(self.text))
        if length > limit:
            raise error_at(self.text, self.at, f"there are more {noun} than the limit of {limit:,}")

    def locate(self, path: ValuePath) -> int:
        """Return the index in the text of the number with this path."""
        name, *indexes = path
        count = 0
        for index in indexes:
            count = 3 * count + int(index)
        numbers = re.compile(rf"(?:{GAP}[][(){{}},])*+{GAP}([-+.\w]+)", re.DOTALL)
        found = numbers.finditer(self.text, self.places[str(name)])
        return next(islice(found, count, None)).start(1)


def _after_headings(text: str) -> int:
    """Return the index at which the values begin, after any captions and a table's header."""
    for line in islice(re.finditer(r"(?m)^[^\n]{0,400}$|[^\n]", text), 1000):
        bare = line[0].strip(SPACES)
        words = re.findall(r"[^\W\d]+", bare.lower())
        is_header = words[:5] == list(NAMES) and not re.search(r"\d", bare)
        is_rule = len(bare) > 2 and not bare.strip("|-: ")
        if bare and not (is_header or is_rule or bare.startswith(FENCES) or is_heading(bare)):
            return line.start()
    return len(text) if not text.strip(SPACES + "\n") else 0
