"""The *landmarks* among some cells: those that every solution enters.

Each state holds the cells that every way to it enters: what all its predecessors' sets have in
common, each with the cell entered on the way. The sets share their equal parts, so a long row of
landmarks costs a logarithm each. States take turns in breadth-first order, and when a later way
shrinks an earlier set, only the states that have had their turn are put right. So a detour costs
about as much as the part of the graph that lies beside it.

Zhu and Givan, "Landmark extraction via planning graph propagation", 2003.
"""

from __future__ import annotations

from statemaze.kernels.bitset_pool import BitsetPool
from statemaze.kernels.buffers import item_bytes, zeros
from statemaze.kernels.throttle import Throttle
from statemaze.levels import rules
from statemaze.levels.engine.state_graph import StateGraph

ACTIONS, WAIT = len(rules.ACTIONS), rules.ACTIONS.index("wait")
UNSEEN, SEEN, QUEUED = range(3)


class Landmarks:
    """One search, of a graph whose start is winnable. `cells` are best in a solution's order."""

    def __init__(self, graph: StateGraph, is_winnable: memoryview, cells: list[int]) -> None:
        self.graph = graph
        self.is_winnable = is_winnable
        self.cells = cells
        self.bit_of = zeros("i", len(self.graph.tree.stepper.kinds))  # its bit plus one, or 0
        self.bitsets = BitsetPool((len(cells) + 31) // 32, self.graph.tree.budget)
        self.entered, self.status = zeros("I", graph.count), zeros("B", graph.count)
        self.queue = zeros("i", graph.count + 1)  # a ring
        self.head = self.tail = 0
        self.throttle = Throttle()

    def find(self) -> list[int]:
        graph = self.graph
        for bit, cell in enumerate(self.cells, 1):
            self.bit_of[cell] = bit
        self.status[0] = SEEN
        for turn in range(graph.count):
            if self.is_winnable[turn]:
                self.propagate(turn, turn)
            while self.head != self.tail:
                state = self.queue[self.head]
                self.head = self.head + 1 if self.head < graph.count else 0
                self.status[state] = SEEN
                self.propagate(state, turn)
        common = self.entered[graph.first_win]
        for state in range(graph.count):
            if graph.is_won[state]:
                common = self.bitsets.intersection(self.entered[state], common)
                self.check_budget()
        return [cell for cell in self.cells if self.bitsets.has(common, self.bit_of[cell] - 1)]

    def propagate(self, state: int, turn: int) -> None:
        """Offer a state's set to its successors. Those up to `turn` must pass a change on."""
        stepper = self.graph.tree.stepper
        cell = stepper.cell_of(self.graph.tree.states.keys[state])
        for action in range(ACTIONS):
            following = self.graph.successors[ACTIONS * state + action]
            if following < 0 or not self.is_winnable[following]:
                continue
            offer = self.entered[state]
            bit = -1 if action == WAIT else self.bit_of[cell + stepper.offsets[action]] - 1
            if bit >= 0 and not self.bitsets.has(offer, bit):
                offer = self.bitsets.toggle(offer, bit)
            if self.status[following] == UNSEEN:
                self.status[following], self.entered[following] = SEEN, offer
            elif offer != self.entered[following]:
                self.narrow(following, offer, following <= turn)
        self.check_budget()

    def narrow(self, state: int, offer: int, had_turn: bool) -> None:
        common = self.bitsets.intersection(offer, self.entered[state])
        if common != self.entered[state]:
            self.entered[state] = common
            if had_turn and self.status[state] != QUEUED:
                self.status[state], self.queue[self.tail] = QUEUED, state
                self.tail = self.tail + 1 if self.tail < self.graph.count else 0

    def check_budget(self) -> None:
        if self.throttle.is_due(1 + self.bitsets.depth):
            by_state = item_bytes(self.is_winnable, self.entered, self.status, self.queue)
            self.graph.tree.check_budget(
                self.graph.state_bytes() + by_state, self.bitsets.footprint()
            )
