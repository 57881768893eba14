"""Makes a failing instance as simple as it can be while it stays legal and still fails."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from statemaze.core.errors import InputError
from statemaze.core.judge_spec import JudgeSpec
from statemaze.core.puzzle import Instance


def shrink(
    spec: JudgeSpec[Instance],
    instance: Instance,
    fail: Callable[[Sequence[Instance]], Sequence[bool]],
    batch: int = 1,
    has_time: Callable[[], bool] = lambda: True,
) -> Instance:
    """`fail` says which of up to `batch` candidates still fail. None is asked about twice.

    After a success the walk through the reductions goes on from the same place, since those
    before it have just been tried. It ends when a whole walk finds nothing.
    """
    tried = {instance}

    def candidates(start: int) -> Iterator[tuple[int, Instance]]:
        limit = spec.size(instance)
        for place, build in islice(enumerate(spec.reductions(instance)), start, None):
            with suppress(InputError):
                candidate = build()
                if candidate not in tried and spec.size(candidate) < limit:
                    tried.add(candidate)
                    if spec.is_legal(candidate):
                        yield place, candidate

    start = 0
    remaining = candidates(start)
    while has_time():
        if chosen := list(islice(remaining, batch)):
            failures = fail([candidate for _, candidate in chosen])
            if not any(failures):
                continue
            start, instance = chosen[list(failures).index(True)]
        elif start:
            start = 0
        else:
            break
        remaining = candidates(start)
    return instance
