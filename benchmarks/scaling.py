"""Each command on a large job, and on one ten times the size."""

import json
import random

from benchmarks import editor_maps, laser, levels, measure, traps
from benchmarks.measure import duration, row, table
from statemaze.laser.text import write as write_board
from statemaze.zombies import cases
from statemaze.zombies.text import write as write_hall


def side(cells):
    return round(cells**0.5)


def board(cells):
    return write_board(laser.board_of(laser.scattered(side(cells), 0.25)))


def maze(roads):
    return json.dumps(traps.scattered(roads // 3, roads, 1000))


def walk(commands):
    return write_hall(cases.generate(random.Random(1), 100, commands, 0, 200))


def hall(cells):
    return write_hall(cases.generate(random.Random(1), side(cells), 1, side(cells), side(cells)))


def level(cells):
    return levels.keys_and_doors(side(cells), 3)[1]


def coins(count):
    return f"format = 1\ntiles.c.pickup = 'coin'\nmap = 'S{'c' * count}G'"


def tiled(cells):
    return editor_maps.tiled_maze(side(cells))


def ldtk(cells):
    return editor_maps.ldtk_maze(side(cells))


def sokoban(count):
    return "#######\n#@    #\n# $$  #\n#  #$ #\n# ... #\n#######\n\n" * count


JOBS = (
    ("solve laser", board, 4_000_000, "cells"),
    ("show laser", board, 4_000_000, "cells"),
    ("solve traps", maze, 300_000, "roads"),
    ("show traps", maze, 300_000, "roads"),
    ("solve zombies", walk, 10_000_000, "commands"),
    ("show zombies", walk, 10_000_000, "commands"),
    ("plan", hall, 10_000, "cells"),
    ("solve level", level, 100_000, "cells"),
    ("show level", level, 100_000, "cells"),
    ("audit", level, 100_000, "cells"),
    ("audit", coins, 40_000, "coins in a row"),
    ("audit", tiled, 100_000, "cells, from Tiled"),
    ("audit", ldtk, 100_000, "cells, from LDtk"),
    ("audit", editor_maps.tiled_with_objects, 10_000, "objects, from Tiled"),
    ("legend", editor_maps.tiled_with_objects, 10_000, "objects, from Tiled"),
    ("solve level", sokoban, 1000, "small Sokoban levels"),
)
SOLUTION = "examples/solutions/zombies.py"
GENERATED = (
    ("laser --height 2000 --width", 2000, "columns"),
    ("traps --rooms 1000 --roads", 300_000, "roads"),
    ("zombies --commands", 10_000_000, "commands"),
)


def figures(*arguments):
    runs = (measure.process(measure.STATEMAZE, *arguments) for _ in range(2))
    run = min(runs, key=lambda each: each.seconds)
    assert run.code in (0, 1), run.errors
    return f"{duration(run.seconds)}, {run.megabytes:,.0f} MB"


def on_input(command, make, size):
    words = [*command.split(), measure.scratch("scaling.in", text := make(size))]
    if make is sokoban:
        words += ["--legend", "sokoban"]
    if words[0] == "audit" and text.startswith(("<", "{")):
        words += ["--legend", measure.scratch("legend.toml", editor_maps.LEGEND)]
    if words[0] == "show":
        words += ["-o", measure.scratch("scaling.html", "")]
    if words[0] == "plan":
        words += ["--to", f"{side(size) - 1},{side(size) - 1}"]
    return figures(*words)


def main():
    table("whole command", "size", "at that size", "at ten times it")
    for command, make, size, noun in JOBS:
        runs = (on_input(command, make, each) for each in (size, 10 * size))
        row(f"`{command}`", f"{size:,} {noun}", *runs)
    for options, size, noun in GENERATED:
        runs = (figures("generate", "--seed", 1, *options.split(), n) for n in (size, 10 * size))
        row(f"`generate {options.split()[0]}`", f"{size:,} {noun}", *runs)
    runs = (
        figures("check", "zombies", *[measure.ROOT / SOLUTION] * count, "--cases", 0, "--csv")
        for count in (3, 30)
    )
    row("`check --cases 0`", "3 right programs", *runs)
