import random

import brute
import pytest

from statemaze import InputError, zombies

pytestmark = pytest.mark.kernel


def test_json():
    rows = ["OOO", "OOO", "ZOO"]
    expected = {"answer": "Aaaaaah!", "caught": {"command": 2, "at": [1, 0]}}
    assert zombies.solve(zombies.Hall(rows, "FL")).as_dict() == expected
    assert zombies.solve(zombies.Hall(rows, "F")).as_dict() == {"answer": "Phew...", "caught": None}


def test_when_and_where_match_the_brute_force():
    for seed in range(600):
        hall = brute.random_hall(random.Random(seed))
        assert zombies.solve(hall).caught == brute.caught(hall), hall


@pytest.mark.parametrize("waiting", [65_520, 131_040])
def test_when_and_where_after_very_many_commands(waiting):
    """Ari turns on her own lit cell for some whole laps of the zombies, which changes nothing."""
    caught = 0
    for seed in range(8):
        rng = random.Random(seed)
        rows = ["SOOOOO", *("".join(rng.choices("OZS", [9, 2, 1], k=6)) for _ in range(5))]
        commands = "LR" * 6 + "".join(rng.choices("FFLR", k=80))
        truth = brute.caught(zombies.Hall(rows, commands))
        late = zombies.solve(zombies.Hall(rows, "LR" * (waiting // 2) + commands)).caught
        assert late == (truth and (truth[0] + waiting, truth[1]))
        caught += bool(truth)
    assert caught > 2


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
