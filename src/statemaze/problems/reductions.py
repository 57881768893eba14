"""Makes a case of any problem simpler, or changes it a little, one field at a time."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from statemaze.core.judge_spec import Reduction, stretches
from statemaze.problems.fields import Number, names_in
from statemaze.problems.problem import AnyProblem, layout_of, values_of


def size(case: AnyProblem) -> tuple[int, ...]:
    values = values_of(case)
    weights = [field.weight(values[name]) for name, field in layout_of(type(case)).fields.items()]
    return tuple(map(sum, zip(*weights, strict=True)))


def reductions(case: AnyProblem) -> Iterator[Reduction[AnyProblem]]:
    layout, values = layout_of(type(case)), values_of(case)
    for name in layout.sizes:
        for gone in stretches(values[name]):
            yield partial(_cut, case, name, gone, is_mirrored=False)
            if layout.grid and names_in(layout.grid.sizes[0]) == names_in(layout.grid.sizes[1]):
                yield partial(_cut, case, name, gone, is_mirrored=True)
    for name, field in layout.fields.items():
        for make in () if name in layout.sizes else field.simpler(values[name], values):
            yield partial(_with, case, name, make)


def varied(rng: Random, case: AnyProblem) -> AnyProblem:
    layout, values = layout_of(type(case)), values_of(case)
    fields = [field for name, field in layout.fields.items() if name not in layout.sizes]
    [field] = rng.choices(
        fields, [1 + min(each.weight(values[each.name])[0], 10) for each in fields]
    )
    return _with(case, field.name, lambda: field.varied(rng, values[field.name], values))


def _with(case: AnyProblem, name: str, make: Callable[[], object]) -> AnyProblem:
    return type(case)(**{**values_of(case), name: make()})


def _cut(case: AnyProblem, size: str, gone: range, is_mirrored: bool) -> AnyProblem:
    """Return the case without this stretch of every axis that has this size.

    If the cut `is_mirrored`, a square loses the stretch at the opposite end of its columns.
    """
    old = values_of(case)
    new = {**old, size: old[size] - len(gone)}
    opposite = range(old[size] - gone.stop, old[size] - gone.start)
    for name, field in layout_of(type(case)).fields.items():
        parts = [
            (opposite if axis and is_mirrored else gone) if size in names_in(each) else range(0)
            for axis, each in enumerate(field.sizes)
        ]
        if any(parts):
            new[name] = field.cut(old[name], parts)
        elif isinstance(field, Number) and size in names_in(field.most) and old[name] >= gone.stop:
            new[name] -= len(gone)  # This number is a place, and moves up with what it points at.
    return type(case)(**new)
