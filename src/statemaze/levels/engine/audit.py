"""An audit: the questions that are asked of all of a level's states."""

from array import array
from dataclasses import dataclass
from typing import Any

from statemaze.core.compass import Cell, ahead
from statemaze.kernels.budget import Budget
from statemaze.levels.engine import soft_locks
from statemaze.levels.engine.landmarks import Cells, Landmarks
from statemaze.levels.engine.padded_grid import PaddedGrid
from statemaze.levels.engine.search_tree import SearchTree
from statemaze.levels.engine.solver import cheapest_solution, open_cells, way_to
from statemaze.levels.engine.state_graph import MOST_STATES, StateGraph
from statemaze.levels.engine.tables import Tables
from statemaze.levels.level import Level
from statemaze.levels.rules import Action, Solution

THINGS_PER_PASS = 1 << 18  # keeps the bitsets of a search for landmarks small
NEVER = (1 << 31) - 1  # as the number of a move


@dataclass(frozen=True)
class SoftLock:
    """The fewest actions after which play can go on for ever, but cannot win."""

    actions: tuple[Action, ...]


@dataclass(frozen=True)
class Audit:
    """What `audit` found. `solution` is a cheapest one, and `states` counts those searched."""

    answer: int | None
    stuck: SoftLock | None
    unreached: tuple[Cell, ...]
    skippable: tuple[Cell, ...]
    solution: Solution | None
    states: int

    @property
    def is_sound(self) -> bool:
        """Whether the level can be won, and has no soft-lock."""
        return self.answer is not None and self.stuck is None

    def as_dict(self) -> dict[str, Any]:
        return {
            "answer": self.answer,
            "stuck": self.stuck and {"actions": list(self.stuck.actions)},
            "unreached": [list(cell) for cell in self.unreached],
            "skippable": [list(cell) for cell in self.skippable],
        }


def audit(level: Level, max_states: int | None = None) -> Audit:
    """Look at every state that play can reach. O(states), and the budget is as for `solve`."""
    tables, budget = Tables(level), Budget(max_states)
    solution = None if tables.has_one_cost else cheapest_solution(tables, budget)
    grid, tree = tables.grid, SearchTree(tables, budget.capped(MOST_STATES))
    graph = StateGraph(tree)
    graph.explore(soft_locks.STATE_BYTES)
    solution = solution or way_to(grid, tree, graph.first_win)

    predecessors = graph.predecessors()
    is_winnable = soft_locks.winnable_states(graph, predecessors)
    way_in = way_to(grid, tree, soft_locks.nearest_soft_lock(graph, predecessors, is_winnable))
    del predecessors  # the landmarks need the room
    has_end = not level.rules.open_ended
    skippable = _skippable(grid, graph, is_winnable, solution) if solution and has_end else ()
    reached, count = tree.cells_reached(), graph.count
    del graph, tree  # and so may millions of unreached cells
    return Audit(
        solution.answer if solution else None,
        SoftLock(way_in.actions) if way_in else None,
        tuple(open_cells(grid, reached, is_marked=False)),
        skippable,
        solution,
        count,
    )


def _skippable(
    grid: PaddedGrid, graph: StateGraph, is_winnable: memoryview, solution: Solution
) -> tuple[Cell, ...]:
    """The solution at hand skips most things. Only those that it enters can be landmarks."""
    level = grid.level
    entries = array("i", [NEVER]) * grid.size  # the move that first enters each cell
    for move, (cell, action) in enumerate(zip(solution.cells, solution.actions, strict=False)):
        if action != "wait" and entries[entered := grid.index(ahead(cell, action))] == NEVER:
            entries[entered] = move

    objects = [each for each in level.objects if each.has_effect]
    covered = {cell for each in objects for cell in each.cells}
    loose = [cell for cell in level.cells_where(lambda t: t.has_effect) if cell not in covered]
    things = [tuple(map(grid.index, each.cells)) for each in objects]
    things += [(grid.index(cell),) for cell in loose]
    firsts = {cells: min(map(entries.__getitem__, cells)) for cells in things}
    candidates = sorted((c for c in firsts if firsts[c] != NEVER), key=firsts.__getitem__)
    needed = set()
    while candidates:
        batch, candidates = _disjoint_batch(candidates)
        needed.update(Landmarks(graph, is_winnable, batch).find())
    own_cells = zip([*(each.cell for each in objects), *loose], things, strict=True)
    return tuple(sorted({cell for cell, cells in own_cells if cells not in needed}))


def _disjoint_batch(things: list[Cells]) -> tuple[list[Cells], list[Cells]]:
    """Things of which no two share a cell, and the rest."""
    batch: list[Cells] = []
    rest, taken = [], set[int]()
    for cells in things:
        if len(batch) < THINGS_PER_PASS and taken.isdisjoint(cells):
            batch.append(cells)
            taken.update(cells)
        else:
            rest.append(cells)
    return batch, rest
