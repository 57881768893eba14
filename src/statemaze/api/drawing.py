"""Hands a puzzle's scene to the renderers."""

from importlib import import_module
from typing import Any

from statemaze.api.puzzles import PACKAGES, puzzle_named
from statemaze.core.errors import InputError
from statemaze.render.picture import Picture


def draw(instance: Any, result: Any = ...) -> Picture:
    """A picture of a puzzle's instance and its result. With no result, it is solved first.

    A result of None draws what can be reached.
    """
    for name, package in PACKAGES.items():
        puzzle = puzzle_named(name)
        if isinstance(instance, puzzle.instance_type):
            if result is ...:
                result = puzzle.solve(instance, None)
            return Picture(import_module(f"{package}.scene").scene(instance, result))
    raise InputError(f"cannot draw a {type(instance).__name__}")
