"""Runs a program on the user's cases, the fixed set and random ones, and explains a failure."""

import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from itertools import islice, takewhile
from typing import Generic, NamedTuple

from statemaze.core.judge_spec import Case, Item
from statemaze.core.puzzle import Instance
from statemaze.judge.cases import random_cases
from statemaze.judge.causes import Cause, mistakes_made
from statemaze.judge.growth import cause_by_growth
from statemaze.judge.hints import hints_for
from statemaze.judge.program import SLOW, WRONG, Program, Trial
from statemaze.judge.shrink import shrink
from statemaze.judge.trials import Trials

# A program that runs out of time on this many of the smallest cases is not run further.
HOPELESS = 8
MAX_SLOW_PROBES = 4  # Each slow probe costs a whole time limit, so only this many are allowed.
# Shrinking stops after this long. Only a failure that must stay large needs it all.
SHRINKING_SECONDS = 30
READABLE = 600  # A user's own case of up to this many characters is shown without shrinking.


class Schedule(NamedTuple, Generic[Instance]):
    own: Sequence[Case[Instance]]  # These are the user's own cases, named after their files.
    fixed: Sequence[Case[Instance]]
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
    legal = [trial for trial in own if spec.is_legal(trial.case.instance)]
    failure = _first_failure([*legal, *sorted(fixed, key=lambda trial: trial.verdict in SLOW)])
    random = [] if failure else list(_random_trials(trials, schedule))
    failure = failure or _first_failure([*random, *own])
    own_file = failure.case.name if failure and failure in own else None
    return Finding(failure, own, fixed, random, own_file)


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
    causes = _mistakes(trials) if verdict in WRONG else []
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
    return finding._replace(
        failure=failure, is_flaky=is_flaky, causes=() if is_flaky else causes, hints=hints
    )


def _mistakes(trials: Trials[Instance]) -> list[Cause]:
    known, slow = set(trials.seen), set[Instance]()

    def verdicts(instances: Iterable[Instance]) -> Iterator[str]:
        tried = trials.of(instances)
        while len(slow) < MAX_SLOW_PROBES:
            if (trial := next(tried, None)) is None:
                return
            if trial.verdict in SLOW and trial.case.instance not in known:
                slow.add(trial.case.instance)
            yield trial.verdict
        yield "TLE"  # This verdict counts neither as failing a case nor as passing a control.

    spec = trials.program.spec
    failed = (instance for instance in known if trials.seen[instance].verdict in WRONG)
    return mistakes_made(spec.mistakes(), verdicts, filter(spec.is_legal, failed))


def _shrunk(trials: Trials[Instance], failure: Trial[Instance]) -> Trial[Instance]:
    trials.task = "cases run; shrinking"
    deadline = time.monotonic() + SHRINKING_SECONDS

    def first_failing(candidates: Iterator[Instance]) -> Instance | None:
        tried = trials.of(_for(deadline - time.monotonic(), candidates))
        return next((each.case.instance for each in tried if each.verdict == failure.verdict), None)

    return trials.seen[shrink(trials.program.spec, failure.case.instance, first_failing)]


def _is_flaky(trials: Trials[Instance], failure: Trial[Instance]) -> bool:
    again = trials.again(failure.case)
    is_same = again.verdict == failure.verdict and (again.got == failure.got or again.reason)
    return not (is_same or {again.verdict, failure.verdict} == set(SLOW))


def _for(seconds: float, items: Iterable[Item]) -> Iterator[Item]:
    deadline = time.monotonic() + seconds
    return takewhile(lambda _: time.monotonic() < deadline, items)
