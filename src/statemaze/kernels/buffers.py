"""Flat arrays of numbers for the kernels, without the cost of importing NumPy."""

from __future__ import annotations

import mmap
from contextlib import suppress
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from array import array

Code = Literal["B", "H", "i", "I", "q", "Q"]  # These are the type codes of the module array.

WIDTHS = {"B": 1, "H": 2, "i": 4, "I": 4, "q": 8, "Q": 8}
LARGE = 1 << 20


def zeros(code: Code, count: int) -> memoryview:
    """Return an array of zeros. A large one takes memory only as it is written."""
    size = max(count, 1) * WIDTHS[code]
    if size < LARGE:
        return memoryview(bytearray(size)).cast(code)
    try:
        pages = mmap.mmap(-1, size, access=mmap.ACCESS_COPY)
    except OSError as error:
        raise MemoryError from error
    with suppress(AttributeError, OSError):  # Only Linux has huge pages, and it may refuse them.
        pages.madvise(mmap.MADV_HUGEPAGE)
    return memoryview(pages).cast(code)


def grown(code: Code, old: memoryview, count: int) -> memoryview:
    """Return a longer copy of an array, with zeros at the end."""
    new = zeros(code, count)
    new[: len(old)] = memoryview(old)
    return new


def item_bytes(*arrays: memoryview | array[int]) -> int:
    """Return the bytes that one item from each of these arrays takes in all."""
    return sum(each.itemsize for each in arrays)
