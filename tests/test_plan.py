import random

import brute
import pytest
from support import compiled_only, invoke

from statemaze import BudgetError, zombies
from statemaze.kernels.budget import Budget, Effort
from statemaze.zombies import cases, planner
from statemaze.zombies.astar import CommandAStar

pytestmark = pytest.mark.kernel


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


def test_plans_are_safe_and_shortest():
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


def test_dropping_the_switches_out_of_reach_changes_no_plan():
    dropped = 0
    for seed in range(40):
        rng = random.Random(seed)
        hall = zombies.Hall([rng.choices("OSZ", [1, 1, 8], k=5) for _ in range(5)])
        cells = planner._within_reach(
            bytearray("".join(hall.rows), "ascii"), 5, Budget(None), Effort(None)
        )
        rows = [cells[start : start + 5].decode() for start in range(0, 25, 5)]
        dropped += rows != list(hall.rows)
        assert shortest_lengths(rows) == shortest_lengths(hall.rows)
    assert dropped


@compiled_only
@pytest.mark.parametrize("count", [30, 150])
def test_thirty_switches_need_few_states(count):
    for seed in range(10):
        hall = cases.generate(random.Random(seed), 15, 10, count, 30)
        commands = zombies.plan(hall, (14, 14), max_states=500_000)
        assert commands is None or not brute.caught(zombies.Hall(hall.rows, commands))
    with pytest.raises(BudgetError):
        zombies.plan(zombies.Hall(["O" * 15] * 15), (14, 14), max_states=10)


@compiled_only
def test_more_lights_than_fit_in_a_word():
    hall = cases.generate(random.Random(1), 6, 10, 20, 6)
    cells, every = bytearray("".join(hall.rows), "ascii"), [divmod(at, 6) for at in range(36)]
    lengths = shortest_lengths(hall.rows)
    for cell in every:
        commands = CommandAStar(cells, 6, every * 3, Budget(None), Effort(None)).run(*cell)
        assert (None if commands is None else len(commands)) == lengths.get(cell)


@compiled_only
def test_the_rounds_of_a_plan_share_one_allowance_of_work():
    hall = cases.generate(random.Random(1), 25, 10, 531, 75)
    assert len(zombies.plan(hall, (24, 24), max_states=500_000)) == 93
    with pytest.raises(BudgetError):
        planner.plan_within(hall, (24, 24), Budget(500_000), Effort(500_000, least=1))
    effort = Effort(5_000_000, least=1)
    assert len(planner.plan_within(hall, (24, 24), Budget(500_000), effort)) == 93


def test_the_command():
    hall = "3\nFFF\nOOO\nOOO\nOOO"
    assert invoke("plan", "--to", "1,1", stdin=hall).stdout == "FLF\n"
    assert invoke("plan", "--to", "0,0", "--json", stdin=hall).stdout == '{"answer": ""}\n'
    done = invoke("plan", "--to", "0,1", stdin="2\nF\nOZ\nZZ")
    assert (done.exit_code, done.stdout) == (0, "-1\n")
    for bad in "3,0", "-1,0", "1", "a,b":
        assert invoke("plan", "--to", bad, stdin=hall).exit_code == 2
