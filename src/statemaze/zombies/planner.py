"""The puzzle's inverse: the fewest commands that bring Ari to a cell without fainting.

Remembering every light would make 2^switches states. So the search begins by hoping that each
cell near a switch will be lit in time. If the plan then faints in some cells, it starts again,
remembering the light of those cells too. Hoping for light can only make a plan shorter, so the
first plan that survives under the real rules is a shortest one. Few cells ever need remembering.
This is counterexample-guided refinement.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import SupportsIndex

from statemaze.core.compass import Cell, checked_cell
from statemaze.core.errors import BudgetError
from statemaze.kernels.budget import Budget, Effort
from statemaze.zombies.astar import CommandAStar
from statemaze.zombies.rules import Hall, faintings

MOST_SURVEYED = 8_000_000  # A hall of 100 × 100 has this many sites.
STEPS_TO_REPLAY = 256  # Replaying one command by the plain rules takes a few microseconds.


def plan(hall: Hall, to: Sequence[SupportsIndex], max_states: int | None = None) -> str | None:
    """Return the shortest command string that ends safely on the cell, or None.

    The hall's own commands are ignored. Raises BudgetError rather than store more than `max_states`
    states, by default 1.4 GB of them, or once all rounds together have done the work of a search of
    that size.
    """
    goal = checked_cell(to, "the cell", hall.size, hall.size)
    return plan_within(hall, goal, Budget(max_states), Effort(max_states))


def plan_within(hall: Hall, goal: Cell, budget: Budget, effort: Effort) -> str | None:
    cells = bytearray().join(map(str.encode, hall.rows))
    remembered: list[Cell] = []

    def refined(cells: bytearray, allowed: Budget) -> str | None:
        while True:
            commands = CommandAStar(cells, hall.size, remembered, allowed, effort).run(*goal)
            if commands is None:
                return None
            effort.spend(STEPS_TO_REPLAY * len(commands))
            fatal = dict.fromkeys(caught.at for caught in faintings(Hall(hall.rows, commands)))
            if not fatal:
                return commands
            remembered.extend(fatal)

    # If the search hopes for a switch that Ari cannot reach, it may try every set of the other
    # lights in vain. So once it has taken as many states as there are sites, such switches are
    # found and removed.
    sites = 4 * hall.size**2 * 2 * hall.size
    if sites <= min(MOST_SURVEYED, budget.states):
        with suppress(BudgetError):
            return refined(cells, budget.capped(sites))
        cells = _within_reach(cells, hall.size, budget, effort)
    return refined(cells, budget)


def _within_reach(cells: bytearray, size: int, budget: Budget, effort: Effort) -> bytearray:
    """Return the hall without the switches that Ari cannot reach even with all the others on."""
    cells, known = cells.replace(b"S", b"s"), -1
    while known < cells.count(b"S"):
        known = cells.count(b"S")
        CommandAStar(cells, size, [], budget, effort).run(-1, -1)
    return cells.replace(b"s", b"O")
