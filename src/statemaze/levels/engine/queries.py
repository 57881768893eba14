"""The three questions that the engine answers: a least cost, an audit, and where play can go."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from statemaze.core.compass import Cell
from statemaze.core.errors import BudgetError
from statemaze.core.portfolio import Unknown, attempt, require
from statemaze.kernels.budget import Budget
from statemaze.levels.engine import portfolio
from statemaze.levels.engine.compile.padded_grid import PaddedGrid
from statemaze.levels.engine.compile.tables import Tables
from statemaze.levels.engine.explicit.audit import explicit_audit
from statemaze.levels.engine.portfolio import CostTask, Survey
from statemaze.levels.engine.search.lower_bound import Incumbent
from statemaze.levels.engine.search.moves import SearchTree, nearest_win
from statemaze.levels.findings import Audit, Found, SoftLock
from statemaze.levels.level import Level
from statemaze.levels.rules import Action, Solution, replayed

if TYPE_CHECKING:
    from statemaze.levels.engine.symbolic.reach import Reachability


class Verdict(NamedTuple):
    """What the sets have shown of a level that can be won. Only its least cost is still missing."""

    stuck: SoftLock | None
    unreached: tuple[Cell, ...]
    skippable: tuple[Cell, ...] | Unknown
    states: int
    incumbent: Incumbent


def solve(level: Level, max_states: int | None = None) -> Solution | None:
    """Return a cheapest solution, or None if there is none. O(states that are cheaper than it).

    Raises BudgetError rather than store more than `max_states` states, by default 1.4 GB of them.
    """
    return require(portfolio.LEAST_COST, CostTask(PaddedGrid(level), Budget(max_states)))


def audit(level: Level, max_states: int | None = None) -> Audit:
    """Look at every state that play can reach: one by one, or in sets where there are many.

    Raises BudgetError if the verdict needs more than `max_states` states or nodes of diagrams, by
    default 1.4 GB of them. Its message then says whether a solution was found.
    """
    return audit_within(level, Budget(max_states))


def audit_within(level: Level, budget: Budget) -> Audit:
    tables = Tables(PaddedGrid(level))
    survey = Survey(tables, budget, partial(explicit_audit, tables), _audit_sets)
    outcome: Audit | Verdict | Unknown = attempt(portfolio.ALL_STATES, survey)
    if isinstance(outcome, Unknown):
        error = BudgetError(outcome.states)
        error.known = _in_words(attempt(portfolio.ANY_SOLUTION, survey))
        raise error
    del survey  # The search for the least cost needs the memory of the sets.
    return outcome if isinstance(outcome, Audit) else _with_least_cost(outcome, tables, budget)


def cells_reached(
    level: Level, after: Sequence[Action], max_states: int | None
) -> list[Cell] | None:
    """List the cells that play can still reach after these actions, once the level is lost.

    Returns None if they cannot be found within the budget.
    """
    tables = Tables(PaddedGrid(level))

    def ask_states(budget: Budget) -> bytearray:
        tree = SearchTree(tables, budget, after)
        nearest_win(tree)  # There is no win, so this visits every state.
        return tree.cells_reached()

    def ask_sets(reach: "Reachability", work: int, _: bool) -> bytearray:
        with reach.diagrams.allowing(work):
            return reach.cells()

    survey = Survey(tables, Budget(max_states), ask_states, ask_sets, after)
    marks = attempt(portfolio.ALL_STATES, survey)
    return None if isinstance(marks, Unknown) else list(tables.grid.open_cells(marks, True))


def _audit_sets(reach: "Reachability", work: int, must_be_exact: bool) -> Audit | Verdict:
    from statemaze.levels.engine.symbolic.audit import SymbolicAudit

    sets = SymbolicAudit(reach, work, must_be_exact)
    if sets.incumbent is None:
        return Audit(None, SoftLock(()), sets.unreached, (), None, sets.states)
    stuck = require(portfolio.WAY_INTO_SOFT_LOCK, sets) if sets.has_soft_lock else None
    skippable = (require if must_be_exact else attempt)(portfolio.SKIPPABLE, sets)
    return Verdict(stuck, sets.unreached, skippable, sets.states, sets.incumbent)


def _with_least_cost(verdict: Verdict, tables: Tables, budget: Budget) -> Audit:
    budget = portfolio.budget_after_verdict(tables, budget, verdict.states)
    cheapest = attempt(portfolio.LEAST_COST, CostTask(tables.grid, budget, verdict.incumbent))
    assert cheapest
    findings: dict[str, Any] = verdict._asdict()
    known = findings.pop("incumbent").solution
    if isinstance(cheapest, Unknown):
        findings.update(answer=cheapest, solution=cheapest)
        return Audit(**findings, found=Found(known.answer, known.actions))
    solution = replayed(tables.grid.level, cheapest.actions, wins=True)
    return Audit(**findings, answer=solution.answer, solution=solution)


def _in_words(solution: Solution | Unknown | None) -> str:
    if isinstance(solution, Solution):
        return f"a solution of cost {solution.answer:,} was found"
    return "no solution was found" + (", and there is none" if solution is None else "")
