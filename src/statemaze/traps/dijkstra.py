"""Dijkstra's search of a maze's graph, which lets every trap be in whichever setting helps.

Run backward from the end, it gives A* its lower bound. Run forward from each trap, it gives the
hops between traps. O(arcs).
"""

from __future__ import annotations

from collections.abc import Sequence

from statemaze.core.progress import report
from statemaze.kernels.budget import unlimited
from statemaze.kernels.buffers import zeros
from statemaze.kernels.radix_heap import RadixHeap
from statemaze.kernels.throttle import STEPS_PER_CALL
from statemaze.traps import graph as graphs
from statemaze.traps.graph import Arcs, Graph


class Dijkstra:
    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.times = zeros("q", graph.nodes)
        self.parents = zeros("i", graph.nodes)
        self.arcs = zeros("i", graph.nodes)
        self.heap = RadixHeap(unlimited())
        # These do the job of a Throttle, since a call to one for each node would be too slow.
        self.work = self.work_due = 0

    def run(self, root: int, goal: int, through_traps: bool) -> None:
        """Find the least time to every node, or NEVER. Stop early once `goal` has its time."""
        graph, heap = self.graph, self.heap
        too_long, never = graphs.TOO_LONG, graphs.NEVER
        for node in range(graph.nodes):
            self.times[node] = never
        self.times[root] = 0
        heap.clear()
        heap.push(0, root)
        self.work += graph.nodes
        while heap.size:
            node = heap.pop()
            time = heap.floor
            if node == goal:
                break
            if time > self.times[node]:
                continue
            self.work += 1 + graph.first[node + 1] - graph.first[node]
            if self.work >= self.work_due:
                self.work_due = self.work + STEPS_PER_CALL
                report("steps", self.work)
            for arc in range(graph.first[node], graph.first[node + 1]):
                head, later = graph.heads[arc], min(time + graph.times[arc], too_long)
                if later < self.times[head]:
                    self.times[head], self.parents[head], self.arcs[head] = later, node, arc
                    if through_traps or not graph.trap[head]:
                        heap.push(later, head)

    def reaches(self, node: int) -> bool:
        return self.times[node] != graphs.NEVER

    def roads_between(self, root: int, goal: int) -> list[int]:
        """Return the roads of a quickest way that enters no trap before its goal."""
        self.run(root, goal, False)
        roads = []
        while goal != root:
            roads.append(self.graph.roads[self.arcs[goal]])
            goal = self.parents[goal]
        roads.reverse()
        return roads

    def contract(self, kept: list[int], rooms: int, traps: Sequence[int]) -> Graph:
        """Return a smaller graph, whose node i is node `kept[i]` and whose arcs are whole hops.

        A hop has only plain rooms between its two ends. Roads between plain rooms never turn round,
        so a hop takes the same time whichever other traps have fired. Room 0 of the new graph is
        the end, and has no arcs out.
        """
        hops = Graph(rooms, traps)
        arcs = Arcs(hops.nodes * hops.nodes)
        for tail in range(1, hops.nodes):
            self.run(kept[tail], -1, False)
            for head in range(hops.nodes):
                node = kept[head]
                if head != tail and self.reaches(node) and (head == 0 or hops.trap[head]):
                    arcs.add(tail, head, self.times[node], 0)
        hops.lay(arcs, False)
        return hops
