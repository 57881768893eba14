"""Finds where a crate could go if it were the only one. Each search is linear in the cells."""

from collections.abc import Iterable, KeysView

from statemaze.core.compass import Cell
from statemaze.levels.engine.compile.padded_grid import PaddedGrid


def crate_reach(grid: PaddedGrid) -> KeysView[int]:
    """Return the cells that may ever hold a crate."""
    return _spread(grid, map(grid.index, sorted(grid.level.crates)), is_backward=False).keys()


def pushes_to_plates(grid: PaddedGrid) -> dict[int, int] | None:
    """Return the fewest pushes from each cell to a plate that the goal needs.

    Returns None unless there are exactly as many such plates as crates, so that every crate must
    end on one.

    A cell that is left out is a *dead square*: a crate there loses the level.
    """
    level = grid.level
    plates = {cell for flag in level.rules.goal_needs for cell in level.plates.get(flag, ())}
    if not plates or len(plates) != len(level.crates):
        return None
    return pushes_to(grid, plates)


def pushes_to(grid: PaddedGrid, targets: Iterable[Cell]) -> dict[int, int]:
    """Return the fewest pushes to a target, for each cell from which a crate can get to one."""
    return _spread(grid, map(grid.index, sorted(targets)), is_backward=True)


def _spread(grid: PaddedGrid, seeds: Iterable[int], is_backward: bool) -> dict[int, int]:
    kinds, offsets = grid.kinds, list(grid.offsets)
    admits = [not tile.stops_crates for tile in grid.tiles]
    has_room = [not tile.is_solid for tile in grid.tiles]
    landings = set(map(grid.index, grid.level.landings))
    pushes = dict.fromkeys(seeds, 0)
    queue = list(pushes)
    for cell in queue:
        for offset in offsets:
            start = cell - offset if is_backward else cell
            other = start if is_backward else cell + offset
            if (
                other not in pushes
                and kinds[start]
                and has_room[kinds[start - offset]]  # The player must stand there to push.
                and admits[kinds[start + offset]]
                and start + offset not in landings
            ):
                pushes[other] = pushes[cell] + 1
                queue.append(other)
    return pushes
