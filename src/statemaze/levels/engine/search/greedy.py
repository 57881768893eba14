"""Makes a quick try at any solution, by always going to the nearest thing that is not yet used."""

from statemaze.kernels.budget import Budget
from statemaze.levels.engine.compile.tables import Tables
from statemaze.levels.engine.search.moves import SearchTree, nearest, nearest_win, way_to
from statemaze.levels.rules import Action, Solution, replayed

MOST_LEGS = 2000


def greedy_solution(tables: Tables, budget: Budget) -> Solution | None:
    """Return a solution that may be far from the cheapest, or None, which proves nothing.

    The budget is shared by all the searches, each of which finds one leg of the solution.
    """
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
