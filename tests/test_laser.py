import random

import brute
import pytest
from support import answer_of, compiled_only

from statemaze import InputError, laser

pytestmark = pytest.mark.kernel


def test_json():
    assert laser.solve(laser.Board(["C..", "**C"])).as_dict() == {
        "answer": 1,
        "mirrors": [{"at": [0, 2], "shape": "\\"}],
        "path": [[0, 0], [0, 2], [1, 2]],
    }


def test_boards_of_many_tiles():
    for seed in range(25):
        board = brute.random_board(random.Random(seed), 70)
        beam = laser.solve(board)
        assert answer_of(beam) == brute.fewest_mirrors(board)
        assert laser.verify(board, beam)


@compiled_only
def test_a_long_staircase():
    size = 3000
    rows = [("*" * row + "..").ljust(size + 1, "*") for row in range(size)]
    rows[0], rows[-1] = "C" + rows[0][1:], rows[-1][:-1] + "C"
    board = laser.Board(rows)
    beam = laser.solve(board)
    assert beam.answer == 2 * size - 2
    assert laser.verify(board, beam)


def test_a_mirror_the_wrong_way_round_fails():
    wrong = laser.Beam(1, (laser.Mirror((0, 2), "/"),), ((0, 0), (0, 2), (1, 2)))
    assert not laser.verify(laser.Board(["C..", "**C"]), wrong)


@pytest.mark.parametrize("rows", [[], [""], ["C."], ["CCC"], ["C.", "C"], ["CxC"], [[1, 2]], None])
def test_bad_boards_are_refused(rows):
    with pytest.raises(InputError):
        laser.Board(rows)
