"""A level being played, one frame an action: to its goal, or into its soft-lock."""

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import islice, pairwise

from statemaze.core.compass import Cell, Heading, ahead, heading_towards, spoken
from statemaze.core.scene import (
    FOREVER,
    MAX_FRAMES,
    MAX_MARKS,
    MAX_POINTS,
    MAX_POSES,
    Actor,
    GridScene,
    Kind,
    Mark,
    Story,
    Stroke,
    counted,
    sample,
)
from statemaze.levels import report
from statemaze.levels.engine.audit import Audit
from statemaze.levels.engine.solver import cells_reached
from statemaze.levels.level import Level
from statemaze.levels.patrols import Track
from statemaze.levels.rules import Action, Game, Solution, State, holds, is_safe, one_way
from statemaze.levels.tiles import Tile

MAX_PATROLS = 2000
TERRAIN: Mapping[str, Kind] = {"#": "wall", "r": "reached", "$": "dearer"}
LEGEND: Mapping[Kind, str] = {
    "player": "player",
    "start": "start",
    "goal": "goal",
    "trail": "route",
    "alarm": "stuck here",
    "patrol": "patrol",
    "key": "key",
    "taken_key": "key, taken",
    "item": "item",
    "taken_item": "item, taken",
    "door": "door, shut",
    "open": "door, open",
    "switch": "switch",
    "one_way": "one way",
    "conveyor": "conveyor",
    "ice": "ice",
    "fragile": "crumbles",
    "hole": "crumbled",
    "portal": "teleport",
    "lit": "safe",
    "tile": "no turning",
    "dearer": "costs more",
    "wall": "wall",
    "reached": "can be reached",
}

Look = tuple[Kind, Heading | None]


def scene(level: Level, result: Solution | Audit | None) -> GridScene:
    """An audit is drawn as its soft-lock, or else as its solution."""
    reached: Sequence[Cell] = ()
    actions: Sequence[Action] = ()
    solution = result.solution if isinstance(result, Audit) else result
    lock = result.stuck if isinstance(result, Audit) and solution else None
    if lock:
        actions, summary = lock.actions, f"Soft-lock: {report.lock_in_words(level, lock)}."
    elif solution:
        actions = solution.actions
        summary = f"Won in {counted(len(actions), 'move')}, at a cost of {solution.answer:,}."
    else:
        reached, summary = cells_reached(level), "No route: the level cannot be won."

    game = Game(level)
    cells = [state.cell for state, _ in game.replay(actions)]
    special, notes = _special_cells(level, cells)
    patrols = [(track, start) for track in level.tracks for start in sorted(track.starts)]
    if len(patrols) > MAX_PATROLS:
        notes.append(f"Sampled: {MAX_PATROLS:,} of the {len(patrols):,} patrols are shown.")
        patrols = [patrols[index] for index in sample(len(patrols), MAX_PATROLS)]
    most = min(MAX_FRAMES, MAX_POSES // (len(patrols) + 1))
    while True:  # a switch that changes many cells many times needs fewer frames
        ticks = sample(len(cells), max(most, 2))
        states, captions = _played(game, actions, ticks)
        marks = list(islice(_marks(game, special, states), 2 * MAX_MARKS + 1))
        if len(marks) <= 2 * MAX_MARKS or len(ticks) <= 2:
            break
        most = len(ticks) // 4
    if len(ticks) < len(cells):
        notes.append(f"Sampled: {len(ticks) - 1:,} of the {len(actions):,} moves are shown.")
    captions[-1] += f" {summary}"
    if lock:
        marks.append(Mark("alarm", cells[-1], since=len(ticks) - 1))

    actors = [_patrol(track, start, ticks) for track, start in patrols]
    actors.append(Actor("player", [(state.cell, state.heading) for state in states]))
    title = level.name or f"Level, {level.width:,} × {level.height:,}"
    story = Story(title[:200], summary, captions, LEGEND, notes)
    trail = list(_trail(cells, actions, ticks))
    return GridScene(story, _rows(level, reached), TERRAIN, marks, trail, actors)


def _rows(level: Level, reached: Sequence[Cell]) -> list[str]:
    symbols = {name: "#" if t.wall else "$" if t.cost else "." for name, t in level.tiles.items()}
    rows = [[symbols[name] for name in row] for row in level.rows]
    for row, column in reached:
        rows[row][column] = "r"
    return ["".join(row).ljust(level.width, "#") for row in rows]


def _special_cells(level: Level, route: Sequence[Cell]) -> tuple[list[Cell], list[str]]:
    cells = list(dict.fromkeys([level.start, *level.cells_where(lambda tile: not tile.wall)]))
    if len(cells) <= MAX_MARKS // 2:
        return cells, []
    on_route = set(route)
    cells.sort(key=lambda cell: (cell not in (route[0], route[-1]), cell not in on_route))
    note = f"Sampled: {MAX_MARKS // 2:,} of the {len(cells):,} special tiles are shown."
    return cells[: MAX_MARKS // 2], [note]


def _played(
    game: Game, actions: Sequence[Action], ticks: list[int]
) -> tuple[list[State], list[str]]:
    states, captions = [game.start], [f"Starts at {spoken(game.start.cell)}."]
    shown = set(ticks)
    for tick, ((before, _), (after, cost)) in enumerate(pairwise(game.replay(actions)), 1):
        if tick in shown:
            action = actions[tick - 1]
            went = "waited" if action == "wait" else f"went {action} to {spoken(after.cell)}"
            done = ", ".join([went, *report.events(game, before, action, after)])
            states.append(after)
            captions.append(f"Move {tick:,}: {done[:300]}. Cost so far: {cost:,}.")
    return states, captions


def _marks(game: Game, cells: Sequence[Cell], states: Sequence[State]) -> Iterator[Mark]:
    level = game.level
    landings = set(level.teleports.values())
    keys = {tile.unlock for tile in level.tiles.values() if tile.unlock}
    flips = defaultdict(list)  # by flag: the frames in which it changes
    for frame, (before, after) in enumerate(pairwise(states), 1):
        for flag in before.flags ^ after.flags:
            flips[flag].append(frame)

    @cache
    def spells(tile: Tile, was_entered: bool) -> list[tuple[Look, int, int]]:
        """Each look that the flags give a tile, with the frames at which it begins and ends."""
        found, since = [], dict[Look, int]()
        for frame in sorted({0}.union(*(flips[flag] for flag in tile.flags_read))):
            looks = _looks(tile, tile.pickup in keys, was_entered, states[frame].flags)
            found += [(look, since.pop(look), frame) for look in list(since) if look not in looks]
            since = dict.fromkeys(looks, frame) | since
        return found + [(look, frame, FOREVER) for look, frame in since.items()]

    for cell in cells:
        tile, name = level.tile(cell), level.name_at(cell)
        label = name if len(name) == 1 and name not in ".^>v<" else ""
        if cell == level.start:
            yield Mark("start", cell)
        if cell in landings and not tile.teleport:
            yield Mark("portal", cell, label=label)
        entry = bisect_left(states, True, key=partial(game.was_entered, cell=cell))
        entry = entry if entry < len(states) else FOREVER
        for was_entered, first, end in (False, 0, entry), (True, entry, FOREVER):
            for (kind, heading), since, until in spells(tile, was_entered):
                if max(since, first) < min(until, end):
                    shown = "" if kind in ("ice", "lit", "tile", "hole") else label
                    yield Mark(kind, cell, heading, shown, max(since, first), min(until, end))


def _looks(tile: Tile, is_key: bool, was_entered: bool, flags: frozenset[str]) -> list[Look]:
    """What lies under the cell, and the one thing that it most is."""
    under: list[Look] = [("lit", None)] if is_safe(tile, flags) else []
    under += [("ice", None)] if tile.slide is True else []
    is_shut = tile.toll or (tile.unlock and not was_entered) or not holds(tile.needs, flags)
    belt = None if isinstance(tile.slide, bool) else tile.slide
    choices: list[tuple[object, Look]] = [
        (tile.goal, ("goal", None)),
        (tile.once and was_entered, ("hole", None)),
        (tile.needs or tile.unlock or tile.toll, ("door" if is_shut else "open", None)),
        (is_key, ("taken_key" if was_entered else "key", None)),
        (tile.pickup, ("taken_item" if was_entered else "item", None)),
        (tile.changes_flags, ("switch", None)),
        (tile.teleport, ("portal", None)),
        (tile.one_way, ("one_way", one_way(tile, flags))),
        (belt, ("conveyor", belt)),
        (tile.once, ("fragile", None)),
        (tile.no_turn, ("tile", None)),
    ]
    return under + [look for applies, look in choices if applies][:1]


def _patrol(track: Track, start: int, ticks: Sequence[int]) -> Actor:
    cells, poses = track.cells, []
    for tick in ticks:
        before, here, after = (cells[(start + tick + step) % len(cells)] for step in (-1, 0, 1))
        # It faces its next step; where it turns or wraps, the way that it came.
        steps = [(a, b) for a, b in ((here, after), (before, here)) if math.dist(a, b) == 1]
        poses.append((here, heading_towards(*steps[0]) if steps else None))
    return Actor("patrol", poses)


def _trail(cells: Sequence[Cell], actions: Sequence[Action], ticks: list[int]) -> Iterator[Stroke]:
    """The route by frame, broken at teleports."""
    stride = len(cells) // MAX_POINTS + 1
    for frame, (first, last) in enumerate(pairwise(ticks), 1):
        points = [cells[first]]
        for tick in range(first, last):
            action = actions[tick]
            if action != "wait" and (tick % stride == 0 or tick == last - 1):
                points.append(ahead(cells[tick], action))
                if points[-1] != cells[tick + 1] and stride == 1:
                    yield Stroke(points, frame)
                    points = [cells[tick + 1]]
        if len(points) > 1:
            yield Stroke(points, frame)
