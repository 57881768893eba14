"""Runs the laser kernel on an array, to count the fewest turns."""

from numpy.typing import ArrayLike

from statemaze.grid.arrays import checked_grid, open_cells
from statemaze.grid.cells import Cells, open_ends
from statemaze.kernels.runtime import warn_if_slow
from statemaze.laser.bitboard_bfs import BitboardBfs


def fewest_turns(grid: ArrayLike, start: Cells, goal: Cells) -> int | None:
    """Return the fewest right-angle turns on any path, or None if there is no path.

    The length of the path does not matter. The arguments are those of `route`, but a cell is only
    open or wall. O(cells).
    """
    is_open = open_cells(checked_grid(grid))
    sources, targets = open_ends(start, goal, is_open)
    warn_if_slow(is_open.size)
    height, width = is_open.shape
    bands = (is_open[top : top + 8].tobytes() for top in range(0, height, 8))
    bfs = BitboardBfs(height, width, bands, 0)
    path = bfs.search(sources.ravel().data, targets.ravel().data) if len(targets) else None
    return None if path is None else max(len(path) - 2, 0)
