"""The one table of puzzles. Each one's package is imported when it is first asked for."""

from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from statemaze.core.puzzle import Answered, Puzzle

if TYPE_CHECKING:
    from statemaze.core.judge_spec import JudgeSpec

# Code that picks a puzzle by name never looks inside its instances, but only hands them back to it.
SomePuzzle = Puzzle[object, Answered | None]


class Registration(NamedTuple):
    package: str  # This package defines PUZZLE.
    is_judged: bool  # If so, the package's module judge_spec defines SPEC.


PUZZLES = {
    "laser": Registration("statemaze.laser", is_judged=True),
    "traps": Registration("statemaze.traps", is_judged=True),
    "zombies": Registration("statemaze.zombies", is_judged=True),
    "level": Registration("statemaze.levels", is_judged=False),
}
JUDGED = tuple(name for name, entry in PUZZLES.items() if entry.is_judged)


def puzzle_named(name: str) -> SomePuzzle:
    puzzle: SomePuzzle = import_module(PUZZLES[name].package).PUZZLE
    return puzzle


def spec_named(name: str) -> "JudgeSpec[object]":
    spec: JudgeSpec[object] = import_module(f"{PUZZLES[name].package}.judge_spec").SPEC
    return spec
