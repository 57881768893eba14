"""Gives hints for failures that come from input, output or the language, and not the puzzle."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from statemaze.core.errors import nearest_word
from statemaze.core.puzzle import Instance
from statemaze.judge.choice import is_small
from statemaze.judge.program import SLOW, WRONG, Program, Trial

NO_FILE = r"FileNotFound|NoSuchFile|ENOENT|[Nn]o such file"
NOT_RUN = r"(?ms)^[ \t]*#[ \t]*if.{0,2000}?#[ \t]*(?:endif|else)|/\*.{0,2000}?\*/|(?://|#)[^\n]*"
OPENS = r"""(?i)(?:open|stream|file)[^\n"'`]{0,40}["'`][^\n"'`]{0,200}\.(?:txt|in|out|dat)["'`]"""
NO_MODULE = r"(?m)^ModuleNotFoundError: No module named '(\w{1,60})'"
TOO_DEEP = r"RecursionError|StackOverflowError|Maximum call stack|stack overflow|overflowed its"
ONLY_LARGE = "it is right wherever it finishes, and only large cases are too much for it"
PYPY = (
    "On this problem, right Python programs often pass only under PyPy. To try that, end the "
    "command with -- pypy3 FILE, in place of the file"
)
FEW = 3
NEAR_MISS = (
    "It fails only the hardest, and the judge's own may be easier. Raise --time-limit or "
    "--memory-limit to see how much it needs"
)
EVEN_SMALL = (
    "even a small case is too much for it: look for a loop that never ends, or for a search that "
    "comes to the same state again and again"
)
NO_HEADER = (
    "bits/stdc++.h comes only with GCC, and Clang on macOS does not have it: "
    "install GCC and set CXX to it (brew install gcc; CXX=g++-15), or include the standard headers"
)


def hints_for(
    program: Program[Instance], failure: Trial[Instance], fixed: Sequence[Trial[Instance]]
) -> Iterator[str]:
    """Yield hints about a failure. `fixed` holds the program's trials on the fixed set."""
    if failure.verdict not in WRONG:
        return
    source, missing = program.source, re.search(NO_MODULE, failure.stderr)
    if missing and source and failure.verdict == "RE" and program.spec.site == "Baekjoon":
        yield f"it imports {missing[1]}: Baekjoon had only Python's standard library"
        return
    outputs = {trial.got for trial in fixed}
    is_blind = len(outputs) == 1 or all(trial.verdict != "AC" for trial in fixed)
    is_silent = outputs == {""} and all(trial.verdict == "WA" for trial in fixed)
    code = re.sub(NOT_RUN, "", source)
    opens = re.search(OPENS, code) and not re.search('ONLINE_JUDGE|BOJ"|/dev/stdin', code)
    if is_blind and (
        (source and re.search(NO_FILE, failure.stderr))
        or (opens and (is_silent or not failure.has_read))
    ):
        yield "it opens a local file: the judge has only standard input and standard output"
    elif failure.verdict == "RE":
        if re.search(TOO_DEEP, failure.stderr):
            yield "its recursion goes too deep"
        elif failure.got == failure.expected:
            yield "it prints the right answer, and then fails: the exit code must be 0"
        elif all(trial.verdict == "RE" for trial in fixed):
            yield "it crashes on every input: see its standard error, and how it reads the input"
    elif hint := _on_the_output(failure.got, failure.expected):
        yield hint
    elif is_silent:
        yield "it prints nothing, on any input: is it unfinished, or does it not flush its output?"
    elif len(outputs) == 1:
        yield "it gives the same answer for every input: is it unfinished?"
    elif (excess := {_excess(trial) for trial in fixed if _is_count(trial)}) in ({1}, {-1}):
        yield f"every answer is one too {'high' if excess == {1} else 'low'}"


def hints_for_slowness(program: Program[Instance], trials: Sequence[Trial[Instance]]) -> list[str]:
    """Return hints for a program that is too slow or too large, and has no known cause."""
    spec = program.spec
    hints = [f"a usual reason is that {cause}" for cause in spec.slow_mistakes]
    failures = [trial for trial in trials if trial.verdict != "AC"]
    if any(each.verdict in SLOW and is_small(spec, each.case.instance) for each in failures):
        return [EVEN_SMALL]
    if any(each.verdict not in SLOW for each in failures):
        return hints
    is_python = program.language and program.language.name == "Python"
    is_cpython = bool(is_python) or Path(program.command[0]).name.startswith("python")
    advice = [PYPY] * (spec.needs_pypy and is_cpython) + [NEAR_MISS] * (len(failures) <= FEW)
    return [". ".join([ONLY_LARGE, *advice]), *hints] if advice else hints


def hints_for_compile_error(output: str) -> list[str]:
    is_missing = re.search(r"bits/stdc\+\+\.h.{0,3} (?:No such file|file not found)", output)
    return [NO_HEADER] if is_missing else []


def _on_the_output(got: str, expected: str) -> str | None:
    lines = [line.strip() for line in got.splitlines()]
    if len(lines) > 1 and expected in (lines[0], lines[-1]):
        which = "last" if lines[-1] == expected else "first"
        return f"the {which} line printed is right, but there are more: send debug prints to stderr"
    if got.split()[-1:] == [expected]:
        return "the last word printed is right, but there are more: print no label and no prompt"
    if not expected[-1:].isdigit() and nearest_word(got, [expected]):
        return f"the answer is right, but its spelling is not: print exactly {expected}"
    return None


def _is_count(trial: Trial[Instance]) -> bool:
    """Say whether the trial ended, and its answer counts something rather than says "no route"."""
    return trial.expected.isdigit() and trial.verdict not in SLOW


def _excess(trial: Trial[Instance]) -> int | None:
    if trial.verdict == "WA" and re.fullmatch(r"-?[0-9]{1,18}", trial.got):
        return int(trial.got) - int(trial.expected)
    return None
