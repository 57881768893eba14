"""What is legal in a level, but unlikely to be meant."""

from collections.abc import Iterator, Sequence

from statemaze.core.compass import spoken
from statemaze.core.errors import ValuePath, quote, suggestion
from statemaze.levels.level import Level
from statemaze.levels.tiles import FLOOR


def lint(level: Level) -> Iterator[tuple[ValuePath, str]]:
    """Each warning, with the place of its cause."""
    rules = level.rules
    used = {name: level.tiles[name] for name in level.places}
    raised = {*rules.flags, *level.plates}
    raised.update(flag for tile in used.values() for flag in (*tile.sets, *tile.toggles))
    given = {tile.pickup for tile in used.values()} | set(rules.items)
    readers: list[tuple[ValuePath, Sequence[str] | None]]
    readers = [(("rules", "goal_needs"), rules.goal_needs)]
    askers: list[tuple[ValuePath, str | None]]
    askers = [(("rules", "goal_holds"), item) for item in rules.goal_holds]
    for name, tile in used.items():
        readers += [
            (("tiles", name, k), getattr(tile, k)) for k in ("needs", "safe", "reversed_by")
        ]
        askers += [(("tiles", name, key), getattr(tile, key)) for key in ("unlock", "toll")]
        askers += [(("tiles", name, "holds"), item) for item in tile.holds]
        if tile.reversed_by and not tile.one_way:
            yield ("tiles", name, "reversed_by"), "reversed_by does nothing without one_way"
        if tile.edge != FLOOR.edge and not tile.patrol:
            yield ("tiles", name, "edge"), "edge does nothing without patrol"
    for path, item in askers:
        if item and item not in given:
            yield path, f"the item {quote(item)} is needed and never given"
    for path, conditions in readers:
        for flag in (condition.removeprefix("!") for condition in conditions or ()):
            if flag not in raised:
                hint = f"; {suggestion(flag, sorted(raised))}" if raised else ""
                if flag in given:
                    hint = "; it is an item, which unlock, toll or holds can ask for"
                yield path, f"the flag {quote(flag)} is needed and never set{hint}"
    for index, cells in enumerate(level.patrols):
        if wall := next((cell for cell in cells if level.tile(cell).is_solid), None):
            yield ("patrols", index), f"patrol {index + 1} enters a wall at {spoken(wall)}"
