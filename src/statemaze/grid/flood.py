"""Flood fill, 64 cells at a time. It finds what is walled off far sooner than a search can.

A flood can run a few steps at a time. What it has found stays true until a wall is added or
removed.
"""

from __future__ import annotations

from statemaze.grid.terrain import CellSet, Terrain
from statemaze.kernels import bits
from statemaze.kernels.buffers import zeros


class Flood:
    def __init__(self, terrain: Terrain, cut_corners: bool) -> None:
        """Diagonal moves matter only with `cut_corners`, since otherwise they join nothing new."""
        self.terrain, self.cut_corners = terrain, cut_corners
        self.opens = self.terrain.by_rows.words
        self.region = CellSet(len(self.terrain.costs))
        # For each word, these are the cells that have yet to spread.
        self.seeds = zeros("Q", len(self.opens))
        # This is a circular queue of the words that have seeds.
        self.ring = zeros("i", len(self.opens))
        self.head = self.tail = 0
        self.version = -1

    def separates(self, starts: memoryview, goals: memoryview, steps: int, is_new: bool) -> bool:
        """Flood for up to `steps` steps, and say whether the starts are cut off from the goals.

        False means that they are joined, or that it is not known yet. `is_new` is true on the first
        call for these starts and goals.
        """
        is_current = self.version == self.terrain.version and (self.is_joined or not is_new)
        if is_current and self.meets(starts) and self.meets(goals):
            return False
        is_complete = self.head == self.tail
        if not (is_current and (self.covers(goals) or (is_complete and self.covers(starts)))):
            self.begin(goals)
        return self.advance(steps) and not (self.meets(starts) and self.meets(goals))

    def begin(self, cells: memoryview) -> None:
        for word in range(len(self.opens)):
            self.region.words[word] = self.seeds[word] = 0
        self.head = self.tail = 0
        self.version = self.terrain.version
        self.is_joined = len(cells) == 1  # A flood from several cells may be in several pieces.
        for index in range(len(cells)):
            self.seed((cells[index] >> 6) + 1, bits.bit(cells[index] & 63))

    def advance(self, steps: int) -> bool:
        """Take up to so many steps, and say whether the flood is complete."""
        stride = self.terrain.stride
        while steps and self.head != self.tail:
            word = self.ring[self.head]
            self.head = self.head + 1 if self.head + 1 < len(self.ring) else 0
            steps -= 1
            cells = along_runs(self.seeds[word], self.opens[word])
            self.seeds[word] = 0
            self.region.words[word] |= cells
            self.seed(word - 1, bits.funnel(0, cells, 1))
            self.seed(word + 1, cells >> 63)
            for aside in range(-self.cut_corners, self.cut_corners + 1):
                self.spread(word, cells, aside - stride)
                self.spread(word, cells, aside + stride)
        return self.head == self.tail

    def spread(self, word: int, cells: int, step: int) -> None:
        """Seed the cells whose numbers are `step` higher than these. They fall into two words."""
        word -= -step >> 6
        self.seed(word - 1, bits.funnel(0, cells, -step))
        self.seed(word, bits.funnel(cells, 0, -step))

    def seed(self, word: int, cells: int) -> None:
        if cells:
            cells &= self.opens[word] & ~self.region.words[word]
            self.ring[self.tail] = word
            self.tail += (cells != 0) & (self.seeds[word] == 0)
            self.tail *= self.tail < len(self.ring)
            self.seeds[word] |= cells
            self.region.words[word] |= cells

    def meets(self, cells: memoryview) -> bool:
        index = 0
        while index < len(cells) and not self.region.has(cells[index]):
            index += 1
        return index < len(cells)

    def covers(self, cells: memoryview) -> bool:
        """Say whether the flood has reached every one of these cells that is open."""
        for index in range(len(cells)):
            if self.terrain.by_rows.has(cells[index]) != self.region.has(cells[index]):
                return False
        return True


def along_runs(seeds: int, opens: int) -> int:
    """Return every unbroken run of bits in `opens` that holds a seed.

    The carry of an addition fills each run upward, and shifts that double in size fill it downward.
    """
    cells = seeds | opens & (opens + seeds ^ opens)
    for doubling in range(6):
        cells |= opens & cells >> (1 << doubling)
        opens &= opens >> (1 << doubling)
    return cells
