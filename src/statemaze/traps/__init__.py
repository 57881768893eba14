"""The least time through one-way roads that trap rooms turn round (Programmers 81304)."""

from statemaze.core.puzzle import Puzzle
from statemaze.traps.roads import Road
from statemaze.traps.rules import Maze, Walk, verify
from statemaze.traps.solver import solution, solve
from statemaze.traps.text import parse

__all__ = ["Maze", "Road", "Walk", "parse", "solution", "solve", "verify"]

PUZZLE = Puzzle(Maze, parse, solve, verify, ("rooms", "roads"))
