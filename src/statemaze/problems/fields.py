"""The parts of an input. Each knows its limits, and how to be read, written, drawn and simplified.

A field is declared in a problem's class. On a case of that problem, the same name gives its value.
"""

import operator
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from random import Random
from typing import Any, Generic, Self, TypeVar, overload

from statemaze.core.errors import BadValue, InputError, ValuePath, quote, whole_number
from statemaze.core.judge_spec import stretches, without
from statemaze.core.records import public_in
from statemaze.core.words import in_a_list
from statemaze.problems.reader import Reader
from statemaze.reading.lines import Line
from statemaze.reading.symbols import Alphabet

Value = TypeVar("Value")
Known = Mapping[str, Any]  # These are the values of the earlier fields, by name.
OPERATIONS = {"+": operator.add, "-": operator.sub, "×": operator.mul}


class Amount(ABC):
    """A limit or a size that depends on the input: a Number, or a formula such as `rows - 2`."""

    @abstractmethod
    def given(self, known: Known) -> int: ...

    def __add__(self, other: "Bound") -> "Amount":
        return Formula(self, "+", other)

    def __sub__(self, other: "Bound") -> "Amount":
        return Formula(self, "-", other)

    def __mul__(self, other: "Bound") -> "Amount":
        return Formula(self, "×", other)

    __radd__, __rmul__ = __add__, __mul__


Bound = int | Amount


class Formula(Amount):
    def __init__(self, left: Bound, sign: str, right: Bound) -> None:
        self.left, self.sign, self.right = left, sign, right

    def given(self, known: Known) -> int:
        return int(OPERATIONS[self.sign](amount(self.left, known), amount(self.right, known)))

    def __str__(self) -> str:
        left, right = (
            f"({side})" if isinstance(side, Formula) and side.sign != "×" else worded(side)
            for side in (self.left, self.right)
        )
        return f"{left} {self.sign} {right}"


def amount(bound: Bound, known: Known) -> int:
    return bound if isinstance(bound, int) else bound.given(known)


def worded(bound: Bound) -> str:
    return f"{bound:,}" if isinstance(bound, int) else str(bound)


def names_in(bound: Bound) -> list[str]:
    if isinstance(bound, Formula):
        return names_in(bound.left) + names_in(bound.right)
    return [bound.name] if isinstance(bound, Number) else []


class Field(ABC, Generic[Value]):
    name = ""
    sizes: tuple[Bound, ...] = ()  # This is the value's length along each of its axes.
    bounds: tuple[Bound, ...] = ()  # These limit the numbers in it.
    has_own_lines = False

    def __set_name__(self, _: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, case: None, _: type) -> Self: ...
    @overload
    def __get__(self, case: object, _: type) -> Value: ...
    def __get__(self, case: object, _: type) -> Self | Value:
        return self  # A case keeps the value in its own __dict__, where Python looks first.

    @abstractmethod
    def read(self, reader: Reader, path: ValuePath, known: Known) -> object:
        """Read what `checked` will turn into a value."""

    @abstractmethod
    def checked(self, given: Any, path: ValuePath, known: Known) -> Value:
        """Return the value in its usual form, or raise BadValue if it breaks a limit."""

    @abstractmethod
    def random(self, rng: Random, known: Known, reach: int) -> Value:
        """Return a random value, whose numbers are mostly within `reach` of their least."""

    @abstractmethod
    def varied(self, rng: Random, value: Value, known: Known) -> object:
        """Return the value with one small change, which may break a limit."""

    @abstractmethod
    def simpler(self, value: Value, known: Known) -> Iterator[Callable[[], object]]:
        """Yield functions that each make a simpler value of the same sizes."""

    @abstractmethod
    def weight(self, value: Value) -> tuple[int, int]:
        """Return how many items the value has, and how far they are from the simplest."""

    @abstractmethod
    def described(self) -> str:
        """Return the field's form and limits, for a statement."""

    def written(self, value: Value) -> str:
        return str(value)

    def plain(self, value: Value) -> Any:
        """Return the value as a function gets it: a number, or lists of numbers."""
        return value

    def cut(self, value: Value, gone: Sequence[range]) -> object:
        """Return the value without these parts of each axis."""
        return value


def spoken(path: ValuePath) -> str:
    """Return a name for a value, such as "value 2 in line 3 of apples"."""
    name, *indexes = path
    nouns = ("value",) if len(indexes) == 1 else ("line", "value")
    parts = [f"{noun} {int(index) + 1}" for noun, index in zip(nouns, indexes, strict=False)]
    return " of ".join([" in ".join(reversed(parts)), str(name)] if parts else [str(name)])


@public_in("statemaze.problems")
class Number(Field[int], Amount):
    """A whole number from `least` to `most`. A limit may be an earlier Number, or `rows - 1`."""

    def __init__(self, least: Bound, most: Bound) -> None:
        self.least, self.most = self.bounds = least, most

    def __str__(self) -> str:
        return self.name

    def given(self, known: Known) -> int:
        return int(known[self.name])

    def span(self, known: Known) -> tuple[int, int]:
        return amount(self.least, known), amount(self.most, known)

    def read(self, reader: Reader, path: ValuePath, known: Known) -> object:
        return number_or_word(reader.word(path, spoken(path)))

    def checked(self, given: Any, path: ValuePath, known: Known) -> int:
        least, most = self.span(known)
        if type(given) is int and least <= given <= most:
            return given
        try:
            return whole_number(given, spoken(path), least, most)
        except InputError as error:
            raise BadValue.at(path, error.cause) from None

    def random(self, rng: Random, known: Known, reach: int) -> int:
        least, most = self.span(known)
        if least > most:
            raise BadValue("no number is within the limits")
        # A number with a limit such as `rows` is a place, and every place matters.
        return rng.randint(least, most if names_in(self.most) else min(most, least + reach))

    def varied(self, rng: Random, value: int, known: Known) -> int:
        return value + rng.choice([-3, -2, -1, -1, 1, 1, 2, 3])

    def simpler(self, value: int, known: Known) -> Iterator[Callable[[], int]]:
        excess = value - self.span(known)[0]
        while excess:
            yield partial(operator.sub, value, excess)
            excess //= 2

    def weight(self, value: int) -> tuple[int, int]:
        return 1, value

    def described(self) -> str:
        return f"a number from {worded(self.least)} to {worded(self.most)}"


@public_in("statemaze.problems")
class Word(Field[str]):
    """From `shortest` to `longest` of these letters, without spaces. The default is one letter."""

    def __init__(self, letters: str, shortest: Bound = 1, longest: Bound | None = None) -> None:
        self.letters, self.alphabet = letters, alphabet_of("valid letter", letters)
        self.shortest, self.longest = shortest, shortest if longest is None else longest
        self.bounds = self.shortest, self.longest
        self.sizes = (shortest,) if longest is None else ()

    def read(self, reader: Reader, path: ValuePath, known: Known) -> str:
        return reader.word(path, spoken(path))

    def checked(self, given: Any, path: ValuePath, known: Known) -> str:
        if not isinstance(given, str):
            raise BadValue.at(path, f"{spoken(path)} must be a str, not {quote(given)}")
        try:
            word = self.alphabet.read(Line(1, given))
            least, most = (amount(bound, known) for bound in self.bounds)
            whole_number(len(word), f"the length of {spoken(path)}", max(least, 1), most)
        except InputError as error:
            raise BadValue.at(path, error.cause) from None
        return word

    def random(self, rng: Random, known: Known, reach: int) -> str:
        least, most = (amount(bound, known) for bound in self.bounds)
        length = min(most, least + rng.randint(0, 4 * reach))
        return "".join(rng.choices(self.letters, k=length))

    def varied(self, rng: Random, value: str, known: Known) -> str:
        at = rng.randrange(len(value))
        return value[:at] + rng.choice(self.letters) + value[at + rng.choice([0, 1, 1]) :]

    def simpler(self, value: str, known: Known) -> Iterator[Callable[[], str]]:
        return (partial(self.cut, value, [gone]) for gone in stretches(len(value)))

    def cut(self, value: str, gone: Sequence[range]) -> str:
        return "".join(without(value, gone[0])) if gone else value

    def weight(self, value: str) -> tuple[int, int]:
        return len(value), 0

    def described(self) -> str:
        letters = in_a_list([f"`{letter}`" for letter in self.letters], 30)
        length = " to ".join(dict.fromkeys(map(worded, self.bounds)))
        return f"one of {letters}" if length == "1" else f"a word of {length} of {letters}"


def number_or_word(word: str) -> int | str:
    return int(word) if re.fullmatch(r"[-+]?[0-9]{1,100}", word) else word


def alphabet_of(noun: str, symbols: str) -> Alphabet:
    if not re.fullmatch(r"[!-~]+", symbols) or len(set(symbols)) < len(symbols):
        raise InputError(f"{quote(symbols)} must be different ASCII characters, with no spaces")
    return Alphabet(noun, symbols)


def listed(given: Any, path: ValuePath, length: int, noun: str) -> list[Any]:
    """Return the items of a list that must have this length."""
    if not isinstance(given, Iterable):
        raise BadValue.at(path, f"{spoken(path)} must be a list, not {quote(given)}")
    items = list(given)
    if len(items) != length:
        name = f"row {int(path[1]) + 1} of {path[0]}" if path[1:] else path[0]
        raise BadValue.at(path, f"{name} has {len(items):,} {noun}, but it needs {length:,}")
    return items


def replaced(items: Sequence[Value], index: int, new: Value) -> list[Value]:
    return [*items[:index], new, *items[index + 1 :]]
