"""A program written against the manual of 0.2.0, for what 0.1.0 did not have. It prints JSON.

Never change it. Like the client before it, it observes only what was promised.
"""

import csv
import json
import os
import pickle
import random
import shutil
import tempfile
import tomllib
from pathlib import Path

import numpy as np
from client_0_1_0 import keys_of, pick, rows_of, run

import statemaze as sm
from statemaze import levels

FIXTURES = Path(__file__).resolve().parent.parent / "fixtures"
TILES = {
    "$": {"crate": True},
    "p": {"plate": "pressed"},
    "g": {"needs": ["pressed"]},
    "o": {"hole": True},
    "n": {"no_crate": True},
    "c": {"pickup": "coin"},
    "B": {"bump": True, "pickup": "coin"},
    "H": {"holds": {"coin": "all"}},
}
FILES = {
    "boxes.xsb": "; One\n#####\n#@$.#\n#####\n\n; Two\n######\n#@-$.#\n#-$-.#\n#----#\n######\n",
    "warned.toml": "format = 2\nmap = 'SGD'\ntiles.D.unlock = 'key'\n",
    "case.in": "2 2\nC.\n*C\n",
    "zero.py": "print(0)\n",
    "notes.docx": "",
}
# Of a command's JSON, the keys are compared, and the values of these.
STABLE = {"answer", "level", "file", "verdict", "lurd", "test", "outside_limits"}
AS_JSON = [
    "solve level boxes.xsb --level One",
    "audit boxes.xsb",
    "audit boxes.xsb --allow-soft-locks",
    "audit format2.tmx format2.toml absent.toml --legend format2-legend.toml",
    "check laser zero.py notes.docx --cases 0 --tests case.in",
]
# Only its exit code is.
OTHERS = [
    "audit warned.toml",
    "audit warned.toml --strict",
    "show level boxes.xsb",
    "show level boxes.xsb --level Two --legend sokoban -o two.html",
    "export zombies halls --format kattis",
    "legend boxes.xsb",
]


def observe_level(rng):
    rules = levels.Rules(**pick(rng, [{}, {"goal_holds": {"coin": 1}}, {"open_ended": True}]))
    marks = "S$" + "G" * (not rules.open_ended)
    level = levels.Level(rows_of(rng, 4, 5, "." * 16 + "#pgoncBH", marks), TILES, rules)
    audit = levels.audit(level)
    assert audit.knows("answer")
    assert audit.found is None
    assert not audit.solution or levels.verify(level, audit.solution)
    stuck = audit.stuck and [len(audit.stuck.actions), audit.stuck.fewest]
    return [audit.answer, audit.is_winnable, stuck, audit.unreached, audit.skippable]


def observe_route(rng):
    grid = np.array([list(map(int, row)) for row in rows_of(rng, 6, 7, "0111139")])
    grid[0, 0] = 1
    moves = pick(rng, [{}, {"diagonal": True, "cut_corners": True}, {"straight": (1, 3)}])
    limits = {"arriving": pick(rng, [None, "west"]), "max_cost": pick(rng, [None, 15])}
    goals = np.zeros(grid.shape, bool)
    goals[5, 4:] = True
    path = sm.route(grid, (0, 0), goals, 2, closest=True, **moves, **limits)
    router = pickle.loads(pickle.dumps(sm.Router(grid, 2, **moves)))
    router.update([(0, 1), (1, 1)], [0, 5])
    costs = [f"{cost:.9g}" for cost in router.costs((0, 0), **limits)[2]]
    assert "<svg" in sm.draw(grid, [path, router.route((0, 0), goals)]).svg()
    return [f"{path.cost:.9g}", path.reached, keys_of(path.as_dict()), costs]


def observe_files():
    boxes = levels.load_all("boxes.xsb")
    picked = levels.parse(FILES["boxes.xsb"], "sokoban", level="Two")
    assert picked == boxes["Two"] == levels.load("boxes.xsb", level="Two")
    return {name: levels.solve(level).answer for name, level in boxes.items()}


def observe_commands():
    def objects(code, text):
        rows = map(json.loads, text.splitlines())
        return code, [{key: row[key] if key in STABLE else True for key in row} for row in rows]

    seen = {line: objects(*run(line, "--json")) for line in AS_JSON}
    grades = csv.DictReader(run("check laser zero.py --cases 0 --csv")[1].splitlines())
    return seen | {
        "others": [[line, run(line)[0]] for line in OTHERS],
        "rows": run("solve level boxes.xsb"),
        "csv": [keys_of(row) | {"verdict": row["verdict"]} for row in grades],
        "draft": keys_of(tomllib.loads(run("legend format2.tmx")[1])["tiles"]),
        "kattis": keys_of(sorted(os.listdir("halls"))),
    }


def observe():
    shutil.copytree(FIXTURES, ".", dirs_exist_ok=True)
    for name, text in FILES.items():
        Path(name).write_bytes(text.encode())
    seen = {"files": observe_files(), "commands": observe_commands()}
    for name, function in ("level", observe_level), ("route", observe_route):
        seen[name] = [function(random.Random(seed)) for seed in range(60)]
    return seen


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        topics = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in observe().items())
        print("{\n" + ",\n".join(topics) + "\n}")
