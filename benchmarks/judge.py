"""How well the fixed sets catch wrong programs and name the cause, and how long they take."""

import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random

from benchmarks.measure import OUR_CASES, duration, row, table
from statemaze import laser, traps
from statemaze.api.registry import JUDGED, spec_named
from statemaze.core.judge_spec import Case
from statemaze.judge.build import from_source
from statemaze.judge.cases import suite_of
from statemaze.judge.hunt import Schedule, hunt
from statemaze.judge.process import Runner
from statemaze.judge.trials import Trials
from statemaze.zombies import cases
from tests.wrong_programs import WRONG, Wrong

ROOT = Path(__file__).resolve().parent.parent
FAULTS = OUR_CASES / "faults" / "programs"
# Each program there, and its true cause; None for a right one.
FAULT_CAUSES = {
    "laser_closes_on_straight.py": "cost-per-cell",
    "laser_ties.py": "ties",
    "traps_mutable_key.java": "outdated-priority",
    "zombies_relit_switch.py": "light-wipes-switch",
    "laser_guarded.cpp": None,
    "laser_guarded.java": None,
    "laser_heap.java": None,
    "laser_visit_cpp14.cpp": None,
}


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


def judged(spec, path):
    """What `check` finds with the fixed set alone, and the seconds that it takes."""
    begin = time.perf_counter()
    with closing(Runner()) as runner:
        schedule = Schedule((), *suite_of(spec), seed=0, seconds=0)
        finding = hunt(from_source(spec, runner, path, None, None), schedule)
    return finding, time.perf_counter() - begin


def truths_of(finding, causes):
    """Say of each cause whether it is true. A hint counts only if it has the expected words."""
    is_true = Wrong("", "", {}, causes).is_true
    truths = [
        is_true(each.name) or (" " in causes and causes in each.text) for each in finding.causes
    ]
    return truths + [True for hint in finding.hints if causes and causes in hint]


def fails_uniform(spec, path):
    """Whether as many uniformly random legal inputs as there are fixed cases catch it."""
    rng, count = Random(1), len(suite_of(spec).fixed)
    legal = filter(spec.is_legal, iter(lambda: UNIFORM[spec.name](rng), None))
    uniform = (Case("", next(legal)) for _ in range(count))
    with (
        closing(Runner()) as runner,
        closing(Trials(from_source(spec, runner, path, None, None))) as trials,
    ):
        return any(trial.verdict != "AC" for trial in trials.each(uniform))


def programs(name, folder):
    """Each program's label, its file, and its true causes."""
    yield "example", ROOT / "examples" / "solutions" / f"{name}.py", None
    for wrong in WRONG:
        if wrong.puzzle == name:
            yield f"{wrong.base}: {wrong.name}", wrong.saved_in(folder), wrong.causes
    for file, causes in FAULT_CAUSES.items():
        if file.startswith(name):
            yield file, FAULTS / file, causes


def main():
    headings = "puzzle", "fixed cases", "right programs passed", "the example takes"
    headings += "wrong ones caught", "by uniform cases", "true cause", "false cause"
    table(*headings, "report takes, median / most")
    remarks = []
    for name in JUDGED:
        spec, passed, times, reports = spec_named(name), [], [], []
        with tempfile.TemporaryDirectory() as folder:
            for label, path, causes in programs(name, folder):
                finding, seconds = judged(spec, path)
                if causes is None:
                    passed.append(not finding.failure)
                    times.append(seconds)
                    continue
                truths = truths_of(finding, causes)
                caught = bool(finding.failure), fails_uniform(spec, path)
                reports.append((*caught, any(truths), not all(truths), seconds))
                if not (truths and all(truths)):
                    said = [*(cause.name for cause in finding.causes), *finding.hints]
                    remarks.append(f"{label}: {said or 'no cause'}")
        *counts, seconds = zip(*reports, strict=True)
        row(
            name,
            len(suite_of(spec).fixed),
            f"{sum(passed)} of {len(passed)}",
            duration(times[0]),
            f"{sum(counts[0])} of {len(reports)}",
            *map(sum, counts[1:]),
            f"{duration(statistics.median(seconds))} / {duration(max(seconds))}",
        )
    print("", *remarks, sep="\n")
