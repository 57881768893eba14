"""A maze's roads: millions of them in one flat array, checked, and read as records."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple, overload

from statemaze.core.errors import BadValue, InputError, ValuePath, quote, whole_number
from statemaze.core.records import public_in
from statemaze.traps.plain_numbers import are_within

MAX_ROADS = 5_000_000
MAX_TIME = 10**15


@public_in("statemaze.traps")
class Road(NamedTuple):
    """A road as it points before any trap fires."""

    source: int
    target: int
    time: int


def checked(value: Any, path: ValuePath, noun: str, least: int, most: int) -> int:
    """Return the value as an int from `least` to `most`, or raise BadValue."""
    try:
        return whole_number(value, noun, least, most)
    except InputError as error:
        indexes = "".join(f"[{index}]" for index in path[1:])
        cause = f"{path[0]}{indexes}: {error.cause}" if indexes else error.cause
        raise BadValue.at(path, cause) from None


class Roads(Sequence[Road]):
    """An immutable sequence of Road, at 24 bytes a road."""

    def __init__(self, numbers: array[int]) -> None:
        self._numbers = numbers

    @classmethod
    def of(cls, roads: Iterable[Sequence[Any]], rooms: int) -> Roads:
        packed = roads if isinstance(roads, Roads) else cls(_flattened(roads, rooms))
        if len(packed) > MAX_ROADS:
            raise InputError(f"there are more roads than the limit of {MAX_ROADS:,}")
        if not are_within(packed.numbers, rooms, MAX_TIME):
            _find_fault(packed, rooms)
        return packed

    @property
    def numbers(self) -> memoryview:
        """Each road's source, target and time, one road after another."""
        return memoryview(self._numbers).toreadonly()

    def __len__(self) -> int:
        return len(self._numbers) // 3

    @overload
    def __getitem__(self, index: int) -> Road: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Road, ...]: ...
    def __getitem__(self, index: int | slice) -> Road | tuple[Road, ...]:
        chosen = range(len(self))[index]
        if isinstance(chosen, range):
            return tuple(self[each] for each in chosen)
        return Road(*self._numbers[3 * chosen : 3 * chosen + 3])

    def __iter__(self) -> Iterator[Road]:
        numbers = iter(self._numbers)
        return map(Road, numbers, numbers, numbers)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Roads) and self._numbers == other._numbers

    def __hash__(self) -> int:
        return hash(self._numbers.tobytes())

    def __repr__(self) -> str:
        return "[" + ", ".join(["[%d, %d, %d]"] * len(self)) % tuple(self._numbers) + "]"


def _flattened(roads: Iterable[Sequence[Any]], rooms: int) -> array[int]:
    try:
        listed = list(roads)
    except TypeError:
        raise InputError(f"roads must be a list of roads, not {quote(roads)}") from None
    try:
        if set(map(len, listed)) <= {3}:
            return array("q", list(chain.from_iterable(listed)))
    except (TypeError, OverflowError):
        pass
    _find_fault(listed, rooms)
    raise InputError("each road must be a list [from, to, time]")


def _find_fault(roads: Iterable[Sequence[Any]], rooms: int) -> None:
    for index, road in enumerate(roads):
        try:
            source, target, time = road
        except (TypeError, ValueError):
            cause = f"roads[{index}] must be [from, to, time], not {quote(road)}"
            raise InputError(cause) from None
        plain = type(source) is type(target) is type(time) is int
        if not (plain and 0 < source <= rooms and 0 < target <= rooms and 0 <= time <= MAX_TIME):
            checked(source, ("roads", index, 0), "a room", 1, rooms)
            checked(target, ("roads", index, 1), "a room", 1, rooms)
            checked(time, ("roads", index, 2), "a time", 0, MAX_TIME)
