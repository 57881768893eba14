"""Finds the *landmarks* among some things: those that every solution has to enter.

A thing may have one cell or several. Each state gets the set of things that every path to it
enters. That is the intersection, over its predecessors, of their own set plus the thing entered on
the move. The sets share their equal parts in memory, so a long row of landmarks stays cheap.

A state whose set has changed passes the change on. That is done in sweeps, up and down the
breadth-first order, so that many changes travel together. A new sweep is needed each time that a
detour turns towards the start or away from it, which in real maps is only a few times.

Zhu and Givan, "Landmark extraction via planning graph propagation", 2003.
"""

from __future__ import annotations

from statemaze.kernels.bitset_pool import BitsetPool
from statemaze.kernels.buffers import item_bytes, zeros
from statemaze.kernels.throttle import Throttle
from statemaze.levels import rules
from statemaze.levels.engine.explicit.state_graph import StateGraph
from statemaze.levels.engine.skippable import CellGroup

ACTIONS, WAIT = len(rules.ACTIONS), rules.ACTIONS.index("wait")
UNSEEN, SETTLED, CHANGED = range(3)


class Landmarks:
    """One search of a state graph whose start can win.

    No two of the `things` may share a cell. It is quickest if they are in the order in which a
    solution enters them.
    """

    def __init__(self, graph: StateGraph, is_winnable: memoryview, things: list[CellGroup]) -> None:
        self.graph = graph
        self.is_winnable = is_winnable
        self.things = things
        # For each cell, this is the bit of the thing on it plus one, or 0.
        self.bit_of = zeros("i", len(self.graph.tree.stepper.kinds))
        self.bitsets = BitsetPool((len(things) + 31) // 32, self.graph.tree.budget)
        self.entered, self.status = zeros("I", graph.count), zeros("B", graph.count)
        # These say where the sweep is, which way it goes, and how many changed states lie each way.
        self.state, self.step = 0, 1
        self.ahead = self.behind = 0
        self.throttle = Throttle()

    def find(self) -> list[CellGroup]:
        graph = self.graph
        for bit, cells in enumerate(self.things, 1):
            for cell in cells:
                self.bit_of[cell] = bit
        self.propagate()
        while self.ahead or self.behind:
            if not self.ahead:
                self.step, self.ahead, self.behind = -self.step, self.behind, 0
            self.state += self.step
            if self.status[self.state] == CHANGED:
                self.ahead -= 1
                self.propagate()
            self.check_budget()
        common = self.entered[graph.first_win]
        for state in range(graph.count):
            if graph.is_won[state]:
                common = self.bitsets.intersection(self.entered[state], common)
                self.check_budget()
        return [cells for bit, cells in enumerate(self.things) if self.bitsets.has(common, bit)]

    def propagate(self) -> None:
        """Offer this state's set to its successors."""
        state, stepper = self.state, self.graph.tree.stepper
        self.status[state] = SETTLED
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
                self.change(following, offer)
            elif offer != self.entered[following]:
                common = self.bitsets.intersection(offer, self.entered[following])
                if common != self.entered[following]:
                    self.change(following, common)

    def change(self, state: int, entered: int) -> None:
        self.entered[state] = entered
        if self.status[state] != CHANGED:
            self.status[state] = CHANGED
            if (state - self.state) * self.step > 0:
                self.ahead += 1
            else:
                self.behind += 1

    def check_budget(self) -> None:
        if self.throttle.is_due(1):
            by_state = item_bytes(self.is_winnable, self.entered, self.status)
            self.graph.tree.check_budget(
                self.graph.state_bytes() + by_state, self.bitsets.footprint()
            )
