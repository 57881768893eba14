"""Checks the grids and the costs that callers give."""

from __future__ import annotations

import math
from array import array as flat_array
from typing import Any, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from statemaze.core.errors import InputError, quote

MAX_CELLS = 400_000_000
COST_RULE = "a cost must be above 0, or 0 or infinity for a wall"


def checked_grid(grid: ArrayLike) -> NDArray[Any]:
    """Return the grid as an array of booleans or costs. An array is not copied."""
    array = numeric_grid(grid)
    if array.dtype.kind in "if" and not array.min() >= 0:
        row, column = np.unravel_index(np.argmin(array >= 0), array.shape)
        raise InputError(f"cell ({row}, {column}) is {array[row, column]}; {COST_RULE}")
    return array


def numeric_grid(grid: ArrayLike) -> NDArray[Any]:
    """Return the grid as an array of numbers, without checking for negative ones and NaN."""
    try:
        array = grid.filled(0) if isinstance(grid, np.ma.MaskedArray) else np.asarray(grid)
    except ValueError:
        raise InputError(f"the grid's rows must be equally long{_first_ragged(grid)}") from None
    if array.ndim != 2 or not array.size:
        found = f"its shape is {array.shape}" if array.ndim else f"it is {quote(grid)}"
        raise InputError(f"the grid must have rows and columns; {found}")
    if array.size > MAX_CELLS:
        raise InputError(f"a grid of shape {array.shape} is past the limit of {MAX_CELLS:,} cells")
    if array.dtype.kind in "US" and not isinstance(grid, np.ndarray):
        # If one value is a string, NumPy has turned the numbers into strings too.
        array = np.asarray(grid, object)
    if array.dtype.kind == "O":
        numbers = [_number(cell, value) for cell, value in np.ndenumerate(array)]
        array = np.reshape(numbers, array.shape)
    if array.dtype.kind not in "biuf":
        raise _not_a_cost((0, 0), array[0, 0].item())
    if array.dtype.kind == "f" and array.itemsize > 8:
        with np.errstate(all="ignore"):
            is_lost = open_cells(array) != open_cells(array.astype(float))
        for row, column in np.argwhere(is_lost)[:1]:
            raise InputError(f"cell ({row}, {column}) is outside the range of 64-bit floats")
    return np.asarray(array)


def open_cells(array: NDArray[Any]) -> NDArray[np.bool_]:
    # In a view of other data, a boolean's byte may be something other than 0 or 1.
    is_open: NDArray[np.bool_] = (array.view(np.uint8) if array.dtype == bool else array) != 0
    if array.dtype.kind == "f":
        is_open &= array != np.inf
    return is_open


def floats_of(array: NDArray[np.float64]) -> memoryview[float]:
    """Return a flat array in the form that a kernel takes."""
    return cast("memoryview[float]", array.data)


def checked_costs(cost: Any, count: int) -> memoryview[float]:
    """Check and return one cost, or one for each of `count` cells."""
    # This is a quick path for the usual case.
    if type(cost) in (bool, int, float) and 0 <= cost < 1e308:
        return memoryview(flat_array("d", [cost]))
    try:
        costs = checked_grid(np.reshape(cost, (1, -1)))[0] if np.size(cost) else np.empty(0)
    except ValueError:
        raise InputError(f"cost cannot be {quote(cost)}; {COST_RULE}") from None
    if np.shape(cost) not in ((), (count,)):
        cause = f"cost has the shape {np.shape(cost)}"
        raise InputError(f"{cause}; give one cost, or one for each of the cells ({count:,})")
    return floats_of(costs.astype(float))


def checked_amount(value: Any, name: str, is_finite: bool) -> float:
    try:
        amount = _as_float(value)
    except (TypeError, ValueError, ArithmeticError):
        amount = math.nan
    if not amount >= 0 or (is_finite and amount == math.inf):
        kind = "a finite number" if is_finite else "a number"
        raise InputError(f"{name} must be {kind} from 0 up, not {quote(value)}")
    return amount


def _number(cell: tuple[int, ...], value: Any) -> float:
    try:
        return _as_float(value)
    except (TypeError, OverflowError):
        raise _not_a_cost(cell, value) from None


def _as_float(value: Any) -> float:
    # The division refuses text and dates, where float() alone would accept "5".
    return float(value / 1)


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
