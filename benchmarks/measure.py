"""Timing, baselines and tables, for all the benchmarks."""

import runpy
import subprocess
import sys
import time
from functools import cache
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
SCRATCH = ROOT / "build" / "benchmarks"
OUR_CASES = ROOT / "tests" / "cases"
CASES = ROOT.parent / "shared" / "cases"
STATEMAZE = str(Path(sys.executable).with_name("statemaze"))

# A small process starts the command, because a child's peak memory begins at its parent's.
METER = """
import os, sys, time
begin = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
seconds = time.perf_counter() - begin
peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
print(seconds, peak / 1e6, os.waitstatus_to_exitcode(status), file=sys.stderr)
"""


class Timed(NamedTuple):
    answer: object
    seconds: float


class Process(NamedTuple):
    answer: str
    seconds: float
    megabytes: float
    code: int
    errors: str


def timed(function, repeats=5):
    """The best of several runs; slow functions are run fewer times."""
    times = []
    while len(times) < repeats and sum(times) < 3:
        begin = time.perf_counter()
        answer = function()
        times.append(time.perf_counter() - begin)
    return Timed(answer, min(times))


def in_turn(*measures, rounds=5):
    """The best result of each. They take turns, so that a slow spell hits them all."""
    results = [[measure() for measure in measures] for _ in range(rounds)]
    return [min(runs, key=attrgetter("seconds")) for runs in zip(*results, strict=True)]


def process(*command, stdin=subprocess.DEVNULL):
    meter = [sys.executable, "-S", "-c", METER, *map(str, command)]
    done = subprocess.run(meter, stdin=stdin, capture_output=True, text=True, check=True)
    errors, _, usage = done.stderr.rstrip().rpartition("\n")
    seconds, megabytes, code = usage.split()
    return Process(done.stdout.strip(), float(seconds), float(megabytes), int(code), errors)


def scratch(name, text):
    SCRATCH.mkdir(parents=True, exist_ok=True)
    path = SCRATCH / name
    path.write_text(text)
    return path


@cache
def built(name):
    """Build a baseline, given its name or the path of its source."""
    source = name if isinstance(name, Path) else ROOT / "benchmarks" / "baselines" / f"{name}.cpp"
    program = scratch(source.stem, "")
    subprocess.run(["g++", "-O2", "-std=c++17", source, "-o", program], check=True)
    return program


def cpp(name, text, repeats=3):
    """A C++ baseline's answer, and the best time of its search alone."""
    runs = [subprocess.check_output([built(name)], input=text, text=True) for _ in range(repeats)]
    return min((Timed(int(a), float(s)) for a, s in map(str.split, runs)), key=lambda run: run[1])


def textbook(name):
    return runpy.run_path(str(ROOT / "examples" / "solutions" / f"{name}.py"))


def answer_of(result):
    return -1 if result is None else result.answer


def duration(seconds):
    return f"{seconds:.2f} s" if seconds >= 0.9995 else f"{seconds * 1000:.3g} ms"


def against(ours, theirs):
    """The baseline's time and its ratio to ours, once the answers are seen to agree."""
    if theirs is None:
        return ""
    a, b = ours.answer, theirs.answer
    if a != b and not (isinstance(a, float) and abs(a - b) <= 1e-6 * a):
        sys.exit(f"the answers differ: statemaze says {a}, the baseline says {b}")
    ratio = theirs.seconds / ours.seconds
    return f"{duration(theirs.seconds)} ({ratio:,.{1 if ratio < 10 else 0}f}×)"


def table(*headings):
    print()
    row(*headings)
    row(*["---"] * len(headings))


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)
