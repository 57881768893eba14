"""Fields that hold a grid: of symbols, which can be drawn, or of numbers."""

import re
from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import chain
from random import Random
from typing import Any, Generic, Literal, NamedTuple, get_args

from statemaze.core.compass import Cell
from statemaze.core.errors import BadValue, InputError, ValuePath, quote, suggestion
from statemaze.core.judge_spec import stretches, without
from statemaze.core.records import public_in
from statemaze.core.words import in_a_list
from statemaze.problems.cells import Cells, Content
from statemaze.problems.fields import (
    Bound,
    Field,
    Known,
    Number,
    alphabet_of,
    amount,
    listed,
    number_or_word,
    worded,
)
from statemaze.problems.reader import Reader
from statemaze.reading.lines import Line

# fmt: off
Icon = Literal[
    "floor", "wall", "start", "goal", "key", "taken_key", "door", "open", "item", "taken_item",
    "switch", "switch_off", "crate", "hole", "ice", "lit", "fire", "water", "crumbled", "body",
    "player", "patrol", "red_marble", "blue_marble",
]
# fmt: on


@public_in("statemaze.problems")
class Look(NamedTuple):
    """How something is drawn, and what the legend calls it."""

    icon: Icon
    words: str


def look_of(given: Icon | Look) -> Look:
    look = given if isinstance(given, Look) else Look(given, str(given).replace("_", " "))
    if look.icon not in get_args(Icon):
        raise ValueError(f"unknown icon {quote(look.icon)}; use one of {', '.join(get_args(Icon))}")
    return look


class GridField(Field[Cells[Content]], Generic[Content]):
    has_own_lines = True

    def __init__(
        self,
        sizes: tuple[Bound, Bound],
        by_content: Mapping[Content, Look],
        exactly: Mapping[Content, int] | None,
        at_least: Mapping[Content, int] | None,
    ) -> None:
        self.sizes = sizes
        self.exactly: Mapping[Content, int] = dict(exactly or {})
        self.needed: Mapping[Content, int] = {**self.exactly, **(at_least or {})}
        self.by_content: Mapping[Content, Look] = by_content
        self.walls: list[Content] = [each for each in by_content if by_content[each].icon == "wall"]

    @abstractmethod
    def patterned(self, pattern: Callable[[int, int], list[str]], known: Known) -> Cells[Content]:
        """Return a grid of floor and walls. `pattern` draws them as . and #, in a given size."""

    @abstractmethod
    def simplest(self, known: Known) -> Content: ...

    @abstractmethod
    def any_content(self, rng: Random, value: Cells[Content], known: Known) -> Content: ...

    def shape(self, known: Known) -> Cell:
        height, width = (amount(size, known) for size in self.sizes)
        if min(height, width) < 1:
            raise BadValue.at((self.name,), f"{self.name} needs at least one row and one column")
        return height, width

    def rows_of(self, given: Any, path: ValuePath, known: Known) -> list[Any]:
        rows = given.rows if isinstance(given, Cells) else given
        return listed(rows, path, self.shape(known)[0], "rows")

    def needed_things(self) -> list[Content]:
        return [content for content, count in self.needed.items() for _ in range(count)]

    def check_counts(self, cells: Cells[Content], path: ValuePath) -> None:
        for content, count in self.needed.items():
            found = sum(row.count(content) for row in cells.rows)
            if found < count or (found > count and content in self.exactly):
                extra: ValuePath = cells.find_all(content)[count] if found > count else ()
                needs = f"{self._how_many(content)} {quote(content)}"
                raise BadValue.at(
                    (*path, *extra), f"{self.name} needs {needs}, but it has {found:,}"
                )

    def counts_described(self) -> list[str]:
        return [f"It has {self._how_many(content)} `{content}`" for content in self.needed]

    def _how_many(self, content: Content) -> str:
        return f"{'exactly' if content in self.exactly else 'at least'} {self.needed[content]}"

    def varied(self, rng: Random, value: Cells[Content], known: Known) -> object:
        here, there = ((rng.randrange(value.height), rng.randrange(value.width)) for _ in range(2))
        if rng.random() < 0.35:
            return edited(value, {here: value[there], there: value[here]})
        return edited(value, {here: self.any_content(rng, value, known)})

    def simpler(self, value: Cells[Content], known: Known) -> Iterator[Callable[[], object]]:
        simplest, cells = self.simplest(known), self.clearable(value, known)
        for part in stretches(len(cells)):
            yield partial(edited, value, dict.fromkeys(cells[part.start : part.stop], simplest))

    def clearable(self, value: Cells[Content], known: Known) -> list[Cell]:
        kept = {self.simplest(known), *self.exactly}
        return [cell for cell in value if value[cell] not in kept]

    def cut(self, value: Cells[Content], gone: Sequence[range]) -> object:
        rows, (start, stop) = without(value.rows, gone[0]), (gone[1].start, gone[1].stop)
        return [row[:start] + row[stop:] for row in rows]  # type: ignore[operator]

    def plain(self, value: Cells[Content]) -> Any:
        return [list(map(int, row)) for row in value.rows]


def _far_apart(height: int, width: int) -> Iterator[Cell]:
    """Yield the first cell, and then the others from the last one backward."""
    return (divmod(-at % (height * width), width) for at in range(height * width))


def edited(cells: Cells[Content], changes: Mapping[Cell, Content]) -> list[Sequence[Content]]:
    rows: dict[int, list[Content]] = {}
    for (row, column), content in changes.items():
        if row not in rows:
            rows[row] = list(cells.rows[row])
        rows[row][column] = content
    return [rows.get(number, row) for number, row in enumerate(cells.rows)]


@public_in("statemaze.problems")
class NumberGrid(GridField[int]):
    """Rows of whole numbers from `least` to `most`, with spaces between them.

    `looks` gives icons to the numbers that stand for things, as in {-1: "wall"}. `exactly` and
    `at_least` say how often a number occurs, and such a number may be outside the limits.
    """

    def __init__(
        self,
        rows: Bound,
        columns: Bound,
        least: Bound,
        most: Bound,
        looks: Mapping[int, Icon | Look] | None = None,
        *,
        exactly: Mapping[int, int] | None = None,
        at_least: Mapping[int, int] | None = None,
    ) -> None:
        by_number = {number: look_of(look) for number, look in (looks or {}).items()}
        super().__init__((rows, columns), by_number, exactly, at_least)
        if not all(type(number) is int for number in (*by_number, *self.needed)):
            raise InputError('write its numbers without quotes, as in {0: "floor", 1: "wall"}')
        self.number, self.bounds = Number(least, most), (least, most)

    def read(self, reader: Reader, path: ValuePath, known: Known) -> list[list[object]]:
        numbers, value_of = range(self.shape(known)[0]), cache(number_or_word)
        rows = (reader.words((*path, row), f"row {row + 1} of {path[0]}") for row in numbers)
        return [list(map(value_of, words)) for words in rows]

    def checked(self, given: Any, path: ValuePath, known: Known) -> Cells[int]:
        width, (least, most), rows = self.shape(known)[1], self.number.span(known), []
        for row, cells in enumerate(self.rows_of(given, path, known)):
            numbers = listed(cells, (*path, row), width, "cells")
            if set(map(type, numbers)) != {int} or min(numbers) < least or max(numbers) > most:
                places = ((each, (*path, row, at)) for at, each in enumerate(numbers))
                numbers = [self._checked_cell(*each, known) for each in places]
            rows.append(tuple(numbers))
        self.check_counts(grid := Cells(rows), path)
        return grid

    def _checked_cell(self, given: Any, path: ValuePath, known: Known) -> int:
        is_needed = type(given) is int and given in self.needed
        return int(given) if is_needed else self.number.checked(given, path, known)

    def patterned(self, pattern: Callable[[int, int], list[str]], known: Known) -> Cells[int]:
        numbers = {".": self.simplest(known), "#": self.walls[0]}
        cells = Cells(tuple(map(numbers.__getitem__, row)) for row in pattern(*self.shape(known)))
        things = [n for n, look in self.by_content.items() if look.icon not in ("floor", "wall")]
        things = [*self.needed_things(), *(each for each in things if each not in self.needed)]
        return Cells(edited(cells, dict(zip(_far_apart(*self.shape(known)), things, strict=False))))

    def random(self, rng: Random, known: Known, reach: int) -> Cells[int]:
        (height, width), (least, most) = self.shape(known), self.number.span(known)
        numbers = range(least, min(most, least + rng.choice([reach, 9, most - least])) + 1)
        # One number is favoured, since it may stand for an empty cell.
        usual, share = self.simplest(known), rng.choice([0, 0, 0.5, 0.8])
        drawn = (rng.choice(numbers) for _ in range(height * width))
        flat = [usual if rng.random() < share or each in self.exactly else each for each in drawn]
        things = self.needed_things()[: len(flat)]
        for at, thing in zip(rng.sample(range(len(flat)), len(things)), things, strict=True):
            flat[at] = thing
        return Cells(tuple(flat[at : at + width]) for at in range(0, len(flat), width))

    def simplest(self, known: Known) -> int:
        least, most = self.number.span(known)
        floors = (number for number, look in self.by_content.items() if look.icon == "floor")
        return next(floors, min(max(0, least), most))

    def any_content(self, rng: Random, value: Cells[int], known: Known) -> int:
        return rng.choice(
            [rng.choice(rng.choice(value.rows)), rng.randint(*self.number.span(known))]
        )

    def weight(self, value: Cells[int]) -> tuple[int, int]:
        return value.height * value.width, sum(map(abs, chain.from_iterable(value.rows)))

    def written(self, value: Cells[int]) -> str:
        return "\n".join(" ".join(map(str, row)) for row in value.rows)

    def described(self) -> str:
        rows, columns = map(worded, self.sizes)
        but = ", except as follows" * bool(self.needed)
        form = f"{rows} lines of {columns} values, each {self.number.described()}{but}"
        return ". ".join([form, *self.counts_described()])


@public_in("statemaze.problems")
class Grid(GridField[str]):
    """Rows of one-character symbols. `looks` lists them with their icons, the plain floor first.

    Symbols that look alike may share an entry, such as "abcdef". `exactly` and `at_least` say how
    often a symbol occurs. `border` is the symbol of the outer cells, and `corners` that of the top
    left and the bottom right cell. With `spaced`, the symbols of a row have spaces between them.
    """

    def __init__(
        self,
        rows: Bound,
        columns: Bound,
        looks: Mapping[str, Icon | Look],
        *,
        exactly: Mapping[str, int] | None = None,
        at_least: Mapping[str, int] | None = None,
        border: str = "",
        corners: str = "",
        spaced: bool = False,
    ) -> None:
        if not (isinstance(looks, Mapping) and all(isinstance(each, str) for each in looks)):
            raise InputError('give each symbol its icon, as in {"0": "floor", "1": "wall"}')
        if any(re.fullmatch(r"-[0-9]+", symbols) for symbols in looks):
            raise InputError("a symbol is one character; for other numbers, use a NumberGrid")
        self.looks = {symbols: look_of(look) for symbols, look in looks.items()}
        by_symbol = {symbol: look for symbols, look in self.looks.items() for symbol in symbols}
        super().__init__((rows, columns), by_symbol, exactly, at_least)
        self.alphabet = alphabet_of("cell", "".join(looks))
        self.border, self.corners, self.spaced = border, corners, spaced
        self.floor, self.wall = next(iter(looks)), next(iter(self.walls), "")
        for symbol in filter(None, [*self.needed, border, corners]):
            if symbol not in (known := list(self.alphabet.symbols)):
                raise InputError(f"{quote(symbol)} is not a symbol; {suggestion(None, known)}")

    def read(self, reader: Reader, path: ValuePath, known: Known) -> list[str]:
        return list(reader.rows(self.name, self.alphabet, *self.shape(known)))

    def checked(self, given: Any, path: ValuePath, known: Known) -> Cells[str]:
        width, rows = self.shape(known)[1], []
        for number, row in enumerate(self.rows_of(given, path, known)):
            if not isinstance(row, str) or len(row) != width:
                row = "".join(map(str, listed(row, (*path, number), width, "cells")))
            try:
                rows.append(self.alphabet.read(Line(1, row)))
            except InputError as error:
                raise BadValue.at((*path, number, (error.column or 1) - 1), error.cause) from None
            if len(rows[-1]) != width:
                raise BadValue.at((*path, number), f"each cell of {self.name} is one symbol")
        cells = Cells(rows)
        for cell, symbol in self.fixed(cells).items():
            if cells[cell] != symbol:
                where = "the border" if symbol == self.border else "the first and the last cell"
                raise BadValue.at((*path, *cell), f"{where} must be {quote(symbol)}")
        self.check_counts(cells, path)
        return cells

    def fixed(self, cells: Cells[str]) -> dict[Cell, str]:
        """Return the symbol of each cell that has no choice."""
        border = dict.fromkeys(cells.border(), self.border) if self.border else {}
        return border | (dict.fromkeys([(0, 0), cells.last], self.corners) if self.corners else {})

    def finished(self, rows: Sequence[Sequence[str]], things: Mapping[Cell, str]) -> Cells[str]:
        """Return the rows with these things on them, and with their border and corners."""
        cells = Cells(rows)
        return Cells(map("".join, edited(cells, {**things, **self.fixed(cells)})))

    def random(self, rng: Random, known: Known, reach: int) -> Cells[str]:
        height, width = self.shape(known)
        walls = rng.choice([0.1, 0.2, 0.25, 0.3, 0.35, 0.4, 0.5, 0.65])
        return self.furnished(rng, self.strewn(rng, height, width, walls))

    def patterned(self, pattern: Callable[[int, int], list[str]], known: Known) -> Cells[str]:
        inset = bool(self.border)
        height, width = (side - 2 * inset for side in self.shape(known))
        if min(height, width) < 1:
            raise InputError("there is no room inside the border")
        symbols = str.maketrans(".#", self.floor[0] + self.wall)
        rows = [row.translate(symbols) for row in pattern(height, width)]
        if inset:
            rows = [self.border + row + self.border for row in (rows[0], *rows, rows[-1])]
        cells = ((row + inset, column + inset) for row, column in _far_apart(height, width))
        return self.finished(rows, dict(zip(cells, self.needed_things(), strict=False)))

    def strewn(self, rng: Random, height: int, width: int, walls: float) -> list[str]:
        """Return rows of floor, with this share of walls at random."""
        symbols = (self.wall * round(256 * walls) + self.floor * 256)[:256].encode()
        return [rng.randbytes(width).translate(symbols).decode() for _ in range(height)]

    def furnished(self, rng: Random, rows: Sequence[str]) -> Cells[str]:
        """Return the rows with the symbols that they need, and a few of the others, at random."""
        area, things = len(rows) * len(rows[0]), list[str]()
        # Entries such as "abc" and "ABC" favour the same places, so that keys meet their doors.
        places = [rng.random() for _ in range(rng.choice([1, 2, 3, 12]))]
        for symbols in list(self.looks)[1:]:
            if symbols not in (self.wall, *self.exactly):
                count = rng.choice([0, 1, 1, 2, 3, rng.randint(0, min(area // 5, 300))])
                count *= 1 + (len(symbols) > 1)
                things += (symbols[int(rng.choice(places) * len(symbols))] for _ in range(count))
        things += self.needed_things()
        inset = bool(self.border)
        width = len(rows[0]) - 2 * inset
        room = max(len(rows) - 2 * inset, 0) * max(width, 0)
        # If there is too little room, the needed symbols at the end of the list are the ones kept.
        spots = rng.sample(range(room), min(room, len(things)))
        cells = ((at // width + inset, at % width + inset) for at in spots)
        return self.finished(rows, dict(zip(cells, reversed(things), strict=False)))

    def simplest(self, known: Known) -> str:
        return self.floor[0]

    def any_content(self, rng: Random, value: Cells[str], known: Known) -> str:
        free = [symbols for symbols in self.looks if symbols not in self.exactly]
        return rng.choice(rng.choice([self.floor, self.wall or self.floor, *free]))

    def clearable(self, value: Cells[str], known: Known) -> list[Cell]:
        fixed, cells = self.fixed(value), super().clearable(value, known)
        return [cell for cell in cells if cell not in fixed]

    def cut(self, value: Cells[str], gone: Sequence[range]) -> object:
        rows: Any = super().cut(value, gone)
        return self.finished(rows, {}) if rows and rows[0] else rows

    def weight(self, value: Cells[str]) -> tuple[int, int]:
        area = value.height * value.width
        return area, area - sum(row.count(self.floor[0]) for row in value.rows)

    def written(self, value: Cells[str]) -> str:
        return "\n".join(map((" " * self.spaced).join, value.rows))

    def described(self) -> str:
        rows, columns = map(worded, self.sizes)
        meanings = [
            f"`{symbols}` ({look.words})"
            if len(symbols) == 1
            else f"any of `{symbols}` ({look.words})"
            for symbols, look in self.looks.items()
        ]
        spaces = "with spaces between them" if self.spaced else "without spaces"
        sentences = [f"{rows} lines of {columns} symbols, {spaces}: {in_a_list(meanings, 30)}"]
        sentences += self.counts_described()
        sentences += [f"Its border is `{self.border}`"] * bool(self.border)
        sentences += [f"Its top left and bottom right cells are `{self.corners}`"] * bool(
            self.corners
        )
        return ". ".join(sentences)
