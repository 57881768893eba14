"""The fixed set of cases, and the random ones that follow it."""

from collections.abc import Iterable, Iterator
from itertools import chain, count
from random import Random

from statemaze.core.judge_spec import Case, JudgeSpec
from statemaze.core.puzzle import Instance


def fixed_cases(spec: JudgeSpec[Instance]) -> list[Case[Instance]]:
    """Return the cases that are the same on every run, numbered from small to large."""
    chosen = sorted((spec.aimed(Random(seed)) for seed in spec.chosen_seeds), key=spec.size)
    cases = chain(
        spec.edge_cases(),
        (Case(f"aimed-{number}", instance) for number, instance in enumerate(chosen, 1)),
        spec.extreme_cases(),
        spec.slow_cases(),
    )
    return [Case(f"{number:03}-{name}", each) for number, (name, each) in enumerate(cases, 1)]


def random_cases(
    spec: JudgeSpec[Instance], seed: int, known: Iterable[Instance] = ()
) -> Iterator[Case[Instance]]:
    """Yield random cases without end. Each is legal, and differs from all before it."""
    rng, seen, numbers = Random(seed), set(known), count(1)
    while True:
        instance = spec.aimed(rng)
        if instance not in seen and spec.is_legal(instance):
            seen.add(instance)
            yield Case(f"random-{next(numbers)}", instance)
