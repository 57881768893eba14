"""The table of puzzles. Each one's package is imported when it is first asked for."""

from importlib import import_module
from typing import TYPE_CHECKING

from statemaze.core.puzzle import Puzzle

if TYPE_CHECKING:
    from statemaze.core.judge_spec import JudgeSpec

PACKAGES = {
    "laser": "statemaze.laser",
    "traps": "statemaze.traps",
    "zombies": "statemaze.zombies",
    "level": "statemaze.levels",
}
JUDGED = ("laser", "traps", "zombies")


def puzzle_named(name: str) -> Puzzle:
    puzzle: Puzzle = import_module(PACKAGES[name]).PUZZLE
    return puzzle


def spec_named(name: str) -> "JudgeSpec":
    spec: JudgeSpec = import_module(f"{PACKAGES[name]}.judge_spec").SPEC
    return spec
