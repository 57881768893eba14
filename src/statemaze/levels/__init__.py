"""Levels that mix turns, switches, keys and patrols: solve them, and audit them for soft-locks."""

from statemaze.core.puzzle import Puzzle
from statemaze.levels.engine.solver import Audit, SoftLock, audit, solve
from statemaze.levels.formats.loader import load, parse
from statemaze.levels.level import Level
from statemaze.levels.rules import Solution, verify
from statemaze.levels.tiles import Rules, Tile

__all__ = [
    "Audit",
    "Level",
    "Rules",
    "SoftLock",
    "Solution",
    "Tile",
    "audit",
    "load",
    "parse",
    "solve",
    "verify",
]

PUZZLE = Puzzle(Level, parse, solve, verify, ("actions", "cells"))
