"""Whether Ari gets through a dark hall of patrolling zombies (Baekjoon 23031)."""

from typing import TYPE_CHECKING

from statemaze.core.puzzle import Puzzle
from statemaze.zombies.planner import plan
from statemaze.zombies.rules import Caught, Hall, Outcome, verify
from statemaze.zombies.solver import solve
from statemaze.zombies.text import parse

if TYPE_CHECKING:
    from statemaze.core.scene import Scene

__all__ = ["Caught", "Hall", "Outcome", "parse", "plan", "solve", "verify"]


def _scene(hall: Hall, outcome: Outcome, _: int | None) -> "Scene":
    from statemaze.zombies.scene import scene

    return scene(hall, outcome)


PUZZLE: Puzzle[Hall, Outcome] = Puzzle(
    instance_type=Hall,
    result_types=(Outcome,),
    parse=parse,
    solve=lambda hall, _: solve(hall),
    verify=verify,
    scene=_scene,
    witness_keys=(),
)
