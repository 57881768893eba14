"""Finds a puzzle by its name, its number or its file. Each is imported only when needed."""

from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from statemaze.core.puzzle import Answered, Puzzle

if TYPE_CHECKING:
    from statemaze.core.judge_spec import JudgeSpec

# Code that picks a puzzle by name never looks inside its instances, but only hands them back to it.
SomePuzzle = Puzzle[object, Answered | None]


class Registration(NamedTuple):
    package: str  # This package defines PUZZLE.
    # This is its number on its judge. If it has one, the package's module judge_spec defines SPEC.
    number: str | None


PUZZLES = {
    "laser": Registration("statemaze.laser", "6087"),
    "traps": Registration("statemaze.traps", "81304"),
    "zombies": Registration("statemaze.zombies", "23031"),
    "level": Registration("statemaze.levels", None),
}
JUDGED = tuple(name for name, entry in PUZZLES.items() if entry.number)


def built_in() -> list[str]:
    """Return the names of all the problems that can be judged without a file."""
    from statemaze.problems.catalog import MODULES

    return [*JUDGED, *MODULES]


def usual_name(word: str) -> str | None:
    """Return the name that the other functions here take, or None if the word is no puzzle's."""
    for name, entry in PUZZLES.items():
        if word.lower() in (name, entry.number):
            return name
    return word if word.lower().endswith(".py") or word in built_in() else None


def puzzle_named(name: str) -> SomePuzzle:
    if name in PUZZLES:
        return cast(SomePuzzle, import_module(PUZZLES[name].package).PUZZLE)
    from statemaze.problems import load
    from statemaze.problems.puzzle import puzzle_of

    return cast(SomePuzzle, puzzle_of(load(name)))


def spec_named(name: str) -> "JudgeSpec[Any]":
    if name in PUZZLES:
        return cast("JudgeSpec[Any]", import_module(f"{PUZZLES[name].package}.judge_spec").SPEC)
    from statemaze.problems import load
    from statemaze.problems.judge_spec import spec_of

    return spec_of(load(name))
