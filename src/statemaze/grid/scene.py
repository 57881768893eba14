"""A path over its grid, one frame a straight segment."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import ArrayLike

from statemaze.core.compass import Cell, checked_cell, spoken
from statemaze.core.scene import (
    MAX_FRAMES,
    Actor,
    GridScene,
    Kind,
    Mark,
    Story,
    counted,
    sample,
    trail_through,
)
from statemaze.grid.arrays import checked_grid, checked_start, open_cells
from statemaze.grid.router import CellLike, Route, Router

TERRAIN: Mapping[str, Kind] = {
    "#": "wall",
    "r": "reached",
    "1": "dear",
    "2": "dearer",
    "3": "dearest",
}
LEGEND: Mapping[Kind, str] = {
    "start": "start",
    "goal": "goal",
    "trail": "path",
    "wall": "wall",
    "reached": "can be reached",
}


def scene(grid: ArrayLike, path: Route | None, start: CellLike | None) -> GridScene:
    array = checked_grid(grid)
    is_open = open_cells(array)
    symbols = np.full(array.shape, ord("#"), np.uint8)
    costs = array[is_open].astype(float)
    legend = dict(LEGEND)
    if costs.size:
        spread = (costs - costs.min()) / (np.ptp(costs) or 1)
        symbols[is_open] = ord("0") + (shades := np.ceil(3 * spread))
        for shade in range(1, 4):
            dearest = costs.max(where=shades == shade, initial=0)
            legend[TERRAIN[str(shade)]] = f"costs up to {dearest:.4g}"
    title = f"Grid, {counted(array.shape[0], 'row')} × {counted(array.shape[1], 'column')}"
    marks = []
    if path is None and start is not None:
        marks.append(Mark("start", checked_start(start, is_open)))
        symbols[np.isfinite(Router(is_open).costs(start))] = ord("r")
    rows = [row.tobytes().decode() for row in symbols]
    if path is None:
        summary = "No route." if marks else f"{counted(costs.size, 'open cell')}; no path to show."
        return GridScene(Story(title, summary, [summary], legend), rows, TERRAIN, marks)

    checked_cell(path.corners.max(axis=0), "the path's far corner", *array.shape)
    corners: list[Cell] = [(row, column) for row, column in path.corners.tolist()]
    frames = sample(len(corners), MAX_FRAMES)
    cost = f"{path.cost:,.0f}" if 1e5 <= path.cost < 1e15 else f"{path.cost:,.6g}"
    summary = f"The path costs {cost}, with {counted(path.turns, 'turn')}."
    captions = [
        f"{'Turns' if index else 'Starts'} at {spoken(corners[index])}." for index in frames
    ]
    captions[-1] = f"Arrives at {spoken(corners[-1])}. {summary}"
    notes = ["Sampled: a step spans several turns."] if len(frames) < len(corners) else []
    marks = [Mark("start", corners[0]), Mark("goal", corners[-1])]
    spark = Actor("spark", [(corners[index], None) for index in frames])
    story = Story(title, summary, captions, legend, notes)
    return GridScene(story, rows, TERRAIN, marks, trail_through(corners, frames), [spark])
