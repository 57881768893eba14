"""A* over straight runs of `least` to `most` moves, with a right angle between each two.

A state is a cell and a heading at which a run can end. The first run to end in a cell along each
axis sends out a *ray* to the left and one to the right. A ray is a run that is still growing, and
is numbered by its origin and heading. It is queued once it is `least` moves long, and grows by one
move each time that it leaves the heap. It is dropped where a cheaper ray has passed that can go
just as far. The time is O(cells × most) at worst, and usually a few times the cells.
"""

from __future__ import annotations

import math

import numpy as np

from statemaze.grid import moves as tables
from statemaze.grid.arrays import floats_of
from statemaze.grid.best_first import BestFirst
from statemaze.grid.goals import Goals
from statemaze.grid.terrain import Terrain
from statemaze.kernels.buffers import zeros

FIRST = tables.FIRST
INFINITY = math.inf


class RunSearch(BestFirst):
    def __init__(self, terrain: Terrain, goals: Goals, least: int, most: int) -> None:
        BestFirst.__init__(self, terrain, goals, 2)
        self.shortest, self.longest = least, most
        self.is_capped = most < max(terrain.height, terrain.stride) - 3
        states = len(self.totals)
        # This is the length of the cheapest run that ends in each state.
        self.lengths = zeros("i", states)
        # This is the most moves that any ray had left when it passed each state.
        self.spares = zeros("i", states)
        self.ray_lengths = zeros("i", states)
        self.ray_totals = floats_of(np.zeros(states))
        # This is the slot in which the path reached each ray's origin.
        self.ray_slots = zeros("B", states)

    def depart(self, cell: int) -> None:
        if self.goals.by_rows.has(cell):
            self.arrive(cell << 2)
        for slot in range(4):
            self.spares[cell << 2 | slot] = -1
            self.launch(cell << 2 | slot, 0, self.turn_cost * self.turns[8 * FIRST + 2 * slot])

    def visit(self, ray: int) -> None:
        slot, length, total = ray & 3, self.ray_lengths[ray], self.ray_totals[ray]
        cell = (ray >> 2) + length * self.steps[2 * slot]
        state, spare = cell << 2 | slot, self.longest - length * self.is_capped
        is_first = self.totals[state] == INFINITY
        if is_first or spare > self.spares[state]:
            self.spares[state] = spare
            self.stand_at(total, cell // self.stride, cell % self.stride, FIRST)
            if is_first:
                self.record(state, total, 8 * self.ray_slots[ray] + 2 * slot)
                self.lengths[state] = length
                self.end_run(state, total)
            if length < self.longest:
                self.grow(ray, 1, 0.0 if is_first else self.delay())

    def delay(self) -> float:
        """Return a tiny extra cost for queuing a ray at a state that another ray reached first.

        The ray then leaves the heap after the rays with which it ties. Without the delay it would
        run its whole length first, although one of those rays may make it needless at the next
        cell.
        """
        if not self.goals.count:
            return 0.0
        return 0.5 if self.is_whole else self.level * 2.0**-47

    def end_run(self, state: int, total: float) -> None:
        if self.goals.by_rows.has(state >> 2):
            self.arrive(state)
        if self.totals[state ^ 2] == INFINITY:
            self.launch(state ^ 1, state & 3, total + self.turn_cost)
            self.launch(state ^ 3, state & 3, total + self.turn_cost)

    def launch(self, ray: int, slot: int, total: float) -> None:
        self.ray_lengths[ray], self.ray_totals[ray], self.ray_slots[ray] = 0, total, slot
        self.grow(ray, self.shortest, 0.0)

    def grow(self, ray: int, moves: int, delay: float) -> None:
        step, total = self.steps[2 * (ray & 3)], self.ray_totals[ray]
        cell = (ray >> 2) + self.ray_lengths[ray] * step
        self.ray_lengths[ray] += moves
        while moves and total < INFINITY:
            cell, moves = cell + step, moves - 1
            total += self.costs[cell]
        if total < INFINITY and total <= self.limit:
            self.ray_totals[ray] = total
            self.queue(ray, total + delay, cell // self.stride, cell % self.stride, FIRST)

    def run_length(self, state: int) -> int:
        return self.lengths[state]
