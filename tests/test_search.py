"""The search over any states, and its examples."""

import copy
import itertools
import random
import runpy
from fractions import Fraction

import numpy as np
import pytest
from support import EXAMPLES

from statemaze import BudgetError, InputError, find_soft_lock, search


def random_graph(rng):
    nodes = range(rng.randint(1, 8))
    graph = {
        n: [(rng.choice(nodes), rng.randint(0, 5)) for _ in range(rng.randint(0, 3))] for n in nodes
    }
    costs = {0: 0}  # to the goal, node 0
    for _, node in itertools.product(nodes, nodes[1:]):
        if options := [cost + costs[after] for after, cost in graph[node] if after in costs]:
            costs[node] = min(options)
    return graph, costs, nodes[-1]


def test_search_is_exact_under_any_admissible_heuristic():
    for seed in range(500):
        rng = random.Random(seed)
        graph, costs, start = random_graph(rng)
        guesses = {node: rng.randint(0, costs.get(node, 99)) for node in graph}
        for heuristic in None, guesses.get:
            found = search([start], graph.get, lambda node: node == 0, heuristic)
            assert (found and found.cost) == costs.get(start)
            if found:
                steps = itertools.pairwise(found.path)
                assert sum(min(c for n, c in graph[a] if n == b) for a, b in steps) == found.cost
                assert (found.path[0], found.path[-1]) == (start, 0)


def test_soft_locks():
    for seed in range(500):
        graph, costs, start = random_graph(random.Random(seed))
        graph[0] = []

        def after(nodes, moves, graph=graph):
            for _ in range(moves):
                nodes = {following for node in nodes for following, _ in graph[node]}
            return nodes

        locked = {node for node in graph if node not in costs and after({node}, 9)}
        depth = next((moves for moves in range(9) if after({start}, moves) & locked), None)
        found = find_soft_lock([start], graph.get, lambda node: node == 0)
        assert (found and found.cost) == depth
        assert not found or found.path[-1] in locked


@pytest.mark.parametrize("function", [search, find_soft_lock])
def test_budgets_and_bad_moves(function):
    with pytest.raises(BudgetError):
        function([0], lambda n: [(n + 1, 1)], lambda n: False, max_states=100)
    for move in (1, -1), (1, float("nan")), 1:
        with pytest.raises(InputError, match="pairs"):
            function([0], lambda n, move=move: [move], lambda n: False)


@pytest.mark.parametrize("kind", [np.uint8, np.int16, np.float16, np.float32, Fraction])
def test_costs_of_any_type_add_up_in_full(kind):
    def successors(state):
        """A long road of 301 steps of 199, or a longer one of 300 steps of 200."""
        road, steps = state
        ways = [road] if steps else [199, 200]
        return [((way, steps + 1), kind(way)) for way in ways if steps < 500 - way]

    for heuristic in None, lambda state: kind(199 * (state[1] < 300)):
        found = search([(0, 0)], successors, lambda state: sum(state) == 500, heuristic)
        assert (found.cost, found.path[-1]) == (301 * 199, (199, 301))


def test_a_heuristic_may_be_negative_but_must_be_a_number():
    graph = {0: [(2, 5), (1, 1)], 1: [(2, 1)]}
    assert search([0], graph.get, lambda n: n == 2, lambda n: -10 * (n == 2)).cost == 2
    for guess in None, float("nan"):
        with pytest.raises(InputError, match="must give a number"):
            search([0], graph.get, lambda n: n == 2, lambda n, guess=guess: guess)


def test_a_comparison_that_is_not_implemented_is_no_goal():
    graph = {(0, 0): [("exit", 1), (7, 1)], 7: [(7, 1)]}
    assert search([(0, 0)], graph.get, "exit".__eq__).path == ((0, 0), "exit")
    assert find_soft_lock([(0, 0)], graph.get, "exit".__eq__).path == ((0, 0), 7)


def test_the_vehicle_example(capsys):
    costs = runpy.run_path(str(EXAMPLES / "vehicle.py"), run_name="__main__")["COSTS"]

    def one_cell(state):
        (row, column), way, run = state
        ways = [way] * (run < 10) + [way[::-1], (-way[1], -way[0])] * (run >= 4)
        for down, right in ways:
            r, c = row + down, column + right
            if r in range(len(costs)) and c in range(len(costs[0])):
                yield (
                    ((r, c), (down, right), run + 1 if (down, right) == way else 1),
                    int(costs[r][c]),
                )

    starts = [((0, 0), (0, 1), 0), ((0, 0), (1, 0), 0)]
    best = search(starts, one_cell, lambda state: state[0] == (7, 11) and state[2] >= 4)
    assert capsys.readouterr().out.startswith(f"cost {best.cost}:")


def test_the_minigrid_example_wins_and_nothing_shorter_does(capsys):
    gymnasium = pytest.importorskip("gymnasium")
    example = runpy.run_path(str(EXAMPLES / "door_key.py"), run_name="__main__")
    assert "won: True" in capsys.readouterr().out
    world = gymnasium.make("MiniGrid-DoorKey-5x5-v0").unwrapped
    world.reset(seed=3)
    layer, seen, length, won = [world], set(), 0, False
    while not won:  # breadth first in the environment itself, with all of its actions
        length, worlds, layer = length + 1, layer, []
        for before, action in itertools.product(worlds, range(6)):
            after = copy.deepcopy(before)
            won |= after.step(action)[2]
            key = after.grid.encode().tobytes(), tuple(after.agent_pos), after.agent_dir
            if key not in seen:
                seen.add(key)
                layer.append(after)
    assert len(example["best_actions"](world)) == length


@pytest.mark.parametrize("function", [search, find_soft_lock])
@pytest.mark.parametrize("text", ["hall", b"hall"])
def test_a_text_in_place_of_the_starts_is_a_warning(function, text):
    with pytest.warns(UserWarning, match=r"for one start, give \[b?'hall'\]") as caught:
        function(text, lambda _: [], lambda _: False)
    assert [warning.filename for warning in caught] == [__file__]
