"""The least time through one-way roads that trap rooms turn round (Programmers 81304)."""

from types import NoneType
from typing import TYPE_CHECKING

from statemaze.core.puzzle import Puzzle
from statemaze.traps.roads import Road
from statemaze.traps.rules import Maze, Walk, verify
from statemaze.traps.solver import solution, solve
from statemaze.traps.text import parse

if TYPE_CHECKING:
    from statemaze.core.scene import Scene

__all__ = ["Maze", "Road", "Walk", "parse", "solution", "solve", "verify"]


def _scene(maze: Maze, walk: Walk | None, max_states: int | None) -> "Scene":
    from statemaze.traps.scene import scene

    return scene(maze, walk, max_states)


PUZZLE: Puzzle[Maze, Walk | None] = Puzzle(
    instance_type=Maze,
    result_types=(Walk, NoneType),
    parse=parse,
    solve=solve,
    verify=verify,
    scene=_scene,
    witness_keys=("rooms", "roads"),
)
