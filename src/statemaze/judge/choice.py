"""Chooses small cases that show a puzzle's known mistakes. The same puzzle gives the same cases.

Random cases come first. Some mistakes show on hardly any of those, so the search then climbs: it
makes small changes to cases that have shown a rare mistake, or that have a rare answer. A greedy
cover of the mistakes stops too early to catch other faults, so it is padded with unusual answers.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain, repeat, zip_longest
from random import Random
from typing import Generic, NamedTuple

from statemaze.core.errors import BudgetError, InputError
from statemaze.core.judge_spec import JudgeSpec, KnownMistake, Version
from statemaze.core.progress import report
from statemaze.core.puzzle import Instance, judge_output
from statemaze.core.work import LIGHT, rationed
from statemaze.judge.shrink import shrink

SMALL = 700  # The versions of mistakes are run only on inputs of up to this many characters.
DRAWN = 1500  # This many cases are tried. The first third are random, and the rest climb.
# Each stage ends early after about this many steps of the rules, which take a few seconds.
STEPS = 600_000
LARGEST = 150  # A case with more cells or numbers than this is slow to try, and hard to read.
VERSIONS = 9  # This many of a mistake's versions stand for all of them.
ENOUGH = 8  # A version is tried on new cases until it has failed this many.
PATIENCE = 10  # A mistake is dropped if it takes too long this many times more often than not.
DEFEATS = 3  # The cover makes each version fail this many times, since real programs differ a bit.
COVER, PADDED = 24, 48
PROBES = 3  # Each mistake gets this many more cases, which are run only to find a cause.


class Choice(NamedTuple, Generic[Instance]):
    fixed: Sequence[Instance]
    probes: Sequence[Instance]
    unseen: Sequence[str] = ()  # No case showed the mistakes that have these names.


class Test(NamedTuple, Generic[Instance]):
    mistake: str
    shows: Callable[[Instance, str], object]  # It is given a case, and the right answer.


def choose(spec: JudgeSpec[Instance], effort: int = 1) -> Choice[Instance]:
    rng = Random(0)
    groups = [_tests(mistake, rng, VERSIONS * min(effort, 2)) for mistake in spec.mistakes()]
    tests = [test for group in groups for test in group]
    given = (case.instance for case in (*spec.edge_cases(), *spec.extreme_cases()))
    edges = [case for case in given if is_small(spec, case) and _answer_if_light(spec, case)]
    answers, showing = _explored(spec, groups, rng, effort)
    # The tests take turns, so that each has a case even if the list is cut short.
    turns = chain.from_iterable(zip_longest(*showing.values()))
    shortlist = list({case: None for case in turns if case is not None})
    shown = {}
    for number, case in enumerate(chain(edges, rationed(shortlist, 2 * STEPS * effort))):
        report("cases compared", number, len(edges) + len(shortlist))
        answer = spec.expected(case)
        shown[case] = [test for test in tests if test.shows(case, answer)]
    fixed = dict.fromkeys(_cover({case: shown[case] for case in shown if case not in edges}, tests))
    for case in _unusual(answers, rng):
        if len(fixed) < PADDED and case not in edges:
            fixed[case] = None
    steps = STEPS * effort // max(len(groups), 1)
    probes = {probe: None for group in groups for probe in _probes(spec, group, shown, steps)}
    seen = {test.mistake for found in shown.values() for test in found}
    seen |= {test.mistake for test in tests if showing[test]}
    return Choice(
        sorted(fixed, key=spec.size),
        sorted((case for case in probes if case not in fixed and case not in edges), key=spec.size),
        [group[0].mistake for group in groups if group[0].mistake not in seen],
    )


def is_small(spec: JudgeSpec[Instance], instance: Instance) -> bool:
    return len(spec.write(instance)) <= SMALL


def _tests(mistake: KnownMistake[Instance], rng: Random, most: int) -> list[Test[Instance]]:
    if applies := mistake.only_when:
        return [Test(mistake.name, lambda case, _: applies(case))]

    finished = Counter[bool]()

    def is_wrong(version: Version[Instance], case: Instance, answer: str) -> bool:
        if finished[False] > PATIENCE + finished[True]:
            return False
        output = version(case)
        finished[output is not None] += 1
        return output not in (answer, None)

    versions = rng.sample(mistake.versions, min(len(mistake.versions), most))
    return [Test(mistake.name, partial(is_wrong, version)) for version in versions]


def _explored(
    spec: JudgeSpec[Instance],
    groups: Sequence[Sequence[Test[Instance]]],
    rng: Random,
    effort: int,
) -> tuple[dict[Instance, str], dict[Test[Instance], list[Instance]]]:
    """Return the answer of each case that was tried, and the cases that showed each mistake."""
    count, steps = DRAWN * effort, STEPS * effort
    answers: dict[Instance, str] = {}
    by_answer: defaultdict[str, list[Instance]] = defaultdict(list)
    showing: dict[Test[Instance], list[Instance]] = {test: [] for group in groups for test in group}

    def drawn() -> Iterator[Instance]:
        for number in rationed(range(count // 3), steps):
            report("cases tried", number, count)
            yield spec.aimed(rng)
        for number in rationed(range(count // 3, count), steps):
            report("cases tried", number, count)
            if not (spec.varied and by_answer):
                yield spec.aimed(rng)
                continue
            rare = [cases for cases in showing.values() if 0 < len(cases) < ENOUGH]
            if not rare or rng.random() < 0.6:
                rare = sorted(by_answer.values(), key=len)[:8]
            case = rng.choice(rng.choice(rare))
            for _ in range(rng.choice([1, 2, 3, 5])):
                with suppress(InputError):
                    case = spec.varied(rng, case)
            yield case

    for case in drawn():
        is_new = case not in answers and spec.size(case)[0] <= LARGEST and is_small(spec, case)
        if is_new and (answer := _answer_if_light(spec, case)) is not None:
            answers[case] = answer
            by_answer[answer].append(case)
            for group in groups:
                # One version for each case keeps a mistake that never shows from taking long.
                test = rng.choice(group)
                if len(showing[test]) < ENOUGH and test.shows(case, answer):
                    showing[test].append(case)
    return answers, showing


def _answer_if_light(spec: JudgeSpec[Instance], case: Instance) -> str | None:
    try:
        answer = judge_output(spec.puzzle.solve(case, LIGHT))
    except BudgetError:
        return None
    return answer if spec.is_legal(case) else None


def _cover(
    shown: dict[Instance, list[Test[Instance]]], tests: Sequence[Test[Instance]]
) -> Iterator[Instance]:
    """Yield the case that fails the most versions which still need one, again and again."""
    wanted = dict.fromkeys(tests, DEFEATS)
    names = [test.mistake for test in tests]
    weights = {test: 1000 // names.count(test.mistake) for test in tests}

    def worth(case: Instance) -> int:
        return sum(weights[test] * ((1 << 2 * wanted[test]) - 1) for test in shown[case])

    for _ in range(min(COVER, len(shown))):
        if not worth(best := max(shown, key=worth)):
            return
        yield best
        for test in shown.pop(best):
            wanted[test] = max(wanted[test] - 1, 0)


def _unusual(answers: dict[Instance, str], rng: Random) -> list[Instance]:
    """Order the cases so that each answer comes up once before any does twice."""
    cases, counts = rng.sample(list(answers), len(answers)), defaultdict[str, int](int)
    turns = {}
    for case in cases:
        turns[case] = counts[answers[case]] = counts[answers[case]] + 1
    return sorted(cases, key=turns.__getitem__)


def _probes(
    spec: JudgeSpec[Instance],
    tests: Sequence[Test[Instance]],
    shown: dict[Instance, list[Test[Instance]]],
    steps: int,
) -> Iterator[Instance]:
    """Yield cases that most versions of one mistake fail, shrunk so that little else matters."""
    failed = {case: [test for test in found if test in tests] for case, found in shown.items()}

    allowance = rationed(repeat(None), steps)

    def first_failing(needed: list[Test[Instance]], cases: Iterator[Instance]) -> Instance | None:
        answered = ((case, spec.expected(case)) for _, case in zip(allowance, cases, strict=False))
        return next((pair[0] for pair in answered if all(t.shows(*pair) for t in needed)), None)

    for case in sorted(failed, key=lambda case: -len(failed[case]))[:PROBES]:
        if failed[case]:
            report("cases shrunk", 0)
            yield shrink(spec, case, partial(first_failing, failed[case]))
