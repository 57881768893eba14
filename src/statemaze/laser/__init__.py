"""The fewest mirrors that lead a beam from one C to the other (Baekjoon 6087)."""

from types import NoneType
from typing import TYPE_CHECKING

from statemaze.core.puzzle import Puzzle
from statemaze.laser.rules import Beam, Board, Mirror, verify
from statemaze.laser.solver import solve
from statemaze.laser.text import parse

if TYPE_CHECKING:
    from statemaze.core.scene import Scene

__all__ = ["Beam", "Board", "Mirror", "parse", "solve", "verify"]


def _scene(board: Board, beam: Beam | None, _: int | None) -> "Scene":
    from statemaze.laser.scene import scene

    return scene(board, beam)


PUZZLE: Puzzle[Board, Beam | None] = Puzzle(
    instance_type=Board,
    result_types=(Beam, NoneType),
    parse=parse,
    solve=lambda board, _: solve(board),
    verify=verify,
    scene=_scene,
    witness_keys=("mirrors", "path"),
)
