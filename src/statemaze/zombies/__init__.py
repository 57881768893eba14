"""Whether Ari gets through a dark hall of patrolling zombies (Baekjoon 23031)."""

from statemaze.core.puzzle import Puzzle
from statemaze.zombies.planner import plan
from statemaze.zombies.rules import Caught, Hall, Outcome, verify
from statemaze.zombies.solver import solve
from statemaze.zombies.text import parse

__all__ = ["Caught", "Hall", "Outcome", "parse", "plan", "solve", "verify"]

PUZZLE = Puzzle(Hall, parse, lambda hall, _: solve(hall), verify, ())
