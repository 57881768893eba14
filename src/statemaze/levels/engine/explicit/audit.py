"""An audit that stores every state, and every action between them. O(states)."""

from collections.abc import Iterator
from functools import partial

from statemaze.kernels.budget import Budget
from statemaze.levels.engine.compile.tables import Tables
from statemaze.levels.engine.explicit import soft_locks
from statemaze.levels.engine.explicit.landmarks import Landmarks
from statemaze.levels.engine.explicit.state_graph import MOST_STATES, StateGraph
from statemaze.levels.engine.search.moves import SearchTree, by_single_moves, way_to
from statemaze.levels.engine.skippable import CellGroup, skippable
from statemaze.levels.findings import Audit, SoftLock

THINGS_PER_PASS = 1 << 18  # This limit keeps the bitsets of one search for landmarks small.


def explicit_audit(tables: Tables, budget: Budget) -> Audit:
    grid, tree = tables.grid, SearchTree(tables, budget.capped(MOST_STATES))
    graph = StateGraph(tree)
    graph.explore(soft_locks.STATE_BYTES)
    solution = way_to(grid, tree, graph.first_win)

    predecessors = graph.predecessors()
    is_winnable = soft_locks.winnable_states(graph, predecessors)
    way_in = way_to(grid, tree, soft_locks.nearest_soft_lock(graph, predecessors, is_winnable))
    del predecessors  # The search for landmarks needs the memory.
    optional = (
        skippable(grid, solution, partial(_landmarks, graph, is_winnable)) if solution else ()
    )
    reached, count = tree.cells_reached(), graph.count
    # The list of unreached cells may need the memory too, since it can have millions.
    del graph, tree
    if solution and not tables.has_one_cost:
        solution = by_single_moves(tables, budget)
    return Audit(
        solution.answer if solution else None,
        SoftLock(way_in.actions) if way_in else None,
        tuple(grid.open_cells(reached, is_marked=False)),
        optional,
        solution,
        count,
    )


def _landmarks(
    graph: StateGraph, is_winnable: memoryview, things: list[CellGroup]
) -> Iterator[CellGroup]:
    while things:
        batch, things = _disjoint_batch(things)
        yield from Landmarks(graph, is_winnable, batch).find()


def _disjoint_batch(things: list[CellGroup]) -> tuple[list[CellGroup], list[CellGroup]]:
    """Split the things into a batch in which no two share a cell, and the rest."""
    batch: list[CellGroup] = []
    rest, taken = [], set[int]()
    for cells in things:
        if len(batch) < THINGS_PER_PASS and taken.isdisjoint(cells):
            batch.append(cells)
            taken.update(cells)
        else:
            rest.append(cells)
    return batch, rest
