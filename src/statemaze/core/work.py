"""Limits work by counting steps. Unlike a clock, that gives the same result on any machine."""

import threading
from collections.abc import Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")
LIGHT = 4000  # A case that takes more steps than this is too slow to try by the thousand.


class _Meter(threading.local):
    steps = 0


_meter = _Meter()


def spend(steps: int) -> None:
    _meter.steps += steps


def rationed(items: Iterable[Item], steps: int) -> Iterator[Item]:
    """Yield the first item, and then more until this thread has spent this many steps."""
    most = _meter.steps + steps
    for item in items:
        yield item
        if _meter.steps > most:
            return
