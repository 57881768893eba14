"""The two tables of a level file, as records that check their own values."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any, Literal, TypeVar

from statemaze.core.compass import HEADINGS, Cell, Heading, checked_cell
from statemaze.core.errors import BadValue, InputError, ValuePath, quote, suggestion, whole_number

MOST = 10**9  # of any cost or count, so that no total can overflow

Check = Callable[[Any, str], Any]  # of a value and its key: gives the value as it is kept
Record = TypeVar("Record", "Tile", "Rules")


def _amount(value: Any, key: str) -> int:
    return whole_number(value, key, 0, MOST)


def _switch(value: Any, key: str) -> bool:
    if not isinstance(value, bool):
        raise InputError(f"{key} must be true or false, with no quotes, not {quote(value)}")
    return value


def _name(value: Any, key: str) -> str:
    if not isinstance(value, str) or not value:
        raise InputError(f'{key} must be a name in quotes, such as "key", not {quote(value)}')
    return value


def _conditions(value: Any, key: str) -> tuple[str, ...]:
    if not isinstance(value, list | tuple) or not all(isinstance(name, str) for name in value):
        raise InputError(f'{key} must be a list of names, such as ["lever"], not {quote(value)}')
    for name in value:
        if not name.removeprefix("!") or name.startswith("!!"):
            raise InputError(f'{key} holds {quote(name)}; write "name" or "!name"')
    return tuple(value)


def _flags(value: Any, key: str) -> tuple[str, ...]:
    for name in _conditions(value, key):
        if name.startswith("!"):
            raise InputError(f'{key} holds {quote(name)}; "!" belongs in conditions only')
    return tuple(value)


def _one_of(*words: str) -> Check:
    def check(value: Any, key: str) -> Any:
        if value not in words:
            compass = {"up": "north", "right": "east", "down": "south", "left": "west"}
            hint = suggestion(compass.get(str(value), str(value)), words)
            raise InputError(f"{key} cannot be {quote(value)}; {hint}")
        return value

    return check


def _slide(value: Any, key: str) -> Any:
    return value if isinstance(value, bool) else _one_of(*HEADINGS)(value, key)


def _items(value: Any, key: str) -> dict[str, int]:
    if not isinstance(value, Mapping):
        raise InputError(f"{key} must be a table, such as {{ bomb = 2 }}, not {quote(value)}")
    return {_name(item, key): _amount(count, f"{key}.{item}") for item, count in value.items()}


def _cell(value: Any, key: str) -> Cell:
    return checked_cell(value, key, MOST, MOST)


def _key(default: Any, check: Check) -> Any:
    return field(default=default, metadata={"check": check})


class _Checked:
    def __post_init__(self: Any) -> None:
        for key in fields(self):
            value = getattr(self, key.name)
            try:
                if value is not key.default:
                    vars(self)[key.name] = key.metadata["check"](value, key.name)
            except InputError as error:
                raise BadValue.at((key.name,), error.cause) from None


@dataclass(frozen=True, kw_only=True)
class Tile(_Checked):
    """What a cell does. The fields are the keys of a `[tiles]` entry."""

    wall: bool = _key(False, _switch)
    start: bool = _key(False, _switch)
    goal: bool = _key(False, _switch)
    cost: int = _key(0, _amount)
    needs: Sequence[str] = _key((), _conditions)
    sets: Sequence[str] = _key((), _flags)
    clears: Sequence[str] = _key((), _flags)
    toggles: Sequence[str] = _key((), _flags)
    pickup: str | None = _key(None, _name)
    unlock: str | None = _key(None, _name)
    toll: str | None = _key(None, _name)
    one_way: Heading | None = _key(None, _one_of(*HEADINGS))
    reversed_by: Sequence[str] = _key((), _flags)
    no_turn: bool = _key(False, _switch)
    slide: bool | Heading = _key(False, _slide)
    once: bool = _key(False, _switch)
    teleport: str | None = _key(None, _name)
    safe: Sequence[str] | None = _key(None, _conditions)
    patrol: Heading | None = _key(None, _one_of(*HEADINGS))
    edge: Literal["bounce", "wrap"] = _key("bounce", _one_of("bounce", "wrap"))

    @property
    def changes_flags(self) -> bool:
        return bool(self.sets or self.clears or self.toggles)

    @property
    def flags_read(self) -> list[str]:
        conditions = *self.needs, *self.reversed_by, *(self.safe or ())
        return [condition.removeprefix("!") for condition in conditions]

    def redirected(self, turn: Callable[[Heading], Heading]) -> "Tile":
        """The tile with each of its directions passed through `turn`."""
        return replace(
            self,
            one_way=self.one_way and turn(self.one_way),
            patrol=self.patrol and turn(self.patrol),
            slide=self.slide if isinstance(self.slide, bool) else turn(self.slide),
        )


@dataclass(frozen=True, kw_only=True)
class Rules(_Checked):
    """What holds for a whole level. The fields are the keys of `[rules]`."""

    step: int = _key(1, _amount)
    turn: int = _key(0, _amount)
    wait: int = _key(1, _amount)
    start: Cell | None = _key(None, _cell)
    facing: Heading | None = _key(None, _one_of(*HEADINGS))
    flags: Sequence[str] = _key((), _flags)
    items: Mapping[str, int] = field(default_factory=dict, metadata={"check": _items})
    goal_needs: Sequence[str] = _key((), _conditions)
    swap_is_safe: bool = _key(False, _switch)


WALL, FLOOR = Tile(wall=True), Tile()
DEFAULT_TILES = {
    "#": WALL,
    ".": FLOOR,
    " ": FLOOR,
    "S": Tile(start=True),
    "G": Tile(goal=True),
    **{arrow: Tile(one_way=way) for arrow, way in zip("^>v<", HEADINGS, strict=True)},
}


def known_keys(table: Any, keys: Sequence[str], path: ValuePath, where: str) -> Mapping[str, Any]:
    """The table, once it is seen to be one and to hold no other keys."""
    if not isinstance(table, Mapping):
        raise BadValue.at(path, f"{where} must be a table, such as {{}}, not {quote(table)}")
    for key in table:
        if key not in keys:
            cause = f"unknown key {quote(key)} in {where}; {suggestion(str(key), keys)}"
            raise BadValue.at((*path, key), cause)
    return table


def record_of(kind: type[Record], table: Any, path: ValuePath, where: str) -> Record:
    """A Tile or Rules from itself, or from its table."""
    if isinstance(table, kind):
        return table
    values = known_keys(table, [key.name for key in fields(kind)], path, where)
    try:
        return kind(**values)
    except BadValue as error:
        raise BadValue.at(path + error.path, f"in {where}, {error.cause}") from None
