"""Finds the things that a solution may skip.

Whatever one known solution does not enter can be skipped. Only the other things need a search.
"""

from array import array
from collections.abc import Callable, Iterable

from statemaze.core.compass import Cell, ahead
from statemaze.levels.engine.compile.padded_grid import PaddedGrid
from statemaze.levels.rules import Solution

NEVER = (1 << 31) - 1  # This stands for the number of a move that never happens.

# These are the cells of one thing, such as a door that is two cells wide.
CellGroup = tuple[int, ...]


def skippable(
    grid: PaddedGrid,
    solution: Solution,
    landmarks_among: Callable[[list[CellGroup]], Iterable[CellGroup]],
) -> tuple[Cell, ...]:
    """Return the cell of each thing that some solution skips.

    `landmarks_among` is given the things that `solution` enters, in that order. It returns those
    that every solution enters.
    """
    level = grid.level
    if level.rules.open_ended:
        return ()
    # This is the number of the move that first enters each cell.
    entries = array("i", [NEVER]) * grid.size
    for move, (cell, action) in enumerate(zip(solution.cells, solution.actions, strict=False)):
        if action != "wait" and entries[entered := grid.index(ahead(cell, action))] == NEVER:
            entries[entered] = move

    objects = [each for each in level.objects if each.has_effect]
    covered = {cell for each in objects for cell in each.cells}
    loose = [cell for cell in level.cells_where(lambda t: t.has_effect) if cell not in covered]
    things = [tuple(map(grid.index, each.cells)) for each in objects]
    things += [(grid.index(cell),) for cell in loose]
    firsts = {cells: min(map(entries.__getitem__, cells)) for cells in things}
    entered_ones = sorted((c for c in firsts if firsts[c] != NEVER), key=firsts.__getitem__)
    needed = set(landmarks_among(entered_ones))
    own_cells = zip([*(each.cell for each in objects), *loose], things, strict=True)
    return tuple(sorted({cell for cell, cells in own_cells if cells not in needed}))
