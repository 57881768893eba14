"""Checks the arrays and cells that callers give."""

from contextlib import suppress
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from statemaze.core.compass import Cell, checked_cell
from statemaze.core.errors import InputError, quote

MAX_CELLS = 400_000_000
MANY_GOALS = 16  # more than so many are quicker to check as an array


def checked_grid(grid: ArrayLike) -> NDArray[Any]:
    """The grid as an array of booleans or of costs, with no copy where it is one already."""
    try:
        array = grid.filled(0) if isinstance(grid, np.ma.MaskedArray) else np.asarray(grid)
    except ValueError:
        raise InputError(f"the grid's rows must be equally long{_first_ragged(grid)}") from None
    if array.ndim != 2 or not array.size:
        raise InputError(f"the grid must have rows and columns; its shape is {array.shape}")
    if array.size > MAX_CELLS:
        raise InputError(f"a grid of shape {array.shape} is past the limit of {MAX_CELLS:,} cells")
    if array.dtype.kind in "US" and not isinstance(grid, np.ndarray):
        array = np.asarray(grid, object)  # one string has turned the numbers into strings too
    if array.dtype.kind == "O":
        numbers = [_number(cell, value) for cell, value in np.ndenumerate(array)]
        array = np.reshape(numbers, array.shape)
    if array.dtype.kind not in "biuf":
        raise _not_a_cost((0, 0), array[0, 0].item())
    if array.dtype.kind in "if" and not array.min() >= 0:
        row, column = np.unravel_index(np.argmin(array >= 0), array.shape)
        raise InputError(
            f"cell ({row}, {column}) is {array[row, column]}; "
            "a cost must be above 0, or 0 or infinity for a wall"
        )
    if array.dtype.kind == "f" and array.itemsize > 8:
        with np.errstate(all="ignore"):
            is_lost = open_cells(array) != open_cells(array.astype(float))
        for row, column in np.argwhere(is_lost)[:1]:
            raise InputError(f"cell ({row}, {column}) is outside the range of 64-bit floats")
    return np.asarray(array)


def open_cells(array: NDArray[Any]) -> NDArray[np.bool_]:
    # A boolean's byte need not be 0 or 1, in a view of other data.
    is_open: NDArray[np.bool_] = (array.view(np.uint8) if array.dtype == bool else array) != 0
    if array.dtype.kind == "f":
        is_open &= array != np.inf
    return is_open


def checked_start(start: Any, is_open: NDArray[np.bool_]) -> Cell:
    cell = checked_cell(start, "start", *is_open.shape)
    if not is_open[cell]:
        hint = "a cell is (row, column), and False or 0 is a wall"
        raise InputError(f"start {cell} is on a wall; {hint}")
    return cell


def checked_goals(goal: Any, is_open: NDArray[np.bool_]) -> list[Cell]:
    """One cell or several, as a list of those that are open."""
    if isinstance(goal, tuple) and [getattr(part, "ndim", 0) for part in goal] == [1, 1]:
        raise InputError(
            "goal looks like np.where(mask); give np.argwhere(mask), or a list of cells"
        )
    if (array := _many_cells_within(goal, is_open.shape)) is not None:
        rows, columns = array[is_open[array[:, 0], array[:, 1]]].T.tolist()
        return list(zip(rows, columns, strict=True))
    try:
        listed = goal.tolist() if isinstance(goal, np.ndarray) else list(goal)
        is_one = bool(listed) and not hasattr(listed[0], "__len__")
    except TypeError:
        raise InputError(f"goal must be a cell or a list of cells, not {quote(goal)}") from None
    cells = (
        checked_cell(cell, "goal", *is_open.shape) for cell in ([listed] if is_one else listed)
    )
    return [cell for cell in cells if is_open[cell]]


def checked_turn_cost(value: Any) -> float:
    with suppress(TypeError, ValueError, ArithmeticError):
        if 0 <= (cost := float(value + 0)) < np.inf:
            return cost
    raise InputError(f"turn_cost must be a finite number from 0 up, not {quote(value)}")


def _many_cells_within(cells: Any, shape: tuple[int, ...]) -> NDArray[Any] | None:
    """The cells as an array, or None if they must be checked one by one, to name any fault."""
    with suppress(TypeError, ValueError):
        if len(cells) > MANY_GOALS and (array := np.asarray(cells)).shape == (len(cells), 2):
            is_within = array.dtype.kind in "iu" and array.min() >= 0 and (array < shape).all()
            return array if is_within else None
    return None


def _number(cell: tuple[int, ...], value: Any) -> float:
    try:
        return float(value + 0)
    except (TypeError, OverflowError):
        raise _not_a_cost(cell, value) from None


def _not_a_cost(cell: tuple[int, ...], value: Any) -> InputError:
    return InputError(f"cell {cell} is {quote(value)}; the grid must hold booleans or real numbers")


def _first_ragged(grid: Any) -> str:
    lengths = [len(row) if hasattr(row, "__len__") else 0 for row in grid]
    odd = (
        f": row {n} has {size} cells, row 0 has {lengths[0]}"
        for n, size in enumerate(lengths)
        if size != lengths[0]
    )
    return next(odd, ", and hold one number a cell")
