"""A* search of a grid, one move at a time.

A state is a cell and a slot, which is the part of the heading that `moves.py` keeps. Its total is
the cost from the start. The lower bound is consistent, so a total is final when its state leaves
the heap. It is then stored as a negative number, so that no later offer is lower. A state is
dropped if another in the same cell could turn to its heading at no greater total.

Hart, Nilsson and Raphael, "A formal basis for the heuristic determination of minimum cost paths",
1968.
"""

from __future__ import annotations

import math
from array import array

from statemaze.grid import moves as tables
from statemaze.grid.best_first import BestFirst
from statemaze.grid.goals import Goals
from statemaze.grid.terrain import Terrain
from statemaze.kernels import bits

FIRST = tables.FIRST
INFINITY, ROOT_TWO = math.inf, math.sqrt(2)


class GridAStar(BestFirst):
    def __init__(self, terrain: Terrain, goals: Goals, slot_bits: int, cut_corners: bool) -> None:
        BestFirst.__init__(self, terrain, goals, slot_bits)
        # A diagonal move multiplies its cell's cost by the first of these if it passes a wall's
        # corner, and otherwise by the second.
        self.diagonals = array("d", [ROOT_TWO if cut_corners else INFINITY, ROOT_TWO])
        self.offers = array("d", [0] * 8)
        # A slot times this gives the number of a move that ends in that slot.
        self.spacing = 1 if slot_bits == 3 else 2

    def visit(self, state: int) -> None:
        total = self.totals[state]
        if total >= 0:
            self.totals[state] = -total
            cell, slot = state >> self.slot_bits, self.slot_of(state)
            if self.goals.by_rows.has(cell):
                self.arrive(state)
            elif slot == FIRST or total < self.by_turning(state):
                self.expand(cell, slot, total)

    def expand(self, cell: int, slot: int, total: float) -> None:
        row = cell // self.stride
        column = cell - row * self.stride
        self.stand_at(total, row, column, slot if self.slot_bits else FIRST)
        gains = self.gains(cell, slot, total)
        while gains:
            move = bits.lowest_bit(gains)
            gains &= gains - 1
            state = cell + self.steps[move] << self.slot_bits | self.slots[move]
            offer = self.offers[move]
            if offer <= self.limit:
                self.record(state, offer, 8 * (slot & 7) + move)
                beyond = cell + 2 * self.steps[move]
                bits.prefetch(self.costs, beyond)
                bits.prefetch(self.totals, beyond * (1 << self.slot_bits))
                after = self.slots[move] if self.slot_bits else FIRST
                self.queue(state, offer, row + self.downs[move], column + self.rights[move], after)

    def gains(self, cell: int, slot: int, total: float) -> int:
        """Put each move's total in `offers`, and return a bit for each that improves its state.

        The comparison is done without a branch, since a processor could not predict it.
        """
        gains = 0
        for option in range(8 * slot, 8 * slot + self.counts[slot]):
            move = self.options[option]
            entered = cell + self.steps[move]
            cost = self.costs[entered]
            if move & 1:
                right = self.rights[move]
                sides = max(self.costs[entered - right], self.costs[cell + right])
                cost *= self.diagonals[sides < INFINITY]
            offer = total + (cost + self.turn_cost * self.turns[8 * slot + move])
            state = entered << self.slot_bits | self.slots[move]
            self.offers[move] = offer
            gains |= (offer < min(self.totals[state], self.by_turning(state))) << move
        return gains

    def by_turning(self, state: int) -> float:
        """Return the least total at which another state in the cell could turn into this one."""
        slot, least = state & ((1 << self.slot_bits) - 1), INFINITY
        for change in range(1, 1 << self.slot_bits):
            turn = self.turn_cost * self.turns[8 * (slot ^ change) + slot * self.spacing]
            least = min(least, abs(self.totals[state ^ change]) + turn)
        return least
