"""Hands a scene to the renderers."""

from collections.abc import Iterable
from typing import Any, cast

from statemaze.api.registry import PUZZLES, SomePuzzle, puzzle_named
from statemaze.core.errors import InputError, quote
from statemaze.problems import Problem
from statemaze.problems.puzzle import puzzle_of
from statemaze.render.picture import Picture


def draw(instance: Any, result: Any = ..., *, start: Any = None) -> Picture:
    """Draw a puzzle or a level with its result, which is found if it is not given.

    A result of None draws what can be reached, and a level's Audit draws its soft-lock. An array is
    drawn alone, with a Route or a list of them, or with None and the `start` of no route.
    """
    own = [cast(SomePuzzle, puzzle_of(type(instance)))] if isinstance(instance, Problem) else []
    for puzzle in own or map(puzzle_named, PUZZLES):
        if isinstance(instance, puzzle.instance_type):
            if result is ...:
                result = puzzle.solve(instance, None)
            elif not isinstance(result, puzzle.result_types):
                kind = puzzle.instance_type.__name__
                raise InputError(f"a {kind} is drawn with its own result, not {quote(result)}")
            return Picture(puzzle.scene(instance, result, None))
        if instance is not None and isinstance(instance, puzzle.result_types):
            raise InputError("draw takes the instance first, and then its result")
    from statemaze.grid.path import Route
    from statemaze.grid.scene import scene

    paths = [] if result is ... else [*result] if isinstance(result, Iterable) else [result]
    if not all(path is None or isinstance(path, Route) for path in paths):
        cause = "draw takes a puzzle's instance, or a grid and its path: draw(grid, path)"
        raise InputError(f"{cause}, or draw(grid, [paths])")
    return Picture(scene(instance, paths, start))
