"""A maze as a fixed graph, and plain searches in it.

A node is a room as the walker finds himself in it: one node for a plain room, and two for a trap,
which has then fired an even or an odd number of times. A road's direction depends on its own two
rooms alone, so it becomes at most four arcs. The only rule left over is that an arc into a trap
may be taken just when it would leave that trap as its head node says.
"""

from __future__ import annotations

from collections.abc import Sequence

from statemaze.core.errors import InputError
from statemaze.core.progress import report
from statemaze.kernels.buffers import zeros
from statemaze.kernels.radix_heap import RadixHeap

FAR = 1 << 61  # no time reaches this, so three of them add up within 64 bits


def too_far() -> InputError:
    return InputError(f"the times along a route add up to more than the limit of {FAR:,}")


class Graph:
    """Nodes 0 to rooms − 1 are the rooms with their traps even; node rooms + i is trap i, odd."""

    def __init__(self, rooms: int, traps: Sequence[int]) -> None:
        self.rooms = rooms
        self.nodes = rooms + len(traps)
        self.trap = zeros("i", self.nodes)  # the node's trap plus one, or 0
        self.mark(traps)
        self.first = zeros("i", self.nodes + 2)  # a node's arcs run up to the next node's first
        self.allocate(0)

    def mark(self, traps: Sequence[int]) -> None:
        for index, room in enumerate(traps):
            self.trap[room] = self.trap[self.rooms + index] = index + 1

    def allocate(self, arcs: int) -> None:
        self.heads, self.times, self.roads = zeros("i", arcs), zeros("q", arcs), zeros("i", arcs)

    def node(self, room: int, odd: bool) -> int:
        return self.rooms + self.trap[room] - 1 if odd and self.trap[room] else room

    def lay(self, roads: memoryview, backward: bool) -> None:
        """Make arcs of the roads, or of their reverses: a counting sort by tail."""
        self.visit_roads(roads, backward, False)
        for node in range(self.nodes):
            self.first[node + 2] += self.first[node + 1]
        self.allocate(self.first[self.nodes + 1])
        self.visit_roads(roads, backward, True)

    def visit_roads(self, roads: memoryview, backward: bool, store: bool) -> None:
        for road in range(len(roads) // 3):
            source, target, time = roads[3 * road], roads[3 * road + 1], roads[3 * road + 2]
            if road & 0xFFFFF == 0xFFFFF:
                report("roads", road, len(roads) // 3)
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
                    if backward:
                        tail, head = head, tail
                    if store:
                        self.store(self.first[tail + 1], head, time, road)
                    self.first[tail + 2 - store] += 1

    def store(self, arc: int, head: int, time: int, road: int) -> None:
        self.heads[arc], self.times[arc], self.roads[arc] = head, time, road

    def footprint(self) -> int:
        return 8 * self.nodes + 16 * len(self.heads)


class Tree:
    """Dijkstra's search of a graph that takes no notice of the rule about traps."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.times = zeros("q", graph.nodes)
        self.parents = zeros("i", graph.nodes)
        self.arcs = zeros("i", graph.nodes)
        self.heap = RadixHeap()

    def grow(self, root: int, goal: int, through_traps: bool) -> None:
        """Find the least time to every node, or FAR; or stop once the time to `goal` is known."""
        graph, heap = self.graph, self.heap
        for node in range(graph.nodes):
            self.times[node] = FAR
        self.times[root] = 0
        heap.clear()
        heap.push(0, root)
        settled = 0
        while heap.size:
            node = heap.pop()
            time = heap.floor
            if node == goal:
                break
            if time > self.times[node]:
                continue
            settled += 1
            if settled & 0xFFFF == 0:
                report("rooms", settled, graph.nodes)
            for arc in range(graph.first[node], graph.first[node + 1]):
                head, later = graph.heads[arc], time + graph.times[arc]
                if later < self.times[head]:
                    self.times[head], self.parents[head], self.arcs[head] = later, node, arc
                    if through_traps or not graph.trap[head]:
                        heap.push(later, head)
                elif later >= FAR and self.times[head] == FAR:
                    raise too_far()

    def time_to(self, node: int) -> int | None:
        return None if self.times[node] == FAR else self.times[node]

    def roads_between(self, root: int, goal: int) -> list[int]:
        """The roads of a quickest way that enters no trap before its goal."""
        self.grow(root, goal, False)
        roads = []
        while goal != root:
            roads.append(self.graph.roads[self.arcs[goal]])
            goal = self.parents[goal]
        roads.reverse()
        return roads


def contract(tree: Tree, kept: list[int], rooms: int, traps: Sequence[int]) -> Graph:
    """The graph whose node i is node `kept[i]`, and whose arcs are whole hops between them.

    A hop leads through plain rooms, whose roads never turn, so it is the same at every visit.
    Room 0 is the end, and is never left.
    """
    hops = Graph(rooms, traps)
    hops.allocate(hops.nodes * hops.nodes)
    arc = 0
    for tail in range(1, hops.nodes):
        tree.grow(kept[tail], -1, False)
        for head in range(hops.nodes):
            node = kept[head]
            if head != tail and tree.times[node] < FAR and (head == 0 or hops.trap[head]):
                hops.store(arc, head, tree.times[node], 0)
                arc += 1
        hops.first[tail + 1] = arc
    return hops
