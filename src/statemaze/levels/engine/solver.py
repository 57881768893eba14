"""A level's cheapest solution, by the search that suits its costs."""

from collections.abc import Iterator, Sequence

from statemaze.core.compass import Cell
from statemaze.kernels.budget import Budget, unlimited
from statemaze.levels.engine import bfs, dijkstra
from statemaze.levels.engine.padded_grid import PaddedGrid
from statemaze.levels.engine.search_tree import SearchTree
from statemaze.levels.engine.tables import Tables
from statemaze.levels.level import Level
from statemaze.levels.rules import ACTIONS, Action, Solution


def solve(level: Level, max_states: int | None = None) -> Solution | None:
    """A cheapest solution, or None if there is none. O(states that are cheaper than it).

    Raises BudgetError rather than store more than `max_states` states, by default 1.4 GB of them.
    """
    return cheapest_solution(Tables(level), Budget(max_states))


def cells_reached(level: Level, after: Sequence[Action] = ()) -> list[Cell]:
    """Where play can get to after these actions, from which it has been found unable to win."""
    tables = Tables(level)
    tree = SearchTree(tables, unlimited(), after)
    bfs.nearest_win(tree, bfs.SMALL_KEYS)
    return list(open_cells(tables.grid, tree.cells_reached(), is_marked=True))


def cheapest_solution(tables: Tables, budget: Budget) -> Solution | None:
    tree = SearchTree(tables, budget)
    if tables.rules.open_ended:
        return way_to(tables.grid, tree, 0)
    if tables.has_one_cost:
        return way_to(tables.grid, tree, bfs.nearest_win(tree, bfs.SMALL_KEYS))
    return way_to(tables.grid, tree, dijkstra.cheapest_win(tree))


def way_to(grid: PaddedGrid, tree: SearchTree, state: int) -> Solution | None:
    """The way from the start to a state; None for state -1."""
    if state < 0:
        return None
    steps = tree.steps_to(state)
    return Solution(
        sum(cost for _, cost, _ in steps),
        tuple(ACTIONS[action] for action, _, _ in steps),
        (grid.level.start, *(grid.cell(index) for _, _, index in steps)),
    )


def open_cells(grid: PaddedGrid, marks: bytearray, is_marked: bool) -> Iterator[Cell]:
    """The cells other than walls that are marked, or those that are not."""
    pairs = enumerate(zip(grid.kinds, marks, strict=True))
    return (grid.cell(index) for index, (kind, mark) in pairs if kind and mark == is_marked)
