"""The fixed set of cases, the probes that tell mistakes apart, and the random cases."""

import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count
from random import Random
from typing import Generic, NamedTuple

from statemaze.core.judge_spec import Case, JudgeSpec
from statemaze.core.puzzle import Instance
from statemaze.judge.choice import Choice

MOST_REPEATS = 2000  # After this many old or illegal cases in a row, there may be no new ones left.


class Suite(NamedTuple, Generic[Instance]):
    fixed: Sequence[Case[Instance]]  # These are the same on every run, and go from small to large.
    probes: Sequence[Instance]  # These are run only after a wrong answer.


def stored_choice(spec: JudgeSpec[Instance]) -> Choice[Instance]:
    assert spec.chosen
    stored = json.loads(spec.chosen.read_bytes())
    fixed, probes = (list(map(spec.puzzle.parse, stored[key])) for key in ("fixed", "probes"))
    return Choice(fixed, probes)


def suite_of(spec: JudgeSpec[Instance], choice: Choice[Instance] | None = None) -> Suite[Instance]:
    choice = choice or stored_choice(spec)
    cases = chain(
        spec.edge_cases(),
        (Case(f"aimed-{number}", instance) for number, instance in enumerate(choice.fixed, 1)),
        spec.extreme_cases(),
        spec.slow_cases(),
    )
    names: dict[Instance, str] = {}
    for case in cases:
        names.setdefault(case.instance, f"{len(names) + 1:03}-{case.name}")
    return Suite([Case(name, instance) for instance, name in names.items()], choice.probes)


def random_cases(
    spec: JudgeSpec[Instance], seed: int, known: Iterable[Instance] = ()
) -> Iterator[Case[Instance]]:
    """Yield random cases until no new one turns up. Each is legal, and differs from all before."""
    rng, seen, numbers, repeats = Random(seed), set(known), count(1), 0
    while (repeats := repeats + 1) <= MOST_REPEATS:
        instance = spec.aimed(rng)
        if instance not in seen and spec.is_legal(instance):
            seen.add(instance)
            repeats = 0
            yield Case(f"random-{next(numbers)}", instance)
