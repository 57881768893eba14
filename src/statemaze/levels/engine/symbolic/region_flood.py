"""Breadth-first search within one region, for the walks of a witness. O(its cells)."""

from statemaze.core.progress import report
from statemaze.kernels.buffers import zeros
from statemaze.kernels.throttle import Throttle
from statemaze.levels.engine.compile.padded_grid import PaddedGrid
from statemaze.levels.engine.compile.regions import Regions


class RegionFlood:
    def __init__(self, grid: PaddedGrid, regions: Regions) -> None:
        self.region_of, self.offsets = regions.region_of, grid.offsets
        self.moves, self.queue = zeros("i", grid.size), zeros("i", grid.size)
        self.size = 0
        self.throttle = Throttle()

    def rim(self, seed: int) -> list[tuple[int, int]]:
        """List the cells of the seed's region that touch a stop, nearest to the seed first.

        Each entry is (distance from the seed, cell).
        """
        self.flood(seed, 0)
        found = []
        for place in range(self.size):
            cell, least = self.queue[place], 0
            for way in range(4):
                least = min(least, self.region_of[cell + self.offsets[way]])
            if least:
                found.append((self.moves[cell] - 1, cell))
        return found

    def ways(self, cell: int, end: int) -> list[int]:
        """Return the directions of a shortest walk, which goes straight on where it can."""
        self.flood(end, cell)
        ways, way = [], 0
        while cell != end:
            while self.moves[cell + self.offsets[way]] != self.moves[cell] - 1:
                way = (way + 1) & 3
            ways.append(way)
            cell += self.offsets[way]
        return ways

    def flood(self, seed: int, last: int) -> None:
        """Put each cell's distance plus one in `moves`.

        Stop at the cell `last`, unless that is 0.
        """
        for place in range(self.size):
            self.moves[self.queue[place]] = 0
        self.queue[0], self.moves[seed], self.size = seed, 1, 1
        done = 0
        while done < self.size and not self.moves[last]:
            cell = self.queue[done]
            done += 1
            for way in range(4):
                onward = cell + self.offsets[way]
                if not self.moves[onward] and self.region_of[onward] == self.region_of[seed]:
                    self.moves[onward], self.queue[self.size] = self.moves[cell] + 1, onward
                    self.size += 1
            if self.throttle.is_due(1):
                report("cells", done)
