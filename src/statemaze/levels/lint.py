"""What is legal in a level, but unlikely to be meant."""

from collections.abc import Iterator

from statemaze.core.compass import spoken
from statemaze.core.errors import ValuePath, quote, suggestion
from statemaze.levels.level import Level
from statemaze.levels.tiles import ASKS_FOR_ITEMS, FLOOR, READS_FLAGS


def lint(level: Level) -> Iterator[tuple[ValuePath, str]]:
    """Yield each warning, after the path of the value that causes it."""
    rules = level.rules
    used = {name: level.tiles[name] for name in level.places}
    raised = {*rules.flags, *level.plates}
    raised.update(flag for tile in used.values() for flag in (*tile.sets, *tile.toggles))
    given = {tile.pickup for tile in used.values()} | set(rules.items)
    readers: list[tuple[ValuePath, str]]
    readers = [(("rules", "goal_needs"), condition) for condition in rules.goal_needs]
    askers: list[tuple[ValuePath, str]]
    askers = [(("rules", "goal_holds"), item) for item in rules.goal_holds]
    for name, tile in used.items():
        readers += [(("tiles", name, key), flag) for key, flag in tile.names(READS_FLAGS)]
        askers += [(("tiles", name, key), item) for key, item in tile.names(ASKS_FOR_ITEMS)]
        if tile.reversed_by and not tile.one_way:
            yield ("tiles", name, "reversed_by"), "reversed_by does nothing without one_way"
        if tile.edge != FLOOR.edge and not tile.patrol:
            yield ("tiles", name, "edge"), "edge does nothing without patrol"
    for path, item in askers:
        if item not in given:
            yield path, f"the item {quote(item)} is needed and never given"
    for path, condition in readers:
        if (flag := condition.removeprefix("!")) not in raised:
            hint = f"; {suggestion(flag, sorted(raised))}" if raised else ""
            if flag in given:
                hint = "; it is an item, which unlock, toll or holds can ask for"
            yield path, f"the flag {quote(flag)} is needed and never set{hint}"
    for index, cells in enumerate(level.patrols):
        if wall := next((cell for cell in cells if level.tile(cell).is_solid), None):
            yield ("patrols", index), f"patrol {index + 1} enters a wall at {spoken(wall)}"
