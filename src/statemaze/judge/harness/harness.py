"""Calls a Python solution; see calls.py."""

import runpy
import sys
from itertools import islice
from pathlib import Path

numbers = map(int, sys.stdin.read().split())


def argument(depth: str) -> object:
    first = next(numbers)
    if depth != "2":
        return first if depth == "0" else list(islice(numbers, first))
    columns = next(numbers)
    return [list(islice(numbers, columns)) for _ in range(first)]


arguments = list(map(argument, "$depths"))
names = runpy.run_path(str(Path(__file__).with_name("solution.py")), run_name="solution")
owners = [kind for kind in names.values() if isinstance(kind, type) and hasattr(kind, "solution")]
if "solution" not in names and not owners:
    print("there is no function $signature", file=sys.stderr)
    sys.exit(86)
solution = names.get("solution") or owners[0]().solution  # type: ignore[attr-defined,unused-ignore]
answer = solution(*arguments)
print(
    "\nstatemaze answer:",
    int(answer) if isinstance(answer, float) and answer.is_integer() else answer,
)
