"""How well `check` catches the wrong programs of the tests, beside uniform random testing."""

import statistics
import tempfile
from contextlib import closing

from benchmarks.measure import duration, row, table
from statemaze import laser, traps
from statemaze.api.registry import JUDGED, spec_named
from statemaze.judge.build import from_source
from statemaze.judge.hunt import hunt
from statemaze.judge.process import Runner
from statemaze.zombies import cases
from tests.wrong_programs import WRONG

SECONDS, SEED = 20, 1


def uniform_board(rng):
    height, width, share = rng.randint(1, 100), rng.randint(2, 100), rng.uniform(0, 0.4)
    cells = rng.choices(".*", [1 - share, share], k=height * width)
    for at in rng.sample(range(len(cells)), 2):
        cells[at] = "C"
    return laser.Board(cells[start : start + width] for start in range(0, len(cells), width))


def uniform_maze(rng):
    n = rng.randint(2, rng.choice([10, 1000]))  # as people do: small and large in turn
    start, end, *listed = rng.sample(range(1, n + 1), 2 + rng.randint(0, min(10, n - 2)))
    roads = [
        [*rng.sample(range(1, n + 1), 2), rng.randint(1, 3000)]
        for _ in range(rng.randint(1, 3 * n))
    ]
    return traps.Maze(n, start, end, roads, listed)


def uniform_hall(rng):
    size = rng.randint(10, 15)
    count, switches = rng.randint(0, 2 * size), rng.randint(0, 2 * size)
    cells = [divmod(at, size) for at in rng.sample(range(1, size * size), count + switches)]
    commands = "".join(rng.choices("FFLR", k=rng.randint(10, 50)))
    return cases.hall_of(size, commands, cells[:count], cells[count:])


UNIFORM = {"laser": uniform_board, "traps": uniform_maze, "zombies": uniform_hall}


def attempt(spec, wrong):
    with tempfile.TemporaryDirectory() as folder, closing(Runner()) as runner:
        return hunt(from_source(spec, runner, wrong.saved_in(folder), None, None), SECONDS, SEED)


def summary(spec, findings):
    caught = [finding for finding in findings if finding.failure]
    times = [finding.seconds for finding in caught]
    sizes = [spec.size(finding.failure.case.instance)[0] for finding in caught]
    return (
        f"{len(caught)} of {len(findings)}",
        f"{duration(statistics.median(times))} / {duration(max(times))}",
        f"{statistics.median(sizes):,g} / {max(sizes):,}",
    )


def main():
    table("puzzle", "method", "caught", "time to catch, median / most", "size, median / most")
    for name in JUDGED:
        aimed = spec_named(name)
        uniform = aimed._replace(
            aimed=UNIFORM[name],
            mistakes=(),
            edge_cases=tuple,
            extreme_cases=tuple,
            slow_cases=tuple,
            reductions=lambda instance: (),
        )
        for method, spec in ("`check`", aimed), ("uniform", uniform):
            findings = [attempt(spec, wrong) for wrong in WRONG if wrong.puzzle == name]
            row(name, method, *summary(spec, findings))
