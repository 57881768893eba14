"""Reads and writes a maze's five values, and reads long lists of them quickly."""

import re
from array import array
from itertools import islice
from typing import Any

from statemaze.core.errors import BadValue, ValuePath
from statemaze.core.progress import report
from statemaze.core.puzzle import Source
from statemaze.reading.arguments import GAP, ArgumentReader
from statemaze.reading.text import error_at, read_all
from statemaze.traps.plain_numbers import Scanner
from statemaze.traps.roads import MAX_ROADS, Roads
from statemaze.traps.rules import MAX_ROOMS, Maze

MAX_CHARACTERS = 1 << 28
DEPTHS = {"n": 0, "start": 0, "end": 0, "roads": 2, "traps": 1}


def parse(text: Source) -> Maze:
    """Read a maze from str, bytes or a binary file. Raises InputError."""
    return _Reader(read_all(text, MAX_CHARACTERS)).maze()


def write(maze: Maze) -> str:
    ends = f'"n": {maze.n}, "start": {maze.start}, "end": {maze.end}'
    return f'{{{ends}, "roads": {maze.roads}, "traps": {list(maze.traps)}}}\n'


class _Reader(ArgumentReader):
    def __init__(self, text: str) -> None:
        super().__init__(text, DEPTHS, "maze")
        self.scanner = Scanner(text)

    def maze(self) -> Maze:
        n, start, end, roads, traps = self.arguments().values()
        try:
            return Maze(n, start, end, Roads(roads), traps)
        except BadValue as error:
            raise error_at(self.text, self.locate(error.path), error.cause) from None

    def value(self, path: ValuePath, depth: int) -> Any:
        if path == ("roads",):
            return self.roads()
        return self.traps() if path == ("traps",) else super().value(path, depth)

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
        found = numbers.finditer(self.text, self.places[name,])
        return next(islice(found, count, None)).start(1)
