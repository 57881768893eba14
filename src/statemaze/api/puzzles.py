"""The table of puzzles. Each one's package is imported when it is first asked for."""

from importlib import import_module

from statemaze.core.puzzle import Puzzle

PACKAGES = {
    "laser": "statemaze.laser",
    "traps": "statemaze.traps",
    "zombies": "statemaze.zombies",
}


def puzzle_named(name: str) -> Puzzle:
    puzzle: Puzzle = import_module(PACKAGES[name]).PUZZLE
    return puzzle
