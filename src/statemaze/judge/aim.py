"""Picks, from many generated cases, those whose answer depends on a fine point of the rules.

As in mutation testing, a case *kills* a mutant, a deliberately wrong solver, if its output differs.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count, islice
from random import Random

from statemaze.core.errors import BudgetError
from statemaze.core.judge_spec import Case, JudgeSpec, Mistake, Mutant
from statemaze.core.puzzle import Instance
from statemaze.judge.shrink import shrink

POOL = 3000  # cases that a mistake is tried on before it is given up
TRIES = 8


def killing_cases(spec: JudgeSpec[Instance], rng: Random) -> Iterator[Case[Instance]]:
    """For each mutant of each known mistake, a smallest case that kills it."""
    pool: list[tuple[Instance, str]] = []
    fresh = _answered(spec, rng)

    def pooled() -> Iterator[tuple[Instance, str]]:
        for index in range(POOL):
            if index == len(pool):
                pool.append(next(fresh))
            yield pool[index]

    for mistake in spec.mistakes:
        found: list[tuple[Instance, str]] = []
        for mutant in mistake.mutants:
            if any(_is_killed(mutant, *known) for known in found):
                continue
            for instance, expected in pooled():
                if _is_killed(mutant, instance, expected):
                    smallest = _smallest(spec, mutant, instance)
                    found.append((smallest, spec.expected(smallest)))
                    yield Case(f"{mistake.name}-{len(found)}", smallest)
                    break


def aimed_cases(spec: JudgeSpec[Instance], rng: Random) -> Iterator[Case[Instance]]:
    """Cases without end. Every other one is picked for killing some mutant."""
    fresh = _answered(spec, rng)
    for number in count(1):
        instance, _ = next(fresh)
        if number % 2 and spec.mistakes:
            mutant = rng.choice(rng.choice(spec.mistakes).mutants)
            killing = (pair[0] for pair in islice(fresh, TRIES) if _is_killed(mutant, *pair))
            instance = next(killing, instance)
        yield Case(f"aimed-{number}", instance)


def likely_causes(
    spec: JudgeSpec[Instance], outputs: Sequence[tuple[Instance, str]]
) -> list[Mistake[Instance]]:
    """The mistakes that give a program's very outputs, the first of which is a wrong one.

    A case too large for a plain search to redo is passed over.
    """

    def explains(mutant: Mutant[Instance]) -> bool:
        try:
            if str(mutant(outputs[0][0])) != outputs[0][1]:
                return False
        except BudgetError:
            return False
        return not any(_is_killed(mutant, *pair) for pair in smallest_first)

    smallest_first = sorted(outputs[1:], key=lambda pair: spec.size(pair[0]))
    return [mistake for mistake in spec.mistakes if any(map(explains, mistake.mutants))]


def _answered(spec: JudgeSpec[Instance], rng: Random) -> Iterator[tuple[Instance, str]]:
    while True:
        if spec.is_legal(instance := spec.aimed(rng)):
            yield instance, spec.expected(instance)


def _is_killed(mutant: Mutant[Instance], instance: Instance, output: str) -> bool:
    with suppress(BudgetError):
        return str(mutant(instance)) != output
    return False


def _smallest(spec: JudgeSpec[Instance], mutant: Mutant[Instance], instance: Instance) -> Instance:
    def fail(candidates: Sequence[Instance]) -> list[bool]:
        return [_is_killed(mutant, each, spec.expected(each)) for each in candidates]

    return shrink(spec, instance, fail)
