"""The connected areas that play does not reach, and where they touch the part that it does."""

from collections.abc import Iterable
from typing import NamedTuple

from statemaze.core.compass import Cell
from statemaze.levels.engine.compile.padded_grid import PaddedGrid
from statemaze.levels.level import Level

OUTSIDE, WALL, STOOD_ON, UNREACHED, SEEN = range(5)


class Area(NamedTuple):
    cells: list[int]  # These are indexes of the padded grid.
    # Each contact is a cell that play stands on, and its neighbour in the area.
    contacts: list[tuple[int, int]]


class Areas:
    """Cuts the unreached cells into areas. A cell that one area has taken is in no later one."""

    def __init__(self, level: Level, cells: Iterable[Cell], are_reached: bool) -> None:
        """If `are_reached`, play reaches `cells`. If not, they are the open cells it misses."""
        self.grid = grid = PaddedGrid(level)
        listed, others = (STOOD_ON, UNREACHED) if are_reached else (UNREACHED, STOOD_ON)
        self.status = bytearray(grid.size)
        for row in range(level.height):
            first = grid.index((row, 0))
            kinds = grid.kinds[first : first + level.width]
            self.status[first : first + level.width] = (others if kind else WALL for kind in kinds)
        for index in map(grid.index, cells):
            self.status[index] = listed
        # Play enters a bump tile or a teleport without standing on it, so it is no way to its
        # neighbours.
        for cell in level.cells_where(lambda tile: tile.bump or tile.teleport):
            is_entered_only = cell not in level.landings and cell != level.start
            if is_entered_only and self.status[grid.index(cell)] == STOOD_ON:
                self.status[grid.index(cell)] = WALL

    def around(self, seeds: Iterable[int], through_walls: bool = False) -> Area:
        """Return the area around some seeds. Its first contact is the one nearest to a seed."""
        status, offsets = self.status, tuple(self.grid.offsets)
        area = Area(list(seeds), [])
        for cell in area.cells:
            status[cell] = SEEN
        for cell in area.cells:
            for offset in offsets:
                found = status[cell + offset]
                if found == UNREACHED or (through_walls and found == WALL):
                    status[cell + offset] = SEEN
                    area.cells.append(cell + offset)
                elif found == STOOD_ON:
                    area.contacts.append((cell + offset, cell))
            if through_walls and area.contacts:
                break
        return area
