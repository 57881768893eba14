"""Finds why a program gives wrong answers, by running it on each known mistake's probes."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from statemaze.core.judge_spec import Mistake, Probe
from statemaze.core.puzzle import Instance
from statemaze.core.words import counted
from statemaze.judge.program import WRONG

# Such a function yields the program's verdict on each instance. It is lazy, so a caller that stops
# early does not wait for the remaining verdicts.
Verdicts = Callable[[Sequence[Instance]], Iterator[str]]


class Cause(NamedTuple):
    name: str
    text: str
    evidence: str


def mistakes_made(
    mistakes: Iterable[Mistake[Instance]], verdicts: Verdicts[Instance], failed: Iterable[Instance]
) -> list[Cause]:
    """Return the mistakes that the program's results on their probes show it to make.

    `failed` holds the inputs that it has already got wrong. Every wrong answer, on those or on a
    probe, must be one that a named mistake could cause. Otherwise the program has some other
    mistake, which may also be why it failed the probes, and so no cause is returned.
    """
    spoilt = list(failed)

    def noted(instances: Sequence[Instance]) -> Iterator[str]:
        for instance, verdict in zip(instances, verdicts(instances), strict=False):
            if verdict in WRONG:
                spoilt.append(instance)
            yield verdict

    shown = [
        (mistake, probe)
        for mistake in mistakes
        if (probe := next((each for each in mistake.probes if _shows(each, noted)), None))
    ]
    if not all(any(mistake.needs(instance) for mistake, _ in shown) for instance in spoilt):
        return []
    return [Cause(mistake.name, mistake.cause, _evidence(probe)) for mistake, probe in shown]


def _evidence(probe: Probe[Instance]) -> str:
    failed = counted(len(probe.cases) if probe.fails_all else 1, "case")
    controls = counted(len(set(probe.controls)), "similar case")
    return f"It fails {failed} built to test this, and passes {controls} in which it cannot matter."


def _shows(probe: Probe[Instance], verdicts: Verdicts[Instance]) -> bool:
    enough = all if probe.fails_all else any
    return enough(verdict in WRONG for verdict in verdicts(probe.cases)) and all(
        verdict == "AC" for verdict in verdicts(probe.controls)
    )
