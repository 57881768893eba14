"""Wrong programs in many styles get true causes, and no false ones. All runs in this process."""

import os
import random
import zlib

import pytest
from in_process import outcomes_of, small_cases, spec_of, suite
from wrong_family import WRONG_FAMILY
from wrong_programs import UNLISTED, WRONG

from statemaze.api.registry import built_in
from statemaze.core.judge_spec import GOES_WRONG, KnownMistake
from statemaze.judge.causes import Outcome, causes_of
from statemaze.judge.in_common import in_common
from statemaze.problems import Mistake, SpecialCase, load
from statemaze.problems.catalog import MODULES
from statemaze.problems.problem import members

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs Unix")
every_spec = pytest.mark.parametrize("name", built_in())


def outcomes_by(name, output):
    return [
        Outcome(case, answer, output(case) or answer) for case, answer in small_cases(name).items()
    ]


def named(name, outcomes):
    return [cause.name for cause in causes_of(spec_of(name).mistakes(), outcomes)]


@every_spec
def test_every_probe_and_growing_family_is_legal(name):
    spec = spec_of(name)
    assert all(map(spec.is_legal, suite(name).probes))
    for growth in spec.growths:
        for family in growth.family, *growth.controls:
            assert all(spec.is_legal(family(size)) for size in growth.sizes), growth.name


@every_spec
def test_each_listed_mistake_shows_in_the_stored_cases_and_is_named(name):
    """After a mistake is added, tests/choose_cases.py stores cases that show it."""
    mistakes, rng = spec_of(name).mistakes(), random.Random(0)
    if name in MODULES:
        own = {**members(load(name), Mistake), **members(load(name), SpecialCase)}
        mistakes = [each for each in mistakes if each.name.replace("-", "_") in own]
    assert mistakes
    for mistake in mistakes:
        if mistake.only_when:
            assert any(map(mistake.only_when, small_cases(name))), mistake.name
            continue
        # Some orders of moves hide a mistake.
        played = (outcomes_by(name, each) for each in rng.choices(mistake.versions, k=20))
        outcomes = next(each for each in played if any(outcome.is_wrong for outcome in each))
        [cause] = causes_of(spec_of(name).mistakes(), outcomes)
        assert mistake.cause.partition(": ")[0] in cause.text + cause.evidence, mistake.name


@pytest.mark.parametrize("name", ["laser", "zombies", "2206", "13460"])
def test_a_program_that_guesses_gets_no_cause(name):
    for salt in range(10):

        def output(case, salt=salt):
            seed = zlib.crc32(spec_of(name).write(case).encode()) + salt
            return GOES_WRONG if random.Random(seed).random() < 0.3 else None

        assert named(name, outcomes_by(name, output)) == []
    for answer in "0", "1", "-1", "Phew...", "Aaaaaah!":
        assert named(name, outcomes_by(name, lambda _, answer=answer: answer)) == []


def test_a_near_match_is_only_a_resemblance():
    def version(case):
        return "odd" if case % 2 else "right"

    def causes(*exceptions):
        got = [("right" if case in exceptions else version(case)) for case in range(40)]
        outcomes = [Outcome(case, "right", output) for case, output in enumerate(got)]
        return [each.text for each in causes_of([KnownMistake("", "odd", [version])], outcomes)]

    assert causes() == ["it answers as if odd"]
    assert causes(1, 3) == ["it resembles the mistake where odd"]
    assert causes(*range(20)) == []


def test_one_of_two_mistakes_is_named_as_such():
    [[version]] = (m.versions for m in spec_of("traps").mistakes() if m.name == "two-way-roads")

    def output(maze):
        return version(maze) if len(maze.roads) % 6 else "0"

    [cause] = causes_of(spec_of("traps").mistakes(), outcomes_by("traps", output))
    assert (cause.name, cause.text[:19]) == ("two-way-roads", "it may have several")


def test_what_the_failures_have_in_common():
    spec = spec_of("zombies")

    def found(fails):
        outcomes = outcomes_by("zombies", lambda hall: GOES_WRONG if fails(hall) else None)
        causes, hints = in_common(spec, outcomes, next(each for each in outcomes if each.is_wrong))
        return [cause.text for cause in causes], hints

    def zombies(hall):
        return "".join(hall.rows).count("Z")

    causes, [hint] = found(lambda hall: zombies(hall) > 1 and hall.commands[0] == "F")
    assert (causes, hint.partition(":")[0]) == ([], "it fails only with 2 or more zombies")
    [cause], hints = found(lambda hall: zombies(hall) >= 30)
    assert (cause.partition(":")[0], hints) == ("it fails only with 30 or more zombies", [])
    crowded = next(hall for hall in small_cases("zombies") if zombies(hall) >= 30)
    causes, [hint] = found(lambda hall: hall == crowded)
    assert (causes, hint.partition(":")[0]) == ([], "it fails only with 30 or more zombies")
    assert found(lambda hall: hall.commands.count("L") % 3 == 0) == ([], [])


@pytest.mark.parametrize("name", MODULES)
def test_the_fixed_set_fails_each_way_of_each_listed_mistake(name):
    listed = [each.replace("_", "-") for each in members(load(name), Mistake)]
    fixed = [case.instance for case in suite(name).fixed if case.instance in small_cases(name)]
    for mistake in (each for each in spec_of(name).mistakes() if each.name in listed):
        for version in mistake.versions:
            right = (version(case) in (small_cases(name)[case], None) for case in fixed)
            assert not all(right), (mistake.name, version)


@pytest.mark.parametrize("name", built_in())
def test_wrong_programs_in_other_styles_mostly_get_a_true_cause_and_never_a_false_one(name):
    programs = [
        w for w in (*WRONG, *UNLISTED, *WRONG_FAMILY) if (w.puzzle, w.suffix) == (name, ".py")
    ]
    known, found = [each.name for each in spec_of(name).mistakes()], []
    for wrong in (each for each in programs if not each.causes or any(map(each.is_true, known))):
        causes = named(name, outcomes_of(name, wrong.source()))
        assert all(map(wrong.is_true, causes)), (wrong.name, causes)
        found += [bool(causes)] * bool(wrong.causes)
    assert 3 * sum(found) >= 2 * len(found) > 0
