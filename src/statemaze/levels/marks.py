"""How each special cell of a level looks, frame by frame."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import pairwise

from statemaze.core.compass import Cell, Heading
from statemaze.core.scene import FOREVER, Kind, Mark
from statemaze.levels.rules import ONE_TIME_KEYS, Game, State, are_met, is_safe, one_way
from statemaze.levels.tiles import Tile

UNLABELLED = ("ice", "lit", "tile", "crumbled", "bump", "plate", "hole", "filled")

Look = tuple[Kind, Heading | None]


def marks_of(game: Game, cells: Sequence[Cell], states: Sequence[State]) -> Iterator[Mark]:
    level = game.level
    keys = {tile.unlock for tile in level.tiles.values() if tile.unlock}
    flips = defaultdict(list)  # by flag: the frames in which it changes
    trades = []  # the frames in which the items change
    for frame, (before, after) in enumerate(pairwise(states), 1):
        for flag in before.flags ^ after.flags:
            flips[flag].append(frame)
        if before.items != after.items:
            trades.append(frame)

    @cache
    def spells(tile: Tile, used: frozenset[str]) -> list[tuple[Look, int, int]]:
        """Each look that play gives a tile, with the frames at which it begins and ends."""
        found, since = [], dict[Look, int]()
        changes = {0, *(trades if tile.holds else ())}
        for frame in sorted(changes.union(*(flips[flag] for flag in tile.flags_read))):
            looks = _looks(game, tile, tile.pickup in keys, used, states[frame])
            found += [(look, since.pop(look), frame) for look in list(since) if look not in looks]
            since = dict.fromkeys(looks, frame) | since
        return found + [(look, frame, FOREVER) for look, frame in since.items()]

    for cell in cells:
        tile, name = level.tile(cell), level.name_at(cell)
        label = name if len(name) == 1 and name not in ".^>v<" else ""
        if cell == level.start:
            yield Mark("start", cell)
        if cell in level.landings and not tile.teleport:
            yield Mark("portal", cell, label=label)
        used_from = {
            key: bisect_left(states, True, key=partial(game.is_used, cell=cell, key=key))
            for key in ONE_TIME_KEYS
            if getattr(tile, key)
        }
        for first, end in pairwise([*sorted({0, *used_from.values()} - {len(states)}), FOREVER]):
            used = frozenset(key for key, frame in used_from.items() if frame <= first)
            for (kind, heading), since, until in spells(tile, used):
                if max(since, first) < min(until, end):
                    shown = "" if kind in UNLABELLED else label
                    yield Mark(kind, cell, heading, shown, max(since, first), min(until, end))
    yield from _crates(game, set(cells), states)


def _crates(game: Game, cells: set[Cell], states: Sequence[State]) -> Iterator[Mark]:
    """Those that start on these cells, and all that move."""

    def mark(cell: Cell, since: int, until: int) -> Mark:
        kind: Kind = "placed_crate" if game.level.tile(cell).plate else "crate"
        return Mark(kind, cell, since=since, until=until)

    arrivals = dict.fromkeys(sorted(states[0].crates & cells), 0)
    for frame, (before, after) in enumerate(pairwise(states), 1):
        for cell in sorted(before.crates - after.crates):
            yield mark(cell, arrivals.pop(cell, 0), frame)
        arrivals |= dict.fromkeys(sorted(after.crates - before.crates), frame)
    yield from (mark(cell, since, FOREVER) for cell, since in arrivals.items())


def _looks(game: Game, tile: Tile, is_key: bool, used: frozenset[str], state: State) -> list[Look]:
    """What lies under the cell, and the one thing that it most is."""
    flags = state.flags
    beneath: list[tuple[object, Kind]] = [
        (is_safe(tile, flags), "lit"),
        (tile.slide is True, "ice"),
        (tile.bump, "bump"),
        (tile.hole, "filled" if "hole" in used else "hole"),
        (tile.plate, "plate"),
    ]
    is_locked = tile.toll or (tile.unlock and "unlock" not in used)
    is_shut = is_locked or not (are_met(tile.needs, flags) and game.has_items(state, tile.holds))
    is_door = tile.needs or tile.holds or tile.unlock or tile.toll
    belt = None if isinstance(tile.slide, bool) else tile.slide
    choices: list[tuple[object, Look]] = [
        (tile.goal, ("goal", None)),
        ("once" in used, ("crumbled", None)),
        (is_door and (is_shut or not tile.bump), ("door" if is_shut else "open", None)),
        (is_key, ("taken_key" if "pickup" in used else "key", None)),
        (tile.pickup, ("taken_item" if "pickup" in used else "item", None)),
        (tile.changes_flags, ("switch", None)),
        (tile.teleport, ("portal", None)),
        (tile.one_way, ("one_way", one_way(tile, flags))),
        (belt, ("conveyor", belt)),
        (tile.once, ("fragile", None)),
        (tile.no_turn, ("tile", None)),
    ]
    under: list[Look] = [(kind, None) for applies, kind in beneath if applies]
    return under + [look for applies, look in choices if applies][:1]
