"""Input past each limit, and hopeless searches, with the address space capped at 4 GB."""

import json
import random
import shlex
import zlib

from benchmarks import measure
from benchmarks.editor_maps import LEGEND, ldtk, objects, tile_layer, tiled, tiled_with_coins
from benchmarks.measure import duration, row, table
from statemaze.traps.cases import counter
from statemaze.traps.text import write as write_maze
from statemaze.zombies import cases
from statemaze.zombies.text import write

CAP = "ulimit -v 4000000"
CRUMBLING = "format = 1\ntiles.o.once = true\nmap = '''\nG\nv\nS\n" + "oooooooo\n" * 10 + "'''"


def far_chunks():
    chunks = [{"x": at, "y": at, "width": 1, "height": 1, "data": [0]} for at in (0, 10**9)]
    layers = [{"type": "tilelayer", "chunks": chunks}]
    size = {"width": 1, "tilewidth": 1, "tileheight": 1, "infinite": True}
    return json.dumps(size | {"layers": layers})


def far_levels():
    empty = {"identifier": "A", "pxWid": 1, "pxHei": 1, "layerInstances": []}
    levels = [empty | {"worldX": at, "worldY": at} for at in (0, 10**9)]
    return ldtk(levels)


def crossing_strips():
    strips = [("mud", at, 0, 1, 1100) for at in range(1100)]
    return tiled(1100, objects(*strips, *(("mud", 0, at, 1100, 1) for at in range(1100))))


def file(name, text):
    return shlex.quote(str(measure.scratch(name, text)))


def toggles():
    flags = list("abcdefghij")
    rows = ["Sabcdefghij".ljust(1000, "."), *["." * 1000] * 997, "#", "G"]
    tiles = [f"tiles.{flag}.toggles = ['{flag}']" for flag in flags]
    tiles.append("patrols = [{ cells = [[9, 9]] }]")
    return "\n".join(
        ["format = 1", f"rules.goal_needs = {flags}", *tiles, "map = '''", *rows, "'''"]
    )


def bomb():
    packer = zlib.compressobj(1)
    packed = b"".join(packer.compress(bytes(10**7)) for _ in range(500)) + packer.flush()
    return tiled(3, tile_layer(packed))


def endless(head, line):
    return f"{{ printf {shlex.quote(head)}; yes {shlex.quote(line)}; }}"


def saved(text):
    return f"cat {file('refused.in', text)}"


def too_large():
    """What it is, the command, and a shell command that prints the input."""
    yield "a billion rows", "solve laser", saved("9 1000000000\nC")
    yield "endless rows", "solve laser", endless("20000 20000\\n", "." * 20_000)
    yield "an endless line", "solve laser", "yes . | tr -d '\\n'"
    yield "endless blank lines", "solve laser", "yes ''"
    yield "endless roads", "solve traps", endless("2 1 2 [", "[1, 2, 3],")
    yield "a million nested lists", "solve traps", saved("[" * 10**6)
    yield "a billion rooms", "solve traps", saved("1000000000 1 2 [] []")
    yield "a hall of a billion rows", "solve zombies", saved("1000000000\nF")
    yield "endless commands", "solve zombies", "{ echo 1; yes F | tr -d '\\n'; }"
    yield "an endless map", "solve level", "yes S.G"
    yield "a map of 20 million rows", "solve level", saved("SG\n" + ".\n" * 20_000_000)
    yield "a key of a million parts", "solve level", saved(f"format = 1\n{'a.' * 10**6}a = 1")
    yield "a Tiled map of 10^18 cells", "audit -", saved(tiled(10**9, ""))
    yield "a layer that inflates to 5 GB", "audit -", saved(bomb())
    yield "two chunks a billion cells apart", "audit -", saved(far_chunks())
    audit = f"audit - --legend {file('legend.toml', LEGEND)}"
    yield "two LDtk levels as far apart", audit, saved(far_levels())
    empty = tile_layer(zlib.compress(bytes(4 * 2000**2)))
    yield "100 layers of 4 million cells", "legend -", saved(tiled(2000, 100 * empty))
    huge = [("mud", 0, 0, 2000, 2000)] * 100
    yield "100 objects of 4 million cells", audit, saved(tiled(2000, objects(*huge)))
    yield "a coin of 4 million cells", audit, saved(tiled(2000, objects(("coin", *huge[0][1:]))))
    yield "objects that cross in 1,210,000 ways", audit, saved(crossing_strips())
    many = "<object/>" * 3_000_000
    yield "3 million objects", "legend -", saved(tiled(1, f"<objectgroup>{many}</objectgroup>"))
    sokoban = "audit - --legend sokoban"
    yield "run lengths nested to 10^27 cells", sokoban, saved("@$." + "999(" * 9 + "#" + ")" * 9)
    yield "300,000 Sokoban levels", sokoban, saved("#@$.#\n\n" * 300_000)
    yield "an endless Sokoban file", sokoban, "yes '#@$.#'"
    yield "a source file of 10 MB", f"check laser {file('long.py', '#' * 10**7)}", "true"
    yield "an endless case", f"check laser {file('empty.py', '')} --tests -", "yes"


def too_hard():
    yield "100 traps that count in binary", "solve traps", saved(write_maze(counter(100, 1, 1)))
    yield "80 crumbling cells", "solve level", saved(CRUMBLING)
    yield "the same", "audit -", saved(CRUMBLING)
    yield "a 1000 × 1000 room with ten toggles and a guard", "solve level", saved(toggles())
    legend = file("all.toml", LEGEND.replace("[tiles]", 'rules.goal_holds.coin = "all"\n[tiles]'))
    coins = saved(tiled_with_coins(950_000))
    yield "950,000 coins to collect, as Tiled objects", f"solve level --legend {legend}", coins
    crowded = write(cases.generate(random.Random(1), 100, 10, 8500, 1000))
    yield "a 100 × 100 hall full of zombies and switches", "plan --to 99,99", saved(crowded)
    hall = "600\nF\n" + ("O" * 597 + "ZZZ\n") * 600
    yield "a 600 × 600 hall behind zombies", "plan --to 0,599", saved(hall)


def main():
    table("input", "command", "exit code", "time", "peak memory")
    for jobs, code in (too_large(), 2), (too_hard(), 3):
        for name, command, source in jobs:
            script = f"{CAP}; {source} 2>/dev/null | {shlex.quote(measure.STATEMAZE)} {command}"
            run = measure.process("/bin/sh", "-c", script)
            assert run.code == code, (name, run)
            assert "ran out of memory" not in run.errors
            memory = f"{run.megabytes:,.0f} MB"
            row(name, f"`{command.split()[0]}`", code, duration(run.seconds), memory)
