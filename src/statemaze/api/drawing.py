"""Hands a scene to the renderers."""

from collections.abc import Sequence
from importlib import import_module
from typing import Any

from statemaze.api.registry import PACKAGES, puzzle_named
from statemaze.core.errors import InputError
from statemaze.render.picture import Picture


def draw(instance: Any, result: Any = ..., *, start: Sequence[int] | None = None) -> Picture:
    """A picture of a puzzle or a level with its result, which is found if it is not given.

    A result of None draws what can be reached, and a level's Audit draws its soft-lock. An array
    is drawn alone, with its Route, or with None and the `start` from which there was no route.
    """
    for name, package in PACKAGES.items():
        if type(instance).__module__.startswith(f"{package}."):
            puzzle = puzzle_named(name)
            if not isinstance(instance, puzzle.instance_type):
                raise InputError("draw takes the instance first, and then its result")
            if result is ...:
                result = puzzle.solve(instance, None)
            return Picture(import_module(f"{package}.scene").scene(instance, result))
    from statemaze.grid.router import Route
    from statemaze.grid.scene import scene

    result = None if result is ... else result
    if not (result is None or isinstance(result, Route)):
        raise InputError("draw takes a puzzle's instance, or a grid and its path: draw(grid, path)")
    return Picture(scene(instance, result, start))
