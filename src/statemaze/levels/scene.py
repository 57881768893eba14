"""A level being played, one frame an action: to its goal, or into its soft-lock."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, pairwise

from statemaze.core.compass import Cell, ahead, heading_towards, spoken
from statemaze.core.scene import (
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
from statemaze.levels.engine.findings import Audit, Found
from statemaze.levels.engine.method import cells_reached
from statemaze.levels.level import Level
from statemaze.levels.marks import marks_of
from statemaze.levels.patrols import Track
from statemaze.levels.report.moves import events, lock_in_words
from statemaze.levels.rules import Action, Game, Solution, State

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
    "crumbled": "crumbled",
    "bump": "acts when bumped",
    "crate": "crate",
    "placed_crate": "crate on a plate",
    "plate": "plate",
    "hole": "hole",
    "filled": "hole, filled",
    "portal": "teleport",
    "lit": "safe",
    "tile": "no turning",
    "dearer": "costs more",
    "wall": "wall",
    "reached": "can be reached",
}


def scene(level: Level, result: Solution | Audit | None) -> GridScene:
    """An audit is drawn as its soft-lock, or else as its solution."""
    reached: Sequence[Cell] = ()
    actions: Sequence[Action] = ()
    solution = (result.found or result.solution) if isinstance(result, Audit) else result
    lock = result.stuck if isinstance(result, Audit) and solution else None
    game = Game(level)
    if lock:
        actions, summary = lock.actions, f"Soft-lock: {lock_in_words(game, lock)}."
    elif level.rules.open_ended:
        summary = "The level has no exit."
        if isinstance(result, Audit):
            summary += " Play can always get back to the start."
    elif solution:
        actions = solution.actions
        cost = (
            f"{solution.cost:,}, which may not be the least"
            if isinstance(solution, Found)
            else f"{solution.answer:,}"
        )
        summary = f"Won in {counted(len(actions), 'move')}, at a cost of {cost}."
    else:
        reached, summary = cells_reached(level) or (), "No route: the level cannot be won."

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
        marks = list(islice(marks_of(game, special, states), 2 * MAX_MARKS + 1))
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
    trail = list(_trail(level, cells, actions, ticks))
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
            if action != "wait" and game.level.tile(cell := ahead(before.cell, action)).bump:
                went = f"bumped {action} into {spoken(cell)}"
            done = ", ".join([went, *events(game, before, action, after)])
            states.append(after)
            captions.append(f"Move {tick:,}: {done[:300]}. Cost so far: {cost:,}.")
    return states, captions


def _patrol(track: Track, start: int, ticks: Sequence[int]) -> Actor:
    cells, poses = track.cells, []
    for tick in ticks:
        before, here, after = (cells[(start + tick + step) % len(cells)] for step in (-1, 0, 1))
        # It faces its next step; where it turns or wraps, the way that it came.
        steps = [(a, b) for a, b in ((here, after), (before, here)) if math.dist(a, b) == 1]
        poses.append((here, heading_towards(*steps[0]) if steps else None))
    return Actor("patrol", poses)


def _trail(
    level: Level, cells: Sequence[Cell], actions: Sequence[Action], ticks: list[int]
) -> Iterator[Stroke]:
    """The route by frame, broken at teleports."""
    stride = len(cells) // MAX_POINTS + 1
    for frame, (first, last) in enumerate(pairwise(ticks), 1):
        points = [cells[first]]
        for tick in range(first, last):
            action = actions[tick]
            if action == "wait" or level.tile(ahead(cells[tick], action)).bump:
                continue
            if tick % stride == 0 or tick == last - 1:
                points.append(ahead(cells[tick], action))
                if points[-1] != cells[tick + 1] and stride == 1:
                    yield Stroke(points, frame)
                    points = [cells[tick + 1]]
        if len(points) > 1:
            yield Stroke(points, frame)
