"""Chooses how to look at all of a level's states: one by one, or in sets."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, TypeVar

from statemaze.core.compass import Cell
from statemaze.core.errors import BudgetError
from statemaze.kernels.budget import MOST_STATES, Budget
from statemaze.levels.engine.compile.padded_grid import PaddedGrid
from statemaze.levels.engine.compile.tables import Tables
from statemaze.levels.engine.search.moves import SearchTree, nearest_win
from statemaze.levels.level import Level
from statemaze.levels.rules import Action

if TYPE_CHECKING:
    from statemaze.levels.engine.symbolic.reach import Reachability

FEW_STATES = 200_000  # searched in the time that it takes to load the diagrams
STATES_PER_STOP = 1000  # and in the time that it takes to describe a stop to them
LEAST_BUDGET = 1000  # for diagrams
LEAST_STATE_BYTES = 64  # of an audit that stores every state
# While either method may be the quicker, they take turns: work on diagrams, and then states.
TURNS = (700_000, 2_000_000), (5_000_000, MOST_STATES)
FULL_WORK = 50_000_000  # about a minute
STATES_PER_FULL_WORK = 30_000_000  # a larger `max_states` allows more work

T = TypeVar("T")


def by_best_method(
    tables: Tables,
    budget: Budget,
    one_by_one: Callable[[Budget], T],
    in_sets: Callable[["Reachability", int, bool], T],
    after: Sequence[Action] = (),
) -> T:
    """`in_sets` is told the work that it may do, and whether `one_by_one` can stand in for it."""
    if tables.timetable.has_patrols or budget.states < LEAST_BUDGET:
        return one_by_one(budget)
    stops = sum(map(len, tables.grid.level.places.values()))
    with suppress(BudgetError):
        return one_by_one(budget.capped(FEW_STATES + tables.grid.size + STATES_PER_STOP * stops))

    from statemaze.levels.engine.symbolic.reach import Reachability

    for work, states in TURNS:
        try:
            reach = Reachability(tables, budget, after)
        except BudgetError:
            return one_by_one(budget)
        with suppress(BudgetError):
            if reach.has_more_than(budget.room_for(LEAST_STATE_BYTES), work):
                break
            if reach.forward.is_done:
                return in_sets(reach, work, True)
        del reach  # the states need the room
        with suppress(BudgetError):
            return one_by_one(budget.capped(states))
    else:
        reach = Reachability(tables, budget, after)
    scale = 1 if budget.is_default else max(1, budget.states / STATES_PER_FULL_WORK)
    return in_sets(reach, int(FULL_WORK * scale), False)


def cells_reached(level: Level, after: Sequence[Action] = ()) -> list[Cell] | None:
    """Where play that cannot win can get to after these actions; None if that is out of reach."""
    tables = Tables(PaddedGrid(level))

    def one_by_one(budget: Budget) -> bytearray:
        tree = SearchTree(tables, budget, after)
        nearest_win(tree)
        return tree.cells_reached()

    def in_sets(reach: "Reachability", work: int, _: bool) -> bytearray:
        reach.explore(work)
        with reach.diagrams.allowing(work):
            return reach.cells()

    try:
        marks = by_best_method(tables, Budget(None), one_by_one, in_sets, after)
    except BudgetError:
        return None
    return list(tables.grid.open_cells(marks, is_marked=True))
