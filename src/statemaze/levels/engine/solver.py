"""A level's cheapest solution, by the search that suits it."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import accumulate

from statemaze.core.errors import BudgetError
from statemaze.kernels.budget import Budget
from statemaze.levels.engine.compile.crates import pushes_to_plates
from statemaze.levels.engine.compile.padded_grid import PaddedGrid
from statemaze.levels.engine.compile.regions import Regions
from statemaze.levels.engine.compile.stepper import Stepper
from statemaze.levels.engine.compile.tables import Tables
from statemaze.levels.engine.findings import Incumbent
from statemaze.levels.engine.search.hops import HopSearch
from statemaze.levels.engine.search.lower_bound import Objective, to_win
from statemaze.levels.engine.search.moves import SearchTree, cheapest_win, nearest_win
from statemaze.levels.engine.search.pushes import MOST_CELLS, PushSearch
from statemaze.levels.engine.search.walks import work_of_walks
from statemaze.levels.level import Level
from statemaze.levels.rules import ACTIONS, Solution

FEW_STATES = 1000  # searched sooner than a search by hops is set up
CELLS_PER_STATE = 32  # that a flood covers while a plain search stores a few states
MANY_SUBGOALS = 16  # their subsets alone would fill a plain search's budget
NO_CEILING = 1 << 62
SOKOBAN_KEYS = {"wall", "start", "crate", "plate"}


def solve(level: Level, max_states: int | None = None) -> Solution | None:
    """A cheapest solution, or None if there is none. O(states that are cheaper than it).

    Raises BudgetError rather than store more than `max_states` states, by default 1.4 GB of them.
    """
    return cheapest_solution(PaddedGrid(level), Budget(max_states))


def cheapest_solution(
    grid: PaddedGrid, budget: Budget, known: Incumbent | None = None
) -> Solution | None:
    if _is_sokoban(grid) and (to_plates := pushes_to_plates(grid)):
        return _by_pushes(grid, to_plates, budget)
    tables = Tables(grid)
    if tables.timetable.has_patrols or tables.rules.open_ended or not tables.layout.words:
        return by_single_moves(tables, budget)
    if budget.states <= FEW_STATES:
        return by_single_moves(tables, budget)
    with suppress(BudgetError):
        return by_single_moves(tables, budget.capped(FEW_STATES))

    regions, objective = Regions(tables), to_win(tables, known.subgoals if known else {})
    flooded, hops_per_cell = work_of_walks(tables, regions)
    hops_are_fewer = hops_per_cell <= 1
    hops_go_first = (
        hops_are_fewer or known or objective.to_plates or len(objective.subgoals) >= MANY_SUBGOALS
    )
    # Even then, a plain search has as long as finding the walks takes, since it may need no more.
    first_try = budget.capped(flooded // CELLS_PER_STATE) if hops_go_first else budget
    if first_try.states > FEW_STATES:
        with suppress(BudgetError):
            return by_single_moves(tables, first_try)
    try:
        return _by_hops(tables, regions, objective, budget, known)
    except BudgetError:
        if hops_are_fewer or known or not hops_go_first:
            raise
    return by_single_moves(tables, budget)  # its states are smaller, so more of them fit


def by_single_moves(tables: Tables, budget: Budget) -> Solution | None:
    tree = SearchTree(tables, budget)
    if tables.rules.open_ended:
        return way_to(tables.grid, tree, 0)
    if tables.has_one_cost:
        return way_to(tables.grid, tree, nearest_win(tree))
    return way_to(tables.grid, tree, cheapest_win(tree))


def _by_hops(
    tables: Tables, regions: Regions, objective: Objective, budget: Budget, known: Incumbent | None
) -> Solution | None:
    search = HopSearch(tables, regions, objective, budget)
    actions = search.cheapest(known.solution.answer if known else NO_CEILING)
    if actions is None:
        return known.solution if known else None
    return _solution(tables.grid, Stepper(tables, budget).play(actions))


def way_to(grid: PaddedGrid, tree: SearchTree, state: int) -> Solution | None:
    """The way from the start to a state; None for state -1."""
    return None if state < 0 else _solution(grid, tree.steps_to(state))


def _is_sokoban(grid: PaddedGrid) -> bool:
    level, rules = grid.level, grid.level.rules
    return (
        bool(level.crates)
        and level.is_won_anywhere
        and grid.size - grid.kinds.count(0) <= MOST_CELLS
        and not (rules.turn or rules.goal_holds or level.patrols)
        and all(flag in level.plates for flag in rules.goal_needs)
        and all(tile.given.keys() <= SOKOBAN_KEYS for tile in grid.tiles)
        and all(grid.kinds[grid.index(cell)] for cell in level.crates)
    )


def _by_pushes(grid: PaddedGrid, to_plates: dict[int, int], budget: Budget) -> Solution | None:
    if not all(grid.index(cell) in to_plates for cell in grid.level.crates):
        return None
    ways = PushSearch(grid, to_plates, budget).fewest_moves()
    if ways is None:
        return None
    cells = accumulate(map(grid.offsets.__getitem__, ways), initial=grid.index(grid.level.start))
    next(cells)
    step = grid.level.rules.step
    return _solution(grid, [(way, step, cell) for way, cell in zip(ways, cells, strict=True)])


def _solution(grid: PaddedGrid, steps: Sequence[tuple[int, int, int]]) -> Solution:
    """From the action, its cost and the cell reached, for each step."""
    return Solution(
        sum(cost for _, cost, _ in steps),
        tuple(ACTIONS[action] for action, _, _ in steps),
        (grid.level.start, *(grid.cell(index) for _, _, index in steps)),
    )
