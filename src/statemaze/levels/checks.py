"""Checks the values in a level's tables, so that a file and a Python caller get one message."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cache
from typing import Any, TypeVar

from statemaze.core.compass import HEADINGS, Cell, checked_cell
from statemaze.core.errors import BadValue, InputError, ValuePath, quote, suggestion, whole_number
from statemaze.core.records import FrozenDict

MOST = 10**9  # No cost or count may be larger, so that no total can overflow.

# A check is given a value and its key, and returns the value in the form that is kept.
Check = Callable[[object, str], object]
Record = TypeVar("Record", bound="Checked")


def amount(value: object, key: str) -> int:
    return whole_number(value, key, 0, MOST)


def boolean(value: object, key: str) -> bool:
    if not isinstance(value, bool):
        raise InputError(f"{key} must be true or false, with no quotes, not {quote(value)}")
    return value


def label(value: object, key: str) -> str:
    if not isinstance(value, str) or not value:
        raise InputError(f'{key} must be a name in quotes, such as "key", not {quote(value)}')
    return value


def conditions(value: object, key: str) -> tuple[str, ...]:
    if not isinstance(value, list | tuple) or not all(isinstance(name, str) for name in value):
        raise InputError(f'{key} must be a list of names, such as ["lever"], not {quote(value)}')
    for name in value:
        if not name.removeprefix("!") or name.startswith("!!"):
            raise InputError(f'{key} holds {quote(name)}; write "name" or "!name"')
    return tuple(value)


def flags(value: object, key: str) -> tuple[str, ...]:
    names = conditions(value, key)
    for name in names:
        if name.startswith("!"):
            raise InputError(f'{key} holds {quote(name)}; "!" belongs in conditions only')
    return names


def flag(value: object, key: str) -> str:
    return flags([label(value, key)], key)[0]


def one_of(*words: str) -> Check:
    def check(value: object, key: str) -> object:
        if not (isinstance(value, str) and value in words):
            compass = {"up": "north", "right": "east", "down": "south", "left": "west"}
            hint = suggestion(compass.get(value, value) if isinstance(value, str) else value, words)
            raise InputError(f"{key} cannot be {quote(value)}; {hint}")
        return value

    return check


heading = one_of(*HEADINGS)


def slide(value: object, key: str) -> object:
    return value if isinstance(value, bool) else heading(value, key)


def items(value: object, key: str) -> object:
    return _by_item(value, key, amount, "{ bomb = 2 }")


def counts_held(value: object, key: str) -> object:
    return _by_item(value, key, _amount_or_all, "{ coin = 3 }")


def _amount_or_all(value: object, key: str) -> object:
    return one_of("all")(value, key) if isinstance(value, str) else amount(value, key)


def _by_item(value: object, key: str, check: Check, example: str) -> object:
    if not isinstance(value, Mapping):
        raise InputError(f"{key} must be a table, such as {example}, not {quote(value)}")
    return FrozenDict({label(item, key): check(n, f"{key}.{item}") for item, n in value.items()})


def cell(value: object, key: str) -> Cell:
    return checked_cell(value, key, MOST, MOST)


def declared(since: int, default: Any, check: Check, *traits: str) -> Any:
    """Declare a key of a table as a field. `since` is the file format that brought it."""
    return field(default=default, metadata={"since": since, "check": check, "traits": traits})


@cache
def first_formats(kind: type["Checked"]) -> dict[str, int]:
    """Return each key of a table with the file format that brought it."""
    return {key.name: key.metadata["since"] for key in fields(kind)}


@dataclass(frozen=True)
class Checked:
    """A record whose fields are each `declared` with a check."""

    def __post_init__(self) -> None:
        for key in fields(self):
            value = getattr(self, key.name)
            try:
                if value is not key.default:
                    vars(self)[key.name] = key.metadata["check"](value, key.name)
            except InputError as error:
                raise BadValue.at((key.name,), error.cause) from None

    def __setstate__(self, state: dict[str, Any]) -> None:
        """Build the record anew, which freezes its tables and fills in keys that are newer."""
        type(self).__init__(self, **state)


def known_keys(
    table: object, keys: Sequence[str], path: ValuePath, where: str
) -> Mapping[str, Any]:
    """Return the table, after checking that it is one and that it holds no other keys."""
    if not isinstance(table, Mapping):
        raise BadValue.at(path, f"{where} must be a table, such as {{}}, not {quote(table)}")
    for key in table:
        if key not in keys:
            cause = f"unknown key {quote(key)} in {where}; {suggestion(key, keys)}"
            raise BadValue.at((*path, key), cause)
    return table


def record_of(kind: type[Record], table: object, path: ValuePath, where: str) -> Record:
    """Return a record as it is, or make one from a table of its keys."""
    if isinstance(table, kind):
        return table
    values = known_keys(table, [key.name for key in fields(kind)], path, where)
    try:
        return kind(**values)
    except BadValue as error:
        raise BadValue.at(path + error.path, f"in {where}, {error.cause}") from None
