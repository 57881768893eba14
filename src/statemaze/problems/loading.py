"""Finds a problem by its number or its file, and checks a file before it is used."""

import inspect
import os
import re
import sys
from collections import Counter
from importlib import import_module
from itertools import zip_longest
from os import PathLike
from pathlib import Path
from types import ModuleType
from typing import get_args

from statemaze.core.errors import BudgetError, InputError, in_file, nearest_word, quote, suggestion
from statemaze.problems.catalog import MODULES
from statemaze.problems.faults import ProblemFault, blamed, fault, fault_in, source_of
from statemaze.problems.fields import Field
from statemaze.problems.mistakes import Listed, Pattern, Slow
from statemaze.problems.problem import AnyProblem, Move, layout_of, members
from statemaze.problems.reviews import too_large
from statemaze.problems.searches import Search
from statemaze.problems.simulations import Simulation
from statemaze.reading.text import read_all

MAX_SOURCE = 1 << 20
# A simulation that takes this many steps on a sample is taken to be endless.
SAMPLE_STEPS = 100_000


def load(problem: int | str | PathLike[str]) -> type[AnyProblem]:
    """Return the class of a problem, given its number or the path of its file.

    A file is run as Python, so load only one that you trust. Raises InputError at a fault in it.
    """
    if str(problem) in MODULES:
        return _problem_in(import_module(f"statemaze.problems.catalog.{MODULES[str(problem)]}"))
    if isinstance(problem, int):
        raise InputError(f"there is no problem {problem}; {suggestion(None, list(MODULES))}")
    found = _problem_in(_run(os.fspath(problem)))
    _check_spelling(found)
    _check_members(found)
    blamed(found, "rules", _check_samples)(found)
    return found


def _run(file: str) -> ModuleType:
    with open(file, "rb") as stream, in_file(file):
        source = read_all(stream, MAX_SOURCE)
    # A solution that is given in the problem's place would wait for its input if it were run.
    if "statemaze" not in source:
        cause = "this is not a problem's file, since it imports nothing from statemaze"
        raise ProblemFault(f"{cause}. In a command, the problem comes first", file=file)
    # The module is listed under its whole path, so that it hides no other module.
    module = ModuleType(f"statemaze problem {Path(file).resolve()}".replace(".", "_"))
    module.__file__, module.__source__ = file, source  # type: ignore[attr-defined]
    sys.modules[module.__name__] = module
    try:
        exec(compile(source, file, "exec", dont_inherit=True), vars(module))
    except SyntaxError as error:
        raise ProblemFault(error.msg, error.lineno, error.offset, error.filename) from None
    except (Exception, SystemExit) as error:
        raise fault_in(file, error) or error from error
    return module


def _problem_in(module: ModuleType) -> type[AnyProblem]:
    classes = (each for each in vars(module).values() if inspect.isclass(each))
    own = [
        each
        for each in classes
        if each.__module__ == module.__name__ and issubclass(each, Search | Simulation)
    ]
    final = [
        each for each in dict.fromkeys(own) if not any(each in other.__bases__ for other in own)
    ]
    if len(final) != 1:
        cause = "a problem's file defines one subclass of Search or of Simulation"
        raise ProblemFault(f"{cause}; this has {len(final) or 'none'}", file=module.__file__)
    return final[0]


def _check_spelling(problem: type[AnyProblem]) -> None:
    """Refuse a member that nothing uses, if its name is nearly one that would have a meaning."""
    base = Search if issubclass(problem, Search) else Simulation
    unset = [name for name in dir(base) if name[0] != "_" and name not in vars(problem)]
    words = Counter(re.findall(r"\w+", source_of(problem)))
    for name, member in vars(problem).items():
        is_idle = words[name] == 1 and not (hasattr(base, name) or isinstance(member, Listed))
        if is_idle and (near := nearest_word(name, unset)):
            raise fault(problem, name, f"nothing uses {quote(name)}; did you mean {quote(near)}?")


def _check_members(problem: type[AnyProblem]) -> None:
    for name in {**members(problem, Field), **members(problem, Listed)}:  # type: ignore[type-abstract]
        if hasattr(Search, name) or hasattr(Simulation, name):
            raise fault(problem, name, f"the name {quote(name)} has a meaning already; use another")
    if missing := sorted(problem.__abstractmethods__):
        raise fault(problem, "", f"{problem.__name__} needs the method {missing[0]}")
    kinds = {"title": str, "teaches": str, "layout": str, "samples": dict, "memory_limit": int}
    for name, kind in (kinds | {"time_limit": int | float}).items():
        value = getattr(problem, name)
        if not isinstance(value, kind):
            raise fault(problem, name, f"{name} cannot be {quote(value)}")
        if name != "teaches" and (value <= 0 if isinstance(value, int | float) else not value):
            raise fault(problem, name, f"the problem needs a value for {name}")
    if not problem.__doc__:
        raise fault(problem, "", "the class needs a docstring, which is the problem's statement")
    try:
        layout_of(problem)
    except InputError as error:
        raise fault(problem, "layout", error.cause) from None
    for name, slow in members(problem, Slow).items():
        if slow.on and not ((grid := layout_of(problem).grid) and grid.walls):
            raise fault(problem, name, "a pattern needs a grid whose looks have a wall")
        for pattern in filter(None, [slow.on, slow.not_on]):
            if pattern not in get_args(Pattern):
                cause = (
                    f"unknown pattern {quote(pattern)}; {suggestion(pattern, get_args(Pattern))}"
                )
                raise fault(problem, name, cause)
    for name in "counters", "left_out":
        if isinstance(getattr(problem, name, ()), str):
            raise fault(problem, name, f"{name} is a list of names: put brackets around it")


def _check_samples(problem: type[AnyProblem]) -> None:
    for index, (text, answer) in enumerate(problem.samples.items()):
        try:
            case = problem.parse(text)
        except InputError as error:
            cause = f"sample {index + 1} is refused at its line {error.line}: {error.cause}"
            raise fault(problem, "samples", cause, index) from None
        if not layout_of(problem).is_function and (words := _difference(text, case.text)):
            cause = f"sample {index + 1} has {words[0]} where a program would be given {words[1]}"
            raise fault(problem, "samples", f"{cause}; does its Grid need spaced=True?", index)
        _check_first_moves(case)
        try:
            solution = case.solve(SAMPLE_STEPS if isinstance(case, Simulation) else None)
        except BudgetError as error:
            raise too_large(problem, f"sample {index + 1}", error.states) from None
        if words := _difference(str(answer), str(solution.answer)):
            cause = f"sample {index + 1} says {words[0]}, but the rules give {words[1]}"
            raise fault(problem, "samples", cause, index)
        if promise := case.unmet_promise():
            raise fault(
                problem, "samples", f"sample {index + 1} breaks the limit that {promise}", index
            )


def _difference(written: str, derived: str) -> tuple[str, str] | None:
    """Return the first words in which two texts differ, quoted."""
    pairs = zip_longest(written.split(), derived.split(), fillvalue="")
    for number, (one, other) in enumerate(pairs, 1):
        if one != other:
            return quote(one) + f" as word {number:,}" * (number > 1), quote(other)
    return None


def _check_first_moves(case: AnyProblem) -> None:
    problem, state = type(case), case.first_state()
    for name in getattr(case, "counters", ()):
        if name not in getattr(state, "_fields", ()):
            raise fault(problem, "counters", f"the state has no field {quote(name)}")
    if isinstance(case, Search):
        try:
            hash(state)
        except TypeError as error:
            cause = f"{error}; a state may hold tuples and frozensets, but no list, set or dict"
            raise fault(problem, "first_state", cause) from None
        moves = list(case.moves_from(state))
    else:
        assert isinstance(case, Simulation)
        moves = [move] if (move := case.next_move(state)) else []
    for move in moves:
        if not (isinstance(move, Move) and isinstance(move.name, str)):
            raise fault(problem, "rules", f"a move must be Move(name, state), not {quote(move)}")
