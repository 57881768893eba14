"""Splits a map into *stops*, where something may happen, and *regions* of plain floor. O(cells).

Within a region the player can walk from any cell to any other and back, and nothing changes. Every
move that changes a bitset ends on a stop, and so does every move that wins.
"""

from array import array
from collections.abc import Iterable

from statemaze.core.progress import report
from statemaze.kernels.buffers import zeros
from statemaze.kernels.throttle import Throttle
from statemaze.levels.engine.compile.crates import crate_reach
from statemaze.levels.engine.compile.tables import Tables
from statemaze.levels.tiles import STEERS

STOP = -1  # `region_of` holds this for a stop.


class Regions:
    """The stops and regions of a level. Regions are numbered from 1, and walls are region 0."""

    def __init__(self, tables: Tables, more_stops: Iterable[int] = ()) -> None:
        grid, level = tables.grid, tables.grid.level
        self.kinds, self.offsets = grid.kinds, grid.offsets
        # For each kind of cell, these say whether it is a stop, and whether its neighbours are.
        self.is_stop = array("i", tables.acts)
        self.has_stops_around = array("i", tables.bump)
        for kind, tile in enumerate(grid.tiles):
            self.is_stop[kind] |= tile.has(STEERS)
            self.has_stops_around[kind] |= bool(tile.slide) and level.is_won_anywhere
        self.region_of = zeros("i", grid.size)
        self.stops = array("i")
        ends = map(grid.index, (level.start, *level.landings))
        self.crate_cells = crate_reach(grid)
        for cell in *ends, *self.crate_cells, *more_stops:
            self.add_stop(cell)
        # For each region, these count its cells, the moves within it, and the stops beside it.
        self.areas, self.inner_moves, self.borders = [0], [0], [0]
        self.queue = zeros("i", grid.size)
        # For each stop, this is the last region that has counted it, so that none counts it twice.
        self.last_beside = zeros("i", grid.size)
        self.throttle = Throttle()
        self.split()

    def split(self) -> None:
        for cell in range(len(self.kinds)):
            if self.is_stop[self.kinds[cell]]:
                self.add_stop(cell)
            if self.has_stops_around[self.kinds[cell]]:
                for way in range(4):
                    self.add_stop(cell + self.offsets[way])
        for cell in range(len(self.kinds)):
            if self.kinds[cell] and not self.region_of[cell]:
                self.fill(cell, len(self.areas))

    def add_stop(self, cell: int) -> None:
        if self.kinds[cell] and not self.region_of[cell]:
            self.region_of[cell] = STOP
            self.stops.append(cell)

    def fill(self, seed: int, region: int) -> None:
        self.queue[0], self.region_of[seed] = seed, region
        done, size, moves, border = 0, 1, 0, 0
        while done < size:
            for way in range(4):
                onward = self.queue[done] + self.offsets[way]
                if self.region_of[onward] == STOP:
                    border += self.last_beside[onward] != region
                    self.last_beside[onward] = region
                elif self.kinds[onward]:
                    moves += 1
                    if not self.region_of[onward]:
                        self.queue[size], self.region_of[onward] = onward, region
                        size += 1
            done += 1
            if self.throttle.is_due(1):
                report("cells", self.throttle.steps)
        self.areas.append(size)
        self.inner_moves.append(moves)
        self.borders.append(border)
