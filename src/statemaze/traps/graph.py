"""A maze as a fixed graph.

A node is a room as the walker finds himself in it: one node for a plain room, and two for a trap,
which has then fired an even or an odd number of times. A road's direction depends on its own two
rooms alone, so it becomes at most four arcs. The search must check one rule itself: an arc into a
trap's odd node may be taken only if that trap has so far fired an even number of times, and an arc
into its even node only if it has fired an odd number.
"""

from __future__ import annotations

from collections.abc import Sequence

from statemaze.kernels.adjacency import Adjacency
from statemaze.kernels.buffers import item_bytes, zeros

# Times are cut off at TOO_LONG, just past the limit, so that the sum of two fits in 64 bits.
MAX_ROUTE = 1 << 61
TOO_LONG, NEVER = MAX_ROUTE + 1, MAX_ROUTE + 2
MOST_ARCS_OF_A_ROAD = 4


class Arcs:
    """Arcs in any order, each with the road that it stands for."""

    def __init__(self, most: int) -> None:
        self.count = 0
        self.tails, self.heads = zeros("i", most), zeros("i", most)
        self.times, self.roads = zeros("q", most), zeros("i", most)

    def add(self, tail: int, head: int, time: int, road: int) -> None:
        arc = self.count
        self.tails[arc], self.heads[arc], self.times[arc], self.roads[arc] = tail, head, time, road
        self.count += 1


class Graph:
    """A graph with a node for each room, and a second node for each trap.

    Nodes 0 to rooms − 1 are the rooms, where a trap has fired an even number of times. Node rooms +
    i is trap i after an odd number. A node's arcs run from first[node] up to first[node + 1], in
    `heads`, `times` and `roads`.
    """

    def __init__(self, rooms: int, traps: Sequence[int]) -> None:
        self.rooms = rooms
        self.nodes = rooms + len(traps)
        # This is the number of each node's trap plus one, or 0 for a plain room.
        self.trap = zeros("i", self.nodes)
        self.mark(traps)

    def mark(self, traps: Sequence[int]) -> None:
        for index, room in enumerate(traps):
            self.trap[room] = self.trap[self.rooms + index] = index + 1

    def node(self, room: int, odd: bool) -> int:
        return self.rooms + self.trap[room] - 1 if odd and self.trap[room] else room

    def arcs_of(self, roads: memoryview) -> Arcs:
        """Return the arcs that these roads become. Each road is three numbers in a row."""
        arcs = Arcs(MOST_ARCS_OF_A_ROAD * len(roads) // 3)
        for road in range(len(roads) // 3):
            source, target, time = roads[3 * road], roads[3 * road + 1], roads[3 * road + 2]
            if source == target:
                continue
            for source_odd in range(1 + (self.trap[source] > 0)):
                for target_odd in range(1 + (self.trap[target] > 0)):
                    if source_odd == target_odd:
                        tail = self.node(source, source_odd > 0)
                        head = self.node(target, not target_odd)
                    else:
                        tail = self.node(target, target_odd > 0)
                        head = self.node(source, not source_odd)
                    arcs.add(tail, head, time, road)
        return arcs

    def lay(self, arcs: Arcs, backward: bool) -> None:
        """Make these the graph's arcs. If `backward`, reverse them, and do not keep their roads."""
        tails, heads = (arcs.heads, arcs.tails) if backward else (arcs.tails, arcs.heads)
        grouped, count = Adjacency(self.nodes, tails[: arcs.count]), arcs.count
        self.first, order = grouped.first, grouped.arcs
        self.heads, self.times = zeros("i", count), zeros("q", count)
        for arc in range(count):
            self.heads[arc], self.times[arc] = heads[order[arc]], arcs.times[order[arc]]
        self.roads = zeros("i", 0 if backward else count)
        for arc in range(0 if backward else count):
            self.roads[arc] = arcs.roads[order[arc]]

    def footprint(self) -> int:
        by_arc = item_bytes(self.heads, self.times, self.roads)
        return item_bytes(self.trap, self.first) * self.nodes + by_arc * len(self.times)
