"""Holds the levels of one file by name, and makes each from its map and its TOML documents."""

import warnings
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import nullcontext
from itertools import count, islice
from typing import Any, NamedTuple

from statemaze.core.compass import Cell
from statemaze.core.errors import InputError, in_file, nearest_word, quote, quote_all
from statemaze.core.records import FrozenDict
from statemaze.levels.formats.toml import Document
from statemaze.levels.level import Level, MapObject, MissingTile
from statemaze.levels.tiles import Tile

MAX_WARNINGS = 50  # One level gives at most this many warnings.
MAX_LISTED = 10

Warn = Callable[[str], None]
Maker = Callable[[Warn], Level]


class LevelFile(Mapping[str, Level]):
    """The levels of a file. Each is made when it is looked up, and only then can it fail."""

    def __init__(self, makers: Iterable[tuple[str, Maker]], is_sokoban: bool = False) -> None:
        self.is_sokoban = is_sokoban
        self.file: str | None = None  # Error messages name this file.
        self._makers: dict[str, Maker] = {}
        repeats: Counter[str] = Counter()
        for place, (name, maker) in enumerate(makers, 1):
            name = unique = name or str(place)
            while unique in self._makers:
                repeats[name] += 1
                unique = f"{name} ({repeats[name] + 1})"
            self._makers[unique] = maker

    def __getitem__(self, name: str) -> Level:
        maker, counter = self._makers[name], count()
        prefix = f"level {quote(name)}: " if len(self) > 1 else ""

        def warn(cause: str) -> None:
            if (number := next(counter)) <= MAX_WARNINGS:
                more = "there are more warnings; fix these to see them"
                warnings.warn(prefix + (cause if number < MAX_WARNINGS else more), stacklevel=2)

        with in_file(self.file) if self.file else nullcontext():
            try:
                return maker(warn)
            except InputError as error:
                raise InputError(
                    prefix + error.cause, error.line, error.column, error.file
                ) from None

    def __contains__(self, name: object) -> bool:
        return name in self._makers

    def __iter__(self) -> Iterator[str]:
        return iter(self._makers)

    def __len__(self) -> int:
        return len(self._makers)

    def __repr__(self) -> str:
        return f"<levels {quote_all(self, MAX_LISTED)}>"

    def only(self, name: object, option: str) -> Level:
        """Return the level of this name or, if the name is None, the only level.

        An error tells the user to choose a level with `option`.
        """
        if name is None and len(self) > 1:
            cause = f"there are {len(self):,} levels; pick one with {option}"
            raise InputError(f"{cause}: {quote_all(self, MAX_LISTED)}", file=self.file)
        name = next(iter(self)) if name is None else str(name)
        if name not in self:
            # This suggests "Level 2" for "2".
            numbered = (each for each in self if name in each.split())
            near = next(numbered, None) or nearest_word(name, islice(self, 10_000))
            hint = (
                f"did you mean {quote(near)}?"
                if near
                else f"the levels are {quote_all(self, MAX_LISTED)}"
            )
            raise InputError(f"no level is called {quote(name)}; {hint}", file=self.file)
        return self[name]


class MapFields(NamedTuple):
    """The fields of a `Level` that come from its map."""

    rows: Sequence[Sequence[str]]
    tiles: Mapping[str, Tile]
    turned_tiles: Mapping[Cell, Tile] = FrozenDict()
    objects: Sequence[MapObject] = ()


def assembled(
    map_fields: MapFields, documents: Sequence[Document], name: str, file: str = ""
) -> Level:
    """Make a Level, or raise BadValue. If two documents give a rule, the later one wins."""
    rules: Any = {key: value for each in documents for key, value in each.rules.items()}
    patrols = [cells for each in documents for cells in each.patrols]
    level = Level(
        map_fields.rows,
        map_fields.tiles,
        rules,
        patrols,
        name,
        map_fields.turned_tiles,
        map_fields.objects,
        file,
    )
    if level.is_won_anywhere and all(each.format == 1 for each in documents):
        raise MissingTile.of("goal")
    return level
