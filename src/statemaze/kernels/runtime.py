"""What the kernels run on: the cores, whether they are compiled, and a warning if they are not."""

import os
import warnings
from functools import cache
from importlib.util import find_spec

LARGE = 1_000_000  # Interpreted, this many cells, roads, commands or states take about a second.


@cache
def is_compiled() -> bool:
    return find_spec("statemaze.kernels._cython") is not None


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def warn_if_slow(size: int) -> None:
    if size >= LARGE and not is_compiled():
        _warn_once()


@cache
def _warn_once() -> None:
    warnings.warn(
        "statemaze was installed without a C compiler, so this large input runs interpreted, "
        "which is much slower; install a compiler and reinstall statemaze",
        RuntimeWarning,
        stacklevel=4,
    )
