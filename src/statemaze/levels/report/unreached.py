"""Sums up the cells that play never reaches: things first, then floor, and no scenery."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from statemaze.core.compass import HEADINGS, Cell, ahead, spoken
from statemaze.core.words import counted
from statemaze.levels.level import Level
from statemaze.levels.report.areas import OUTSIDE, STOOD_ON, UNREACHED, Area, Areas
from statemaze.levels.report.names import PLATE, role, tag


class Unreached(NamedTuple):
    things: list[Cell]  # This holds one cell for each thing.
    areas: list[str]  # These describe the areas of floor, the largest first.
    floor_cells: int  # This counts the cells in those areas.
    scenery_cells: int


def summed_up(level: Level, unreached: Sequence[Cell]) -> Unreached:
    in_walls = level.cells_where(lambda tile: tile.wall and not tile.is_terrain)
    if not (unreached or in_walls):
        return Unreached([], [], 0, 0)
    areas = Areas(level, unreached, are_reached=False)
    grid, lost = areas.grid, bytearray(each == UNREACHED for each in areas.status)
    for cell in in_walls:
        lost[grid.index(cell)] = True
    special = [
        c for c in level.cells_where(lambda tile: not tile.is_terrain) if lost[grid.index(c)]
    ]
    far_side = _far_side_of_exits(level, {cell for cell in special if level.tile(cell).goal})
    with_role = [cell for cell in special if cell not in far_side and _is_thing(areas, cell)]
    is_thing = set(map(grid.index, with_role))
    not_floor = is_thing | set(map(grid.index, far_side))

    floors, scenery = [], 0
    first = areas.status.find(UNREACHED)
    while first >= 0:
        area = areas.around([first])
        cells = [index for index in area.cells if index not in not_floor]
        if _is_scenery(areas, area, far_side, holds_things=not is_thing.isdisjoint(area.cells)):
            scenery += len(cells)
        elif cells:
            floors.append((len(cells), min(cells), max(cells)))
        first = areas.status.find(UNREACHED, first)
    floors.sort(key=lambda floor: -floor[0])
    lines = [_floor(level, size, grid.cell(first), grid.cell(last)) for size, first, last in floors]
    missed = [each for each in level.objects if all(lost[grid.index(c)] for c in each.cells)]
    things = _one_cell_each(level, with_role, {id(each) for each in missed})
    return Unreached(list(things), lines, sum(floor[0] for floor in floors), scenery)


def _is_thing(areas: Areas, cell: Cell) -> bool:
    """Say whether an unreached cell is worth listing.

    A cell that is only a plate is not, if the player can stand next to it.
    """
    grid, what = areas.grid, role(areas.grid.level, cell)
    if what == PLATE:
        return all(areas.status[grid.index(cell) + offset] != STOOD_ON for offset in grid.offsets)
    return bool(what)


def _far_side_of_exits(level: Level, lost: set[Cell]) -> set[Cell]:
    """Return the unreached goal cells that are part of a wide exit which play does reach."""
    found, queue = set(), [cell for cell in level.goals if cell not in lost]
    for goal in queue:
        for cell in (ahead(goal, way) for way in HEADINGS):
            if cell in lost and cell not in found:
                found.add(cell)
                queue.append(cell)
    return found


def _is_scenery(areas: Areas, area: Area, far_side: set[Cell], holds_things: bool) -> bool:
    """Say whether an unreached area is mere scenery, which play is not meant to reach.

    Scenery holds no things. Either it lies behind a wide exit, or it touches no cell that play
    stands on and borders the edge of the map or a cell with no tile.
    """
    grid = areas.grid
    if holds_things:
        return False
    if area.contacts:
        is_behind_exit = all(grid.level.tile(grid.cell(cell)).goal for cell, _ in area.contacts)
        return is_behind_exit and any(grid.cell(cell) in far_side for _, cell in area.contacts)
    around = (cell + offset for cell in area.cells for offset in grid.offsets)
    return any(
        areas.status[index] == OUTSIDE
        or (not grid.kinds[index] and not grid.level.name_at(grid.cell(index)))
        for index in around
    )


def _one_cell_each(level: Level, cells: Sequence[Cell], missed: set[int]) -> Iterator[Cell]:
    """Yield one cell for each thing.

    An object is listed only if its id() is in `missed`, and is then removed from that set.
    """
    for cell in cells:
        objects = {id(each) for each in level.objects_at.get(cell, ())}
        if not objects or objects & missed:
            missed -= objects
            yield cell


def _floor(level: Level, size: int, first: Cell, last: Cell) -> str:
    span = f"from {spoken(first)} to {spoken(last)}" if size > 1 else f"at {spoken(first)}"
    return f"{counted(size, 'cell')} of floor {span}{tag(level, first)}"
