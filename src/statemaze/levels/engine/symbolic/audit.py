"""An audit over sets of states. It finds a solution, and leaves the least cost to a search."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import Any

from statemaze.core.errors import BudgetError
from statemaze.levels.engine.findings import Audit, Found, SoftLock, Unknown
from statemaze.levels.engine.skippable import skippable
from statemaze.levels.engine.solver import Known
from statemaze.levels.engine.symbolic import soft_locks
from statemaze.levels.engine.symbolic.landmarks import errands_before, landmarks_among
from statemaze.levels.engine.symbolic.model import Sets
from statemaze.levels.engine.symbolic.reach import Reach
from statemaze.levels.engine.symbolic.witness import Witness
from statemaze.levels.rules import ACTIONS, Action, Solution, replayed

SPARE = 8  # what only refines a finding gets one part in so many of the work
NEAR_STATES = 4_000_000  # searched for the fewest actions into a soft-lock


def symbolic_audit(reach: Reach, work: int, must_be_exact: bool) -> tuple[Audit, Known | None]:
    """With `must_be_exact`, it raises BudgetError rather than leave more than the cost unknown."""
    diagrams, level = reach.diagrams, reach.grid.level
    reach.explore(work)
    with diagrams.allowing(work // 2):
        unreached = tuple(reach.grid.open_cells(reach.cells(), is_marked=False))
        count, wins = reach.count(), _wins(reach)
        if not _any(wins):
            return Audit(None, SoftLock(()), unreached, (), None, count), None
        solution, errands = _solution(reach, wins), errands_before(reach, wins)
        lost = soft_locks.dead_ends(reach)

    stuck = _soft_lock(reach, lost, work, must_be_exact) if _any(lost) else None
    if stuck:
        replayed(level, stuck.actions, wins=False)
    unknown: Any = Unknown(diagrams.most_nodes)
    try:
        with diagrams.allowing(work if must_be_exact else work // SPARE):
            optional = skippable(reach.grid, solution, partial(landmarks_among, reach, errands))
    except BudgetError:
        if must_be_exact:
            raise
        optional = unknown
    found = Found(solution.answer, solution.actions)
    return Audit(unknown, stuck, unreached, optional, unknown, count, found), Known(
        solution, errands
    )


def _soft_lock(reach: Reach, dead_ends: Sets, work: int, must_be_exact: bool) -> SoftLock:
    allowing, lost = reach.diagrams.allowing, dead_ends
    if must_be_exact:
        with allowing(work):
            lost = soft_locks.lost_states(reach)
            return SoftLock(
                _actions(soft_locks.shortest_way_in(reach, lost, reach.budget, None) or ())
            )
    with suppress(BudgetError), allowing(work // 4):
        lost = soft_locks.lost_states(reach)
    with allowing(work // 2):
        ways = soft_locks.short_way_in(reach, lost)
    if lost is not dead_ends:
        with suppress(BudgetError), allowing(work // SPARE):
            budget = reach.budget.capped(NEAR_STATES)
            return SoftLock(
                _actions(soft_locks.shortest_way_in(reach, lost, budget, len(ways)) or ways)
            )
    return SoftLock(_actions(ways), fewest=False)


def solution_so_far(reach: Reach, work: int) -> Solution | None:
    """Among the states that an unfinished search has reached."""
    with suppress(BudgetError), reach.diagrams.allowing(work // SPARE):
        if _any(wins := _wins(reach)):
            return _solution(reach, wins)
    return None


def _solution(reach: Reach, wins: Sets) -> Solution:
    actions = _actions(way for way, _ in Witness(reach).steps_to(wins))
    return replayed(reach.grid.level, actions, wins=True)


def _wins(reach: Reach) -> Sets:
    return {place: reach.sets[place] & won for place, won in reach.model.won.items()}


def _any(sets: Sets) -> bool:
    return any(memories.satisfiable() for memories in sets.values())


def _actions(ways: Iterable[int]) -> tuple[Action, ...]:
    return tuple(ACTIONS[way] for way in ways)
