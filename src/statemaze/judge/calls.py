"""Lets a harness call the function `solution`, whatever its parameters are.

A harness reads the arguments from standard input, in order. A number stands for itself, a list is
its length and its numbers, and a list of lists is its two lengths and its numbers. Each harness is
a template, in which a name that begins with $ is filled in here.
"""

from collections.abc import Sequence
from importlib.resources import files
from itertools import chain
from string import Template

from statemaze.core.judge_spec import Function
from statemaze.core.puzzle import Instance

# These members of a harness's record are the arguments in C and in C++, for each depth of nesting.
C_MEMBERS = ["number"], ["list", "rows"], ["lists", "rows", "columns"]
CPP_MEMBERS = ["number"], ["list"], ["lists"]


def as_numbers(function: Function[Instance], instance: Instance) -> str:
    numbers: list[int] = []
    for depth, value in zip(function.depths.values(), function.arguments(instance), strict=True):
        if depth == 0:
            numbers.append(value)
        elif depth == 1:
            numbers += len(value), *value
        else:
            numbers += len(value), len(next(iter(value), ())), *chain.from_iterable(value)
    return " ".join(map(str, numbers))


def harness_for(function: Function[Instance], name: str) -> str:
    def arguments(members: Sequence[list[str]]) -> str:
        return ", ".join(
            f"statemaze_values[{index}].statemaze_{member}"
            for index, depth in enumerate(function.depths.values())
            for member in members[depth]
        )

    template = (files("statemaze.judge") / "harness" / name).read_text("utf-8")
    return Template(template).safe_substitute(
        signature=f"solution({', '.join(function.depths)})",
        depths="".join(map(str, function.depths.values())),
        c_arguments=arguments(C_MEMBERS),
        cpp_arguments=arguments(CPP_MEMBERS),
    )
