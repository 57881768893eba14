"""Makes a failing instance as simple as it can be while it stays legal and still fails."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice

from statemaze.core.errors import InputError
from statemaze.core.judge_spec import JudgeSpec
from statemaze.core.puzzle import Instance


def shrink(
    spec: JudgeSpec[Instance],
    instance: Instance,
    first_failing: Callable[[Iterator[Instance]], Instance | None],
    seconds: float = math.inf,
) -> Instance:
    """Return the simplest legal instance that can be found which still fails.

    `first_failing` is given simpler candidates one at a time, and returns the first that fails, or
    None. After a success, the next round starts at the same position in the list of reductions,
    since the earlier ones have just been tried. Shrinking ends when a whole round finds nothing,
    or after this many seconds.
    """
    places: dict[Instance, int] = {}
    deadline = time.monotonic() + seconds

    def candidates(start: int) -> Iterator[Instance]:
        limit = spec.size(instance)
        places.clear()
        for place, build in islice(enumerate(spec.reductions(instance)), start, None):
            # The time is checked here, since an illegal candidate can cost a whole search too.
            if time.monotonic() >= deadline:
                return
            with suppress(InputError):
                candidate = build()
                if candidate not in places and spec.size(candidate) < limit:
                    places[candidate] = place
                    if spec.is_legal(candidate):
                        yield candidate

    start = 0
    while True:
        if (smaller := first_failing(candidates(start))) is not None:
            start, instance = places[smaller], smaller
        elif start:
            start = 0
        else:
            return instance
