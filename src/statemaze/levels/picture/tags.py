"""A name, a badge and a colour for each item, flag and teleport of a level."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, cycle

from rich.cells import cell_len

from statemaze.core.compass import Cell
from statemaze.core.scene import Tag
from statemaze.levels.level import Level
from statemaze.levels.report.names import Aliases, flag_name

# The colours that the player, the route and the goal also use come last.
PALETTE = "amber", "violet", "teal", "pink", "orange", "olive", "brown", "blue", "red", "green"
COLOUR_WORDS = {colour: colour for colour in PALETTE} | {
    **dict.fromkeys(["yellow", "gold", "golden"], "amber"),
    **dict.fromkeys(["silver", "grey", "gray"], "faint"),
    "purple": "violet",
    "cyan": "teal",
    "magenta": "pink",
    "bronze": "brown",
}
# This finds the words in names such as SMALL_KEY, smallKey or gate 10.
WORD = r"[A-Z]+(?![a-z])|[^\W\d_][^\W\d_A-Z]*|\d+"


class Tags:
    def __init__(self, level: Level) -> None:
        tiles, rules = [level.tiles[name] for name in level.places], level.rules
        items = _each_once(
            [*rules.items, *rules.goal_holds],
            *([tile.pickup, *tile.items_asked] for tile in tiles),
        )
        flags = _each_once(
            [*rules.flags, *(condition.removeprefix("!") for condition in rules.goal_needs)],
            *([*tile.flags_changed, *tile.flags_read, tile.plate] for tile in tiles),
        )
        if len(level.plates) == 1 and not any(level.plates.keys() & t.flags_read for t in tiles):
            # The level has one kind of plate, which only the goal asks for, as in Sokoban. It needs
            # no tag.
            flags = [flag for flag in flags if flag not in level.plates]
        self.key_items = {tile.unlock for tile in tiles}
        key_flags = set(_key_flags(level))
        short = dict(zip(flags, _short_names(level, flags), strict=True))
        self.aliases = Aliases(
            {item: _key_name(item) if item in self.key_items else item for item in items},
            {flag: _key_name(name) if flag in key_flags else name for flag, name in short.items()},
            key_flags,
        )
        exits = {cell: _exit(level, cell) for cell in level.teleports}
        ends = sorted(set(exits.values()))

        typed = [*items, *short.values(), *(_without_id(level.label(end)) for end in ends)]
        names = [*self.aliases.items.values(), *self.aliases.flags.values()]
        names += ["teleport"] * len(ends)
        tags = map(Tag, count(), names, _badges(typed), _colours(typed))
        self.items = {item: next(tags) for item in items}
        self.flags = {flag: next(tags) for flag in flags}
        self.landings = {end: next(tags) for end in ends}
        self.teleports = {cell: self.landings[end] for cell, end in exits.items()}

    def of_flags(self, conditions: Iterable[str]) -> list[Tag]:
        flags = (condition.removeprefix("!") for condition in conditions)
        return [self.flags[flag] for flag in flags if flag in self.flags]


def _each_once(*groups: Iterable[str | None]) -> list[str]:
    return list(dict.fromkeys(name for group in groups for name in group if name))


def _exit(level: Level, cell: Cell) -> Cell:
    """Return a teleport's far end. Two teleports that lead to each other get the same one."""
    end = level.teleports[cell]
    return min(cell, end) if level.teleports.get(end) == cell else end


def _short_names(level: Level, flags: Sequence[str]) -> Iterator[str]:
    """Yield the flags' names without their long ids. Names that are then equal get numbers."""
    names = [_without_id(flag_name(level, flag)) for flag in flags]
    totals, seen = Counter(names), Counter[str]()
    for name in names:
        seen[name] += 1
        yield f"{name} {seen[name]}" if totals[name] > 1 else name


def _without_id(name: str) -> str:
    return name.partition(" (id ")[0]


def _key_flags(level: Level) -> Iterator[str]:
    """Yield the flags that are drawn as keys.

    Such a flag starts off, is set by some tile, and is never turned off. Either its name has the
    word "key", or it is a small letter that the tile of that letter sets. In the second case, that
    tile must be a goal, or the map must also have a tile named by the capital letter.
    """
    tiles = {name: level.tiles[name] for name in level.places}
    switched = set(level.rules.flags).union(*((*t.clears, *t.toggles) for t in tiles.values()))
    for name, tile in tiles.items():
        for flag in set(tile.sets) - switched:
            is_letter = flag == name and len(flag) == 1 and flag.islower()
            if "key" in _words(flag) or (is_letter and (tile.goal or flag.upper() in tiles)):
                yield flag


def _key_name(name: str) -> str:
    if name.lower() in COLOUR_WORDS:
        return f"{name} key"
    return f"key {name}" if len(name) <= 2 and name.isascii() else name


def _words(name: str) -> list[str]:
    return [word.lower() for word in re.findall(WORD, name)]


def _colours(names: Sequence[str]) -> list[str]:
    named = [next(filter(None, map(COLOUR_WORDS.get, _words(name))), "") for name in names]
    free = [colour for colour in PALETTE if colour not in named]
    spare = cycle(free if len(free) >= named.count("") else PALETTE)
    return [colour or next(spare) for colour in named]


def _badges(names: Sequence[str]) -> list[str]:
    """Choose a different badge for each name. Short names go first, and may be their own badge."""
    uses = Counter(word for name in names for word in set(_words(name)))
    badges: dict[int, str] = {}
    taken, numbers = set[str](), map(str, count(1))
    for index in sorted(range(len(names)), key=lambda index: len(names[index]) > 2):
        wishes = (
            wish
            for wish in _wishes(names[index], uses)
            if wish.isprintable() and 1 <= cell_len(wish.strip()) == cell_len(wish) <= 2
        )
        badge = next((wish for wish in wishes if wish not in taken), "")
        badges[index] = badge or next(number for number in numbers if number not in taken)
        taken.add(badges[index])
    return [badges[index] for index in range(len(names))]


def _wishes(name: str, uses: Counter[str]) -> Iterator[str]:
    yield name
    words = _words(name)
    if words and words[-1].isdecimal():
        yield from (words[0][0].upper() + words[-1], words[-1])
    for word in sorted(words, key=uses.__getitem__):
        yield from (word[0].upper(), word[:2].capitalize())
