"""What a user's type checker accepts and refuses."""

import subprocess
import sys

from support import ROOT

from statemaze import Found

# Under --strict an ignore that is not needed is an error, so these lines must be refused.
PROGRAM = """
import math
from collections.abc import Iterator
from typing import assert_type

import numpy as np

from statemaze import Found, Router, fewest_turns, find_soft_lock, levels, route, search, traps
from statemaze import zombies

grid = np.ones((3, 3))
one = np.int64(1)
route(grid, (0, 0), (2, 2), straight=(1, None))
route(grid, (one, one), [(one, one)], np.float32(2), straight=(one, math.inf), max_cost=one)
Router(grid, straight=[1, 3]).route((one, one), np.array([2, 2]), "northeast", arriving="west")
Router(grid).update((one, one), 0)
fewest_turns(grid, (one, one), (one, 0))
zombies.plan(zombies.Hall(["OO", "OO"]), (one, one))
levels.Level(["SG"]).tile((one, one))
traps.Maze(one, one, one, np.ones((1, 3), int), np.array([1]))
traps.solution(one, 1, 1, [(one, one, one)], [one])

route(grid, (0, 0), (2, 2), facing="up")  # type: ignore[arg-type]
Router(grid).costs((0, 0), arriving="down")  # type: ignore[arg-type]
route(grid, (0.5, 0), (2, 2))  # type: ignore[arg-type]


def whole(state: int) -> list[tuple[int, int]]:
    return [(state + 1, 1)]


def fractional(state: int) -> Iterator[tuple[int, float]]:
    yield state + 1, 0.5


if found := search([0], whole, lambda state: state == 3, lambda state: 0.5):
    range(found.cost)
    assert_type(found.path, tuple[int, ...])
if found := search([0], lambda state: [(state + 1, 2)], lambda state: state == 3):
    range(found.cost)
if lock := find_soft_lock([0], fractional, lambda state: state == 3):
    range(lock.cost)
if other := search([0], fractional, lambda state: state == 3):
    range(other.cost)  # type: ignore[call-overload]
as_released: Found[int] | None = search([0], whole, lambda state: state == 3)
as_released = search([0], lambda state: [(state + 1, 2)], lambda state: state == 3)
as_released = find_soft_lock([0], whole, lambda state: state == 3)
"""


def test_mypy_accepts_what_works_and_refuses_what_does_not(tmp_path):
    (tmp_path / "program.py").write_text(PROGRAM)
    command = [sys.executable, "-m", "mypy", "--strict", tmp_path / "program.py"]
    done = subprocess.run(command, capture_output=True, text=True, cwd=ROOT)
    assert done.returncode == 0, done.stdout


def test_found_takes_one_type_argument_or_two():
    assert Found[str].__args__ == (str,)
    assert Found[str, int](1, ("a",)) == Found(1, ("a",))
