"""Calls a Python solution.

Every harness reads n, start, end, the number of roads, the number of traps, and then the roads and
the traps.
"""

import runpy
import sys
from pathlib import Path

n, start, end, count, _, *rest = map(int, sys.stdin.read().split())
names = runpy.run_path(str(Path(__file__).with_name("solution.py")), run_name="solution")
owners = [kind for kind in names.values() if isinstance(kind, type) and hasattr(kind, "solution")]
if "solution" not in names and not owners:
    print("there is no function solution(n, start, end, roads, traps)", file=sys.stderr)
    sys.exit(86)
solution = names.get("solution") or owners[0]().solution  # type: ignore[attr-defined,unused-ignore]
answer = solution(n, start, end, [rest[3 * i : 3 * i + 3] for i in range(count)], rest[3 * count :])
print(
    "\nstatemaze answer:",
    int(answer) if isinstance(answer, float) and answer.is_integer() else answer,
)
