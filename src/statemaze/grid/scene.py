"""Makes a scene of paths on their grid.

A single path gets one frame for each straight segment. If there are several paths, each whole path
gets one frame.
"""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import ArrayLike

from statemaze.core.compass import Cell, checked_cell, spoken
from statemaze.core.scene import (
    COST_SHADES,
    FLOOR,
    MAX_FRAMES,
    MAX_MARKS,
    MAX_POINTS,
    REACHED,
    Actor,
    GridScene,
    Kind,
    Mark,
    Story,
    Stroke,
    sample,
    trail_through,
)
from statemaze.core.words import counted
from statemaze.grid.arrays import checked_grid, open_cells
from statemaze.grid.cells import Cells, open_ends
from statemaze.grid.path import Route
from statemaze.grid.router import Router

LEGEND: Mapping[Kind, str] = {
    "start": "start",
    "goal": "goal",
    "trail": "path",
    "wall": "wall",
    "reached": "can be reached",
}


def scene(grid: ArrayLike, paths: Sequence[Route | None], start: Cells | None) -> GridScene:
    array = checked_grid(grid)
    is_open = open_cells(array)
    symbols = np.full(array.shape, ord("#"), np.uint8)
    costs = array[is_open].astype(float)
    legend = dict(LEGEND)
    if costs.size:
        spread = (costs - costs.min()) / (np.ptp(costs) or 1)
        symbols[is_open] = FLOOR + (shades := np.ceil(len(COST_SHADES) * spread))
        for shade, kind in enumerate(COST_SHADES, 1):
            costliest = costs.max(where=shades == shade, initial=0)
            legend[kind] = f"costs up to {costliest:.4g}"
    title = f"Grid, {counted(array.shape[0], 'row')} × {counted(array.shape[1], 'column')}"
    marks = []
    if not any(paths) and start is not None:
        starts, _ = open_ends(start, [], is_open)
        marks = [Mark("start", (row, column)) for row, column in starts[:MAX_MARKS].tolist()]
        symbols[np.isfinite(Router(is_open).costs(starts))] += REACHED - FLOOR
    rows = [row.tobytes().decode() for row in symbols]
    summary = "No route." if marks else f"{counted(costs.size, 'open cell')}; no path to show."
    ground = GridScene(Story(title, summary, [summary], legend), rows, marks)
    found = {number: path for number, path in enumerate(paths) if path}
    for path in found.values():
        checked_cell(path.corners.max(axis=0), "the path's far corner", *array.shape)
    if not found:
        return ground
    return (
        _with_one(ground, found[0]) if len(paths) == 1 else _with_several(ground, found, len(paths))
    )


def _with_one(ground: GridScene, path: Route) -> GridScene:
    corners = _corners(path)
    frames = sample(len(corners), MAX_FRAMES)
    summary = f"The path {_account(path)}"
    captions = [
        f"{'Turns' if index else 'Starts'} at {spoken(corners[index])}." for index in frames
    ]
    captions[-1] = f"Arrives at {spoken(corners[-1])}."
    notes = ["Sampled: a step spans several turns."] if len(frames) < len(corners) else []
    story = ground.story._replace(summary=summary, captions=captions, notes=notes)
    spark = Actor("spark", [(corners[index], None) for index in frames])
    trail = trail_through(corners, frames)
    return ground._replace(story=story, marks=_ends(path, corners), trail=trail, actors=[spark])


def _with_several(ground: GridScene, found: Mapping[int, Route], count: int) -> GridScene:
    cost = _cost(sum(path.cost for path in found.values()))
    summary = f"{counted(len(found), 'path')}, at a cost of {cost} in all."
    if len(found) < count:
        summary += f" No route for {count - len(found):,} more."
    shown = list(found.items())[: MAX_MARKS // 2]
    stride = sum(len(path.corners) for _, path in shown) // MAX_POINTS + 1
    captions, marks, trail = ["The paths come one at a time."], [], []
    for index, (number, path) in enumerate(shown):
        corners = _corners(path)
        captions.append(f"Path {number + 1:,} {_account(path)}")
        marks += _ends(path, corners)
        trail.append(Stroke([*corners[:-1:stride], corners[-1]], index + 1, index))
    notes = [f"Only the first {len(shown):,} are drawn."] if len(shown) < len(found) else []
    story = ground.story._replace(summary=summary, captions=captions, notes=notes)
    return ground._replace(story=story, marks=marks, trail=trail)


def _corners(path: Route) -> list[Cell]:
    return [(row, column) for row, column in path.corners.tolist()]


def _ends(path: Route, corners: Sequence[Cell]) -> list[Mark]:
    start, goal = Mark("start", corners[0]), Mark("goal", corners[-1])
    return [start, goal] if path.reached else [start]


def _account(path: Route) -> str:
    short = "" if path.reached else " It ends as near to the goal as it can."
    return f"costs {_cost(path.cost)}, with {counted(path.turns, 'turn')}.{short}"


def _cost(cost: float) -> str:
    return f"{cost:,.0f}" if 1e5 <= cost < 1e15 else f"{cost:,.6g}"
