"""Jump point search, for a grid whose open cells all cost the same, with no turn cost.

Many paths are equally short. The search follows only those that make their *leading* moves as early
as they can. Those are the diagonal moves, or with four directions the vertical ones. After any
other move, such a path turns only at the corner of a wall, so the search *jumps* to the next
corner, reading 62 cells at a time. A run of leading moves is a *sweep*, which jumps to both sides
at each step. Long jumps and sweeps are cut short and queued, so that a near goal is found without a
look at the whole grid.

Harabor and Grastien, "Online graph pruning for pathfinding on grid maps", 2011, and "Improving jump
point search", 2014.
"""

from __future__ import annotations

import math

import numpy as np
from numpy.typing import NDArray

from statemaze.grid import moves as tables
from statemaze.grid.best_first import BestFirst
from statemaze.grid.goals import Goals
from statemaze.grid.terrain import CellSet, Terrain
from statemaze.kernels import bits
from statemaze.kernels.buffers import zeros

FIRST = tables.FIRST
ROOT_TWO = math.sqrt(2)
INNER = 0x7FFFFFFFFFFFFFFE  # These are the bits of a word that have both their neighbours in it.
LONGEST_JUMP, LONGEST_SWEEP = 4 * 62, 16


class JumpPointSearch(BestFirst):
    def __init__(self, terrain: Terrain, goals: Goals, diagonal: bool, cut_corners: bool) -> None:
        BestFirst.__init__(self, terrain, goals, 0)
        self.diagonal, self.cut_corners = diagonal, cut_corners
        self.by_columns = self.terrain.open_by_columns() if diagonal else self.terrain.by_rows
        self.lengths = zeros("B", len(self.costs))

    def visit(self, cell: int) -> None:
        total = self.totals[cell]
        if total >= 0:
            self.totals[cell] = -total
            if self.goals.by_rows.has(cell):
                self.arrive(cell)
            else:
                self.expand(cell, total)

    def expand(self, cell: int, total: float) -> None:
        row = cell // self.stride
        column = cell - row * self.stride
        self.stand_at(total, row, column, FIRST)
        onward = 0xFF if self.diagonal else 0x55
        if self.slot_of(cell) != FIRST:
            move = self.came[cell]
            onward = 1 << move | self.turns_at(cell, move, 1) | self.turns_at(cell, move, -1)
        while onward:
            move = bits.lowest_bit(onward)
            onward &= onward - 1
            if self.is_leading(move):
                self.sweep(row, column, move, total)
            else:
                self.jump(row, column, move, total)

    def is_leading(self, move: int) -> bool:
        return move & 1 != 0 if self.diagonal else move & 2 == 0

    def turns_at(self, cell: int, move: int, side: int) -> int:
        """Return a bit for each move to this side that can follow `move` into the cell."""
        slight, square = 1 << (move + side & 7), 1 << (move + 2 * side & 7)
        if not self.is_leading(move):
            if self.cut_corners:
                return slight * self.is_wall(cell, move + 2 * side)
            return (slight * self.diagonal | square) * self.is_wall(cell, move + 3 * side)
        if self.cut_corners:
            return slight | square * self.is_wall(cell, move + 3 * side)
        return slight if self.diagonal else square

    def is_wall(self, cell: int, move: int) -> bool:
        return not window(self.terrain.by_rows, cell + self.steps[move & 7]) & 1

    def sweep(self, row: int, column: int, move: int, total: float) -> None:
        down, right, aside = self.downs[move], self.rights[move], 2 - self.diagonal
        cost = self.terrain.cheapest * (ROOT_TWO if self.diagonal else 1.0)
        cell = row * self.stride + column
        for steps in range(1, LONGEST_SWEEP + 1):
            if self.is_wall(cell, move) or (
                self.diagonal
                and not self.cut_corners
                and self.is_wall(cell, move - 1) | self.is_wall(cell, move + 1)
            ):
                break
            row, column, total = row + down, column + right, total + cost
            cell = row * self.stride + column
            if not self.improves(cell, total, move, 1):
                break
            if (
                steps == LONGEST_SWEEP
                or window(self.goals.by_rows, cell) & 1
                or (
                    self.cut_corners and self.is_wall(cell, move - 3) | self.is_wall(cell, move + 3)
                )
            ):
                self.queue(cell, total, row, column, FIRST)
                break
            self.jump(row, column, move - aside & 7, total)
            self.jump(row, column, move + aside & 7, total)

    def jump(self, row: int, column: int, move: int, total: float) -> None:
        down, right, height = self.downs[move], self.rights[move], self.terrain.height
        if right:
            place = row * self.stride + column
            length = self.scan(self.terrain.by_rows, self.goals.by_rows, place, self.stride, right)
        else:
            place = column * height + row
            length = self.scan(self.by_columns, self.goals.by_columns, place, height, down)
        if length:
            row, column = row + length * down, column + length * right
            cell, total = row * self.stride + column, total + length * self.terrain.cheapest
            if self.improves(cell, total, move, length):
                self.queue(cell, total, row, column, FIRST)

    def scan(self, opens: CellSet, goals: CellSet, place: int, pitch: int, way: int) -> int:
        """Return the distance along a line to a corner or a goal, or 0 if a wall comes first.

        `pitch` is the length of a line, and `way` is 1 or -1.
        """
        for passed in range(0, LONGEST_JUMP, 62):
            first = place + passed if way > 0 else place - passed - 63
            line = window(opens, first)
            stops = ~line | window(goals, first)
            stops |= self.corners(window(opens, first - pitch), way)
            stops |= self.corners(window(opens, first + pitch), way)
            stops &= INNER
            if stops:
                bit = bits.lowest_bit(stops) if way > 0 else bits.highest_bit(stops)
                return (passed + (bit if way > 0 else 63 - bit)) * (line >> bit & 1)
        return LONGEST_JUMP

    def corners(self, beside: int, way: int) -> int:
        """Return a bit for each place where a path can turn round a wall in the line beside it."""
        if self.cut_corners:
            return ~beside & (beside >> 1 if way > 0 else beside << 1)
        return beside & ~(beside << 1 if way > 0 else beside >> 1)

    def improves(self, cell: int, total: float, move: int, length: int) -> bool:
        if total >= self.totals[cell] or total > self.limit:
            return False
        self.record(cell, total, move)
        self.lengths[cell] = length
        return True

    def run_length(self, cell: int) -> int:
        return self.lengths[cell]

    def trace(self) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """Trace the path, and add up its cost move by move, to round as the other searches do."""
        path = BestFirst.trace(self)
        cells, total = path[0], 0.0
        for at in range(1, len(cells)):
            is_diagonal = cells[at, 0] != cells[at - 1, 0] and cells[at, 1] != cells[at - 1, 1]
            total += self.terrain.cheapest * (ROOT_TWO if is_diagonal else 1.0)
        self.least = total
        return path


def window(cells: CellSet, first: int) -> int:
    """Return the bits of the 64 cells that begin with `first`."""
    word = (first >> 6) + 1
    return bits.funnel(cells.words[word], cells.words[word + 1], first)
