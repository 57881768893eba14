"""Runs a program on the user's cases, the fixed set and random ones, and explains a failure."""

import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from itertools import islice, takewhile
from typing import Generic, NamedTuple

from statemaze.core.judge_spec import GOES_WRONG, Case, Item
from statemaze.core.puzzle import Instance
from statemaze.judge.cases import random_cases
from statemaze.judge.causes import Cause, Outcome, causes_of
from statemaze.judge.choice import is_small
from statemaze.judge.growth import cause_by_growth
from statemaze.judge.hints import hints_for, hints_for_slowness
from statemaze.judge.in_common import in_common
from statemaze.judge.program import SLOW, WRONG, Program, Trial
from statemaze.judge.shrink import shrink
from statemaze.judge.trials import Trials

# A program that runs out of time on this many of the smallest cases is not run further.
HOPELESS = 8
MAX_RETIMED = 3
MAX_SLOW_PROBES = 4  # Each slow probe costs a whole time limit, so only this many are allowed.
MAX_COMPARED = 400  # Beyond this many, right outputs are not compared with those of mistakes.
# Shrinking stops after this long. Only a failure that must stay large needs it all.
SHRINKING_SECONDS = 30
READABLE = 600  # A user's own case of up to this many characters is shown without shrinking.


class Schedule(NamedTuple, Generic[Instance]):
    own: Sequence[Case[Instance]]  # These are the user's own cases, named after their files.
    fixed: Sequence[Case[Instance]]
    probes: Sequence[Instance]
    seed: int
    seconds: float  # Random cases are tried for this long.
    cases: int | None = None  # If given, this many random cases are tried, however long they take.
    shrinks: bool = True


class Finding(NamedTuple, Generic[Instance]):
    failure: Trial[Instance] | None
    own: Sequence[Trial[Instance]]
    fixed: Sequence[Trial[Instance]]
    random: Sequence[Trial[Instance]]
    # If the failure comes from a case of the user's own, this is its file.
    own_file: str | None = None
    is_flaky: bool = False
    causes: Sequence[Cause] = ()
    hints: Sequence[str] = ()

    @property
    def trials(self) -> list[Trial[Instance]]:
        return [*self.own, *self.fixed, *self.random]


def passed(trials: Iterable[Trial[Instance]]) -> int:
    return sum(trial.verdict == "AC" for trial in trials)


def hunt(program: Program[Instance], schedule: Schedule[Instance]) -> Finding[Instance]:
    with closing(Trials(program)) as trials:
        finding = _searched(trials, schedule)
        return (
            _explained(trials, finding, finding.failure, schedule) if finding.failure else finding
        )


def _searched(trials: Trials[Instance], schedule: Schedule[Instance]) -> Finding[Instance]:
    """Run the cases, and choose the failure to report.

    A legal case of the user's own comes first, then a wrong answer in the fixed set, and then a
    slow case there.
    """
    spec = trials.program.spec
    own = list(trials.each(schedule.own, len(schedule.own)))
    fixed = list(trials.each(schedule.fixed[:HOPELESS], HOPELESS))
    if not all(trial.verdict == "TLE" for trial in fixed):
        fixed += trials.each(schedule.fixed[HOPELESS:], len(schedule.fixed))
    fixed = _retimed(trials, fixed)
    legal = [trial for trial in own if spec.is_legal(trial.case.instance)]
    failure = _first_failure([*legal, *sorted(fixed, key=lambda trial: trial.verdict in SLOW)])
    random = [] if failure else list(_random_trials(trials, schedule))
    failure = failure or _first_failure([*random, *own])
    own_file = failure.case.name if failure and failure in own else None
    return Finding(failure, own, fixed, random, own_file)


def _retimed(trials: Trials[Instance], fixed: list[Trial[Instance]]) -> list[Trial[Instance]]:
    """Run a few cases that were too slow once more, alone: cases slow each other down.

    Only a near miss is forgiven. A case that is quick the second time shows a program that hangs.
    """
    failures = [trial for trial in fixed if trial.verdict != "AC"]
    if len(failures) > MAX_RETIMED or any(trial.verdict != "TLE" for trial in failures):
        return fixed
    for failure in failures:
        again = trials.again(failure.case)
        if again.verdict != "AC" or 2 * again.seconds < trials.program.limits.seconds:
            break
        fixed = [again if trial is failure else trial for trial in fixed]
        trials.seen[again.case.instance] = again
    return fixed


def _first_failure(trials: Iterable[Trial[Instance]]) -> Trial[Instance] | None:
    return next((trial for trial in trials if trial.verdict != "AC"), None)


def _random_trials(
    trials: Trials[Instance], schedule: Schedule[Instance]
) -> Iterator[Trial[Instance]]:
    cases = random_cases(
        trials.program.spec, schedule.seed, (case.instance for case in schedule.fixed)
    )
    cases = (
        _for(schedule.seconds, cases) if schedule.cases is None else islice(cases, schedule.cases)
    )
    for trial in trials.each(cases):
        yield trial
        if trial.verdict != "AC":
            return


def _explained(
    trials: Trials[Instance],
    finding: Finding[Instance],
    failure: Trial[Instance],
    schedule: Schedule[Instance],
) -> Finding[Instance]:
    spec, verdict = trials.program.spec, failure.verdict
    if not spec.is_legal(failure.case.instance):
        return finding
    trials.task = "cases run; looking for the cause"
    if verdict in WRONG:
        _run_probes(trials, schedule.probes)
    outcomes = _outcomes(trials)
    causes = _mistakes(trials, outcomes) if verdict in WRONG else []
    examples, may_shrink = list(trials.seen.values()), verdict in WRONG and schedule.shrinks
    is_explained = causes or any(hints_for(trials.program, failure, finding.fixed))
    if not is_explained and passed(finding.fixed) and (found := cause_by_growth(trials, verdict)):
        cause, member = found
        causes, examples, may_shrink = [cause], [*examples, member], False
    alike = [each for each in examples if each.verdict == verdict]

    def length(trial: Trial[Instance]) -> int:
        return len(spec.write(trial.case.instance))

    if not finding.own_file:
        failure = min((each for each in alike if spec.is_legal(each.case.instance)), key=length)
    if may_shrink and not (finding.own_file and length(failure) <= READABLE):
        failure = _shrunk(trials, failure)
    # A slow failure is not run again if there were several, since that costs a whole time limit.
    is_flaky = not (verdict in SLOW and len(alike) > 1) and _is_flaky(trials, failure)
    hints = list(hints_for(trials.program, failure, finding.fixed))
    if verdict in WRONG and not (causes or hints or is_flaky):
        causes, hints = in_common(spec, outcomes, _outcome(failure))
    if verdict in SLOW and not causes:
        hints += hints_for_slowness(trials.program, finding.trials)
    return finding._replace(
        failure=failure, is_flaky=is_flaky, causes=() if is_flaky else causes, hints=hints
    )


def _run_probes(trials: Trials[Instance], probes: Iterable[Instance]) -> None:
    slow = 0
    for trial in trials.of(probes):
        slow += trial.verdict in SLOW
        if slow == MAX_SLOW_PROBES:
            return


def _outcomes(trials: Trials[Instance]) -> list[Outcome[Instance]]:
    """Return what the program did on each legal case that it finished, the smallest first."""
    spec = trials.program.spec
    finished = (trial for trial in trials.seen.values() if trial.verdict in ("AC", *WRONG))
    legal = (_outcome(trial) for trial in finished if spec.is_legal(trial.case.instance))
    return sorted(legal, key=lambda outcome: spec.size(outcome.instance))


def _outcome(trial: Trial[Instance]) -> Outcome[Instance]:
    got = {"AC": trial.expected, "RE": GOES_WRONG}.get(trial.verdict, trial.got)
    return Outcome(trial.case.instance, trial.expected, got)


def _mistakes(trials: Trials[Instance], outcomes: Sequence[Outcome[Instance]]) -> list[Cause]:
    spec = trials.program.spec
    small, large = list[Outcome[Instance]](), list[Outcome[Instance]]()
    for outcome in outcomes:
        has_room = outcome.is_wrong or len(small) < MAX_COMPARED
        (small if has_room and is_small(spec, outcome.instance) else large).append(outcome)
    return causes_of(spec.mistakes(), small, large)


def _shrunk(trials: Trials[Instance], failure: Trial[Instance]) -> Trial[Instance]:
    trials.task = "cases run; shrinking"

    def first_failing(candidates: Iterator[Instance]) -> Instance | None:
        tried = trials.of(candidates)
        return next((each.case.instance for each in tried if each.verdict == failure.verdict), None)

    spec = trials.program.spec
    return trials.seen[shrink(spec, failure.case.instance, first_failing, SHRINKING_SECONDS)]


def _is_flaky(trials: Trials[Instance], failure: Trial[Instance]) -> bool:
    again = trials.again(failure.case)
    is_same = again.verdict == failure.verdict and (again.got == failure.got or again.reason)
    return not (is_same or {again.verdict, failure.verdict} == set(SLOW))


def _for(seconds: float, items: Iterable[Item]) -> Iterator[Item]:
    deadline = time.monotonic() + seconds
    return takewhile(lambda _: time.monotonic() < deadline, items)
