import itertools
import random

import brute
import pytest
from support import OUR_CASES, answer_of, compiled_only, invoke

from statemaze import BudgetError, InputError, traps
from statemaze.core.portfolio import choosing
from statemaze.traps.cases import counter
from statemaze.traps.text import write

pytestmark = pytest.mark.kernel


def misleading(count, exit_time=None):
    """A hub with `count` traps to try in every setting, and a cheap exit that cannot be used."""
    decoy, end = count + 2, count + 3
    spokes = [[1, room, 1] for room in range(2, decoy)] + [[room, 1, 1] for room in range(2, decoy)]
    exits = [[decoy, 1, 1], [decoy, end, 1]] + ([[1, end, exit_time]] if exit_time else [])
    return traps.Maze(end, 1, end, spokes + exits, range(2, end))


def test_json_and_the_judges_signature():
    values = 4, 1, 4, [[1, 2, 1], [3, 2, 1], [2, 4, 1]], [2, 3]
    expected = {"answer": 4, "rooms": [1, 2, 3, 2, 4], "roads": [0, 1, 1, 2]}
    assert traps.solve(traps.Maze(*values)).as_dict() == expected
    assert traps.solution(*values) == 4
    assert traps.solution(2, 1, 2, [[2, 1, 1]], []) == -1


@pytest.fixture(params=["roads", "hops", "refinement"])
def each_search(request):
    with choosing(request.param):
        yield


def among_idle_traps(maze, count):
    """The same maze after so many traps that have no roads."""
    roads = [[a + count, b + count, time] for a, b, time in maze.roads]
    listed = [*range(1, count + 1), *(room + count for room in maze.traps)]
    return traps.Maze(maze.n + count, maze.start + count, maze.end + count, roads, listed)


@pytest.mark.parametrize(("method", "idle"), [("roads", 0), ("hops", 0), ("refinement", 20)])
def test_each_search_matches_the_brute_force(method, idle):
    with choosing(method) as answered:
        for seed in range(500):
            small = brute.random_maze(random.Random(seed), 16)
            maze = among_idle_traps(small, idle)
            walk = traps.solve(maze)
            assert answer_of(walk) == brute.least_time(small), maze
            assert traps.verify(maze, walk)
    assert answered[method] > 150


@pytest.mark.parametrize("idle", [30, 200])
def test_traps_beyond_the_first_word_of_memory(idle):
    for seed in range(150):
        small = brute.random_maze(random.Random(seed), 12)
        maze = among_idle_traps(small, idle)
        assert answer_of(traps.solve(maze)) == brute.least_time(small)


def test_a_misled_bound_still_gives_the_truth():
    assert traps.solve(misleading(8, 10_000)).answer == 10_000
    assert traps.solve(misleading(8)) is None


@pytest.mark.parametrize("count", [20, 100])
@pytest.mark.parametrize("exit_time", [None, 10_000])
def test_traps_that_do_not_matter_are_not_remembered(count, exit_time):
    assert answer_of(traps.solve(misleading(count, exit_time), max_states=2000)) == exit_time


@pytest.mark.parametrize("count", [20, 100])
def test_a_spent_budget_means_unknown(count):
    with pytest.raises(BudgetError, match="unknown"):
        traps.solve(counter(count, 1, 1), max_states=2000)


def test_refinement_matches_the_brute_force_on_streets():
    misled = 0
    with choosing("refinement") as answered:
        for seed in range(200):
            rng = random.Random(seed)
            blocks = [(a, b) for a in range(1, 21) for b in (a + 1, a + 4) if b <= 20]
            roads = [[*rng.sample(ends, 2), rng.randint(0, 9)] for ends in blocks]
            maze = traps.Maze(20, 1, 20, roads, rng.sample(range(1, 21), 9))
            padded = among_idle_traps(maze, 20)
            walk = traps.solve(padded)
            assert answer_of(walk) == brute.least_time(maze), maze
            assert traps.verify(padded, walk)
            # The first round remembers no trap, so only such a walk can need a second one.
            entered = [room for room in walk.rooms if room in padded.traps] if walk else []
            misled += len(set(entered)) < len(entered)
    assert answered["refinement"] > 100
    assert misled > 10


@compiled_only
@pytest.mark.parametrize(
    "path", sorted(OUR_CASES.glob("streets/*.json")), ids=lambda path: path.stem
)
def test_street_grids(path):
    maze = traps.parse(path.read_bytes())
    walk, known = traps.solve(maze, 2_000_000), path.with_suffix(".out")
    if known.exists():
        assert (walk.answer if walk else -1) == int(known.read_text())
    assert walk is None or traps.verify(maze, walk)


def test_a_picture_of_no_route_keeps_to_the_budget():
    text = write(traps.Maze(50, 1, 50, [[room, room + 1, 1] for room in range(1, 49)]))
    assert "; 49 rooms can be reached" in invoke("show", "traps", stdin=text).stdout
    assert "at least" in invoke("show", "traps", "--max-states", 20, stdin=text).stdout


def test_any_budget_gives_the_answer_or_unknown():
    for seed in range(100):
        maze = brute.random_maze(random.Random(seed))
        outcomes = set()
        for budget in 1, 2, 4, 8, 16, 10_000:
            try:
                outcomes.add(answer_of(traps.solve(maze, budget)))
            except BudgetError:
                continue
        assert outcomes == {brute.least_time(maze)}


@compiled_only
@pytest.mark.parametrize("slowest", [0, 1, 3000])
def test_nearly_every_room_a_trap(slowest):
    for seed in range(10):
        rng = random.Random(seed)
        roads = [[*rng.sample(range(1, 1001), 2), rng.randint(0, slowest)] for _ in range(3000)]
        maze = traps.Maze(1000, 1, 1000, [*roads, [1, 2, 0], [999, 1000, 0]], range(2, 1000))
        assert traps.verify(maze, traps.solve(maze, 1_000_000))


@compiled_only
def test_a_walk_through_a_hundred_thousand_traps():
    n = 100_002
    roads = [[1, 2, 1], *([room + 1, room, 1] for room in range(2, n))]
    assert traps.solution(n, 1, n, roads, range(2, n)) == n - 1


def test_times_never_wrap():
    def chain(n):
        return traps.solution(n, 1, n, [[room, room + 1, 10**15] for room in range(1, n)], [])

    assert chain(2001) == 2 * 10**18
    with pytest.raises(InputError, match="add up"):
        chain(10_000)


@pytest.mark.parametrize("exit_time", [None, 10_000])
@pytest.mark.parametrize("leads_to_end", [False, True])
def test_a_chain_past_the_limit_matters_only_if_it_is_the_way(leads_to_end, exit_time, each_search):
    small = misleading(11, exit_time)
    rooms = [1, *range(small.n + 1, small.n + 3000), small.end if leads_to_end else 1]
    chain = [[a, b, 10**15] for a, b in itertools.pairwise(rooms)]
    maze = traps.Maze(small.n + 3000, 1, small.end, [*small.roads, *chain], small.traps[8:])
    maze = among_idle_traps(maze, 20)  # With so many traps, each search applies.
    if leads_to_end and not exit_time:
        with pytest.raises(InputError, match="add up"):
            traps.solve(maze)
    else:
        assert answer_of(traps.solve(maze)) == exit_time


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ((0, 1, 1, [], []), "n must be from 1"),
        ((2, 1, 3, [], []), "end must be from 1 to 2"),
        ((2, 1, 2, [[1, 2]], []), r"roads\[0\] must be"),
        ((2, 1, 2, [[1, 2, 1], [0, 2, 1]], []), r"roads\[1\]\[0\]"),
        ((2, 1, 2, [[1, 2, -1]], []), "a time must be from 0"),
        ((2, 1, 2, [[1, 2, 1.5]], []), "whole number"),
        ((2, 1, 2, [[1, 2, 2**70]], []), "a time must be from 0"),
        ((2, 1, 2, None, []), "roads must be a list"),
        ((2, 1, 2, [], [3]), r"traps\[0\]"),
        ((2, 1, 2, [], 1), "traps must be a list"),
    ],
)
def test_bad_values_are_named(values, cause):
    with pytest.raises(InputError, match=cause):
        traps.Maze(*values)


@pytest.mark.parametrize("brackets", ["[]", "()", "{}"])
def test_long_lists_are_read_across_batches_and_comments(brackets):
    roads = [[1 + road % 7, 1 + road % 5, road**3] for road in range(21_000)]
    written = ["{}{}, {},\n{} {}".format(brackets[0], *road, brackets[1]) for road in roads]
    written[9] += " /* 함정 */"
    text = f"7 1 2 [{','.join(written)}] [3, 4, 5]"
    assert traps.parse(text) == traps.Maze(7, 1, 2, roads, [3, 4, 5])
