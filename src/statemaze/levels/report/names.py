"""What a report calls the things of a level."""

from collections.abc import Mapping, Set
from typing import NamedTuple

from statemaze.core.compass import Cell, spoken
from statemaze.levels.level import Level

PLATE = "a plate"


class Aliases(NamedTuple):
    """What a picture calls items and flags, and the flags that it draws as keys."""

    items: Mapping[str, str]
    flags: Mapping[str, str]
    key_flags: Set[str]


AS_TYPED = Aliases({}, {}, frozenset())


def tag(level: Level, cell: Cell) -> str:
    """Return the editor's name for a cell in brackets, or "" if it is only a map character."""
    label = level.label(cell).strip()
    return f" [{label}]" if len(label) > 1 else ""


def place(level: Level, cell: Cell) -> str:
    return spoken(cell) + tag(level, cell)


def flag_name(level: Level, flag: str, aliases: Aliases = AS_TYPED) -> str:
    """Return a flag's name. If it is the id of the door that reads it, use the door's name."""
    door = level.objects_by_id.get(flag)
    name = door.name if door and flag in level.tile(door.cells[0]).flags_read else flag
    return aliases.flags.get(flag, name)


def condition_in_words(level: Level, condition: str, aliases: Aliases = AS_TYPED) -> str:
    flag = condition.removeprefix("!")
    if condition in aliases.key_flags:
        return flag_name(level, flag, aliases)
    if flag in level.plates:
        count = len(level.plates[flag])
        plates = "its plate" if count == 1 else f"each of {count:,} plates"
        return f"a crate on {plates}" if flag == condition else "a plate with no crate"
    return f"{flag_name(level, flag, aliases)} turned {'on' if flag == condition else 'off'}"


def amount(count: int, item: str, aliases: Aliases = AS_TYPED) -> str:
    item = aliases.items.get(item, item)
    return f"the {item}" if count == 1 else f"{count:,} of the {item}"


def role(level: Level, cell: Cell) -> str:
    """Say what the things on a cell are for, or return "" for any kind of floor."""
    tile = level.tile(cell)
    switched = (flag_name(level, flag) for flag in tile.flags_changed)
    roles = {
        f"the {tile.pickup}": tile.pickup,
        f"a door that takes the {tile.unlock or tile.toll}": tile.unlock or tile.toll,
        "a door": (tile.needs or tile.holds) and not (tile.unlock or tile.toll or tile.bump),
        f"a switch for {', '.join(switched)}": tile.changes_flags,
        "a teleport": tile.teleport,
        "a crate": tile.crate,
        PLATE: tile.plate,
        "a hole": tile.hole,
        "a thing to bump": tile.bump and not tile.has_effect,
        "a goal": tile.goal,
    }
    return " and ".join(words for words, applies in roles.items() if applies)


def described(level: Level, cell: Cell) -> str:
    what = (role(level, cell) or "floor") + ", in a wall" * level.tile(cell).wall
    return f"{spoken(cell)}: {what}{tag(level, cell)}"
