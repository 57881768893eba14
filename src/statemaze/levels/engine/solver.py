"""The questions that can be asked of a level, put to its kernels."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from statemaze.core.compass import Cell, ahead
from statemaze.kernels.budget import MOST_STATES, Budget
from statemaze.levels.engine.search_tree import Explorer
from statemaze.levels.engine.soft_locks import Analysis
from statemaze.levels.engine.stepper import Stepper
from statemaze.levels.engine.tables import Tables
from statemaze.levels.level import Level
from statemaze.levels.rules import ACTIONS, Action, Solution

BATCH = 63  # cells that one pass of the analysis can ask about


@dataclass(frozen=True)
class SoftLock:
    """The fewest actions after which play can go on for ever, but cannot win."""

    actions: tuple[Action, ...]


@dataclass(frozen=True)
class Audit:
    """What `audit` found. `solution` is a cheapest one, and `states` counts those searched."""

    answer: int | None
    stuck: SoftLock | None
    unreached: tuple[Cell, ...]
    skippable: tuple[Cell, ...]
    solution: Solution | None
    states: int

    @property
    def is_sound(self) -> bool:
        """Whether the level can be won, and has no soft-lock."""
        return self.answer is not None and self.stuck is None

    def as_dict(self) -> dict[str, Any]:
        return {
            "answer": self.answer,
            "stuck": self.stuck and {"actions": list(self.stuck.actions)},
            "unreached": [list(cell) for cell in self.unreached],
            "skippable": [list(cell) for cell in self.skippable],
        }


def solve(level: Level, max_states: int | None = None) -> Solution | None:
    """A cheapest solution, or None if there is none. O(states that are cheaper than it).

    Raises BudgetError rather than store more than `max_states` states, by default 1.4 GB of them.
    """
    return _solve(Tables(level), Budget(max_states))


def audit(level: Level, max_states: int | None = None) -> Audit:
    """Look at every state that play can reach. O(states), and the budget is as for `solve`."""
    tables, budget = Tables(level), Budget(max_states)
    solution = None if tables.has_one_cost else _solve(tables, budget)
    explorer = Explorer(Stepper(tables), budget)
    nearest = explorer.map_all()
    solution = solution or _solution(tables, explorer, nearest)
    analysis = Analysis(explorer)
    way_in = _solution(tables, explorer, analysis.first_soft_lock())
    return Audit(
        solution.answer if solution else None,
        SoftLock(way_in.actions) if way_in else None,
        tuple(_cells(tables, explorer, reached=False)),
        tuple(_skippable(tables, analysis, solution)) if solution else (),
        solution,
        explorer.states.size,
    )


def cells_reached(level: Level) -> list[Cell]:
    """Where play can get to in a level that has been found to have no solution."""
    tables = Tables(level)
    explorer = Explorer(Stepper(tables), Budget(MOST_STATES))
    explorer.nearest()
    return list(_cells(tables, explorer, reached=True))


def _solve(tables: Tables, budget: Budget) -> Solution | None:
    explorer = Explorer(Stepper(tables), budget)
    win = explorer.nearest() if tables.has_one_cost else explorer.cheapest()
    return _solution(tables, explorer, win)


def _solution(tables: Tables, explorer: Explorer, state: int) -> Solution | None:
    if state < 0:
        return None
    steps = explorer.steps_to(state)
    return Solution(
        sum(cost for _, cost, _ in steps),
        tuple(ACTIONS[action] for action, _, _ in steps),
        (tables.level.start, *(tables.cell(index) for _, _, index in steps)),
    )


def _cells(tables: Tables, explorer: Explorer, reached: bool) -> Iterator[Cell]:
    marks = enumerate(zip(tables.kinds, explorer.cells_reached(), strict=True))
    return (tables.cell(index) for index, (kind, mark) in marks if kind and mark == reached)


def _skippable(tables: Tables, analysis: Analysis, solution: Solution) -> list[Cell]:
    """The solution at hand skips most of them. Only those that it enters are in doubt."""
    cells = tables.level.cells_where(lambda tile: tile.pickup or tile.unlock or tile.changes_flags)
    steps = zip(solution.cells, solution.actions, strict=False)
    needed = {ahead(cell, action) for cell, action in steps if action != "wait"}
    doubtful = [cell for cell in cells if cell in needed]
    for first in range(0, len(doubtful), BATCH):
        batch = doubtful[first : first + BATCH]
        avoidable = analysis.avoidable([tables.index(cell) for cell in batch])
        needed -= {cell for bit, cell in enumerate(batch) if avoidable >> bit & 1}
    return [cell for cell in cells if cell not in needed]
