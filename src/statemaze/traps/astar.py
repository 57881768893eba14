"""A* search over a node and the set of traps that have fired, in a maze's graph or in its hops.

A state holds the traps as they were before its own room fired. So a new bitset is made only when a
state is expanded, and not for each of the many states that are only queued.

Hart, Nilsson and Raphael, "A formal basis for the heuristic determination of minimum cost paths",
1968.
"""

from __future__ import annotations

from statemaze.kernels import bits
from statemaze.kernels.bitset_pool import BitsetPool
from statemaze.kernels.budget import Budget
from statemaze.kernels.buffers import item_bytes, zeros
from statemaze.kernels.radix_heap import RadixHeap
from statemaze.kernels.state_table import StateTable
from statemaze.kernels.throttle import Throttle
from statemaze.traps import graph as graphs
from statemaze.traps.graph import Graph

WORD = 32  # A word of a bitset has this many bits.
# Parallel roads can queue a state many times, so this many entries of the heap count as one state.
ENTRIES_PER_STATE = 4


class TrapAStar:
    """One search of a graph.

    `bounds` is a consistent lower bound on each node's time to the end, or NEVER. `hints` gives
    each node's next node on the way that gave that bound.

    Without `horizons`, a state remembers the setting of every trap. `horizons` maps the only traps
    that are to be remembered to a time each, the trap's *horizon*. A trap is forgotten once the
    walker has been at a node whose bound is below that horizon. The traps' bits are then in the
    order in which they are forgotten, and a bitset's first word counts the forgotten traps.
    """

    def __init__(
        self,
        graph: Graph,
        bounds: memoryview,
        hints: memoryview,
        budget: Budget,
        horizons: dict[int, int] | None = None,
    ) -> None:
        self.graph = graph
        self.bounds = bounds
        self.hints = hints
        self.budget = budget
        self.most_states = budget.states
        self.node_bits = graph.nodes.bit_length()
        self.is_forgetful = horizons is not None
        self.bitsets = BitsetPool((self.assign_bits(horizons) + 31) // 32, budget)
        # A key is a bitset in its high bits, and a node in its low bits.
        self.states = StateTable(budget)
        self.heap = RadixHeap(budget)
        self.times, self.parents, self.arcs = zeros("q", 1024), zeros("i", 1024), zeros("i", 1024)

    def assign_bits(self, horizons: dict[int, int] | None) -> int:
        """Give each trap its bit, or 0 if it is not remembered. Return the number of bits."""
        count = self.graph.nodes - self.graph.rooms
        self.bits = zeros("i", count)
        if horizons is None:
            for trap in range(count):
                self.bits[trap] = trap
            return count
        self.horizons, bit = zeros("q", WORD + len(horizons) + 1), WORD
        for trap in sorted(horizons, key=horizons.__getitem__, reverse=True):
            self.bits[trap], self.horizons[bit] = bit, horizons[trap]
            bit += 1
        return bit

    def run(self, start: int, end: int) -> int:
        """Return the state in which the end is first reached, or -1. Raises BudgetError."""
        self.reach(0, start, 0, 0, 0)
        throttle = Throttle()
        while self.heap.size:
            state = self.heap.pop()
            node = self.node_of(state)
            estimate = self.heap.floor
            if estimate > self.times[state] + self.bounds[node]:
                continue
            if node == end:
                return state
            self.expand(state, node)
            work = 1 + self.graph.first[node + 1] - self.graph.first[node]
            if throttle.is_due(work) or self.states.size > self.most_states:
                self.budget.check(
                    max(self.states.size, self.heap.size // ENTRIES_PER_STATE), self.footprint()
                )
        return -1

    def expand(self, state: int, node: int) -> None:
        graph = self.graph
        bitset = self.states.keys[state] >> self.node_bits
        lowest = 0  # The bits below this one have been forgotten.
        if self.is_forgetful:
            bitset = self.forget(bitset, self.bounds[node])
            lowest = WORD + self.bitsets.word(bitset, 0)
        trap = graph.trap[node] - 1
        if trap >= 0 and self.bits[trap] >= lowest:
            bitset = self.bitsets.toggle(bitset, self.bits[trap])
        time = self.times[state]
        hinted = -1
        for arc in range(graph.first[node], graph.first[node + 1]):
            head = graph.heads[arc]
            if self.may_enter(bitset, lowest, head):
                if head == self.hints[node] and hinted < 0:
                    hinted = arc
                else:
                    self.reach(bitset, head, time + graph.times[arc], state, arc)
        # The hinted arc is queued last, so that it wins any tie. Among roads that take no time,
        # nothing else guides the search.
        if hinted >= 0:
            self.reach(bitset, graph.heads[hinted], time + graph.times[hinted], state, hinted)

    def forget(self, bitset: int, bound: int) -> int:
        before = self.bitsets.word(bitset, 0)
        bit = WORD + before
        while self.horizons[bit] > bound:
            if self.bitsets.has(bitset, bit):
                bitset = self.bitsets.toggle(bitset, bit)
            bit += 1
        return bitset if bit == WORD + before else self.bitsets.flip(bitset, 0, before ^ bit - WORD)

    def may_enter(self, bitset: int, lowest: int, node: int) -> bool:
        trap = self.graph.trap[node] - 1
        if trap < 0 or self.bits[trap] < lowest:
            return True
        return self.bitsets.has(bitset, self.bits[trap]) != (node >= self.graph.rooms)

    def reach(self, bitset: int, node: int, time: int, parent: int, arc: int) -> None:
        if self.bounds[node] == graphs.NEVER:
            return
        # Past the limit, all that matters is whether the end can be reached, so all times tie.
        time = min(time, graphs.TOO_LONG - self.bounds[node])
        known = self.states.size
        state = self.states.number(bitset << self.node_bits | node)
        if state < known and self.times[state] <= time:
            return
        if state == len(self.times):
            self.times = self.budget.grown("q", self.times, 2 * known)
            self.parents = self.budget.grown("i", self.parents, 2 * known)
            self.arcs = self.budget.grown("i", self.arcs, 2 * known)
        self.times[state], self.parents[state], self.arcs[state] = time, parent, arc
        self.heap.push(time + self.bounds[node], state)

    def node_of(self, state: int) -> int:
        return bits.low_bits(self.states.keys[state], self.node_bits)

    def state_count(self) -> int:
        return self.states.size

    def footprint(self) -> int:
        tables = self.states.footprint() + self.bitsets.footprint() + self.heap.footprint()
        by_state = item_bytes(self.times, self.parents, self.arcs)
        # The bounds and the maze's own roads take about as much again as the graph.
        graphs_bytes = 2 * self.graph.footprint()
        return tables + by_state * self.states.size + graphs_bytes

    def steps_to(self, last: int) -> tuple[memoryview, memoryview]:
        """Return the road of each step, and the nodes, which begin with the start."""
        count, state = 0, last
        while state:
            count, state = count + 1, self.parents[state]
        steps = zeros("i", count)[:count], zeros("i", count + 1)
        roads, nodes = steps
        nodes[0], state = self.node_of(0), last
        for step in range(count, 0, -1):
            roads[step - 1], nodes[step] = self.graph.roads[self.arcs[state]], self.node_of(state)
            state = self.parents[state]
        return steps

    def nodes_reached(self) -> set[int]:
        nodes = set()
        for state in range(self.states.size):
            nodes.add(self.node_of(state))
        return nodes
