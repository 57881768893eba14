"""A strong, fixed test set, in the layout that graders read."""

from collections.abc import Iterable
from itertools import chain, islice
from pathlib import Path
from random import Random

from statemaze.core.errors import InputError
from statemaze.core.problem import Case, Problem
from statemaze.judge.aim import aimed_cases, telling_cases


def fixed_cases(problem: Problem) -> list[Case]:
    """The same cases on every run, numbered from the small to the large."""
    cases = chain(
        problem.edge_cases(),
        telling_cases(problem, Random(0)),
        islice(aimed_cases(problem, Random(1)), 40),
        problem.extreme_cases(),
        problem.slow_cases(),
    )
    names: dict[object, str] = {}
    for name, instance in cases:
        names.setdefault(instance, name)
    numbered = enumerate(names.items(), 1)
    return [Case(f"{number:03}-{name}", instance) for number, (instance, name) in numbered]


def export(problem: Problem, folder: Path) -> int:
    """Write the test set into a new or empty folder, and say how many cases it has."""
    if folder.exists() and any(folder.iterdir()):
        raise InputError("the folder is not empty; name a new one", file=str(folder))
    cases = fixed_cases(problem)
    save(problem, cases, folder)
    return len(cases)


def save(problem: Problem, cases: Iterable[Case], folder: Path) -> None:
    """Write NAME.in and NAME.out for each case: all of them or none, and over no other file."""
    folder.mkdir(parents=True, exist_ok=True)
    written = []
    try:
        for name, instance in cases:
            texts = {".in": problem.write(instance), ".out": problem.expected(instance) + "\n"}
            for suffix, text in texts.items():
                with (path := folder / (name + suffix)).open("xb") as stream:
                    written.append(path)
                    stream.write(text.encode())
    except BaseException:
        for path in written:
            path.unlink()
        raise
