"""Finds what a program's failing cases have in common, such as "2 or more zombies"."""

from collections.abc import Iterator, Sequence
from math import comb
from typing import NamedTuple

from statemaze.core.judge_spec import JudgeSpec
from statemaze.core.puzzle import Instance
from statemaze.judge.causes import Cause, Outcome, failing_share, is_telling

ANSWER = "an answer of {}"
WIDEST = 0.8
RARE = 0.15  # A value that only this share of the cases reach is near the problem's limits.


class Threshold(NamedTuple):
    chance: float  # This is how likely it is that all failures are past it by chance.
    measure: str
    least: int
    alike: int  # This many cases are past it.


def in_common(
    spec: JudgeSpec[Instance], outcomes: Sequence[Outcome[Instance]], smallest: Outcome[Instance]
) -> tuple[list[Cause], list[str]]:
    """Return a cause, if only cases near a limit fail; or else a hint, if anything is clear.

    `outcomes` were chosen without regard to this program. `smallest` is its shrunk failure.
    """
    failed, total = sum(each.is_wrong for each in outcomes), len(outcomes)
    for threshold in sorted(_thresholds(spec, outcomes, smallest))[:1]:
        amount = threshold.measure.format(f"{threshold.least:,} or more")
        text, share = f"it fails only with {amount}", failing_share(failed, threshold.alike, total)
        is_rare = threshold.alike <= RARE * total
        if is_rare and 2 * failed >= threshold.alike:
            room = "its infinity or its number type" if threshold.measure == ANSWER else "an array"
            cause = f"{text}: {room}, or some other bound, may be too small"
            return [Cause("small-bound", cause, share)], []
        # Nearly any fault needs a case that is more than tiny, and saying so would not help.
        is_narrow = threshold.alike <= WIDEST * total and threshold.measure != ANSWER
        # A rare amount that shrinking could not lower is telling even for a single failure.
        if is_narrow and (is_rare or is_telling(failed, threshold.alike, total)):
            return [], [f"{text}: {share[0].lower()}{share[1:-1]}"]
    return [], []


def _thresholds(
    spec: JudgeSpec[Instance], outcomes: Sequence[Outcome[Instance]], smallest: Outcome[Instance]
) -> Iterator[Threshold]:
    measured = [(_measures(spec, each), each.is_wrong) for each in outcomes]
    failures = [measures for measures, is_wrong in measured if is_wrong]
    for measure, value in _measures(spec, smallest).items() if failures else ():
        least = min(value, *(measures.get(measure, -1) for measures in failures))
        alike = sum(measures.get(measure, -1) >= least for measures, _ in measured)
        if least > 0:
            chance = comb(alike, len(failures)) / comb(len(outcomes), len(failures))
            yield Threshold(chance, measure, least, alike)


def _measures(spec: JudgeSpec[Instance], outcome: Outcome[Instance]) -> dict[str, int]:
    answer = {ANSWER: int(outcome.expected)} if outcome.expected.isdecimal() else {}
    return {**spec.measures(outcome.instance), **answer}
