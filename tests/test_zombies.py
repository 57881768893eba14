import random

import brute
import pytest

from statemaze import InputError, zombies
from statemaze.zombies import solver

pytestmark = pytest.mark.kernel


def test_json():
    rows = ["OOO", "OOO", "ZOO"]
    expected = {"answer": "Aaaaaah!", "caught": {"command": 2, "at": [1, 0]}}
    assert zombies.solve(zombies.Hall(rows, "FL")).as_dict() == expected
    assert zombies.solve(zombies.Hall(rows, "F")).as_dict() == {"answer": "Phew...", "caught": None}


def test_when_and_where_across_batches(monkeypatch):
    monkeypatch.setattr(solver, "BATCH", 7)
    for seed in range(600):
        hall = brute.random_hall(random.Random(seed))
        assert zombies.solve(hall).caught == brute.caught(hall), hall


@pytest.mark.parametrize("switch", range(60, 67))
def test_light_crosses_the_columns_that_are_laid_out_together(switch):
    rows = [["O"] * 70 for _ in range(70)]
    rows[0][switch] = rows[0][switch - 2] = "S"
    for row in rows:
        row[switch + 1] = row[switch + 3] = "Z"
    hall = zombies.Hall(rows, "L" + "F" * (switch + 1) + "LLLL" * 30 + "FF" + "LLLL" * 40)
    assert zombies.solve(hall).caught == brute.caught(hall)
    assert brute.caught(hall)[1] == (0, switch + 3)


@pytest.mark.parametrize(("rows", "commands"), [(["OO"], "F"), (["O"], "X"), (["O"], 5), ([], "F")])
def test_bad_halls_are_refused(rows, commands):
    with pytest.raises(InputError):
        zombies.Hall(rows, commands)
