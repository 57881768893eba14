"""An audit over sets of states. It finds a solution, and leaves the least cost to a search."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial

from statemaze.core.compass import Cell
from statemaze.core.errors import BudgetError
from statemaze.levels.engine.findings import Audit, Incumbent, SoftLock, Unknown, Verdict
from statemaze.levels.engine.skippable import skippable
from statemaze.levels.engine.symbolic import soft_locks
from statemaze.levels.engine.symbolic.landmarks import landmarks_among, subgoals_before
from statemaze.levels.engine.symbolic.model import SetsByPlace
from statemaze.levels.engine.symbolic.reach import Reachability
from statemaze.levels.engine.symbolic.witness import Witness
from statemaze.levels.rules import ACTIONS, Action, Solution, replayed

SPARE = 8  # what only refines a finding gets one part in so many of the work
NEAR_STATES = 4_000_000  # searched for the fewest actions into a soft-lock


def symbolic_audit(reach: Reachability, work: int, must_be_exact: bool) -> Audit | Verdict:
    """With `must_be_exact`, it raises BudgetError rather than leave more than the cost unknown."""
    diagrams = reach.diagrams
    reach.explore(work)
    with diagrams.allowing(work // 2):
        unreached = tuple(reach.grid.open_cells(reach.cells(), is_marked=False))
        count, wins = reach.count(), _wins(reach)
        if not _any(wins):
            return Audit(None, SoftLock(()), unreached, (), None, count)
        known = Incumbent(_solution(reach, wins), subgoals_before(reach, wins))
        dead_ends = soft_locks.dead_ends(reach)

    stuck = None
    if _any(dead_ends):
        stuck = _nearest_lock(reach, work) if must_be_exact else _near_lock(reach, dead_ends, work)
    try:
        with diagrams.allowing(work if must_be_exact else work // SPARE):
            landmarks = partial(landmarks_among, reach, known.subgoals)
            optional: tuple[Cell, ...] | Unknown = skippable(reach.grid, known.solution, landmarks)
    except BudgetError:
        if must_be_exact:
            raise
        optional = Unknown(diagrams.most_nodes)
    return Verdict(stuck, unreached, optional, count, known)


def _nearest_lock(reach: Reachability, work: int) -> SoftLock:
    with reach.diagrams.allowing(work):
        ways = soft_locks.first_way_in(reach, soft_locks.lost_states(reach))
    return _lock(reach, ways, fewest=True)


def _near_lock(reach: Reachability, dead_ends: SetsByPlace, work: int) -> SoftLock:
    allowing, lost = reach.diagrams.allowing, None
    with suppress(BudgetError), allowing(work // 4):
        lost = soft_locks.lost_states(reach)
    with allowing(work // 2):
        ways = soft_locks.short_way_in(reach, lost or dead_ends)
    if lost:
        with suppress(BudgetError), allowing(work // SPARE):
            budget = reach.budget.capped(NEAR_STATES) if reach.budget.is_default else reach.budget
            shorter = soft_locks.shorter_way_in(reach, lost, len(ways), budget)
            return _lock(reach, shorter or ways, fewest=True)
    return _lock(reach, ways, fewest=False)


def _lock(reach: Reachability, ways: list[int], fewest: bool) -> SoftLock:
    return SoftLock(replayed(reach.grid.level, _actions(ways), wins=False).actions, fewest)


def solution_so_far(reach: Reachability, work: int) -> Solution | None:
    """Among the states that an unfinished search has reached."""
    with suppress(BudgetError), reach.diagrams.allowing(work // SPARE):
        if _any(wins := _wins(reach)):
            return _solution(reach, wins)
    return None


def _solution(reach: Reachability, wins: SetsByPlace) -> Solution:
    actions = _actions(way for way, _ in Witness(reach).steps_to(wins))
    return replayed(reach.grid.level, actions, wins=True)


def _wins(reach: Reachability) -> SetsByPlace:
    return {place: reach.sets[place] & won for place, won in reach.model.won.items()}


def _any(sets: SetsByPlace) -> bool:
    return any(states.satisfiable() for states in sets.values())


def _actions(ways: Iterable[int]) -> tuple[Action, ...]:
    return tuple(ACTIONS[way] for way in ways)
