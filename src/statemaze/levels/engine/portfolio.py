"""Every choice of engine for a level, as tables for the runner in `core/portfolio.py`.

There is one table for each question, and its rows are tried from the top. A search of single states
counts its share in states. A method on decision diagrams counts its share in steps of work, of
which about a million take a second. The diagrams are slow to import, so they are imported late.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic

from statemaze.core.compass import Cell
from statemaze.core.portfolio import WHOLE_BUDGET, Answer, Method, Unknown, always, attempt, require
from statemaze.kernels.budget import Budget
from statemaze.levels.engine.compile.crates import pushes_to_plates
from statemaze.levels.engine.compile.padded_grid import PaddedGrid
from statemaze.levels.engine.compile.regions import Regions
from statemaze.levels.engine.compile.tables import Tables
from statemaze.levels.engine.search.greedy import greedy_solution
from statemaze.levels.engine.search.hops import by_hops
from statemaze.levels.engine.search.lower_bound import Incumbent, Objective, to_win
from statemaze.levels.engine.search.moves import by_single_moves
from statemaze.levels.engine.search.pushes import by_pushes, is_sokoban
from statemaze.levels.engine.search.walks import WalkEstimate, estimate_walks
from statemaze.levels.findings import SoftLock
from statemaze.levels.rules import Action, Solution

if TYPE_CHECKING:
    from statemaze.levels.engine.symbolic.audit import SymbolicAudit
    from statemaze.levels.engine.symbolic.reach import Reachability

FEW_STATES = 1000  # Searching this many states by single moves is quicker than setting up hops.
# Finding the walks over this many cells takes as long as storing a few states.
CELLS_PER_STATE = 32
MANY_SUBGOALS = 16  # With this many, their subsets alone would fill the budget of single moves.
# With more subgoals than this, a long search seldom finds a least cost that a short one missed.
TOO_MANY_SUBGOALS = 20
SHORT_SEARCH = 500_000  # Such a short search may store this many states.

# Auditing this many states takes as long as loading the diagrams does.
STATES_WHILE_LOADING = 200_000
STATES_PER_STOP = 1000  # Auditing this many takes as long as describing one stop by diagrams.
LEAST_BUDGET_FOR_SETS = 1000
LEAST_STATE_BYTES = 64  # An explicit audit needs at least this many bytes for each state.
FULL_WORK = 50_000_000  # This much work on diagrams takes about a minute.
STATES_PER_FULL_WORK = 30_000_000  # A `max_states` above this allows more work, in proportion.


@dataclass
class CostTask:
    """A level whose least cost is wanted. Each fact is worked out when a row first needs it."""

    grid: PaddedGrid
    budget: Budget
    incumbent: Incumbent | None = None

    @cached_property
    def sokoban_pushes(self) -> dict[int, int]:
        """The fewest pushes from each cell to a plate. It is empty unless this is plain Sokoban."""
        return (is_sokoban(self.grid) and pushes_to_plates(self.grid)) or {}

    @cached_property
    def tables(self) -> Tables:
        return Tables(self.grid)

    @cached_property
    def regions(self) -> Regions:
        return Regions(self.tables)

    @cached_property
    def objective(self) -> Objective:
        return to_win(self.tables, self.incumbent.subgoals if self.incumbent else {})

    @cached_property
    def walks(self) -> WalkEstimate:
        return estimate_walks(self.tables, self.regions)

    def can_hop(self) -> bool:
        """Say whether hops apply. They cannot follow patrols, and need variables to be of use."""
        if self.sokoban_pushes or self.budget.states <= FEW_STATES:
            return False
        tables = self.tables
        has_variables = tables.layout.words > 0
        return has_variables and not (tables.timetable.has_patrols or tables.rules.open_ended)

    def hops_are_better(self) -> bool:
        """Say whether hops take fewer steps than single moves, or have an incumbent to prune by."""
        return self.can_hop() and (self.walks.per_cell <= 1 or self.incumbent is not None)

    def hops_may_be_better(self) -> bool:
        """Say whether hops take more steps, but have a strong bound: crates, or many subgoals."""
        if not self.can_hop() or self.hops_are_better():
            return False
        return bool(self.objective.to_plates) or len(self.objective.subgoals) >= MANY_SUBGOALS

    def hops_go_first(self) -> bool:
        return self.hops_are_better() or self.hops_may_be_better()

    def moves_go_first(self) -> bool:
        return not (self.sokoban_pushes or self.hops_go_first())

    def hops_are_slow_to_set_up(self) -> bool:
        return self.hops_go_first() and self.states_while_setting_up() > FEW_STATES

    def states_while_setting_up(self) -> int:
        """Return how many states single moves can search in the time that finding walks takes."""
        return self.walks.cells_flooded // CELLS_PER_STATE

    def by_pushes(self, states: int) -> Solution | None:
        return by_pushes(self.grid, self.sokoban_pushes, self.budget.capped(states))

    def by_moves(self, states: int) -> Solution | None:
        return by_single_moves(self.tables, self.budget.capped(states))

    def by_hops(self, states: int) -> Solution | None:
        budget = self.budget.capped(states)
        return by_hops(self.tables, self.regions, self.objective, budget, self.incumbent)


# Single moves get two short turns before hops, since a small level needs no more. Where hops were
# only a gamble, single moves get the last turn too, since their states are smaller and more of them
# fit.
LEAST_COST: Sequence[Method[CostTask, Solution | None]] = (
    Method("pushes", lambda task: task.sokoban_pushes, WHOLE_BUDGET, CostTask.by_pushes),
    Method("moves", CostTask.can_hop, FEW_STATES, CostTask.by_moves),
    Method(
        "moves",
        CostTask.hops_are_slow_to_set_up,
        CostTask.states_while_setting_up,
        CostTask.by_moves,
    ),
    Method("moves", CostTask.moves_go_first, WHOLE_BUDGET, CostTask.by_moves),
    Method("hops", CostTask.can_hop, WHOLE_BUDGET, CostTask.by_hops),
    Method("moves", CostTask.hops_may_be_better, WHOLE_BUDGET, CostTask.by_moves),
)


def budget_after_verdict(tables: Tables, budget: Budget, states: int) -> Budget:
    """Return the budget for finding the least cost, once an audit has counted the states."""
    is_huge = budget.is_default and states > budget.room_for(LEAST_STATE_BYTES)
    if is_huge and len(to_win(tables, {}).subgoals) > TOO_MANY_SUBGOALS:
        return budget.capped(SHORT_SEARCH)
    return budget


@dataclass
class Survey(Generic[Answer]):
    """A question about all the states that play can reach once the actions `after` are played.

    `ask_states` answers it by storing the states one by one, within a budget. `ask_sets` answers it
    from the finished sets of states, within an amount of work. The last argument of `ask_sets` is
    true if it must give up rather than leave a finding unknown. That is so while a later row could
    still get every finding by storing the states.
    """

    tables: Tables
    budget: Budget
    ask_states: Callable[[Budget], Answer]
    ask_sets: Callable[["Reachability", int, bool], Answer]
    after: Sequence[Action] = ()
    is_too_large_for_sets: bool = False
    is_too_large_for_states: bool = False
    reach: "Reachability | None" = None  # These are the sets that a row has left for the next.

    def can_use_sets(self) -> bool:
        """Say whether sets apply. They cannot follow patrols, and need a budget of some size."""
        has_room = self.budget.states >= LEAST_BUDGET_FOR_SETS and not self.is_too_large_for_sets
        return has_room and not self.tables.timetable.has_patrols

    def can_use_states(self) -> bool:
        return not self.is_too_large_for_states

    def can_use_both(self) -> bool:
        return self.can_use_sets() and self.can_use_states()

    def states_while_setting_up(self) -> int:
        """Return how many states can be audited one by one in the time that sets take to set up."""
        stops = sum(map(len, self.tables.grid.level.places.values()))
        return STATES_WHILE_LOADING + self.tables.grid.size + STATES_PER_STOP * stops

    def full_work(self) -> int:
        scale = 1 if self.budget.is_default else max(1, self.budget.states / STATES_PER_FULL_WORK)
        return int(FULL_WORK * scale)

    def by_states(self, states: int) -> Answer:
        return self.ask_states(self.budget.capped(states))

    def by_exact_sets(self, work: int) -> Answer | Unknown:
        reach = self._new_sets()
        if reach.has_more_than(self.budget.room_for(LEAST_STATE_BYTES), work):
            self.is_too_large_for_states, self.reach = True, reach
        elif reach.forward.is_done:
            return self.ask_sets(reach, work, True)
        return Unknown(reach.diagrams.most_nodes)

    def by_sets(self, work: int) -> Answer:
        self.reach = reach = self.reach or self._new_sets()
        require(SWEEPS, self)
        return self.ask_sets(reach, work, False)

    def sweep(self, work: int) -> None:
        assert self.reach
        self.reach.explore(work)

    def sweep_in_stages(self, work: int) -> None:
        assert self.reach
        self.reach.explore_in_stages(work)

    def solution_in_sets(self, work: int) -> Solution | Unknown:
        from statemaze.levels.engine.symbolic.audit import solution_so_far

        reach, self.reach = self.reach, None  # The later rows need the memory of the sets.
        assert reach
        return solution_so_far(reach, work) or Unknown(reach.diagrams.most_nodes)

    def cheapest_solution(self, states: int) -> Solution | Unknown | None:
        return attempt(LEAST_COST, CostTask(self.tables.grid, self.budget.capped(states)))

    def greedy_solution(self, states: int) -> Solution | Unknown:
        return greedy_solution(self.tables, self.budget.capped(states)) or Unknown(states)

    def _new_sets(self) -> "Reachability":
        from statemaze.levels.engine.symbolic.reach import Reachability

        self.is_too_large_for_sets = True  # It stays so if setting them up raises BudgetError.
        reach = Reachability(self.tables, self.budget, self.after)
        self.is_too_large_for_sets = False
        return reach


# While either kind of method may be the quicker, the two take turns with growing shares. The last
# row alone may leave a finding unknown, and it runs only if the states do not fit one by one.
ALL_STATES: Sequence[Method[Survey[Any], Any]] = (
    Method("states", Survey.can_use_sets, Survey.states_while_setting_up, Survey.by_states),
    Method("exact sets", Survey.can_use_sets, 700_000, Survey.by_exact_sets),
    Method("states", Survey.can_use_both, 2_000_000, Survey.by_states),
    Method("exact sets", Survey.can_use_both, 5_000_000, Survey.by_exact_sets),
    Method("states", Survey.can_use_states, WHOLE_BUDGET, Survey.by_states),
    Method("sets", Survey.can_use_sets, Survey.full_work, Survey.by_sets),
)

# There are two ways to finish the sets. Sweeping the whole map each time is quicker where its rooms
# form a tree. Elsewhere it is quicker to work in stages, each of which opens a few more doors.
SWEEPS: Sequence[Method[Survey[Any], None]] = (
    Method("whole sweeps", always, lambda survey: survey.full_work() // 4, Survey.sweep),
    Method("stages", always, lambda survey: survey.full_work() * 3 // 4, Survey.sweep_in_stages),
)

# An audit that has no verdict still tries to say whether the level can be won.
ANY_SOLUTION: Sequence[Method[Survey[Any], Solution | None]] = (
    Method(
        "reached sets",
        lambda survey: survey.reach,
        lambda survey: survey.full_work() // 8,
        Survey.solution_in_sets,
    ),
    Method("least cost", always, 4 * SHORT_SEARCH, Survey.cheapest_solution),
    Method("greedy", always, 4 * SHORT_SEARCH, Survey.greedy_solution),
)

# The last two tables add findings to a verdict that came from sets.
WAY_INTO_SOFT_LOCK: Sequence[Method["SymbolicAudit", SoftLock]] = (
    Method(
        "first way in",
        lambda audit: audit.must_be_exact,
        lambda audit: audit.work,
        lambda audit, work: audit.first_way_in(work),
    ),
    Method(
        "shortest way in",
        lambda audit: not audit.must_be_exact,
        lambda audit: audit.work,
        lambda audit, work: audit.shortest_way_in(work),
    ),
    Method(
        "short way in",
        lambda audit: not audit.must_be_exact,
        lambda audit: audit.work // 2,
        lambda audit, work: audit.short_way_in(work),
    ),
)
SKIPPABLE: Sequence[Method["SymbolicAudit", tuple[Cell, ...]]] = (
    Method(
        "skippable",
        always,
        lambda audit: audit.work if audit.must_be_exact else audit.work // 8,
        lambda audit, work: audit.skippable(work),
    ),
)
