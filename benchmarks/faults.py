"""How many one-token faults in right Python solutions the fixed sets catch."""

import io
import multiprocessing
import resource
import sys
import tokenize
import warnings
from itertools import islice
from random import Random

from benchmarks.measure import ROOT, row, table
from benchmarks.solutions import published
from statemaze.judge.cases import random_cases
from statemaze.judge.choice import is_small
from statemaze.problems.catalog import MODULES
from tests.in_process import output_of, spec_of, suite

FAULTS, HUNTED = 25, 1000  # Each program gets this many faults, and each of those this many cases.
SWAPS = {"<": "<=", ">": ">=", "+": "-", "==": "!=", "and": "or", "+=": "-=", "True": "False"}
SWAPS |= {"min": "max", "break": "continue", "x": "y", "nx": "ny", "n": "m", "N": "M", "r": "c"}
SWAPS |= {new: old for old, new in SWAPS.items()}


def faulty(source, rng):
    """Yield each change and the source with it, in a random order."""
    lines, changes = source.splitlines(keepends=True), []
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        if token.string.isdecimal():
            changes += [(token, str(int(token.string) + step)) for step in (1, -1)]
        elif token.string in SWAPS:
            changes.append((token, SWAPS[token.string]))
    for token, new in rng.sample(changes, len(changes)):
        (number, start), (_, end), line = token.start, token.end, lines[token.start[0] - 1]
        line = line[:start] + new + line[end:]
        yield line.strip(), "".join([*lines[: number - 1], line, *lines[number:]])


def counts(number):
    """Return the numbers of programs and of caught faults, and the faults that were missed."""
    resource.setrlimit(resource.RLIMIT_AS, (3 << 30, 3 << 30))
    warnings.simplefilter("ignore")
    spec, fixed = spec_of(number), [case.instance for case in suite(number).fixed]
    hunt = [*suite(number).probes, *(c.instance for c in islice(random_cases(spec, 7), HUNTED))]
    small, large, hunt = (
        [(spec.write(case), spec.expected(case)) for case in cases]
        for cases in (
            [case for case in fixed if is_small(spec, case)],
            sorted((case for case in fixed if not is_small(spec, case)), key=spec.size),
            hunt,
        )
    )

    def fails(code, cases, seconds=0.5):
        return any(output_of(code, text, seconds) != answer for text, answer in cases)

    paths = published(number) or (ROOT / "tests" / "styles").glob(f"{number}_*")
    programs, caught, missed = 0, 0, []
    for path in (path for path in paths if path.suffix == ".py"):
        source = path.read_text("utf-8-sig", errors="replace")
        if fails(compile(source, "solution", "exec"), small + hunt):
            continue
        programs += 1
        for line, text in islice(faulty(source, Random(0)), FAULTS):
            try:
                code = compile(text, "solution", "exec")
            except SyntaxError:
                continue
            if fails(code, small):
                caught += 1
            # A fault that the hunt does not show either is taken to change no answer.
            elif fails(code, hunt):
                is_caught = any(
                    output_of(code, text, 3) not in (answer, None) for text, answer in large
                )
                caught += is_caught
                missed += [f"{number}/{path.name}: {line}"] * (not is_caught)
    return programs, caught, missed


def main():
    if not any(map(published, MODULES)):
        print(
            "\nSTATEMAZE_SOLUTIONS names no published solutions, so our own are used.",
            file=sys.stderr,
        )
    table("problem", "programs", "faults that change an answer", "caught by the fixed set")
    all_caught, all_missed = 0, []
    with multiprocessing.Pool(maxtasksperchild=1) as pool:
        for number, (programs, caught, missed) in zip(
            MODULES, pool.imap(counts, MODULES), strict=True
        ):
            row(number, programs, caught + len(missed), caught)
            all_caught, all_missed = all_caught + caught, all_missed + missed
    total = all_caught + len(all_missed)
    row("all", "", total, f"{all_caught} ({all_caught / total:.1%})")
    print("", *all_missed, sep="\n")
