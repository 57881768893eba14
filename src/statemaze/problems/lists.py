"""Fields that hold several numbers or words: on one line, or a few on each of many lines."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from typing import Any, TypeVar

from statemaze.core.errors import BadValue, InputError, ValuePath
from statemaze.core.judge_spec import without
from statemaze.core.records import public_in
from statemaze.core.words import counted
from statemaze.problems.fields import (
    Bound,
    Field,
    Known,
    Number,
    Word,
    amount,
    listed,
    replaced,
    worded,
)
from statemaze.problems.reader import Reader

Item = TypeVar("Item")


class Repeated(Field[tuple[Item, ...]]):
    noun = "values"

    def __init__(self, count: Bound, item: Field[Item], distinct: bool, rising: bool) -> None:
        self.count, self.item, self.distinct, self.rising = count, item, distinct, rising
        self.sizes, self.bounds = (count,), item.bounds

    @abstractmethod
    def rank(self, item: Item) -> Any:
        """Return the part of an item that must rise."""

    def read(self, reader: Reader, path: ValuePath, known: Known) -> list[object]:
        indexes = range(amount(self.count, known))
        return [self.item.read(reader, (*path, index), known) for index in indexes]

    def checked(self, given: Any, path: ValuePath, known: Known) -> tuple[Item, ...]:
        items: list[Item] = []
        seen = set()
        for index, each in enumerate(listed(given, path, amount(self.count, known), self.noun)):
            item = self.item.checked(each, place := (*path, index), known)
            if self.distinct and item in seen:
                raise BadValue.at(place, f"the {self.noun} of {path[0]} must all be different")
            if self.rising and items and self.rank(items[-1]) >= self.rank(item):
                cause = f"{path[0]} must rise, but {self.rank(item)} follows {self.rank(items[-1])}"
                raise BadValue.at(place, cause)
            items.append(item)
            seen.add(item)
        return tuple(items)

    def random(self, rng: Random, known: Known, reach: int) -> tuple[Item, ...]:
        count = amount(self.count, known)
        if not (self.distinct or self.rising):
            return tuple(self.item.random(rng, known, reach) for _ in range(count))
        items: dict[object, Item] = {}
        for _ in range(30 * count):
            item = self.item.random(rng, known, max(reach, 3 * count))
            items[self.rank(item) if self.rising else item] = item
            if len(items) == count:
                break
        return tuple(sorted(items.values(), key=self.rank) if self.rising else items.values())

    def varied(self, rng: Random, value: tuple[Item, ...], known: Known) -> object:
        if not value:
            return value
        index = rng.randrange(len(value))
        return replaced(value, index, self.item.varied(rng, value[index], known))

    def simpler(self, value: tuple[Item, ...], known: Known) -> Iterator[Callable[[], object]]:
        return simpler_items([self.item] * len(value), value, known)

    def cut(self, value: tuple[Item, ...], gone: Sequence[range]) -> object:
        return without(value, gone[0])

    def weight(self, value: tuple[Item, ...]) -> tuple[int, int]:
        weights = list(map(self.item.weight, value))
        return sum(count for count, _ in weights), sum(rest for _, rest in weights)

    def written(self, value: tuple[Item, ...]) -> str:
        return ("\n" if self.has_own_lines else " ").join(map(self.item.written, value))

    def plain(self, value: tuple[Item, ...]) -> Any:
        return list(map(self.item.plain, value))

    def described(self) -> str:
        order = "; they are all different" * self.distinct
        if self.rising:
            order += f"; the {'first values' if self.has_own_lines else 'values'} strictly rise"
        return f"{worded(self.count)} {self.noun}, each {self.item.described()}{order}"


@public_in("statemaze.problems")
class Row(Repeated[Item]):
    """`count` numbers or words on one line. Its value is a tuple."""

    def __init__(
        self, count: Bound, item: Field[Item], *, distinct: bool = False, rising: bool = False
    ) -> None:
        _check_single(item)
        super().__init__(count, item, distinct, rising)

    def rank(self, item: Item) -> Item:
        return item


class Record(Field[tuple[Any, ...]]):
    """One line of a Lines field."""

    def __init__(self, parts: Sequence[Field[Any]]) -> None:
        self.parts = parts
        self.bounds = tuple(bound for part in parts for bound in part.bounds)

    def read(self, reader: Reader, path: ValuePath, known: Known) -> list[object]:
        values = [part.read(reader, (*path, at), known) for at, part in enumerate(self.parts)]
        reader.end_line(f"{counted(len(values), 'value')} of {path[0]}")
        return values

    def checked(self, given: Any, path: ValuePath, known: Known) -> tuple[Any, ...]:
        pairs = zip(self.parts, listed(given, path, len(self.parts), "values"), strict=True)
        return tuple(
            part.checked(each, (*path, at), known) for at, (part, each) in enumerate(pairs)
        )

    def random(self, rng: Random, known: Known, reach: int) -> tuple[Any, ...]:
        return tuple(part.random(rng, known, reach) for part in self.parts)

    def varied(self, rng: Random, value: tuple[Any, ...], known: Known) -> object:
        index = rng.randrange(len(value))
        return replaced(value, index, self.parts[index].varied(rng, value[index], known))

    def simpler(self, value: tuple[Any, ...], known: Known) -> Iterator[Callable[[], object]]:
        return simpler_items(self.parts, value, known)

    def weight(self, value: tuple[Any, ...]) -> tuple[int, int]:
        return len(value), sum(each for each in value if isinstance(each, int))

    def written(self, value: tuple[Any, ...]) -> str:
        return " ".join(map(str, value))

    def plain(self, value: tuple[Any, ...]) -> Any:
        return list(value)

    def described(self) -> str:
        return "with " + ", then ".join(part.described() for part in self.parts)


@public_in("statemaze.problems")
class Lines(Repeated[tuple[Any, ...]]):
    """`count` lines, each with these numbers or words. Its value has a tuple for each line.

    With `distinct`, no two lines are the same. With `rising`, their first values strictly rise.
    """

    noun, has_own_lines = "lines", True

    def __init__(
        self, count: Bound, *parts: Number | Word, distinct: bool = False, rising: bool = False
    ) -> None:
        _check_single(*parts)
        super().__init__(count, Record(parts), distinct, rising)
        self.parts = parts

    def rank(self, item: tuple[Any, ...]) -> Any:
        return item[0]


def _check_single(*items: object) -> None:
    if not (items and all(isinstance(item, Number | Word) for item in items)):
        raise InputError("give a Number or a Word for each value of a Row, or of a line of Lines")


def simpler_items(
    fields: Sequence[Field[Any]], values: Sequence[Any], known: Known
) -> Iterator[Callable[[], object]]:
    def with_one(index: int, make: Callable[[], object]) -> object:
        return replaced(values, index, make())

    for index, (field, value) in enumerate(zip(fields, values, strict=True)):
        yield from (partial(with_one, index, make) for make in field.simpler(value, known))
