"""Works out what changes from frame to frame: how each special cell looks, and what is held."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import islice, pairwise
from typing import TypeVar

from statemaze.core.compass import Cell, Heading
from statemaze.core.scene import FOREVER, Kind, Mark, Sprite, Toggles
from statemaze.core.words import shortened
from statemaze.levels.picture.sprites import Sprites
from statemaze.levels.report.names import tag
from statemaze.levels.rules import ONE_TIME_KEYS, Game, State, are_met, is_safe, one_way
from statemaze.levels.tiles import Tile

UNLABELLED = ("ice", "lit", "no_turn", "crumbled", "bump", "plate", "hole", "filled")
OTHER_LOOKS: Mapping[Kind, Kind] = {
    "door": "open",
    "key": "taken_key",
    "item": "taken_item",
    "switch": "switch_off",
    "shelter": "shelter_off",
}
REMARKS: Mapping[Kind, str] = {
    "door": " (closed)",
    "open": " (open)",
    **dict.fromkeys(["taken_key", "taken_item"], " (taken)"),
    **dict.fromkeys(["switch", "shelter"], " (now on)"),
    **dict.fromkeys(["switch_off", "shelter_off"], " (now off)"),
}

MAX_LISTED = 400  # The status lists at most this many items, and as many flags.

T = TypeVar("T")
Appearance = tuple[Kind, Heading | None, Sprite | None]


def marks_of(
    game: Game, sprites: Sprites, cells: Iterable[Cell], states: Sequence[State]
) -> Iterator[Mark]:
    """Yield the marks of these cells, except for crates."""
    level = game.level
    flips = toggles_of(state.flags for state in states)
    trades = set[int]().union(*toggles_of(state.items for state in states).values())

    @cache
    def spells(
        tile: Tile, sprite: Sprite | None, used: frozenset[str]
    ) -> list[tuple[Appearance, int, int]]:
        """List each look that play gives a tile, with the frames in which it begins and ends."""
        found, since = [], dict[Appearance, int]()
        changes = {0, *(trades if tile.holds or tile.toll else ())}
        flags = *tile.flags_read, *tile.flags_changed
        for frame in sorted(changes.union(*(flips[flag] for flag in flags))):
            looks = _looks_beneath(sprites, tile, sprite, used, states[frame])
            looks += [_look(game, tile, sprite, used, states[frame])] if sprite else []
            found += [(look, since.pop(look), frame) for look in list(since) if look not in looks]
            since = dict.fromkeys(looks, frame) | since
        return found + [(look, frame, FOREVER) for look, frame in since.items()]

    for cell in cells:
        tile, name, top = level.tile(cell), level.name_at(cell), sprites.at(cell)
        label = name if len(name) == 1 and name not in ".^>v<" else ""
        if cell == level.start:
            yield Mark("start", cell)
        used_from = {
            key: bisect_left(states, True, key=partial(game.is_used, cell=cell, key=key))
            for key in ONE_TIME_KEYS
            if getattr(tile, key)
        }
        for first, end in pairwise([*sorted({0, *used_from.values()} - {len(states)}), FOREVER]):
            used = frozenset(key for key, frame in used_from.items() if frame <= first)
            for (kind, heading, sprite), since, until in spells(tile, top, used):
                if (span := (max(since, first), min(until, end)))[0] < span[1]:
                    remark = shortened(REMARKS.get(kind, "") + tag(level, cell)) if sprite else ""
                    shown = "" if kind in UNLABELLED else label
                    yield Mark(kind, cell, heading, shown, *span, sprite, remark)


def crate_marks(game: Game, cells: Iterable[Cell], states: Sequence[State]) -> Iterator[Mark]:
    """Yield the marks of the crates that start on these cells, and of all that move."""

    def mark(cell: Cell, since: int, until: int) -> Mark:
        kind: Kind = "placed_crate" if game.level.tile(cell).plate else "crate"
        return Mark(kind, cell, since=since, until=until)

    arrivals = dict.fromkeys(sorted(states[0].crates.intersection(cells)), 0)
    for frame, (before, after) in enumerate(pairwise(states), 1):
        for cell in sorted(before.crates - after.crates):
            yield mark(cell, arrivals.pop(cell, 0), frame)
        arrivals |= dict.fromkeys(sorted(after.crates - before.crates), frame)
    yield from (mark(cell, since, FOREVER) for cell, since in arrivals.items())


def _looks_beneath(
    sprites: Sprites, tile: Tile, top: Sprite | None, used: frozenset[str], state: State
) -> list[Appearance]:
    beneath: list[tuple[object, Kind]] = [
        (is_safe(tile, state.flags), "lit"),
        (tile.slide is True, "ice"),
        (tile.bump, "bump"),
        (tile.hole, "filled" if "hole" in used else "hole"),
        (tile.goal and top and top.kind != "goal", "goal_frame"),
    ]
    looks: list[Appearance] = [(kind, None, None) for applies, kind in beneath if applies]
    return [*looks, ("plate", None, sprites.plate(tile.plate))] if tile.plate else looks


def _look(game: Game, tile: Tile, sprite: Sprite, used: frozenset[str], state: State) -> Appearance:
    kind, flags = sprite.kind, state.flags
    if "once" in used:
        return "crumbled", None, None
    match kind:
        case "one_way":
            return kind, one_way(tile, flags), sprite
        case "conveyor" if isinstance(tile.slide, str):
            return kind, tile.slide, sprite
        case "door":
            is_locked = tile.unlock and "unlock" not in used
            is_locked = is_locked or (tile.toll and not game.has_items(state, {tile.toll: 1}))
            is_met = are_met(tile.needs, flags) and game.has_items(state, tile.holds)
            looks_other = is_met and not is_locked
        case "key" | "item":
            looks_other = "pickup" in used if tile.pickup else are_met(tile.sets, flags)
        case "switch":
            looks_other = tile.flags_changed[0] not in flags
        case "shelter":
            looks_other = not is_safe(tile, flags)
        case _:
            looks_other = False
    return OTHER_LOOKS[kind] if looks_other else kind, None, sprite


def status_of(sprites: Sprites, states: Sequence[State]) -> dict[str, dict[Sprite, Toggles]]:
    status: dict[str, dict[Sprite, Toggles]] = {}
    if items := set(islice(sprites.tags.items, MAX_LISTED)):
        held = sorted(toggles_of(state.items for state in states).items())
        status["Items held"] = {
            sprites.item(*each): when for each, when in held if each[0] in items
        }
    if flags := set(islice(sprites.tags.flags, MAX_LISTED)):
        on = sorted(toggles_of(state.flags for state in states).items())
        status["Flags on"] = {sprites.flag(flag): when for flag, when in on if flag in flags}
    return status


def toggles_of(sets: Iterable[frozenset[T]]) -> defaultdict[T, list[int]]:
    """Given a set for each frame, list the frames in which each member appears or disappears."""
    toggles = defaultdict(list)
    for frame, (before, after) in enumerate(pairwise([frozenset[T](), *sets])):
        for member in () if before is after else before ^ after:
            toggles[member].append(frame)
    return toggles
