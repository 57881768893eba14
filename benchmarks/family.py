"""The twelve derived problems: how fast they are solved and judged, and how well."""

import tempfile
from collections import Counter

from benchmarks import measure
from benchmarks.judge import judged, truths_of
from benchmarks.measure import against, duration, in_turn, process, row, table, timed
from statemaze.api.registry import spec_named
from statemaze.judge.cases import suite_of
from statemaze.problems import load
from statemaze.problems.catalog import MODULES
from statemaze.problems.kattis import accepted_cpp
from tests.wrong_family import WRONG_FAMILY


def speed(number):
    spec, source = spec_named(number), accepted_cpp(load(number))
    cases = [case.instance for case in suite_of(spec).fixed]
    hardest = max(cases, key=lambda case: timed(type(case).parse(case.text).solve, 1).seconds)
    path = measure.scratch("family.in", hardest.text)

    def rival():
        with path.open() as stream:
            return process(measure.built(source), stdin=stream)

    def whole():
        return process(measure.STATEMAZE, "solve", number, path)

    ours, theirs = (*in_turn(whole), None) if spec.function else in_turn(whole, rival)
    check = measure.STATEMAZE, "check", number, source, "--cases", 0, "--json"
    first = process(*check)
    assert first.code == 0, first
    row(
        number,
        len(cases),
        duration(ours.seconds),
        against(ours, theirs),
        duration(process(*check).seconds),
    )


def causes():
    counts, remarks = Counter(), []
    with tempfile.TemporaryDirectory() as folder:
        for wrong in WRONG_FAMILY:
            finding, _ = judged(spec_named(wrong.puzzle), wrong.saved_in(folder))
            truths = truths_of(finding, wrong.causes)
            counts.update(
                caught=bool(finding.failure),
                listed=bool(wrong.causes),
                true=any(truths),
                false=not all(truths),
            )
            if not all(truths) or (wrong.causes and not truths):
                said = [cause.name for cause in finding.causes]
                remarks.append(f"{wrong.base}: {wrong.name}: {said or 'no cause'}")
    table("wrong programs", "caught", "with a listed mistake", "true cause", "false cause")
    row(len(WRONG_FAMILY), *(counts[key] for key in ("caught", "listed", "true", "false")))
    print("", *remarks, sep="\n")


def main():
    table("problem", "fixed cases", "`solve`, whole", "the textbook C++", "`check` of that C++")
    for number in MODULES:
        speed(number)
    causes()
