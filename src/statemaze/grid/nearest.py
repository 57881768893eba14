"""Finds which of many cells are nearest to any of many goals, by straight-line distance.

Along one row, the squared distance to a column's nearest goal is a parabola, and the distance to
all the goals is the lower envelope of those. O(cells + rows of cells × columns of goals).

Meijster, Roerdink and Hesselink, "A general algorithm for computing distance transforms in linear
time", 2000.
"""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from statemaze.kernels.buffers import zeros


def nearest_cells(
    cells: NDArray[np.int64], goals: NDArray[np.int64], stride: int
) -> NDArray[np.int64]:
    """Return those of the cells that are nearest to a goal. `cells` must be sorted."""
    return cells.take(Envelope(goals, stride).nearest(cells.data))


class Envelope:
    def __init__(self, goals: NDArray[np.int64], stride: int) -> None:
        self.stride = stride
        columns, rows = np.divmod(np.sort(goals % stride << 32 | goals // stride), 1 << 32)
        self.rows, self.columns = rows.data, columns.data
        # For each column that has goals, this is the one that was nearest to the previous row.
        self.cursors = np.flatnonzero(np.diff(columns, prepend=-1)).data
        # Each piece of the envelope has a goal, and a column at which it begins.
        self.owners, self.firsts = zeros("q", len(self.cursors)), zeros("q", len(self.cursors))

    def nearest(self, cells: memoryview) -> list[int]:
        """Return the indexes in `cells` of the nearest ones."""
        places: list[int] = []
        row, least, piece, pieces = -1, -1, 0, 0
        for place in range(len(cells)):
            if cells[place] >= (row + 1) * self.stride:
                row = cells[place] // self.stride
                piece, pieces = 0, self.lay(row)
            column = cells[place] - row * self.stride
            while piece + 1 < pieces and self.firsts[piece + 1] <= column:
                piece += 1
            square = self.square(self.owners[piece], row, column)
            if square < least or least < 0:
                least = square
                places.clear()
            if square == least:
                places.append(place)
        return places

    def lay(self, row: int) -> int:
        """Find this row's envelope, and give the number of its pieces."""
        pieces = 0
        for index in range(len(self.cursors)):
            goal = self.cursors[index]
            while (
                goal + 1 < len(self.rows)
                and self.columns[goal + 1] == self.columns[goal]
                and self.rows[goal] + self.rows[goal + 1] <= 2 * row
            ):
                goal += 1
            self.cursors[index], first = goal, 0
            while pieces:
                rival, begun = self.owners[pieces - 1], self.firsts[pieces - 1]
                if self.square(rival, row, begun) <= self.square(goal, row, begun):
                    lead = self.square(goal, row, 0) - self.square(rival, row, 0)
                    first = lead // (2 * (self.columns[goal] - self.columns[rival])) + 1
                    break
                pieces -= 1
            if first < self.stride:
                self.owners[pieces], self.firsts[pieces] = goal, first
                pieces += 1
        return pieces

    def square(self, goal: int, row: int, column: int) -> int:
        down, right = self.rows[goal] - row, self.columns[goal] - column
        return down * down + right * right
