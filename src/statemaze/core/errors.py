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

ValuePath = tuple[str | int, ...]  # These keys and indexes lead to a value, from the outside in.

# These characters could steer a terminal or break a page: controls, line breaks, changes of writing
# direction, surrogates, and the two characters that XML forbids.
UNSAFE = r"[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
STRAYS = r"[\xa0\xad\u200b\u2060\ufeff]"  # A paste from a web page adds these invisible characters.
STANDARD_INPUT = "standard input"  # Messages call it by this name.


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

    known = ""  # This says in words what the search did find out, if anything.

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


def name_in_messages(file: object) -> str:
    return STANDARD_INPUT if str(file) == "-" else str(file)


def printable(text: str) -> str:
    """Return the text with an escape for each character that is unsafe to print."""
    if text.isprintable():
        return text
    return re.sub(UNSAFE, lambda char: ascii(char[0])[1:-1], text)


def quote(value: object) -> str:
    """Return a user's value as it appears in a message."""
    if not isinstance(value, str):
        return _Abridged().repr(value)
    text = shortened(value, 40)
    # Invisible characters are shown as escapes where they may well be the cause of the error.
    if text.isprintable() or len(text) == 1 or re.search(STRAYS, text):
        return repr(text)
    return f"'{printable(text)}'"


class _Abridged(reprlib.Repr):
    def repr_int(self, x: int, level: int) -> str:  # Python refuses to print a very long integer.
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
    """Suggest the nearest known word for an unknown one, or else list the known words."""
    if isinstance(word, str) and (near := nearest_word(word, known)):
        return f"did you mean {quote(near)}?"
    return f"use one of {', '.join(map(quote, known[:20]))}"


def whole_number(value: Any, name: str, least: int, most: int) -> int:
    """Return the value as an int within the bounds, or raise an InputError that calls it `name`."""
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
    """Return an argument as a bool, and warn if it is true but may not have meant True."""
    try:
        is_true = bool(value)
    except (TypeError, ValueError):
        raise InputError(f"{name} must be True or False, not {quote(value)}") from None
    if is_true and value is not True and not _is_one(value):
        warnings.warn(f"{name}={quote(value)} counts as True; give True or False", stacklevel=3)
    return is_true


def _is_one(value: Any) -> bool:
    """Say whether it is the integer 1 or NumPy's True. A 1.0 is more likely meant as a cost."""
    plain = value.item() if hasattr(value, "item") else value
    return isinstance(plain, int) and plain == 1
