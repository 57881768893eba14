"""Finds why a program gives wrong answers, by comparing them with those of known mistakes.

A mistake is named if one of its versions gives the program's output on every small case. Different
slips can have the same outputs, so the cause is worded as behaviour: "it answers as if ...".
"""

from collections import Counter
from collections.abc import Sequence
from itertools import filterfalse, islice
from math import comb
from random import Random
from typing import Generic, NamedTuple

from statemaze.core.judge_spec import GOES_WRONG, KnownMistake, Version
from statemaze.core.puzzle import Instance
from statemaze.core.words import counted

NEARLY = 0.9  # A program resembles a mistake that explains this share of its wrong outputs.
FURTHEST = 0.45  # One version must also differ from it on at most this share of that many cases.
MONOTONOUS = 0.9  # No cause is named if this share of a program's outputs are the same.
FEWEST_WRONG = 3  # With fewer wrong outputs than this, a resemblance may be chance.
MOST_WRONG = 30  # Only this many wrong outputs are compared with every version of a mistake.
SAMPLED = 16  # This many versions stand for a mistake, where all would take too long.
UNLIKELY = 0.002  # Failures have something in common if chance would give that so seldom.
# Hard cases fail many faults alike, so a part of a program's failures needs far stronger evidence.
NO_CHANCE = 1e-9


class Cause(NamedTuple):
    name: str
    text: str
    evidence: str


class Outcome(NamedTuple, Generic[Instance]):
    instance: Instance
    expected: str
    got: str  # This is GOES_WRONG for a crash.

    @property
    def is_wrong(self) -> bool:
        return self.got.split() != self.expected.split()

    def fits(self, output: str | None) -> bool:
        """Say whether a version with this output behaves as the program did."""
        if output == GOES_WRONG:
            return self.is_wrong
        return output is not None and output.split() == self.got.split()


def causes_of(
    mistakes: Sequence[KnownMistake[Instance]],
    small: Sequence[Outcome[Instance]],
    large: Sequence[Outcome[Instance]] = (),
) -> list[Cause]:
    """Return the mistakes that the outcomes show. Versions are run only on the small ones."""
    wrong = [each for each in small if each.is_wrong]
    right = [each for each in small if not each.is_wrong]
    # Many different faults make a program give one answer nearly always, so that tells nothing.
    if max(Counter(each.got for each in small).values(), default=0) > MONOTONOUS * len(small):
        return []
    matching = [m for m in mistakes if wrong and any(_matches(v, wrong, right) for v in m.versions)]
    if matching:
        return [_likeliest(matching, wrong, right)]
    if not right:  # Such a program fails for a plainer reason, such as a debug print.
        return []
    # Where the program fails very often, only the smaller cases are compared with every version.
    smaller = small[: small.index(wrong[MOST_WRONG])] if wrong[MOST_WRONG:] else small
    return (
        _special_case(mistakes, [*small, *large])
        or _resemblance(mistakes, wrong[:MOST_WRONG], [o for o in smaller if not o.is_wrong])
        or _one_of_several(mistakes, wrong, right)
    )


def _likeliest(
    matching: Sequence[KnownMistake[Instance]],
    wrong: Sequence[Outcome[Instance]],
    right: Sequence[Outcome[Instance]],
) -> Cause:
    """Name the mistake that has the largest share of matching versions, and mention the others."""

    def share(mistake: KnownMistake[Instance]) -> float:
        versions = _sampled(mistake)
        return sum(_matches(version, wrong, right) for version in versions) / len(versions)

    best, *others = sorted(matching, key=share, reverse=True) if matching[1:] else matching
    evidence = (
        f"On {counted(len(wrong) + len(right), 'small case')}, of which it fails {len(wrong):,}, "
        "it does just what a program with this mistake does."
    )
    for other in others:
        evidence += f" It would do the same if {other.cause.partition(': ')[0]}."
    return Cause(best.name, f"it answers as if {best.cause}", evidence)


def _sampled(mistake: KnownMistake[Instance]) -> list[Version[Instance]]:
    return Random(0).sample(mistake.versions, min(len(mistake.versions), SAMPLED))


def _matches(
    version: Version[Instance],
    wrong: Sequence[Outcome[Instance]],
    right: Sequence[Outcome[Instance]],
) -> bool:
    unknown = 0
    for outcome in (*wrong, *right):
        output = version(outcome.instance)
        if output is None:
            unknown += outcome.is_wrong
        elif not outcome.fits(output):
            return False
    return 2 * unknown < len(wrong)


def _special_case(
    mistakes: Sequence[KnownMistake[Instance]], outcomes: Sequence[Outcome[Instance]]
) -> list[Cause]:
    """Return the rarest kind of input that holds all the failures, if many of that kind fail."""
    failed = [each.instance for each in outcomes if each.is_wrong]
    kinds = [
        (sum(bool(applies(each.instance)) for each in outcomes), mistake.name, mistake.cause)
        for mistake in mistakes
        if failed and (applies := mistake.only_when) and all(map(applies, failed))
    ]
    for count, name, cause in sorted(kinds)[:1]:
        is_whole = count == len(failed) < len(outcomes) / 10
        if is_whole or (is_telling(len(failed), count, len(outcomes)) and 4 * len(failed) >= count):
            return [Cause(name, cause, failing_share(len(failed), count, len(outcomes)))]
    return []


def is_telling(failed: int, alike: int, total: int) -> bool:
    """Say whether it would be unlikely for all failures to fall among `alike` cases by chance."""
    return comb(alike, failed) / comb(total, failed) < UNLIKELY


def failing_share(failed: int, alike: int, total: int) -> str:
    others = counted(total - alike, "other")
    return f"It fails {failed:,} of {counted(alike, 'such case')}, and none of the {others}."


def _resemblance(
    mistakes: Sequence[KnownMistake[Instance]],
    wrong: Sequence[Outcome[Instance]],
    right: Sequence[Outcome[Instance]],
) -> list[Cause]:
    """Return the mistake of the nearest version, if that mistake explains nearly all that is wrong.

    The program may differ from every version in some detail, such as how a heap breaks its ties. So
    each of its wrong outputs may be that of another version.
    """
    allowed, causes = int(len(wrong) * FURTHEST), []
    for mistake in mistakes if len(wrong) >= FEWEST_WRONG else ():
        if not _explains(mistake, wrong):
            continue
        for version in mistake.versions:
            if (misfits := _misfits(version, [*wrong, *right], allowed)) <= allowed:
                allowed, total = misfits - 1, len(wrong) + len(right)
                evidence = (
                    f"On {total - misfits:,} of {total:,} small cases, it does what a program with "
                    "this mistake does. That is a likeness, and not a match."
                )
                text = f"it resembles the mistake where {mistake.cause}"
                causes = [Cause(mistake.name, text, evidence)]
    return causes


def _explains(mistake: KnownMistake[Instance], wrong: Sequence[Outcome[Instance]]) -> bool:
    # A fault that has no definite output, such as finding no route, mostly has the same one.
    [(usual, _)] = Counter(outcome.got for outcome in wrong).most_common(1)

    def is_explained(outcome: Outcome[Instance]) -> bool:
        outputs = (version(outcome.instance) for version in mistake.versions)
        is_usual = outcome.got in (usual, GOES_WRONG)
        return any(outcome.fits(each) for each in outputs if is_usual or each != GOES_WRONG)

    unexplained = filterfalse(is_explained, wrong)
    return next(islice(unexplained, round(len(wrong) * (1 - NEARLY)), None), None) is None


def _misfits(version: Version[Instance], outcomes: Sequence[Outcome[Instance]], most: int) -> int:
    """Count the outcomes that do not fit, but stop once there are more than `most`."""
    outputs = ((outcome, version(outcome.instance)) for outcome in outcomes)
    misfits = (each for each, output in outputs if output is not None and not each.fits(output))
    return len(list(islice(misfits, max(most + 1, 0))))


def _one_of_several(
    mistakes: Sequence[KnownMistake[Instance]],
    wrong: Sequence[Outcome[Instance]],
    right: Sequence[Outcome[Instance]],
) -> list[Cause]:
    """Return a mistake that the program seems to have beside others, which fail more cases.

    It must fail nearly wherever a version does, and at least half the time with the same output.
    """
    least, causes = NO_CHANCE, []
    for mistake in mistakes:
        for version in _sampled(mistake):
            most = int(len(wrong) * (1 - NEARLY))
            if (passed := _misfits(version, right, most)) > most:
                continue
            outputs = [(outcome, version(outcome.instance)) for outcome in wrong]
            failed = sum(output not in (each.expected, None) for each, output in outputs)
            same = sum(each.fits(output) for each, output in outputs if output != GOES_WRONG)
            shown = failed + passed
            ways = comb(len(wrong), failed) * comb(len(right), passed)
            chance = ways / comb(len(wrong) + len(right), shown)
            if failed >= NEARLY * shown and 2 * same >= shown and chance < least:
                evidence = (
                    f"Of {counted(shown, 'small case')} that a program with this mistake fails, it "
                    f"fails {failed:,}, and {same:,} with the same output. That is not a match."
                )
                text = f"it may have several faults, and one is like that where {mistake.cause}"
                least, causes = chance, [Cause(mistake.name, text, evidence)]
    return causes
