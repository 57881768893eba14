"""Peak memory. These are no kernel tests, since a sanitizer would add to it."""

import subprocess
import sys

import pytest
from support import compiled_only

from benchmarks.editor_maps import LEGEND, tiled_with_coins


@compiled_only
@pytest.mark.skipif(sys.platform != "linux", reason="reads its peak memory from /proc")
@pytest.mark.parametrize(
    ("function", "level"),
    [
        ("solve", "guarded(0)"),
        ("solve", "guarded(1)"),
        ("audit", "guarded(0)"),
        ("solve", "crumbling()"),
        ("audit", "crumbling()"),
        ("solve", "crates()"),
    ],
)
def test_a_search_keeps_to_its_memory_while_tables_double(function, level):
    script = f"""
import pathlib, re
from statemaze import BudgetError, levels
from statemaze.core.portfolio import require
from statemaze.kernels.budget import Budget
from statemaze.levels.engine.compile.padded_grid import PaddedGrid
from statemaze.levels.engine.portfolio import LEAST_COST, CostTask
from statemaze.levels.engine.queries import audit_within as audit
def peak():
    return int(re.search(r"VmHWM:\\s*(\\d+)", pathlib.Path("/proc/self/status").read_text())[1])
def solve(level, budget):
    require(LEAST_COST, CostTask(PaddedGrid(level), budget))
def guarded(turn):
    flags = list("abcdefghij")
    rows = ["Sabcdefghij".ljust(1000, "."), *["." * 1000] * 997, "#", "G"]
    tiles = {{flag: {{"toggles": [flag]}} for flag in flags}}
    return levels.Level(rows, tiles, {{"goal_needs": flags, "turn": turn}}, [[(9, 9)]])
def crumbling():
    return levels.Level(["Soooooooo<G", *["o" * 9] * 8], {{"o": {{"once": True}}}})
def crates():
    rows = ["@" + " " * 11, *[" $ $ $ $    ", " " * 12] * 3, "." * 12]
    walled = ["#" * 14, *(f"#{{row}}#" for row in rows), "#" * 14]
    return levels.parse("\\n".join(walled), "sokoban")
level = {level}
before = peak()
try:
    {function}(level, Budget(None, default_bytes=200_000_000))
except BudgetError:
    print((peak() - before) // 1000)
"""
    # Diagrams are freed late, so that peak varies from run to run, between 280 and 340 MB.
    most = 380 if (function, level) == ("audit", "crumbling()") else 270
    assert 100 < int(subprocess.check_output([sys.executable, "-c", script])) < most


@pytest.mark.skipif(sys.platform != "linux", reason="reads its peak memory from /proc")
def test_a_million_objects_would_fit_in_2_gb(tmp_path):
    count = 40_000
    (tmp_path / "map.tmx").write_text(tiled_with_coins(count))
    (tmp_path / "legend.toml").write_text(LEGEND)
    script = """
import pathlib, re
from statemaze import levels
def peak():
    return int(re.search(r"VmHWM:\\s*(\\d+)", pathlib.Path("/proc/self/status").read_text())[1])
before = peak()
levels.solve(levels.load("map.tmx", "legend.toml"))
print(peak() - before)
"""
    kilobytes = int(subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path))
    assert 0.1 < kilobytes / count < 1.7
