"""Peak memory. These are no kernel tests, since a sanitizer would add to it."""

import subprocess
import sys

import pytest
from support import compiled_only


@compiled_only
@pytest.mark.skipif(sys.platform != "linux", reason="reads its peak memory from /proc")
@pytest.mark.parametrize(("function", "turn"), [("solve", 0), ("solve", 1), ("audit", 0)])
def test_a_search_keeps_to_its_memory_while_tables_double(function, turn):
    script = f"""
import pathlib, re
from statemaze import BudgetError, levels
from statemaze.kernels import budget
def peak():
    return int(re.search(r"VmHWM:\\s*(\\d+)", pathlib.Path("/proc/self/status").read_text())[1])
budget.DEFAULT_BYTES, budget.COPYING_BYTES = 200_000_000, 50_000_000
flags = list("abcdefghij")
rows = ["Sabcdefghij".ljust(1000, "."), *["." * 1000] * 997, "#", "G"]
tiles = {{flag: {{"toggles": [flag]}} for flag in flags}}
level = levels.Level(rows, tiles, {{"goal_needs": flags, "turn": {turn}}})
before = peak()
try:
    levels.{function}(level)
except BudgetError:
    print((peak() - before) // 1000)
"""
    assert 100 < int(subprocess.check_output([sys.executable, "-c", script])) < 270
