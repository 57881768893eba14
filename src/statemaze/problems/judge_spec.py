"""Derives all that the judge needs to know of a problem."""

import inspect
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from random import Random
from typing import Any

from statemaze.core.errors import BudgetError, InputError
from statemaze.core.judge_spec import Case, Function, Growth, JudgeSpec, KnownMistake
from statemaze.core.work import LIGHT
from statemaze.problems import patterns
from statemaze.problems.catalog import MODULES
from statemaze.problems.faults import blamed, file_of
from statemaze.problems.fields import Number, Word
from statemaze.problems.grids import Grid
from statemaze.problems.kattis import kattis_programs
from statemaze.problems.mistakes import Slow
from statemaze.problems.problem import (
    AnyProblem,
    Problem,
    layout_of,
    members,
    random_case,
    values_of,
)
from statemaze.problems.puzzle import puzzle_of
from statemaze.problems.reductions import reductions, size, varied
from statemaze.problems.searches import Search
from statemaze.problems.versions import known_mistakes, label

EVERY_ROUTE = Slow(
    "its work grows with the number of routes, not of states: it may mark a state as visited when "
    "it is taken from the queue, and not when it is put in; or it has no lasting marks at all",
    on="open",
    not_on="snake",
)
SIDES = [*range(4, 20, 2), 20, 25, 30, 40, 50, 70, 100, 140, 200, 300, 450, 700, 1000]
# A right search may reach ten times as many states among walls as on an open grid. So a program
# must be this many times slower among walls, before a mistake is named.
FACTOR = 50


def spec_of(problem: type[AnyProblem]) -> JudgeSpec[AnyProblem]:
    layout, file = layout_of(problem), Path(file_of(problem))
    modules = {f"statemaze.problems.catalog.{module}": name for name, module in MODULES.items()}
    number = modules.get(problem.__module__)
    slow = members(problem, Slow)
    if issubclass(problem, Search) and "every-route" not in problem.left_out:
        slow["every_route"] = EVERY_ROUTE

    def cases(
        make: Callable[[Any], Iterable[Case[AnyProblem]]],
    ) -> Callable[[], list[Case[AnyProblem]]]:
        return cache(blamed(problem, "extra_cases", lambda: list(make(problem))))

    return JudgeSpec(
        name=number or re.sub(r"\W", "_", file.stem),
        title=problem.title,
        teaches=problem.teaches,
        statement=_statement(problem),
        puzzle=puzzle_of(problem),
        write=lambda case: case.text,
        broken_limit=blamed(problem, "rules", lambda case: case.unmet_promise()),
        seconds=problem.time_limit,
        megabytes=problem.memory_limit,
        site="Programmers" if layout.is_function else "Baekjoon",
        function=Function(layout.depths, _arguments) if layout.is_function else None,
        kattis_programs=partial(kattis_programs, problem),
        generate=blamed(problem, "check_limits", partial(_generated, problem)),
        sizes={
            label(name): each.described()
            for name, each in layout.fields.items()
            if isinstance(each, Number)
        },
        aimed=blamed(problem, "generate", partial(_aimed, problem)),
        edge_cases=cases(patterns.edge_cases),
        chosen=file.parent / "chosen" / f"{number}.json" if number else None,
        extreme_cases=cases(patterns.extreme_cases),
        slow_cases=cases(patterns.largest_cases),
        mistakes=cache(blamed(problem, "rules", partial(_mistakes, problem))),
        growths=[growth for each in slow.items() if (growth := _growth(problem, *each))],
        measures=_measures,
        size=size,
        reductions=reductions,
        varied=varied if layout.fields.keys() - layout.sizes else None,
        has_extra_time=problem.has_extra_time,
        needs_pypy=problem.needs_pypy,
        slow_mistakes=[each.cause for each in members(problem, Slow).values() if not each.on],
    )


def _statement(problem: type[AnyProblem]) -> str:
    """Return the docstring, with a section on the input before any section on the output."""
    story, heading, output = inspect.cleandoc(problem.__doc__ or "").partition("# Output")
    if "# Input" not in story:
        story = f"{story.rstrip()}\n\n# Input"
    described = "\n".join(layout_of(problem).described())
    return f"{story.rstrip()}\n\n{described}\n\n{heading}{output}".rstrip() + "\n"


def _arguments(case: AnyProblem) -> Iterable[Any]:
    return layout_of(type(case)).arguments(values_of(case)).values()


def _generated(problem: type[AnyProblem], rng: Random, **sizes: int) -> AnyProblem:
    if not sizes:
        has_own = any("generate" in vars(each) for each in problem.__mro__ if each is not Problem)
        return _drawn(problem, rng, 0 if has_own else patterns.FAR)
    names = {label(name): name for name in layout_of(problem).fields}
    return random_case(problem, rng, patterns.FAR, {names[name]: sizes[name] for name in sizes})


def _aimed(problem: type[AnyProblem], rng: Random) -> AnyProblem:
    """Return the best of a few cases, since most random ones are decided in a move or two."""
    reach = rng.randint(2, 8) if rng.random() < 0.3 else 0
    cases = [_drawn(problem, rng, reach) for _ in range(rng.choice([1, 2, 4]))]
    return max(cases, key=_moves_if_light) if cases[1:] else cases[0]


def _drawn(problem: type[AnyProblem], rng: Random, reach: int) -> AnyProblem:
    """Return a random case of this reach. If chance hardly keeps the limits, ask the problem."""
    with suppress(InputError):
        if reach:
            return random_case(problem, rng, reach, {}, tries=20)
    if not isinstance(case := problem.generate(rng), problem):
        raise TypeError("generate must return a case, such as cls.random(rng, rows=3)")
    return case


def _moves_if_light(case: AnyProblem) -> int:
    try:
        return len(case.solve(LIGHT).moves)
    except BudgetError:
        return -1


def _mistakes(problem: type[AnyProblem]) -> list[KnownMistake[AnyProblem]]:
    return [
        each._replace(
            versions=[blamed(problem, "rules", version) for version in each.versions],
            only_when=each.only_when and blamed(problem, "rules", each.only_when),
        )
        for each in known_mistakes(problem)
    ]


def _growth(problem: type[AnyProblem], name: str, slow: Slow) -> Growth[AnyProblem] | None:
    if not (slow.on and (sides := patterns.sides_of(problem, SIDES))):
        return None
    return Growth(
        label(name),
        slow.cause,
        f"rows and columns of a grid that is {patterns.WORDS[slow.on]}",
        sides,
        partial(patterns.of_side, problem, slow.on),
        [partial(patterns.of_side, problem, slow.not_on)],
        patterns.WORDS[slow.not_on],
        FACTOR if slow.on != "open" else FACTOR / 5,
        overflows=slow is EVERY_ROUTE,
    )


def _measures(case: AnyProblem) -> dict[str, int]:
    measures = {}
    for name, field in layout_of(type(case)).fields.items():
        value = values_of(case)[name]
        if isinstance(field, Number):
            measures[f"`{name}` of {{}}"] = value
        elif isinstance(field, Word):
            measures[f"{{}} letters in `{name}`"] = len(value)
        elif isinstance(field, Grid):
            text = "".join(value.rows)
            measures["{} cells"] = len(text)
            for symbols, look in list(field.looks.items())[1:]:
                words = look.words.replace("{", "{{").replace("}", "}}")
                measures[f"{{}} cells of {words}"] = sum(map(text.count, symbols))
    return measures
