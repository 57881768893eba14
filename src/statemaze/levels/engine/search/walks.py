"""Finds the cheapest walks from a stop, over plain floor, into each next stop, and keeps them.

They are found by a flood. A *node* of the flood is a cell, together with the direction in which it
was entered if that can matter. A region with very many stops beside it would have more walks than
moves, so each of its cells counts as a stop.
"""

from array import array
from typing import NamedTuple

from statemaze.core.progress import report
from statemaze.kernels import bits
from statemaze.kernels.budget import Budget
from statemaze.kernels.buffers import item_bytes, zeros
from statemaze.kernels.radix_heap import RadixHeap
from statemaze.kernels.state_table import StateTable
from statemaze.kernels.throttle import Throttle
from statemaze.levels.engine.compile.regions import Regions
from statemaze.levels.engine.compile.stepper import Stepper
from statemaze.levels.engine.compile.tables import Tables

MOST_WALKS_PER_CELL = 16
SOURCE = -1  # This stands for the node before the first node of a walk.


def walked_regions(regions: Regions) -> list[bool]:
    """Say for each region whether walks cross it. If not, each of its cells counts as a stop."""
    sizes = zip(regions.areas, regions.borders, strict=True)
    return [0 < border * border <= MOST_WALKS_PER_CELL * area for area, border in sizes]


class WalkEstimate(NamedTuple):
    cells_flooded: int  # Finding all the walks visits this many cells.
    per_cell: float  # This is the number of walks for each cell that is not a wall.


def estimate_walks(tables: Tables, regions: Regions) -> WalkEstimate:
    flooded, walks = 0, 4 * len(regions.stops)
    for is_walked, area, border in zip(
        walked_regions(regions), regions.areas, regions.borders, strict=True
    ):
        flooded += is_walked * area * border
        walks += border * border * (4 if tables.rules.turn else 1) if is_walked else 4 * area
    return WalkEstimate(flooded, walks / (len(regions.stops) + sum(regions.areas)))


class Walks:
    def __init__(self, tables: Tables, regions: Regions, stepper: Stepper, budget: Budget) -> None:
        grid = tables.grid
        self.stepper, self.budget, self.size = stepper, budget, grid.size
        self.kinds, self.offsets, self.region_of = grid.kinds, grid.offsets, regions.region_of
        # This is indexed by the region plus one, since a stop's region is -1.
        self.is_walked = bytearray([False, *walked_regions(regions)])
        # For each kind of cell, this says whether the direction of entry matters.
        self.minds_way = array("i", tables.keeps_heading)
        for kind, tile in enumerate(grid.tiles):
            self.minds_way[kind] |= bool(tile.one_way or tile.teleport)
        self.has_one_cost = tables.has_one_cost
        # A source is a cell, a heading and the directions that may be taken from it. The walks of
        # each source stand one after another, each as the stop entered, the last direction, and the
        # cost.
        self.sources = StateTable(budget, is_sparse=True)
        self.first = zeros("i", 256)
        self.entered, self.way, self.cost = zeros("i", 1024), zeros("B", 1024), zeros("q", 1024)
        self.count = 0
        # These describe each node of the last flood. `queue` lists the nodes that were seen, and is
        # also the flood's queue if all moves cost the same.
        nodes = grid.size * (5 if any(self.minds_way) or grid.level.crates else 1)
        # `best` holds a node's cost plus one, or 0 if it has not been seen.
        self.best, self.before = zeros("Q", nodes), zeros("i", nodes)
        self.last_way, self.queue = zeros("B", nodes), zeros("i", nodes + 1)
        self.seen = 0
        self.bar_walls()
        self.heap, self.throttle = RadixHeap(budget), Throttle()

    def bar_walls(self) -> None:
        for cell in range(self.size):
            self.best[cell] = not self.kinds[cell]

    def source(self, cell: int, heading: int, ways: int) -> int:
        """Number a source, and find its walks if it is new.

        The walks of source s are those from first[s] up to first[s + 1].
        """
        known = self.sources.size
        source = self.sources.number(ways << 35 | heading << 32 | cell)
        if source == known:
            if self.has_one_cost and len(self.best) == self.size:
                self.flood_evenly(cell, heading, ways)
            else:
                self.flood(cell, heading, ways, SOURCE)
            for place in range(self.seen):
                if self.ends_walks(self.cell_of(self.queue[place])):
                    self.add(self.queue[place])
            if source + 1 == len(self.first):
                self.first = self.budget.grown("i", self.first, 2 * len(self.first))
            self.first[source + 1] = self.count
        return source

    def actions(self, cell: int, heading: int, ways: int, walk: int) -> list[int]:
        actions, node = [], self.node(self.entered[walk], self.way[walk])
        self.flood(cell, heading, ways, node)
        while node != SOURCE:
            actions.append(self.last_way[node])
            node = self.before[node]
        actions.reverse()
        return actions

    def begin_flood(self, cell: int, heading: int, ways: int) -> None:
        for place in range(self.seen):
            self.best[self.queue[place]] = 0
        self.seen = 0
        self.heap.clear()
        self.spread(SOURCE, cell, heading, ways, 1)

    def flood_evenly(self, cell: int, heading: int, ways: int) -> None:
        """Flood for the costs alone, with few branches.

        This serves where all moves cost the same, and the direction of entry never matters.
        """
        self.begin_flood(cell, heading, ways)
        done, seen, step = 0, self.seen, self.stepper.move_cost(0, 0, self.kinds[cell])
        while done < seen:
            cell = self.queue[done]
            done += 1
            if not self.ends_walks(cell):
                best = self.best[cell] + step
                for way in range(4):
                    self.queue[seen] = onward = cell + self.offsets[way]
                    is_new = not self.best[onward]
                    self.best[onward] += is_new * best
                    seen += is_new
        self.seen = seen
        if self.throttle.is_due(seen):
            report("cells", self.throttle.steps)

    def flood(self, cell: int, heading: int, ways: int, last: int) -> None:
        self.begin_flood(cell, heading, ways)
        done = 0
        while done < self.seen if self.has_one_cost else self.heap.size:
            node = self.queue[done] if self.has_one_cost else self.heap.pop()
            if node == last:
                break
            done += 1
            cell, best = self.cell_of(node), self.best[node]
            if not self.ends_walks(cell) and (self.has_one_cost or best <= self.heap.floor):
                self.spread(node, cell, self.last_way[node], self.ways_on(cell), best)
            if not done & 1023 and self.throttle.is_due(1024):
                report("cells", self.throttle.steps)

    def ways_on(self, cell: int) -> int:
        """Return the directions worth trying. With equal costs, those are to cells not yet seen."""
        ways = 0
        for way in range(4):
            ways |= (not self.best[cell + self.offsets[way]]) << way
        return ways if self.has_one_cost else 0b1111

    def spread(self, before: int, cell: int, heading: int, ways: int, best: int) -> None:
        while ways:
            self.relax(before, cell, heading, bits.lowest_bit(ways), best)
            ways &= ways - 1

    def relax(self, before: int, cell: int, heading: int, way: int, best: int) -> None:
        cell += self.offsets[way]
        if self.kinds[cell]:
            node = self.node(cell, way)
            best += self.stepper.move_cost(heading, way, self.kinds[cell])
            if not self.best[node] or best < self.best[node]:
                if not self.best[node]:
                    self.queue[self.seen] = node
                    self.seen += 1
                self.best[node], self.before[node], self.last_way[node] = best, before, way
                if not self.has_one_cost:
                    self.heap.push(best, node)

    def node(self, cell: int, way: int) -> int:
        if self.minds_way[self.kinds[cell]] or (self.stepper.has_crates and self.ends_walks(cell)):
            return (way + 1) * self.size + cell
        return cell

    def cell_of(self, node: int) -> int:
        return node if node < self.size else node % self.size

    def ends_walks(self, cell: int) -> bool:
        return not self.is_walked[self.region_of[cell] + 1]

    def add(self, node: int) -> None:
        if self.count == len(self.cost):
            self.entered = self.budget.grown("i", self.entered, 2 * self.count)
            self.way = self.budget.grown("B", self.way, 2 * self.count)
            self.cost = self.budget.grown("q", self.cost, 2 * self.count)
        self.entered[self.count], self.way[self.count] = self.cell_of(node), self.last_way[node]
        self.cost[self.count] = self.best[node] - 1
        self.count += 1

    def footprint(self) -> int:
        by_node = item_bytes(self.best, self.before, self.last_way, self.queue)
        walks = self.count * item_bytes(self.entered, self.way, self.cost)
        return walks + self.sources.footprint() + by_node * len(self.best)
