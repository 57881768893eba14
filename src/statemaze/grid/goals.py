"""Where a search may end, and a consistent lower bound on the cost of getting there.

The bound is what the path and its turns would cost if every cell were open and as cheap as the
cheapest. On such ground a search goes straight to its goal. With more than nine goals, the grid is
cut into nine parts, and the bound uses only the box around the goals in each part.
"""

from __future__ import annotations

import math
from collections.abc import Sequence

from statemaze.grid import moves as tables
from statemaze.grid.terrain import CellSet, Terrain
from statemaze.kernels.buffers import zeros

FIRST = tables.FIRST
INFINITY = math.inf
BOXES = 9


class Goals:
    def __init__(self, terrain: Terrain, diagonal: bool) -> None:
        self.terrain = terrain
        # A diagonal move is this much shorter than two straight ones.
        self.shortcut = 2 - math.sqrt(2) if diagonal else 0.0
        size = terrain.height * terrain.stride
        self.by_rows, self.by_columns = CellSet(size), CellSet(size)
        self.boxes = zeros("i", 4 * BOXES)  # Each box is its top, bottom, left and right.
        self.places = zeros("i", BOXES)  # This is where each group of goals has its box in `boxes`.
        self.cells = zeros("q", 1)
        self.turns_left: Sequence[float]  # The search sets these two attributes, from its Moves.
        self.counts_turns = False

    def aim(self, cells: memoryview, turn_cost: float, is_guided: bool) -> bool:
        """Make the open ones of these cells the goals, and say whether there are any."""
        self.mark(False)
        self.cells, self.turn_cost = cells, turn_cost
        self.mark(True)
        self.are_points = len(cells) <= BOXES
        self.count, stride = 0, self.terrain.stride
        for group in range(BOXES):
            self.places[group] = -1
        for index in range(len(cells)):
            if self.by_rows.has(cells[index]):
                row, column = cells[index] // stride, cells[index] % stride
                ninth = 3 * row // self.terrain.height * 3 + 3 * column // stride
                self.enclose(row, column, index if self.are_points else ninth)
        is_any = self.count > 0
        self.count *= is_guided
        return is_any

    def mark(self, is_goal: bool) -> None:
        for index in range(len(self.cells)):
            cell = self.cells[index]
            if not is_goal or self.terrain.by_rows.has(cell):
                self.by_rows.put(cell, is_goal)
                self.by_columns.put(self.terrain.transposed(cell), is_goal)

    def enclose(self, row: int, column: int, group: int) -> None:
        box = self.places[group]
        if box < 0:
            box = self.places[group] = 4 * self.count
            self.boxes[box] = self.boxes[box + 1] = row
            self.boxes[box + 2] = self.boxes[box + 3] = column
            self.count += 1
        self.boxes[box] = min(self.boxes[box], row)
        self.boxes[box + 1] = max(self.boxes[box + 1], row)
        self.boxes[box + 2] = min(self.boxes[box + 2], column)
        self.boxes[box + 3] = max(self.boxes[box + 3], column)

    def bound(self, row: int, column: int, slot: int) -> float:
        """Return the lower bound from this cell and slot. For the slot FIRST it counts no turns."""
        least = INFINITY if self.count else 0.0
        for box in range(0, 4 * self.count, 4):
            down = min(max(row, self.boxes[box]), self.boxes[box + 1]) - row
            right = min(max(column, self.boxes[box + 2]), self.boxes[box + 3]) - column
            rows, columns = max(down, -down), max(right, -right)
            cost = self.terrain.cheapest * (rows + columns - self.shortcut * min(rows, columns))
            if slot != FIRST and self.counts_turns:
                bearing = 9 * side(down) + 3 * side(right) + side(rows - columns)
                cost += self.turn_cost * self.turns_left[8 * bearing + slot]
            least = min(least, cost)
        return least


def side(number: int) -> int:
    """Return 0 for a negative number, 1 for zero, and 2 for a positive one."""
    return (number >= 0) + (number > 0)
