"""Adjacency lists in compressed sparse rows, built by a counting sort. O(nodes + arcs)."""

from __future__ import annotations

from statemaze.core.progress import report
from statemaze.kernels.buffers import zeros

MAX_ARCS = (1 << 32) - 1
ARCS_PER_REPORT = 1 << 20


class Adjacency:
    """Groups arcs by their tails. Arc i leaves node tails[i], or is left out if that is negative.

    The arcs that leave a node are listed in rising order, in arcs[first[node] : first[node + 1]].
    """

    def __init__(self, nodes: int, tails: memoryview) -> None:
        # One array serves three steps. Each node's count is put at first[node + 2]. After summing,
        # first[node + 1] is where its arcs begin, and placing them moves that to where they end.
        self.first = zeros("I", nodes + 2)
        batches = range(0, len(tails), ARCS_PER_REPORT)
        for start in batches:
            report("arcs counted", start, len(tails))
            self.count(tails, start, min(start + ARCS_PER_REPORT, len(tails)))
        self.arcs = zeros("I", self.accumulate())
        for start in batches:
            report("arcs sorted", start, len(tails))
            self.place(tails, start, min(start + ARCS_PER_REPORT, len(tails)))

    def count(self, tails: memoryview, start: int, stop: int) -> None:
        for arc in range(start, stop):
            if tails[arc] >= 0:
                self.first[tails[arc] + 2] += 1

    def accumulate(self) -> int:
        total = 0
        for place in range(len(self.first)):
            total += self.first[place]
            self.first[place] = total
        return total

    def place(self, tails: memoryview, start: int, stop: int) -> None:
        for arc in range(start, stop):
            cursor = tails[arc] + 1
            if cursor > 0:
                self.arcs[self.first[cursor]] = arc
                self.first[cursor] += 1
