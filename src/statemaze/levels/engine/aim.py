"""What a search by hops looks for, and what is known to come first."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from statemaze.levels.engine.crate_cells import pushes_to_plates
from statemaze.levels.engine.stepper import IsWanted
from statemaze.levels.engine.tables import Tables

Errands = Mapping[int, Sequence[int]]  # by bit


class Aim(NamedTuple):
    """An *errand* is a bit that must be on at the end, with the only cells that turn it on."""

    cells: Sequence[int]  # where the search may end; none for anywhere
    errands: Errands
    to_plates: Mapping[int, int] | None = None  # if every crate must end on a plate
    is_reached: IsWanted | None = None  # asked of states on those cells; by default, a win


def to_win(tables: Tables, more_errands: Errands) -> Aim:
    grid, layout, level = tables.grid, tables.layout, tables.grid.level
    flags = {flag for flag in level.rules.goal_needs if flag in layout.flags} - set(level.plates)
    demand = level.demand(level.rules.goal_holds)
    items = {item for item, count in demand.items() if count >= level.supply[item]}
    errands: defaultdict[int, list[int]] = defaultdict(list)
    for cell in level.cells_where(lambda tile: tile.has_effect) if flags or items else ():
        tile, index = level.tile(cell), grid.index(cell)
        for flag in sorted(flags.intersection([*tile.sets, *tile.toggles])):
            errands[layout.flags[flag]].append(index)
        if tile.pickup in items:
            errands[layout.pickup_bits[index]].append(index)
    goals = list(map(grid.index, level.goals))
    return Aim(goals, {**errands, **more_errands}, pushes_to_plates(grid))
