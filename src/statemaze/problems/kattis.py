"""The validator and the accepted solution for a Kattis package of any problem.

Each is a folder with a short main program, the problem's own file, and the part of statemaze that
such a file needs. That part uses only the standard library of Python 3.11.
"""

from pathlib import Path

from statemaze.problems.faults import file_of, source_of
from statemaze.problems.problem import AnyProblem, layout_of

NEEDED = (
    "*.py",
    "core/*.py",
    "kernels/*.py",
    "reading/*.py",
    "problems/*.py",
    "problems/catalog/*.py",
)
LOADING = """\
import os
import sys
from pathlib import Path

# Kattis's tools run Python with PyPy, which is often older than the rules need.
if sys.version_info < (3, 11) and "--restarted" not in sys.argv:
    os.execvp("python3", ["python3", *sys.argv, "--restarted"])

from statemaze import InputError
from statemaze.problems import load

problem = load(Path(__file__).with_name("rules.py"))
data = sys.stdin.buffer.read()
"""
VALIDATING = """\
# The exit code is 42 for an input that is exactly as the statement says, and else 43.
try:
    case = problem.parse(data.decode("latin-1"))
except InputError as error:
    print(error, file=sys.stderr)
    sys.exit(43)
sys.exit(42 if case.text.encode() == data and not case.unmet_promise() else 43)
"""
SOLVING = "print(problem.parse(data).solve().answer)\n"


def accepted_cpp(problem: type[AnyProblem]) -> Path:
    """Return where the problem may keep a right solution in C++."""
    return Path(file_of(problem)).with_suffix(".accepted.cpp")


def kattis_programs(problem: type[AnyProblem]) -> dict[str, str]:
    package = Path(__file__).parent.parent
    paths = (path for pattern in NEEDED for path in sorted(package.glob(pattern)))
    shared = {
        path.relative_to(package.parent).as_posix(): path.read_text("utf-8")
        for path in paths
        if path.name != "__main__.py"
    }
    shared["rules.py"] = source_of(problem)

    def program(folder: str, main: str) -> dict[str, str]:
        files = {**shared, "main.py": f"#!/usr/bin/env python3\n{LOADING}{main}"}
        return {f"{folder}/{name}": text for name, text in files.items()}

    # Kattis sets the time limit from the accepted solution, so a quick one is used if there is one.
    quick = accepted_cpp(problem)
    if quick.is_file() and not layout_of(problem).is_function:
        accepted = {"submissions/accepted/solution.cpp": quick.read_text("utf-8")}
    else:
        accepted = program("submissions/accepted/solution", SOLVING)
    return program("input_validators/validate", VALIDATING) | accepted
