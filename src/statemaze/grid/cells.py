"""Reads the cells that a caller gives, as one cell, a list or a mask, into a Terrain's numbers."""

from array import array
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from statemaze.core.compass import Cell, checked_cell
from statemaze.core.errors import InputError, quote

CellLike = Sequence[SupportsIndex] | NDArray[np.integer[Any]]
Cells = CellLike | Iterable[CellLike] | NDArray[np.bool_]
Coordinates = NDArray[np.int64]  # This array has the shape (n, 2): n cells, each as (row, column).

MANY = 16  # More cells than this are quicker to check as an array.
WHOLE = frozenset([int, np.int64, np.int32])
LISTS = frozenset([tuple, list])


def checked_cells(cells: Any, name: str, shape: tuple[int, int]) -> tuple[memoryview, bool]:
    """Return the cells' numbers, and whether they were given as a mask."""
    height, width = shape
    if numbers := _few_plain(cells, height, width):
        return memoryview(numbers), False
    if isinstance(cells, tuple) and [getattr(part, "ndim", 0) for part in cells] == [1, 1]:
        cause = f"{name} looks like np.where(mask)"
        raise InputError(f"{cause}; give the mask, np.argwhere(mask), or a list of cells")
    if isinstance(cells, np.ma.MaskedArray) and cells.dtype == bool:
        cells = cells.filled(False)
    table = _as_table(cells)
    if table is not None and table.dtype == bool:
        if table.shape != shape:
            raise InputError(f"{name} is a mask of shape {table.shape}, but the grid's is {shape}")
        places = np.flatnonzero(table).astype(np.int64, copy=False)
        return (places + places // width * 2 + width + 3).data, True
    if table is None or not _are_within(table, shape):
        if table is not None and table.shape == shape and width != 2:
            raise InputError(f"{name} has the grid's shape; a mask must be of boolean dtype")
        table = np.reshape(_one_by_one(cells, name, shape), (-1, 2))
    return ((table.astype(np.int64) + 1) @ (width + 2, 1)).data, False


def check_starts(starts: memoryview, is_mask: bool, is_open: NDArray[Any], width: int) -> None:
    """Refuse a start that is on a wall. A mask may include walls, if it has an open cell too."""
    hint = "a cell is (row, column), and False or 0 is a wall"
    if not (is_mask or is_open.all()):
        cell = tuple(_places(starts, width)[is_open.argmin()].tolist())
        raise InputError(f"start {cell} is on a wall; {hint}")
    if not is_open.any():
        raise InputError(f"start has no open cell; {hint}" if len(starts) else "start has no cell")


def open_ends(start: Any, goal: Any, is_open: NDArray[np.bool_]) -> tuple[Coordinates, Coordinates]:
    """Return the starts and the goals that are open."""
    height, width = is_open.shape
    starts, is_mask = checked_cells(start, "start", (height, width))
    places = _places(starts, width)
    are_open = is_open[*places.T]
    check_starts(starts, is_mask, are_open, width)
    goals = _places(checked_cells(goal, "goal", (height, width))[0], width)
    return places[are_open], goals[is_open[*goals.T]]


def _places(cells: memoryview, width: int) -> Coordinates:
    return np.stack(np.divmod(np.asarray(cells) - (width + 3), width + 2), axis=1)


def _few_plain(cells: Any, height: int, width: int) -> "array[int] | None":
    """Quickly number a few cells that are plainly valid. Return None for anything else."""
    if type(cells) is np.ndarray and cells.size <= 2 * MANY:
        cells = cells.tolist()
    if type(cells) not in LISTS or not 0 < len(cells) <= MANY:
        return None
    numbers = array("q")
    for cell in (cells,) if type(cells[0]) in WHOLE else cells:
        if type(cell) not in LISTS or len(cell) != 2:
            return None
        row, column = cell
        is_whole = type(row) in WHOLE and type(column) in WHOLE
        if not (is_whole and 0 <= row < height and 0 <= column < width):
            return None
        numbers.append((int(row) + 1) * (width + 2) + int(column) + 1)
    return numbers


def _as_table(cells: Any) -> NDArray[Any] | None:
    with suppress(TypeError, ValueError):
        if len(cells) and (table := np.asarray(cells)).ndim == 2:
            return table
    return None


def _are_within(table: NDArray[Any], shape: tuple[int, int]) -> bool:
    is_list = table.dtype.kind in "iu" and len(table) > MANY and table.shape[1] == 2
    return is_list and table.min() >= 0 and all(table[:, i].max() < shape[i] for i in (0, 1))


def _one_by_one(cells: Any, name: str, shape: tuple[int, int]) -> list[Cell]:
    """Check the cells one at a time, which is slow but can name the one at fault."""
    try:
        listed = cells.tolist() if isinstance(cells, np.ndarray) else list(cells)
        is_one = bool(listed) and not getattr(listed[0], "ndim", hasattr(listed[0], "__len__"))
    except TypeError:
        cause = f"{name} must be a cell or a list of cells, or a mask, not {quote(cells)}"
        raise InputError(cause) from None
    return [checked_cell(cell, name, *shape) for cell in ([listed] if is_one else listed)]
