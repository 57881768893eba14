"""Picks, from many generated cases, those whose answer depends on a fine point of the rules."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count, islice
from random import Random
from typing import Any

from statemaze.core.errors import BudgetError
from statemaze.core.problem import Case, Mistake, Problem, Variant
from statemaze.judge.shrink import shrink

POOL = 3000  # cases that a mistake is tried on before it is given up
TRIES = 8


def telling_cases(problem: Problem, rng: Random) -> Iterator[Case]:
    """For each variant of each known mistake, a smallest case on which it goes wrong."""
    pool: list[tuple[Any, str]] = []
    fresh = _answered(problem, rng)

    def pooled() -> Iterator[tuple[Any, str]]:
        for index in range(POOL):
            if index == len(pool):
                pool.append(next(fresh))
            yield pool[index]

    for mistake in problem.mistakes:
        found: list[tuple[Any, str]] = []
        for variant in mistake.variants:
            if any(_misleads(variant, *known) for known in found):
                continue
            for instance, expected in pooled():
                if _misleads(variant, instance, expected):
                    smallest = _smallest(problem, variant, instance)
                    found.append((smallest, problem.expected(smallest)))
                    yield Case(f"{mistake.name}-{len(found)}", smallest)
                    break


def aimed_cases(problem: Problem, rng: Random) -> Iterator[Case]:
    """Cases without end. Every other one is picked for misleading some known mistake."""
    fresh = _answered(problem, rng)
    for number in count(1):
        instance, _ = next(fresh)
        if number % 2 and problem.mistakes:
            variant = rng.choice(rng.choice(problem.mistakes).variants)
            misleading = (pair[0] for pair in islice(fresh, TRIES) if _misleads(variant, *pair))
            instance = next(misleading, instance)
        yield Case(f"aimed-{number}", instance)


def likely_causes(problem: Problem, outputs: Sequence[tuple[Any, str]]) -> list[Mistake]:
    """The mistakes that give a program's very outputs, the first of which is a wrong one.

    A case too large for a plain search to redo is passed over.
    """

    def explains(variant: Variant) -> bool:
        try:
            if str(variant(outputs[0][0])) != outputs[0][1]:
                return False
        except BudgetError:
            return False
        return not any(_misleads(variant, *pair) for pair in smallest_first)

    smallest_first = sorted(outputs[1:], key=lambda pair: problem.size(pair[0]))
    return [mistake for mistake in problem.mistakes if any(map(explains, mistake.variants))]


def _answered(problem: Problem, rng: Random) -> Iterator[tuple[Any, str]]:
    while True:
        if problem.is_legal(instance := problem.aimed(rng)):
            yield instance, problem.expected(instance)


def _misleads(variant: Variant, instance: Any, output: str) -> bool:
    with suppress(BudgetError):
        return str(variant(instance)) != output
    return False


def _smallest(problem: Problem, variant: Variant, instance: Any) -> Any:
    def fail(candidates: Sequence[Any]) -> list[bool]:
        return [_misleads(variant, each, problem.expected(each)) for each in candidates]

    return shrink(problem, instance, fail)
