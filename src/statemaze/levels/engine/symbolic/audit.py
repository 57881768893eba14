"""An audit over sets of states. It finds a solution, and leaves the least cost to a search."""

from collections.abc import Iterable
from functools import partial

from statemaze.core.compass import Cell
from statemaze.levels.engine.search.lower_bound import Incumbent
from statemaze.levels.engine.skippable import skippable
from statemaze.levels.engine.symbolic import soft_locks
from statemaze.levels.engine.symbolic.landmarks import landmarks_among, subgoals_before
from statemaze.levels.engine.symbolic.model import SetsByPlace
from statemaze.levels.engine.symbolic.reach import Reachability
from statemaze.levels.engine.symbolic.witness import Witness
from statemaze.levels.findings import SoftLock
from statemaze.levels.rules import ACTIONS, Action, Solution, replayed

# By default, the search for the shortest way into a soft-lock may store this many states.
NEAR_STATES = 4_000_000


class SymbolicAudit:
    """The verdict on a level whose sets of states are finished, and the harder findings.

    The verdict is worked out at once. Each harder finding is a method, which raises BudgetError
    if it needs more than the work that it is given.
    """

    def __init__(self, reach: Reachability, work: int, must_be_exact: bool) -> None:
        self.reach = reach
        self.work: int = work
        self.must_be_exact: bool = must_be_exact
        self.incumbent: Incumbent | None = None  # It stays None if the level cannot be won.
        self._doomed: SetsByPlace = {}  # These are some, or all, of the states that cannot win.
        self._short_way: list[int] | None = None
        with reach.diagrams.allowing(work // 2):
            self.unreached = tuple(reach.grid.open_cells(reach.cells(), is_marked=False))
            self.states, wins = reach.count(), _wins(reach)
            if _any(wins):
                self.incumbent = Incumbent(_solution(reach, wins), subgoals_before(reach, wins))
                self._doomed = soft_locks.dead_ends(reach)
        self.has_soft_lock = _any(self._doomed)

    def first_way_in(self, work: int) -> SoftLock:
        """Find the very same way into a soft-lock that an explicit audit would find."""
        with self.reach.diagrams.allowing(work):
            ways = soft_locks.first_way_in(self.reach, soft_locks.lost_states(self.reach))
        return self._soft_lock(ways, fewest=True)

    def shortest_way_in(self, work: int) -> SoftLock:
        """Find a short way into a soft-lock, and then look for a shorter one with A*."""
        reach, budget = self.reach, self.reach.budget
        with reach.diagrams.allowing(work // 4):
            self._doomed = soft_locks.lost_states(reach)
        ways = self._ways_to_doomed(work // 2)
        with reach.diagrams.allowing(work // 8):
            budget = budget.capped(NEAR_STATES) if budget.is_default else budget
            shorter = soft_locks.shorter_way_in(reach, self._doomed, len(ways), budget)
        return self._soft_lock(shorter or ways, fewest=True)

    def short_way_in(self, work: int) -> SoftLock:
        return self._soft_lock(self._ways_to_doomed(work), fewest=False)

    def skippable(self, work: int) -> tuple[Cell, ...]:
        assert self.incumbent
        solution, subgoals = self.incumbent
        with self.reach.diagrams.allowing(work):
            landmarks = partial(landmarks_among, self.reach, subgoals)
            return skippable(self.reach.grid, solution, landmarks)

    def _ways_to_doomed(self, work: int) -> list[int]:
        if self._short_way is None:
            with self.reach.diagrams.allowing(work):
                self._short_way = soft_locks.short_way_in(self.reach, self._doomed)
        return self._short_way

    def _soft_lock(self, ways: list[int], fewest: bool) -> SoftLock:
        self._doomed = {}  # The search for what can be skipped needs the memory of these diagrams.
        return SoftLock(replayed(self.reach.grid.level, _actions(ways), wins=False).actions, fewest)


def solution_so_far(reach: Reachability, work: int) -> Solution | None:
    """Return a solution if the sets, which need not be finished, hold a state that has won."""
    with reach.diagrams.allowing(work):
        wins = _wins(reach)
        return _solution(reach, wins) if _any(wins) else None


def _solution(reach: Reachability, wins: SetsByPlace) -> Solution:
    actions = _actions(way for way, _ in Witness(reach).steps_to(wins))
    return replayed(reach.grid.level, actions, wins=True)


def _wins(reach: Reachability) -> SetsByPlace:
    return {place: reach.sets[place] & won for place, won in reach.model.won.items()}


def _any(sets: SetsByPlace) -> bool:
    return any(states.satisfiable() for states in sets.values())


def _actions(ways: Iterable[int]) -> tuple[Action, ...]:
    return tuple(ACTIONS[way] for way in ways)
