"""Chooses each cell's sprite: its icon, its words in the legend, and the tags that it wears."""

from collections.abc import Iterator, Mapping, Sequence

from statemaze.core.compass import Cell
from statemaze.core.scene import Kind, Sprite, Tag
from statemaze.core.words import in_a_list, shortened
from statemaze.levels.level import Level
from statemaze.levels.picture.tags import Tags
from statemaze.levels.report.names import amount, condition_in_words
from statemaze.levels.tiles import Counts, Tile

MAX_TAGS = 30  # One sprite wears at most this many tags.
LEGEND: Mapping[Kind, str] = {
    "player": "player",
    "start": "start",
    "goal": "goal",
    "goal_frame": "also a goal",
    "trail": "route",
    "alarm": "stuck here",
    "patrol": "patrol",
    "key": "key",
    "taken_key": "key, taken",
    "item": "item",
    "taken_item": "item, taken",
    "switch": "switch, on",
    "switch_off": "switch, off",
    "plate": "plate",
    "door": "door, closed",
    "open": "door, open",
    "toll": "toll",
    "shelter": "safe place, on",
    "shelter_off": "safe place, off",
    "one_way": "one way",
    "conveyor": "conveyor",
    "ice": "ice",
    "fragile": "crumbles",
    "crumbled": "crumbled",
    "bump": "acts when bumped",
    "crate": "crate",
    "placed_crate": "crate on a plate",
    "hole": "hole",
    "filled": "hole, filled",
    "portal": "teleport",
    "lit": "safe",
    "no_turn": "no turning",
    "wall": "wall",
    "reached": "can be reached",
}


class Sprites:
    def __init__(self, level: Level) -> None:
        self.level, self.tags = level, Tags(level)

    def at(self, cell: Cell) -> Sprite | None:
        """Return a cell's sprite, with its first role's icon and the words of all its roles."""
        roles = list(self._roles(cell))
        if not roles:
            return self._goal() if self.level.tile(cell).goal else None
        words = shortened("; ".join(role.words for role in roles).replace("; switch, ", "; "))
        tags = dict.fromkeys(tag for role in roles for tag in role.tags)
        return Sprite(roles[0].kind, words, tuple(tags)[:MAX_TAGS])

    def plate(self, flag: str) -> Sprite | None:
        tag = self.tags.flags.get(flag)
        return tag and Sprite("plate", shortened(f"plate, turns {tag.name} on"), (tag,))

    def item(self, item: str, count: int = 1) -> Sprite:
        tag = self.tags.items[item]
        words = tag.name if count == 1 else f"{count:,} × {tag.name}"
        return Sprite("key" if item in self.tags.key_items else "item", shortened(words), (tag,))

    def flag(self, flag: str) -> Sprite:
        kind: Kind = "plate" if flag in self.level.plates else "switch"
        tag = self.tags.flags[flag]
        return Sprite(
            "key" if flag in self.tags.aliases.key_flags else kind, shortened(tag.name), (tag,)
        )

    def to_win(self) -> list[str]:
        rules = self.level.rules
        wanted, _ = self._wanted(rules.goal_needs, rules.goal_holds)
        place = "must reach a goal, and " * bool(self.level.goals)
        return [shortened(f"To win, the player {place}needs {wanted}.", 400)] if wanted else []

    def _goal(self) -> Sprite:
        wanted, tags = self._wanted(self.level.rules.goal_needs, self.level.rules.goal_holds)
        words = shortened(f"goal, needs {wanted}") if wanted else "goal"
        # The goal's icon has room for only two tags.
        return Sprite("goal", words, tags if len(tags) <= 2 else ())

    def _roles(self, cell: Cell) -> Iterator[Sprite]:
        tile, tags = self.level.tile(cell), self.tags
        door = self._door(tile)
        if door and not tile.bump:
            yield door
        if tile.pickup:
            item = self.item(tile.pickup)
            yield item._replace(words=f"gives the {item.words}") if door and not tile.bump else item
        if tile.changes_flags:
            yield self._switch(tile)
        # A locked tile that the player bumps is like a chest, and should show what it gives. The
        # first role decides the icon, so the lock comes after the item and the switch.
        if door and tile.bump:
            yield door
        if tag := tags.teleports.get(cell):
            yield Sprite("portal", f"teleport {tag.badge}", (tag,))
        if (end := tags.landings.get(cell, tag)) and end != tag:
            yield Sprite("portal", f"far end of teleport {end.badge}", (end,))
        if tile.one_way:
            flags = tags.of_flags(tile.reversed_by)
            cause = f", reversed by {in_a_list([flag.name for flag in flags])}" * bool(flags)
            yield Sprite("one_way", LEGEND["one_way"] + cause, tuple(flags))
        if tile.safe:
            wanted, flags_read = self._wanted(tile.safe, {})
            yield Sprite("shelter", f"safe with {wanted}", flags_read)
        floors: Mapping[Kind, bool] = {
            "conveyor": isinstance(tile.slide, str),
            "fragile": tile.once,
            "no_turn": tile.no_turn,
        }
        yield from (Sprite(kind, LEGEND[kind]) for kind, applies in floors.items() if applies)

    def _door(self, tile: Tile) -> Sprite | None:
        prices = {"": tile.unlock, " each time": tile.toll}
        taken = {when: self.tags.items[item] for when, item in prices.items() if item}
        wanted, tags = self._wanted(tile.needs, tile.holds)
        rules = [f"takes the {tag.name}{when}" for when, tag in taken.items()]
        rules += [f"needs {wanted}"] * bool(wanted)
        kind: Kind = "toll" if tile.toll and len(rules) == 1 else "door"
        noun = "a bump " if tile.bump else f"{kind}, "
        return Sprite(kind, noun + " and ".join(rules), (*taken.values(), *tags)) if rules else None

    def _switch(self, tile: Tile) -> Sprite:
        changes = {"on": tile.sets, "off": tile.clears, "on or off": tile.toggles}
        tags = tuple(self.tags.of_flags(tile.flags_changed))
        if all(flag in self.tags.aliases.key_flags for flag in tile.flags_changed):
            return Sprite("key", in_a_list([tag.name for tag in tags]), tags)
        effects = (
            f"{in_a_list([tag.name for tag in self.tags.of_flags(flags)])} {end}"
            for end, flags in changes.items()
            if flags
        )
        return Sprite("switch", f"switch, turns {', and '.join(effects)}", tags)

    def _wanted(self, conditions: Sequence[str], counts: Counts) -> tuple[str, tuple[Tag, ...]]:
        level, tags = self.level, self.tags
        words = [condition_in_words(level, each, tags.aliases) for each in conditions]
        words += [amount(n, item, tags.aliases) for item, n in level.demand(counts).items()]
        return in_a_list(words), (
            *tags.of_flags(conditions),
            *(tags.items[item] for item in counts),
        )
