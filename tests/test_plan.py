import random

import brute
import pytest
from support import invoke

from statemaze import BudgetError, zombies
from statemaze.zombies import planner


def shortest_lengths(rows):
    """Breadth first over everything: Ari, every light and every zombie."""
    layer, seen, lengths = [brute.hall_start(rows)], set(), {}
    for length in range(10**6):
        for state in layer:
            lengths.setdefault(state[0], length)
        steps = (brute.hall_step(rows, state, command) for state in layer for command in "FLR")
        layer = {state for state, faints in steps if not faints} - seen
        seen |= layer
        if not layer:
            break
    return lengths


@pytest.mark.parametrize("surveyed", [0, 40])
def test_plans_are_safe_and_shortest(surveyed, monkeypatch):
    monkeypatch.setattr(planner, "SURVEYED_SIZE", surveyed)
    for seed in range(60):
        rng = random.Random(seed)
        size = rng.randint(1, 5)
        weights = [5, 1, rng.choice([1, 4, 8])]
        hall = zombies.Hall([rng.choices("OSZ", weights, k=size) for _ in range(size)])
        lengths = shortest_lengths(hall.rows)
        for cell in (divmod(at, size) for at in range(size * size)):
            commands = zombies.plan(hall, cell)
            assert (None if commands is None else len(commands)) == lengths.get(cell), (hall, cell)
            state = brute.hall_start(hall.rows)
            for command in commands or "":
                state, faints = brute.hall_step(hall.rows, state, command)
                assert not faints
            assert commands is None or state[0] == cell


def test_thirty_switches_need_few_states():
    hall = zombies.Hall(["OOOSOOOOZZZSOOO"] * 15)
    assert zombies.plan(hall, (14, 14), max_states=30_000) is None
    with pytest.raises(BudgetError):
        zombies.plan(hall, (14, 14), max_states=10)


def test_the_command():
    hall = "3\nFFF\nOOO\nOOO\nOOO"
    assert invoke("plan", "--to", "1,1", stdin=hall).stdout == "FLF\n"
    assert invoke("plan", "--to", "0,0", "--json", stdin=hall).stdout == '{"answer": ""}\n'
    done = invoke("plan", "--to", "0,1", stdin="2\nF\nOZ\nZZ")
    assert (done.exit_code, done.stdout) == (0, "-1\n")
    for bad in "3,0", "-1,0", "1", "a,b":
        assert invoke("plan", "--to", bad, stdin=hall).exit_code == 2
