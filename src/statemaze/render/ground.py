"""A grid's terrain at the size that a picture has room for."""

from typing import NamedTuple

import numpy as np

from statemaze.core.scene import TERRAIN, GridScene, Kind

SOLID = 4


class Ground(NamedTuple):
    scale: int  # The side of a square is this many cells.
    height: int
    width: int
    # This says how much of each square each kind covers, from 0 to SOLID.
    cover: dict[Kind, list[list[int]]]

    @property
    def notes(self) -> list[str]:
        if self.scale == 1:
            return []
        return [
            f"Scaled: a square stands for {self.scale:,} × {self.scale:,} cells, "
            "shaded by how many of them are walls."
        ]


def ground_of(scene: GridScene, most_rows: int, most_columns: int) -> Ground:
    height, width = len(scene.rows), len(scene.rows[0])
    scale = max(-(-height // most_rows), -(-width // most_columns))
    starts = np.arange(0, width, scale)
    cover: dict[Kind, list[list[int]]] = {kind: [] for kind in TERRAIN}
    for top in range(0, height, scale):
        band = "".join(scene.rows[top : top + scale]).encode()
        cells = np.frombuffer(band, np.uint8).reshape(-1, width)
        areas = len(cells) * np.diff(starts, append=width)
        for kind, symbols in TERRAIN.items():
            found = ((cells == each).sum(0, np.int32) for each in symbols.encode() if each in band)
            counts = np.add.reduceat(sum(found, np.zeros(width, np.int32)), starts)
            some = np.clip(np.rint(SOLID * counts / areas), 1, SOLID - 1)
            levels = np.where(counts == 0, 0, np.where(counts == areas, SOLID, some))
            cover[kind].append(levels.astype(int).tolist())
    present = {kind: rows for kind, rows in cover.items() if any(map(any, rows))}
    return Ground(scale, -(-height // scale), len(starts), present)
