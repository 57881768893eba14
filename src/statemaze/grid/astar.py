"""A* over (cell, slot) on a grid of float costs with a border of walls, which are infinite.

The bound is the cheapest cell's cost times the distance to the box around the goals. It is
consistent, so a state's cost is final when it leaves the heap; that is noted by negating it, after
which no offer can be lower. The heap sorts floats by their bits, so nothing is rounded to fit it.
A state is *dominated*, and dropped, if another in its cell could turn into it for no more.

A state is cell << slot_bits | slot. There are eight moves, clockwise from north, so the odd ones
are diagonal, and a pair of a slot and a move is packed as 8 × slot + move.

Hart, Nilsson and Raphael, "A formal basis for the heuristic determination of minimum cost paths",
1968.
"""

from __future__ import annotations

import math

from statemaze.core.progress import report
from statemaze.grid import moves as tables
from statemaze.grid.moves import Moves
from statemaze.kernels import bits
from statemaze.kernels.budget import unlimited
from statemaze.kernels.buffers import zeros
from statemaze.kernels.radix_heap import RadixHeap
from statemaze.kernels.throttle import Throttle

FIRST = tables.FIRST
INFINITY, ROOT_TWO = math.inf, math.sqrt(2)


class GridAStar:
    """Searches one grid again and again. `totals` has a float for each state, all infinite.

    `is_whole` says that every total will be a whole number below 2^51.
    """

    def __init__(
        self,
        costs: memoryview[float],
        stride: int,
        totals: memoryview[float],
        diagonal: bool,
        is_whole: bool,
    ) -> None:
        # From 2^52 up, whole numbers have consecutive bit patterns, which the heap sorts fastest.
        self.key_offset = 2.0**52 * is_whole
        self.costs = costs
        self.stride = stride
        self.totals = totals
        self.shortcut = 2 - ROOT_TWO if diagonal else 0.0  # that a diagonal saves on two steps
        self.came = zeros("B", len(totals))  # by state: 8 × the slot before, plus the move
        self.is_goal = zeros("B", len(costs))
        self.downs, self.rights = zeros("i", 8), zeros("i", 8)
        for move in range(8):
            self.downs[move], self.rights[move] = tables.STEPS[move]
        self.heap = RadixHeap(unlimited())
        self.goals: list[int] = []
        self.lowest, self.highest = len(costs), 0  # the cells that the last search expanded
        self.slot_bits = 0

    def prepare(self, moves: Moves, goals: list[int], cheapest: float) -> None:
        """Forget the last search, at a cost in proportion to its rows, and aim at these cells."""
        first = max(self.lowest - self.stride - 1, 0) << self.slot_bits
        last = min(self.highest + self.stride + 2, len(self.costs)) << self.slot_bits
        for state in range(first, last):
            self.totals[state] = INFINITY
        self.lowest, self.highest = len(self.costs), 0
        self.heap.clear()
        self.slot_bits, self.slots, self.counts, self.options, self.turn_costs, self.margins = moves
        for cell in self.goals:
            self.is_goal[cell] = 0
        self.goals = goals
        self.first_goal, self.last_goal = min(goals, default=0), max(goals, default=0)
        self.cheapest = cheapest if goals else 0.0
        self.top = self.left = len(self.costs)
        self.bottom = self.right = 0
        for cell in goals:
            self.is_goal[cell] = 1
            row, column = cell // self.stride, cell % self.stride
            self.top, self.bottom = min(self.top, row), max(self.bottom, row)
            self.left, self.right = min(self.left, column), max(self.right, column)

    def search(self, start: int) -> int:
        """The state in which a goal is first reached, or -1 once all is reached."""
        heap, slot_bits = self.heap, self.slot_bits
        self.lowest = self.highest = start
        for state in range(start << slot_bits, (start + 1) << slot_bits):
            self.totals[state] = -0.0
        if self.is_goal[start]:
            return start << slot_bits
        self.expand(start, FIRST, 0.0)
        throttle = Throttle()
        while heap.size:
            state = heap.pop()
            total = self.totals[state]
            if total < 0:
                continue
            self.totals[state] = -total
            cell = state >> slot_bits
            if self.first_goal <= cell <= self.last_goal and self.is_goal[cell]:
                return state
            if slot_bits and self.is_dominated(state, total):
                continue
            self.lowest, self.highest = min(self.lowest, cell), max(self.highest, cell)
            self.expand(cell, state - (cell << slot_bits), total)
            if throttle.is_due(1):
                report("states", throttle.steps)
        return -1

    def expand(self, cell: int, slot: int, total: float) -> None:
        row = cell // self.stride
        column = cell - row * self.stride
        for option in range(8 * slot, 8 * slot + self.counts[slot]):
            move = self.options[option]
            down, right = self.downs[move], self.rights[move]
            entered = cell + down * self.stride + right
            cost = self.costs[entered]
            if move & 1:
                sides = max(self.costs[entered - right], self.costs[cell + right])
                cost = cost * ROOT_TWO if sides < INFINITY else INFINITY
            offer = total + (cost + self.turn_costs[option])
            state = entered << self.slot_bits | self.slots[move]
            if offer < self.totals[state] and not (
                self.slot_bits and self.is_dominated(state, offer)
            ):
                self.totals[state] = offer
                self.came[state] = 8 * slot + move
                estimate = offer + self.bound(row + down, column + right)
                self.heap.push(bits.float_bits(estimate + self.key_offset), state)

    def is_dominated(self, state: int, total: float) -> bool:
        slot = state & ((1 << self.slot_bits) - 1)
        for change in range(1, 1 << self.slot_bits):
            if abs(self.totals[state ^ change]) + self.margins[8 * slot + (slot ^ change)] <= total:
                return True
        return False

    def bound(self, row: int, column: int) -> float:
        rows = max(self.top - row, row - self.bottom, 0)
        columns = max(self.left - column, column - self.right, 0)
        return self.cheapest * (rows + columns - self.shortcut * min(rows, columns))

    def cells_to(self, start: int, state: int) -> list[int]:
        """The cells of the path to a state, from its end back to the start."""
        cell = state >> self.slot_bits
        cells = [cell]
        while cell != start:
            move = self.came[state] & 7
            cell -= self.downs[move] * self.stride + self.rights[move]
            state = cell << self.slot_bits | self.came[state] >> 3
            cells.append(cell)
        return cells
