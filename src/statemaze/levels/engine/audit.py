"""An audit: the questions that are asked of all of a level's states."""

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from statemaze.core.errors import BudgetError
from statemaze.kernels.budget import Budget
from statemaze.levels.engine.compile.padded_grid import PaddedGrid
from statemaze.levels.engine.compile.tables import Tables
from statemaze.levels.engine.explicit.audit import explicit_audit
from statemaze.levels.engine.findings import Audit, Unknown, Verdict
from statemaze.levels.engine.method import LEAST_STATE_BYTES, by_best_method
from statemaze.levels.engine.search.greedy import greedy_actions
from statemaze.levels.engine.search.lower_bound import to_win
from statemaze.levels.engine.solver import cheapest_solution
from statemaze.levels.level import Level
from statemaze.levels.rules import Solution, replayed

if TYPE_CHECKING:
    from statemaze.levels.engine.symbolic.reach import Reachability

# Past this many subgoals the least cost is seldom found late, so by default it gets a short search.
FEW_SUBGOALS, SHORT_SEARCH = 20, 500_000


def audit(level: Level, max_states: int | None = None) -> Audit:
    """Look at every state that play can reach: one by one, or in sets where there are many.

    Raises BudgetError if the verdict needs more than `max_states` states or nodes of diagrams, by
    default 1.4 GB of them. Its message then says whether a solution was found.
    """
    tables, budget = Tables(PaddedGrid(level)), Budget(max_states)
    try:
        result = by_best_method(tables, budget, partial(explicit_audit, tables), _in_sets)
    except BudgetError as error:
        failure = BudgetError(error.states)  # the old one's traceback holds the search's memory
        failure.known = error.known
    else:
        return result if isinstance(result, Audit) else _completed(tables, budget, result)
    failure.known = failure.known or _outcome(tables, budget)
    raise failure


def _in_sets(reach: "Reachability", work: int, must_be_exact: bool) -> Audit | Verdict:
    from statemaze.levels.engine.symbolic.audit import solution_so_far, symbolic_audit

    try:
        return symbolic_audit(reach, work, must_be_exact)
    except BudgetError as error:
        if not must_be_exact and (solution := solution_so_far(reach, work)):
            error.known = _was_found(solution)
        raise


def _completed(tables: Tables, budget: Budget, verdict: Verdict) -> Audit:
    is_huge = budget.is_default and verdict.states > budget.room_for(LEAST_STATE_BYTES)
    if is_huge and len(to_win(tables, {}).subgoals) > FEW_SUBGOALS:
        budget = budget.capped(SHORT_SEARCH)
    try:
        cheapest = cheapest_solution(tables.grid, budget, verdict.known)
    except BudgetError as error:
        return verdict.with_least_cost(Unknown(error.states))
    assert cheapest
    return verdict.with_least_cost(replayed(tables.grid.level, cheapest.actions, wins=True))


def _outcome(tables: Tables, budget: Budget) -> str:
    """Of short searches for a solution alone, which may need far fewer states than an audit."""
    grid, short = tables.grid, budget.capped(4 * SHORT_SEARCH)
    with suppress(BudgetError):
        solution = cheapest_solution(grid, short)
        return _was_found(solution) if solution else "no solution was found, and there is none"
    with suppress(BudgetError):
        if (actions := greedy_actions(tables, short)) is not None:
            return _was_found(replayed(grid.level, actions, wins=True))
    return "no solution was found"


def _was_found(solution: Solution) -> str:
    return f"a solution of cost {solution.answer:,} was found"
