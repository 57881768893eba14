"""The verdicts on other people's solutions, and whether random cases find any more faults."""

import sys
from collections import Counter
from contextlib import closing

from benchmarks.measure import row, table
from benchmarks.solutions import published
from statemaze.api.registry import spec_named
from statemaze.judge.build import from_source
from statemaze.judge.cases import suite_of
from statemaze.judge.hunt import Schedule, hunt
from statemaze.judge.process import Runner
from statemaze.judge.program import SLOW, CompileError
from statemaze.problems.catalog import MODULES

SECONDS = 3  # A program that passes the fixed set gets random cases for this long.
KINDS = "accepted", "wrong", "too slow", "told of PyPy", "failed only by the hunt", "not built"


def kind_of(spec, suite, path):
    with closing(Runner()) as runner:
        try:
            program = from_source(spec, runner, path, None, None)
            finding = hunt(program, Schedule((), *suite, seed=0, seconds=SECONDS, shrinks=False))
        except CompileError:
            return "not built", []
    said = [cause.name for cause in finding.causes] + list(finding.hints)
    if not finding.failure:
        return "accepted", said
    if finding.random:
        return "failed only by the hunt", said
    if any("PyPy" in hint for hint in finding.hints):
        return "told of PyPy", []
    return "too slow" if finding.failure.verdict in SLOW else "wrong", said


def main():
    if not any(map(published, MODULES)):
        print("\nSTATEMAZE_SOLUTIONS names no published solutions to judge.", file=sys.stderr)
        return
    table("problem", *KINDS)
    remarks = []
    for number in MODULES:
        spec, counts = spec_named(number), Counter()
        suite = suite_of(spec)
        for path in published(number):
            kind, said = kind_of(spec, suite, path)
            counts[kind] += 1
            remarks += [f"{number}/{path.name}: {kind} {said}"] * (kind != "accepted")
        row(number, *(counts[kind] for kind in KINDS))
    print("", *remarks, sep="\n")
