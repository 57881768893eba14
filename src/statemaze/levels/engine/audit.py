"""An audit: the questions that are asked of all of a level's states."""

from dataclasses import dataclass
from typing import Any

from statemaze.core.compass import Cell, ahead
from statemaze.kernels.budget import Budget
from statemaze.levels.engine import soft_locks
from statemaze.levels.engine.landmarks import Landmarks
from statemaze.levels.engine.padded_grid import PaddedGrid
from statemaze.levels.engine.search_tree import SearchTree
from statemaze.levels.engine.solver import cheapest_solution, open_cells, way_to
from statemaze.levels.engine.state_graph import MOST_STATES, StateGraph
from statemaze.levels.engine.tables import Tables
from statemaze.levels.level import Level
from statemaze.levels.rules import Action, Solution

CELLS_PER_PASS = 1 << 18  # keeps the bitsets of a search for landmarks small; at most 17 passes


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
    skippable = _skippable(grid, graph, is_winnable, solution) if solution else ()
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
    """The solution at hand skips most of them. Only those that it enters can be landmarks."""
    cells = grid.level.cells_where(lambda tile: tile.pickup or tile.unlock or tile.changes_flags)
    is_unused = bytearray(grid.size)
    for cell in cells:
        is_unused[grid.index(cell)] = True
    candidates = []
    for cell, action in zip(solution.cells, solution.actions, strict=False):
        if action != "wait" and is_unused[entered := grid.index(ahead(cell, action))]:
            is_unused[entered] = False
            candidates.append(entered)
    is_needed = bytearray(grid.size)
    for first in range(0, len(candidates), CELLS_PER_PASS):
        batch = candidates[first : first + CELLS_PER_PASS]
        for landmark in Landmarks(graph, is_winnable, batch).find():
            is_needed[landmark] = True
    return tuple(cell for cell in cells if not is_needed[grid.index(cell)])
