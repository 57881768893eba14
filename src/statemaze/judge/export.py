"""A strong, fixed test set, in the layout that graders read."""

from collections.abc import Iterable
from itertools import chain, islice
from pathlib import Path
from random import Random

from statemaze.core.errors import InputError
from statemaze.core.judge_spec import Case, JudgeSpec
from statemaze.core.puzzle import Instance
from statemaze.judge.aim import aimed_cases, killing_cases


def fixed_cases(spec: JudgeSpec[Instance]) -> list[Case[Instance]]:
    """The same cases on every run, numbered from the small to the large."""
    cases = chain(
        spec.edge_cases(),
        killing_cases(spec, Random(0)),
        islice(aimed_cases(spec, Random(1)), 40),
        spec.extreme_cases(),
        spec.slow_cases(),
    )
    names: dict[Instance, str] = {}
    for name, instance in cases:
        names.setdefault(instance, name)
    numbered = enumerate(names.items(), 1)
    return [Case(f"{number:03}-{name}", instance) for number, (instance, name) in numbered]


def export(spec: JudgeSpec[Instance], folder: Path) -> int:
    """Write the test set into a new or empty folder, and say how many cases it has."""
    if folder.exists() and any(folder.iterdir()):
        raise InputError("the folder is not empty; name a new one", file=str(folder))
    cases = fixed_cases(spec)
    save(spec, cases, folder)
    return len(cases)


def save(spec: JudgeSpec[Instance], cases: Iterable[Case[Instance]], folder: Path) -> None:
    """Write NAME.in and NAME.out for each case: all of them or none, and over no other file."""
    folder.mkdir(parents=True, exist_ok=True)
    written = []
    try:
        for name, instance in cases:
            texts = {".in": spec.write(instance), ".out": spec.expected(instance) + "\n"}
            for suffix, text in texts.items():
                with (path := folder / (name + suffix)).open("xb") as stream:
                    written.append(path)
                    stream.write(text.encode())
    except BaseException:
        for path in written:
            path.unlink()
        raise
