"""A grid as the searches read it: a float for each cell, and a bit for each that is open.

It has a border of walls, and a wall costs infinity. Cells are numbered row by row, border and all.
"""

from __future__ import annotations

import math
from array import array

from statemaze.kernels import bits
from statemaze.kernels.buffers import zeros

INFINITY = math.inf
ROUNDER = 2.0**52  # A float that is added to this loses its fraction.
# A wall's cost has the first of these added, and an open cell's the second. That avoids a branch.
SURCHARGES = array("d", [INFINITY, 0])


class CellSet:
    """A set of cells, in which cell c is bit c & 63 of word (c >> 6) + 1.

    The words at both ends are always empty, so 64 bits can be read from any cell without a check.
    """

    def __init__(self, cells: int) -> None:
        self.words = zeros("Q", (cells >> 6) + 3)

    def has(self, cell: int) -> bool:
        return self.words[(cell >> 6) + 1] >> (cell & 63) & 1 != 0

    def put(self, cell: int, is_in: bool) -> None:
        word, bit = (cell >> 6) + 1, bits.bit(cell & 63)
        self.words[word] = self.words[word] & ~bit | bit * is_in


class Terrain:
    """The cost of each cell of a grid, and the set of its open cells.

    `costs` must already include the border of walls. It is not copied, and is changed in place: a
    wall that is given as 0 becomes infinity.

    The open cells cost from `cheapest` to `costliest`. An update can only widen that range.
    """

    def __init__(self, costs: memoryview[float], stride: int) -> None:
        self.costs = costs
        self.stride = stride
        self.height = len(costs) // stride
        self.surcharges = SURCHARGES
        self.by_rows = CellSet(len(costs))
        self.by_columns: CellSet | None = None
        self.version = 0  # This rises whenever a wall may have been added or removed.
        self.survey()

    def survey(self) -> None:
        """Read every cell. `is_valid` then says that none is negative or NaN."""
        self.cheapest, self.costliest, self.is_whole, self.is_valid = INFINITY, 0.0, True, True
        for first in range(0, len(self.costs), 64):
            last = min(first + 64, len(self.costs))
            self.by_rows.words[(first >> 6) + 1] = self.read(first, last)
        self.version += 1
        if self.by_columns is not None:
            self.transpose(self.by_columns)

    def read(self, first: int, last: int) -> int:
        """Update the range of costs with up to 64 cells, and return a bit for each open one."""
        cheapest, costliest, is_whole, is_valid = self.cheapest, self.costliest, True, True
        infinity, rounder, word = INFINITY, ROUNDER, 0
        for cell in range(first, last):
            cost = self.costs[cell]
            is_valid &= cost >= 0
            is_whole &= cost + rounder - rounder == cost
            is_open = (cost > 0) & (cost < infinity)
            surcharge = self.surcharges[is_open]
            self.costs[cell] = cost + surcharge
            cheapest, costliest = min(cheapest, cost + surcharge), max(costliest, cost - surcharge)
            word |= bits.bit(cell - first) * is_open
        self.cheapest, self.costliest = cheapest, costliest
        self.is_whole &= is_whole
        self.is_valid &= is_valid
        return word

    def update(self, cells: memoryview, costs: memoryview[float]) -> None:
        """Give the cells their costs: one each, or one for all."""
        for index in range(len(cells)):
            cell = cells[index]
            self.costs[cell] = costs[min(index, len(costs) - 1)]
            is_open = self.read(cell, cell + 1) != 0
            self.version += is_open != self.by_rows.has(cell)
            self.by_rows.put(cell, is_open)
            if self.by_columns is not None:
                self.by_columns.put(self.transposed(cell), is_open)

    def has_wall(self, cells: memoryview) -> bool:
        walls = 0
        for index in range(len(cells)):
            walls += not self.by_rows.has(cells[index])
        return walls > 0

    def transposed(self, cell: int) -> int:
        """Return the cell's number if cells are numbered column by column."""
        return cell % self.stride * self.height + cell // self.stride

    def open_by_columns(self) -> CellSet:
        if self.by_columns is None:
            self.by_columns = CellSet(len(self.costs))
            self.transpose(self.by_columns)
        return self.by_columns

    def transpose(self, columns: CellSet) -> None:
        place = word = 0
        for column in range(self.stride):
            for row in range(self.height):
                cell = row * self.stride + column
                word |= (self.by_rows.words[(cell >> 6) + 1] >> (cell & 63) & 1) << (place & 63)
                place += 1
                if not place & 63:
                    columns.words[place >> 6], word = word, 0
        columns.words[(place >> 6) + 1] = word
