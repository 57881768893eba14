"""Chooses the search for each query on one grid, and keeps the searches' memory between queries."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from statemaze.core.progress import report
from statemaze.grid.arrays import floats_of
from statemaze.grid.astar import GridAStar
from statemaze.grid.best_first import BestFirst
from statemaze.grid.flood import Flood
from statemaze.grid.goals import Goals
from statemaze.grid.jump_points import JumpPointSearch
from statemaze.grid.movement import Movement, Query
from statemaze.grid.moves import moves_of
from statemaze.grid.nearest import nearest_cells
from statemaze.grid.path import Route
from statemaze.grid.runs import RunSearch
from statemaze.grid.scale import SHRINK, Scale, shrunk
from statemaze.grid.terrain import Terrain

# A search and a flood take turns, each for a slice of steps. The first slice is at least
# FIRST_SLICE steps long, and each later one doubles until it has reached LONGEST_SLICE.
FIRST_SLICE, LONGEST_SLICE = 512, 8192
SAME_SUM = 1 + 1e-9  # Sums of the same costs in two orders differ by less than this factor.
JUMPING = -1
SMALL_GRID = 20_000  # Up to this many cells, making a Finder takes longer than a search.
NO_CELLS = np.empty(0, np.int64).data


class Finder:
    """Answers queries on one grid. It keeps and changes `costs`, which has a border of zeros."""

    def __init__(self, costs: NDArray[np.float64], movement: Movement) -> None:
        self.costs, self.movement = costs, movement
        self.terrain = Terrain(floats_of(costs.ravel()), costs.shape[1])
        self.steps_since_update = -math.inf  # It stays so until the first update.
        self.rescale()
        self.forget()

    def survey(self) -> None:
        """Read all of `costs` again."""
        self.terrain.survey()
        self.steps_since_update = -math.inf
        self.rescale()

    def rescale(self) -> None:
        longest = self.costs.size
        if self.movement.straight:  # With limits on its runs, a path can pass a cell many times.
            longest *= 2 * min(self.movement.straight[1], max(self.costs.shape))
        self.scale = Scale(self.terrain, longest, self.movement.turn_cost, self.movement.diagonal)

    def forget(self) -> None:
        """Drop the kernels, since an exception may have stopped them in the middle of a change."""
        self.goals = Goals(self.terrain, self.movement.diagonal)
        # Each search is kept under its slot bits, or under JUMPING.
        self.searches: dict[int, BestFirst] = {}
        self.idle_flood: Flood | None = None

    def update(self, cells: memoryview, costs: memoryview[float]) -> None:
        self.terrain.update(cells, costs)
        if self.terrain.cheapest != self.terrain.costliest:
            self.steps_since_update = max(self.steps_since_update, 0) + len(cells)
        self.rescale()

    def route(self, query: Query, goals: memoryview, closest: bool) -> Route | None:
        if self.steps_since_update > self.costs.size / 8:
            # Updates may have narrowed the range of costs, which only reading every cell can show.
            # That takes little time compared with the work that has been done since the updates.
            self.survey()
        path = self.cheapest_to(query, goals)
        if path is None and closest and len(goals):
            for cells in self.reachable(query):
                ends = nearest_cells(cells, np.asarray(goals), self.terrain.stride)
                if path := self.cheapest_to(query, ends.data):
                    return replace(path, reached=False)
        return path

    def least_costs(self, query: Query) -> NDArray[np.float64]:
        field: NDArray[np.float64] = self.scale.restored(self.exhaust(query).field())
        return field

    def exhaust(self, query: Query) -> BestFirst:
        self.goals.aim(NO_CELLS, self.scale.turn_cost, False)
        return self.run(query, NO_CELLS, self.scale.limit(query.max_cost), False)

    def reachable(self, query: Query) -> Iterator[NDArray[np.int64]]:
        """Yield the cells that a flood reaches, and then those that a full search reaches.

        Each array is sorted. The first is quick to find, but may hold cells that no path can end
        on.
        """
        # A flood ignores max_cost, so it is worth trying only if max_cost is high enough for a path
        # to cross a good part of the grid.
        if query.max_cost / self.terrain.cheapest > math.sqrt(self.costs.size) / 8:
            flood = self.flood()
            flood.begin(query.starts)
            while not flood.advance(LONGEST_SLICE):
                report("cells flooded", 0)
            words = np.asarray(flood.region.words, "<u8")[1:].view(np.uint8)
            yield np.flatnonzero(np.unpackbits(words, bitorder="little").view(bool))
        cells = np.sort((self.shrunk_for(query) or self).exhaust(query).cells_reached())
        yield cells[np.diff(cells, prepend=-1) > 0]

    def shrunk_for(self, query: Query) -> Finder | None:
        """Return a Finder with smaller costs if a path's cost could overflow, or else None."""
        if not self.scale.may_overflow or query.max_cost < math.inf:
            return None
        movement = self.movement._replace(turn_cost=float(shrunk(self.movement.turn_cost)))
        return Finder(shrunk(self.costs), movement)

    def cheapest_to(self, query: Query, goals: memoryview) -> Route | None:
        path = self.search_for(query, goals, True)
        if path is None and (smaller := self.shrunk_for(query)):
            path = smaller.search_for(query, goals, True)
            return path and replace(path, cost=path.cost / SHRINK)
        return path

    def search_for(self, query: Query, goals: memoryview, is_guided: bool) -> Route | None:
        if not self.goals.aim(goals, self.scale.turn_cost, is_guided):
            return None
        limit = self.scale.limit(query.max_cost)
        search = self.run(query, goals, limit * SAME_SUM if is_guided else limit, is_guided)
        if search.best < 0:
            return None
        cells, corners = search.trace()
        # The path may be over the limit only because of rounding. If it is over, search again
        # without the lower bound, so that the costs are added up as in `least_costs`.
        if search.least > limit:
            return self.search_for(query, goals, False)
        cells.setflags(write=False)
        corners.setflags(write=False)
        return Route(float(self.scale.restored(search.least)), cells, corners)

    def run(self, query: Query, goals: memoryview, limit: float, is_guided: bool) -> BestFirst:
        """Run a search to its end, or until a flood shows that the goals are walled off."""
        starts, facing, arriving, _ = query
        slot_bits = self.movement.slot_bits(arriving is not None)
        can_jump = is_guided and not slot_bits and self.terrain.cheapest == self.terrain.costliest
        kind = JUMPING if can_jump else slot_bits
        search = self.searches.get(kind) or self.new_search(kind)
        # If `facing` or `arriving` is diagonal, a turn of 45 degrees costs half of `turn_cost`, so
        # the totals may not be whole numbers.
        is_whole = self.scale.is_whole and not ((facing or 0) | (arriving or 0)) & 1
        moves = moves_of(slot_bits, self.movement.diagonal, facing, arriving)
        search.begin(starts, moves, limit, is_whole)
        # On each turn the flood reads all starts and goals, and may clear all its words. The search
        # takes at least as many steps, so that the flood never outweighs it.
        steps, done = FIRST_SLICE + len(starts) + len(goals) + self.costs.size // 4096, 0
        while not search.advance(steps):
            done += steps
            report("states", done)
            if len(goals) and self.flood().separates(starts, goals, steps, done == steps):
                break
            steps = max(steps, min(2 * steps, LONGEST_SLICE))
        self.steps_since_update += done
        return search

    def new_search(self, kind: int) -> BestFirst:
        _, diagonal, cut_corners, straight = self.movement
        search: BestFirst
        if kind == JUMPING:
            search = JumpPointSearch(self.terrain, self.goals, diagonal, cut_corners)
        elif straight:
            search = RunSearch(self.terrain, self.goals, *straight)
        else:
            # A query with `arriving` needs more states than the router was checked for.
            self.movement.check_size(self.costs[1:-1, 1:-1].shape, kind)
            search = GridAStar(self.terrain, self.goals, kind, cut_corners)
        self.searches[kind] = search
        return search

    def flood(self) -> Flood:
        self.idle_flood = self.idle_flood or Flood(self.terrain, self.movement.cut_corners)
        return self.idle_flood


# This keeps the last Finder of a small grid. A deque lets only one thread take it.
_spares: deque[Finder] = deque(maxlen=1)


def finder_of(array: NDArray[Any], movement: Movement) -> Finder:
    """Return a Finder for this grid, and reuse the spare one if it has the same shape."""
    shape = array.shape[0] + 2, array.shape[1] + 2
    with suppress(IndexError):
        spare = _spares.pop()
        if spare.costs.shape == shape and spare.movement == movement:
            spare.costs[1:-1, 1:-1] = array
            spare.survey()
            return spare
    costs = np.zeros(shape)
    costs[1:-1, 1:-1] = array
    return Finder(costs, movement)


def keep_as_spare(finder: Finder) -> None:
    if finder.costs.size <= SMALL_GRID:
        _spares.append(finder)
