"""A quick try at any solution: always go to the nearest thing not yet used, and then to a goal."""

from statemaze.kernels.budget import Budget
from statemaze.levels.engine.compile.tables import Tables
from statemaze.levels.engine.search.moves import SearchTree, nearest, nearest_win, way_to
from statemaze.levels.rules import Action, Solution, replayed

MOST_LEGS = 2000


def greedy_solution(tables: Tables, budget: Budget) -> Solution | None:
    """None proves nothing. The budget is for all the legs together."""
    grid, actions, seen = tables.grid, list[Action](), set[int]()
    is_watched = bytes(map(bool, grid.kinds))
    for _ in range(MOST_LEGS):
        tree = SearchTree(tables, budget, actions)
        seen.update(tree.stepper.unpack(tree.stepper.start)[2])
        state = nearest(tree, is_watched, lambda cell, heading, on: not seen.issuperset(on))
        if not (leg := way_to(grid, tree, state)):
            break
        actions += leg.actions
        budget = budget.capped(budget.states - tree.states.size)
    tree = SearchTree(tables, budget, actions)
    leg = way_to(grid, tree, nearest_win(tree))
    return replayed(grid.level, [*actions, *leg.actions], wins=True) if leg else None
