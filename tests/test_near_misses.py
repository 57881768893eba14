"""Programs that only just miss the time limit. Their runs are scripted, so no clock is read."""

from contextlib import closing

import pytest
from checking import unix_only

from statemaze.api.registry import spec_named
from statemaze.judge.cases import suite_of
from statemaze.judge.hints import NEAR_MISS, PYPY
from statemaze.judge.hunt import Schedule, hunt
from statemaze.judge.process import Limits, Runner
from statemaze.judge.program import Program, Trial

pytestmark = unix_only

LIMITS = Limits(seconds=1, megabytes=256, output_megabytes=1)


def finding_for(puzzle, slow_cases, later_seconds, command="./main"):
    """Judge a right program whose first run on each of the largest cases takes too long."""
    # The scripted times jump from nothing to the limit, so their growth is not studied.
    spec = spec_named(puzzle)._replace(growths=[])
    fixed = suite_of(spec).fixed
    largest = sorted((case.instance for case in fixed), key=spec.size)[-slow_cases:]
    timed = set()

    class Scripted(Program):
        def attempt(self, case):
            seconds = 0.01
            if case.instance in largest:
                seconds = later_seconds if case.instance in timed else 1.1
                timed.add(case.instance)
            verdict = "TLE" if seconds > LIMITS.seconds else "AC"
            return Trial(case, verdict, "", "1", "1", "", seconds, has_read=True)

    with closing(Runner()) as runner:
        program = Scripted(spec, runner, [command], LIMITS, None)
        return hunt(program, Schedule((), fixed, (), seed=0, seconds=0))


@pytest.mark.parametrize(
    ("slow_cases", "later_seconds", "passes"),
    [(1, 0.9, True), (3, 0.9, True), (4, 0.9, False), (1, 1.1, False), (1, 0.01, False)],
)
def test_only_a_few_near_misses_are_forgiven_when_timed_alone(slow_cases, later_seconds, passes):
    finding = finding_for("laser", slow_cases, later_seconds)
    assert (finding.failure is None) == passes
    assert all(trial.verdict == "AC" for trial in finding.fixed) == passes


@pytest.mark.parametrize(
    ("puzzle", "slow_cases", "command", "hints"),
    [
        ("1261", 1, "./main", {NEAR_MISS}),
        ("1261", 4, "./main", set()),
        ("1261", 1, "python3", {NEAR_MISS}),
        ("14442", 4, "python3", {PYPY}),
        ("14442", 1, "python3", {PYPY, NEAR_MISS}),
        ("14442", 4, "./main", set()),
    ],
)
def test_a_program_that_is_slow_only_on_large_cases_is_told_so(puzzle, slow_cases, command, hints):
    finding = finding_for(puzzle, slow_cases, 1.1, command)
    assert (finding.failure.verdict, finding.causes) == ("TLE", [])
    assert {hint for hint in (NEAR_MISS, PYPY) if hint in " ".join(finding.hints)} == hints
