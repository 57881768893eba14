"""Levels that mix turns, switches, keys and patrols: solve them, and audit them for soft-locks."""

from types import NoneType
from typing import TYPE_CHECKING

from statemaze.core.puzzle import Puzzle
from statemaze.levels.engine.queries import audit, solve
from statemaze.levels.findings import Audit, Found, SoftLock
from statemaze.levels.formats.loader import load, load_all, parse
from statemaze.levels.level import Level
from statemaze.levels.rules import Solution, verify
from statemaze.levels.tiles import Rules, Tile

if TYPE_CHECKING:
    from statemaze.core.scene import Scene

__all__ = [
    "Audit",
    "Found",
    "Level",
    "Rules",
    "SoftLock",
    "Solution",
    "Tile",
    "audit",
    "load",
    "load_all",
    "parse",
    "solve",
    "verify",
]


def _scene(level: Level, result: Solution | Audit | None, max_states: int | None) -> "Scene":
    from statemaze.levels.picture.scene import scene

    return scene(level, result, max_states)


PUZZLE: Puzzle[Level, Solution | None] = Puzzle(
    instance_type=Level,
    result_types=(Solution, Audit, NoneType),
    parse=parse,
    solve=solve,
    verify=verify,
    scene=_scene,
    witness_keys=("actions", "cells"),
)
