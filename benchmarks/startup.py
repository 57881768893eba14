"""The whole process on the largest judge inputs, against Python importing Click."""

import json
import statistics
import sys

from benchmarks import laser, measure, traps
from benchmarks.measure import duration, row, table
from statemaze.laser.text import write


def main():
    inputs = {
        "laser": write(laser.board_of(laser.scattered(100, 0.25))),
        "traps": json.dumps(traps.misleading(1)),
        "zombies": "15\n" + "FFFLR" * 10 + "\n" + "OOOOOOOOOOOSSZZ\n" * 15,
    }
    table("whole process, judge size", "median", '`python -c "import click, json"`', "ratio")
    for name, text in inputs.items():
        commands = (
            [measure.STATEMAZE, "solve", name, measure.scratch("startup.in", text)],
            [sys.executable, "-c", "import click, json"],
        )
        runs = [[measure.process(*command) for command in commands] for _ in range(40)]
        assert all(run.code == 0 for pair in runs for run in pair)
        ours, bare = (statistics.median(pair[side].seconds for pair in runs) for side in (0, 1))
        row(name, duration(ours), duration(bare), f"{ours / bare:.2f}×")
