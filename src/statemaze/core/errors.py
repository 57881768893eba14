"""The two errors that statemaze raises, and helpers that keep their messages safe and short."""

import operator
import re
import reprlib
import warnings
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Self

from statemaze.core.records import public_in
from statemaze.core.words import counted, first_few, shortened

ValuePath = tuple[str | int, ...]  # keys and indexes, from the outside in

# Controls, line breaks, changes of direction, surrogates, and the two characters that XML forbids.
UNSAFE = r"[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
STRAYS = r"[\xa0\xad\u200b\u2060\ufeff]"  # what a paste from a web page adds


@public_in("statemaze")
class InputError(ValueError):
    """Input that is malformed or past a size limit.

    `line` and `column` count from 1, and are None for values that did not come from text.
    `file` is the file at fault, where one is known.
    """

    def __init__(
        self,
        cause: str,
        line: int | None = None,
        column: int | None = None,
        file: str | None = None,
    ) -> None:
        super().__init__(cause, line, column, file)
        self.cause = cause
        self.line = line
        self.column = column
        self.file = file

    def __str__(self) -> str:
        place = [self.file] if self.file else []
        if self.line is not None:
            place.append(f"line {self.line}")
        if self.column is not None:
            place.append(f"column {self.column}")
        return printable(f"{', '.join(place)}: {self.cause}" if place else self.cause)


class BadValue(InputError):
    """A fault in one of an instance's values. A parser finds its place in the text from `path`."""

    path: ValuePath = ()

    @classmethod
    def at(cls, path: ValuePath, cause: str) -> Self:
        error = cls(cause)
        error.path = path
        return error

    def __reduce__(self) -> tuple[object, ...]:
        return InputError, (self.cause, self.line, self.column, self.file)


@public_in("statemaze")
class BudgetError(RuntimeError):
    """A search stored `states` states without finishing, so the answer is unknown."""

    known = ""  # what was found out all the same, in words

    def __init__(self, states: int) -> None:
        super().__init__(states)
        self.states = states

    @property
    def cause(self) -> str:
        budget = counted(self.states, "state")
        spent = f"the answer is unknown: the search ran out of its budget of {budget}"
        return f"{spent} ({self.known})" if self.known else spent

    def __str__(self) -> str:
        return f"{self.cause}; raise max_states to go on"


@contextmanager
def in_file(name: object) -> Iterator[None]:
    """Name this file in an InputError or an OSError that names none yet."""
    try:
        yield
    except InputError as error:
        error.file = error.file or str(name)
        raise
    except OSError as error:  # Python names the file if opening fails, but not reading or writing.
        if error.errno and error.filename is None:
            error.filename = str(name)
        raise


def printable(text: str) -> str:
    """The text as typed, with whatever could steer a terminal or break a page spelt out."""
    if text.isprintable():
        return text
    return re.sub(UNSAFE, lambda char: ascii(char[0])[1:-1], text)


def quote(value: object) -> str:
    """A user's value as it appears in a message."""
    if not isinstance(value, str):
        return _Abridged().repr(value)
    text = shortened(value, 40)
    # What cannot be seen is spelt out where it may well be the fault.
    if text.isprintable() or len(text) == 1 or re.search(STRAYS, text):
        return repr(text)
    return f"'{printable(text)}'"


class _Abridged(reprlib.Repr):
    def repr_int(self, x: int, level: int) -> str:  # Python refuses to print the longest
        return repr(x) if x.bit_length() <= 128 else "a huge number"


def quote_all(names: Collection[str], most: int = 40) -> str:
    """Return a user's names as they appear in a message, with a count in place of too many."""
    return ", ".join(first_few(map(quote, names), len(names), most))


def nearest_word(word: str, known: Iterable[str]) -> str | None:
    from difflib import get_close_matches

    by_fold = {name.lower(): name for name in known}
    close = get_close_matches(word[:100].lower(), by_fold, n=1)
    return by_fold[close[0]] if close else None


def suggestion(word: object, known: Sequence[str]) -> str:
    """The end of a message about an unknown word: the nearest known one, or all of them."""
    if isinstance(word, str) and (near := nearest_word(word, known)):
        return f"did you mean {quote(near)}?"
    return f"use one of {', '.join(map(quote, known[:20]))}"


def whole_number(value: Any, name: str, least: int, most: int) -> int:
    """The value as an int from `least` to `most`, or an InputError that calls it `name`."""
    try:
        number = operator.index(value)
    except TypeError:
        number = None
    if number is None or isinstance(value, bool):
        raise InputError(f"{name} must be a whole number, not {quote(value)}")
    if not least <= number <= most:
        raise InputError(f"{name} must be from {least:,} to {most:,}, not {quote(number)}")
    return number


def truth(value: Any, name: str) -> bool:
    """The truth of an argument of the caller's, with a warning if it may have meant otherwise."""
    try:
        is_true = bool(value)
    except (TypeError, ValueError):
        raise InputError(f"{name} must be True or False, not {quote(value)}") from None
    if is_true and value is not True and not _is_one(value):
        warnings.warn(f"{name}={quote(value)} counts as True; give True or False", stacklevel=3)
    return is_true


def _is_one(value: Any) -> bool:
    """Whether it is the whole number 1, or NumPy's True. A 1.0 is more likely meant as a cost."""
    plain = value.item() if hasattr(value, "item") else value
    return isinstance(plain, int) and plain == 1
