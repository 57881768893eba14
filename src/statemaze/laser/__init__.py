"""The fewest mirrors that lead a beam from one C to the other (Baekjoon 6087)."""

from statemaze.core.puzzle import Puzzle
from statemaze.laser.rules import Beam, Board, Mirror, verify
from statemaze.laser.solver import solve
from statemaze.laser.text import parse

__all__ = ["Beam", "Board", "Mirror", "parse", "solve", "verify"]

PUZZLE = Puzzle(Board, parse, lambda board, _: solve(board), verify, ("mirrors", "path"))
