"""Picks, from many generated cases, those whose answer depends on a fine point of the rules."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count, islice
from random import Random
from typing import Any

from statemaze.core.errors import BudgetError
from statemaze.core.judge_spec import Case, JudgeSpec, Mistake, Mutant
from statemaze.judge.shrink import shrink

POOL = 3000  # cases that a mistake is tried on before it is given up
TRIES = 8


def killing_cases(spec: JudgeSpec, rng: Random) -> Iterator[Case]:
    """For each mutant of each known mistake, a smallest case on which it goes wrong."""
    pool: list[tuple[Any, str]] = []
    fresh = _answered(spec, rng)

    def pooled() -> Iterator[tuple[Any, str]]:
        for index in range(POOL):
            if index == len(pool):
                pool.append(next(fresh))
            yield pool[index]

    for mistake in spec.mistakes:
        found: list[tuple[Any, str]] = []
        for mutant in mistake.mutants:
            if any(_misleads(mutant, *known) for known in found):
                continue
            for instance, expected in pooled():
                if _misleads(mutant, instance, expected):
                    smallest = _smallest(spec, mutant, instance)
                    found.append((smallest, spec.expected(smallest)))
                    yield Case(f"{mistake.name}-{len(found)}", smallest)
                    break


def aimed_cases(spec: JudgeSpec, rng: Random) -> Iterator[Case]:
    """Cases without end. Every other one is picked for misleading some known mistake."""
    fresh = _answered(spec, rng)
    for number in count(1):
        instance, _ = next(fresh)
        if number % 2 and spec.mistakes:
            mutant = rng.choice(rng.choice(spec.mistakes).mutants)
            misleading = (pair[0] for pair in islice(fresh, TRIES) if _misleads(mutant, *pair))
            instance = next(misleading, instance)
        yield Case(f"aimed-{number}", instance)


def likely_causes(spec: JudgeSpec, outputs: Sequence[tuple[Any, str]]) -> list[Mistake]:
    """The mistakes that give a program's very outputs, the first of which is a wrong one.

    A case too large for a plain search to redo is passed over.
    """

    def explains(mutant: Mutant) -> bool:
        try:
            if str(mutant(outputs[0][0])) != outputs[0][1]:
                return False
        except BudgetError:
            return False
        return not any(_misleads(mutant, *pair) for pair in smallest_first)

    smallest_first = sorted(outputs[1:], key=lambda pair: spec.size(pair[0]))
    return [mistake for mistake in spec.mistakes if any(map(explains, mistake.mutants))]


def _answered(spec: JudgeSpec, rng: Random) -> Iterator[tuple[Any, str]]:
    while True:
        if spec.is_legal(instance := spec.aimed(rng)):
            yield instance, spec.expected(instance)


def _misleads(mutant: Mutant, instance: Any, output: str) -> bool:
    with suppress(BudgetError):
        return str(mutant(instance)) != output
    return False


def _smallest(spec: JudgeSpec, mutant: Mutant, instance: Any) -> Any:
    def fail(candidates: Sequence[Any]) -> list[bool]:
        return [_misleads(mutant, each, spec.expected(each)) for each in candidates]

    return shrink(spec, instance, fail)
