"""The part that all searches of a grid share: the queue, the best arrival, and the way back.

A state is numbered as cell << slot_bits | slot. The heap sorts floats by their bit patterns, so no
cost is rounded to fit it. A search can run a few steps at a time. The next search clears only the
states that this one has reached.
"""

from __future__ import annotations

import math
from array import array

import numpy as np
from numpy.typing import NDArray

from statemaze.grid import moves as tables
from statemaze.grid.arrays import floats_of
from statemaze.grid.goals import Goals
from statemaze.grid.moves import Moves
from statemaze.grid.terrain import Terrain
from statemaze.kernels import bits
from statemaze.kernels.budget import unlimited
from statemaze.kernels.buffers import zeros
from statemaze.kernels.radix_heap import RadixHeap

FIRST = tables.FIRST
START = 8 * FIRST  # `came` holds this value for a start.
INFINITY = math.inf
SAME_ESTIMATE = 1 + 2.0**-49  # Rounding makes two equal estimates differ by less than this factor.


class BestFirst:
    """A best-first search. A subclass says how to `visit` each item that leaves the heap."""

    def __init__(self, terrain: Terrain, goals: Goals, slot_bits: int) -> None:
        self.terrain, self.goals, self.slot_bits = terrain, goals, slot_bits
        self.costs, self.stride = self.terrain.costs, terrain.stride
        self.downs, self.rights = tables.DOWNS, tables.RIGHTS
        self.steps = array("i", [down * self.stride + right for down, right in tables.STEPS])
        states = len(self.costs) << slot_bits
        # This is each state's cost from the start. A subclass may negate a final one.
        self.totals = floats_of(np.full(states, INFINITY))
        # This tells how each state was reached: 8 × the slot before, plus the move.
        self.came = zeros("B", states)
        self.touched, self.touched_count = zeros("i", states + 1), 0
        self.heap = RadixHeap(unlimited())
        self.moves: Moves | None = None

    def begin(self, starts: memoryview, moves: Moves, limit: float, is_whole: bool) -> None:
        """Start a search in which no total may pass `limit`.

        `is_whole` promises that all totals are whole numbers below 2^51.
        """
        for index in range(self.touched_count):
            self.totals[self.touched[index]] = INFINITY
        self.touched_count = 0
        self.heap.clear()
        if moves is not self.moves:
            self.moves = moves
            self.slots, self.counts, self.options, self.turns, self.last_turns, _ = moves
        if self.slot_bits:
            self.goals.turns_left = moves.turns_left
            # The bound may count turns only if it knows the exact goals, or if slots are axes.
            # Otherwise a farther cell of a box of goals may need fewer turns than the nearest one.
            self.goals.counts_turns = self.goals.are_points or self.slot_bits == 1
        self.turn_cost = self.goals.turn_cost
        # Adding 2^51 to whole numbers gives floats whose bit patterns are two apart. The heap sorts
        # such close keys quickly, and a subclass can still put an item between two of them.
        self.is_whole, self.key_offset = is_whole, 2.0**51 * is_whole
        self.limit, self.last_key = limit, bits.float_bits(limit + self.key_offset) + 2
        self.best, self.least, self.level = -1, INFINITY, -1.0
        for index in range(len(starts)):
            cell = starts[index]
            if self.totals[cell << self.slot_bits] == INFINITY:
                for state in range(cell << self.slot_bits, (cell + 1) << self.slot_bits):
                    self.record(state, 0.0, START)
                self.depart(cell)

    def depart(self, cell: int) -> None:
        self.queue(cell << self.slot_bits, 0.0, cell // self.stride, cell % self.stride, FIRST)

    def advance(self, steps: int) -> bool:
        """Take up to so many steps, and say whether the search is over."""
        for _ in range(steps):
            if not self.heap.size:
                return True
            item = self.heap.pop()
            if self.heap.floor >= self.last_key:
                return True
            self.visit(item)
        return False

    def visit(self, item: int) -> None:
        raise NotImplementedError

    def run_length(self, state: int) -> int:
        """Return how many moves in one direction led into the state."""
        return 1

    def record(self, state: int, total: float, came: int) -> None:
        self.touched[self.touched_count] = state
        self.touched_count += self.totals[state] == INFINITY
        self.totals[state], self.came[state] = total, came

    def stand_at(self, total: float, row: int, column: int, slot: int) -> None:
        """Remember the estimate of the state being expanded, so that `queue` can see ties.

        Equal sums of fractions can differ in their last bits. Without this, the search would not
        follow one of the tied paths to the goal, but would explore them all.
        """
        if self.goals.count and not self.is_whole:
            self.level = (total + self.goals.bound(row, column, slot)) * SAME_ESTIMATE

    def queue(self, item: int, total: float, row: int, column: int, slot: int) -> None:
        estimate = total + self.goals.bound(row, column, slot)
        self.heap.push(bits.float_bits(estimate + self.key_offset) * (estimate > self.level), item)

    def arrive(self, state: int) -> None:
        """Record a state at a goal. The search goes on if a cheaper last turn may yet beat it."""
        total = self.ending_total(state)
        if total < self.least:
            self.best, self.least = state, total
            is_over = total == abs(self.totals[state])
            self.last_key = 0 if is_over else bits.float_bits(total + self.key_offset)

    def slot_of(self, state: int) -> int:
        return FIRST if self.came[state] == START else bits.low_bits(state, self.slot_bits)

    def trace(self) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """Return the cells and the corners of the best path, in the caller's rows and columns."""
        count, bends, onward, state = 1, 1, -1, self.best
        while self.came[state] != START:
            count += self.run_length(state)
            bends += self.came[state] & 7 != onward
            onward, state = self.came[state] & 7, self.before(state)
        path = np.empty((count, 2), np.intp), np.empty((bends, 2), np.intp)
        cells, corners = path
        onward, state = -1, self.best
        row = (state >> self.slot_bits) // self.stride - 1
        column = (state >> self.slot_bits) % self.stride - 1
        while self.came[state] != START:
            move = self.came[state] & 7
            if move != onward:
                bends -= 1
                corners[bends, 0], corners[bends, 1] = row, column
            for _ in range(self.run_length(state)):
                count -= 1
                cells[count, 0], cells[count, 1] = row, column
                row, column = row - self.downs[move], column - self.rights[move]
            onward, state = move, self.before(state)
        cells[0, 0] = corners[0, 0] = row
        cells[0, 1] = corners[0, 1] = column
        return path

    def before(self, state: int) -> int:
        cell = (state >> self.slot_bits) - self.run_length(state) * self.steps[self.came[state] & 7]
        return cell << self.slot_bits | self.came[state] >> 3

    def field(self) -> NDArray[np.float64]:
        """Return the least total to each cell, in the caller's rows and columns."""
        field = np.full((self.terrain.height - 2, self.stride - 2), INFINITY)
        states = np.asarray(self.touched)[: self.touched_count]
        top = (states.min() >> self.slot_bits) // self.stride
        bottom = (states.max() >> self.slot_bits) // self.stride
        least, slots = floats_of(field.ravel()), 1 << self.slot_bits
        for row in range(top, bottom + 1):
            for column in range(1, self.stride - 1):
                first, total = (row * self.stride + column) * slots, INFINITY
                for state in range(first, first + slots):
                    total = min(total, self.ending_total(state))
                least[(row - 1) * (self.stride - 2) + column - 1] = total
        return field

    def cells_reached(self) -> NDArray[np.int64]:
        """List the cells reached within the limit, in any order, and some more than once."""
        cells, count = zeros("q", self.touched_count), 0
        for index in range(self.touched_count):
            cells[count] = self.touched[index] >> self.slot_bits
            count += self.ending_total(self.touched[index]) < INFINITY
        return np.asarray(cells)[:count]

    def ending_total(self, state: int) -> float:
        """Return a state's total with its last turn, or infinity if that is past the limit."""
        total = abs(self.totals[state]) + self.turn_cost * self.last_turns[self.slot_of(state)]
        return total if total <= self.limit else INFINITY
