"""A program written against the manual of 0.1.0. It prints what it observes, as JSON.

Never change it. It observes only what was promised: costs, verdicts, keys and exit codes. A path
is replayed, since any best one will do. Counts of states, generated cases and pictures may vary.
"""

import dataclasses
import io
import json
import math
import os
import pickle
import random
import subprocess
import sys
import tempfile
import warnings
from itertools import pairwise
from pathlib import Path

import brute_levels
import numpy as np

import statemaze as sm
from statemaze import laser, levels, traps, zombies

WAYS = {"north": (-1, 0), "east": (0, 1), "south": (1, 0), "west": (0, -1)}
TILES = {
    "k": {"pickup": "key"},
    "D": {"unlock": "key"},
    "$": {"toll": "key", "cost": 2},
    "t": {"toggles": ["lever"]},
    "s": {"sets": ["lamp"], "clears": ["lever"]},
    "g": {"needs": ["!lever"]},
    "=": {"one_way": "west", "reversed_by": ["lever"]},
    "i": {"slide": True},
    "c": {"slide": "south"},
    "o": {"once": True},
    "n": {"no_turn": True, "safe": ["lamp"]},
    "p": {"patrol": "east"},
    "w": {"patrol": "south", "edge": "wrap"},
    "T": {"teleport": "T"},
}
FILES = {
    "board.txt": "예제 입력 1\r\n4 3\r\nC.*.\r\n*...\r\n.**C\r\n",
    "blocked.txt": "3 1\nC*C\n",
    "bad.txt": "3 1\nC?C\n",
    "maze.json": "[4, 1, 4, [[1, 2, 1], [3, 2, 1], [2, 4, 1]], [2, 3]]",
    "hall.txt": "3\nFFL\nOOS\nOOO\nZOO\n",
    "sound.toml": "format = 1\nmap = 'SkDG'\n[tiles]\nk.pickup = 'key'\nD.unlock = 'key'\n",
    "locked.txt": "DkSDG\n",
    "legend.toml": "format = 1\n[tiles]\nk.pickup = 'key'\nD.unlock = 'key'\n"
    "spawn.start = true\nexit.goal = true\n",
    "map.tmx": '<map orientation="orthogonal" width="3" height="1" tilewidth="8" tileheight="8">'
    '<tileset firstgid="1" tilecount="3"><tile id="1" type="spawn"/><tile id="2" type="exit"/>'
    '</tileset><layer width="3" height="1"><data encoding="csv">2,1,3</data></layer></map>',
    "zero.py": "print(0)\n",
    "broken.py": "def (\n",
    "right.py": "import sys\nfrom statemaze import zombies\n"
    "print(zombies.solve(zombies.parse(sys.stdin.read())).answer)\n",
}
# A command's plain output is compared whole.
PLAIN = [
    "solve laser board.txt",
    "solve laser blocked.txt",
    "solve traps maze.json --max-states 1000",
    "solve zombies hall.txt",
    "solve level sound.toml",
    "solve level map.tmx --legend legend.toml",
    "solve laser bad.txt",
    "solve laser absent.txt",
    "solve level sound.toml --max-states 1",
    "solve chess",
]
# Of its JSON, the keys are, and the values of these.
STABLE = {"answer", "caught", "unreached", "skippable", "file", "verdict", "seed", "flaky"}
AS_JSON = [
    "solve laser board.txt",
    "solve laser blocked.txt",
    "solve traps maze.json",
    "solve zombies hall.txt",
    "solve level sound.toml",
    "audit sound.toml",
    "audit locked.txt --legend legend.toml",
    "audit locked.txt map.tmx absent.txt --legend legend.toml",
    "plan hall.txt --to 0,0 --max-states 100000",
    "check laser zero.py --seed 1 --save failures --time-limit 30 --memory-limit 999",
    "check laser broken.py --seed 1",
]
# Only its exit code is.
OTHERS = [
    "--version",
    "--help",
    "show laser board.txt",
    "show traps maze.json -o maze.svg --max-states 1000",
    "show level locked.txt --legend legend.toml --output level.html",
    "show zombies hall.txt -o hall.png",
    "audit sound.toml -o sound.svg",
    "audit locked.txt --legend legend.toml",
    "audit sound.toml --max-states 1",
    "plan hall.txt --to 9,9",
    "export laser cases",
    "export laser cases",
    "generate laser --rooms 3",
]
GENERATED = [
    "laser --width 7 --height 5 --walls 20",
    "traps --rooms 9 --roads 20 --traps 2",
    "zombies --size 6 --commands 12 --zombies 3 --switches 2",
]


def pick(rng, choices):
    return choices[int(rng.random() * len(choices))]  # random() is the same on every Python


def rows_of(rng, height, width, symbols, marks=""):
    cells = [pick(rng, symbols) for _ in range(height * width)]
    places = sorted(range(len(cells)), key=lambda _: rng.random())
    for mark, place in zip(marks, places, strict=False):
        cells[place] = mark
    return ["".join(cells[at : at + width]) for at in range(0, len(cells), width)]


def keys_of(mapping):
    return dict.fromkeys(mapping, True)


def solved(puzzle, instance):
    result = puzzle.solve(instance)
    assert puzzle.verify(instance, result)
    assert pickle.loads(pickle.dumps((instance, result))) == (instance, result)
    return result


def observe_laser(rng):
    board = laser.Board(rows_of(rng, 7, 9, "...*", "CC"))
    assert laser.parse("\n".join([f"{board.width} {board.height}", *board.rows])) == board
    beam = solved(laser, board)
    if beam:
        assert (beam.path[0], beam.path[-1]) == (board.source, board.target)
        assert [m.at for m in beam.mirrors if m.shape in "/\\"] == list(beam.path[1:-1])
    return beam and beam.answer


def observe_traps(rng):
    rooms = range(1, 9)
    roads = [[pick(rng, rooms), pick(rng, rooms), pick(rng, range(9))] for _ in range(14)]
    values = 8, 1, 8, roads, [pick(rng, rooms) for _ in range(4)]
    maze = traps.parse(io.BytesIO(json.dumps(values).encode()))
    assert maze == traps.Maze(*values)
    assert [[road.source, road.target, road.time] for road in maze.roads] == roads
    if walk := solved(traps, maze):
        assert sum(roads[index][2] for index in walk.roads) == walk.answer
        assert (walk.rooms[0], walk.rooms[-1]) == (maze.start, maze.end)
    return traps.solution(*values)


def observe_zombies(rng):
    hall = zombies.Hall(rows_of(rng, 6, 6, "OOOOSZZ"), rows_of(rng, 1, 12, "FFLR")[0])
    outcome = solved(zombies, hall)
    commands = zombies.plan(hall, (hall.size - 1, 3))
    if commands is not None:
        assert zombies.solve(zombies.Hall(hall.rows, commands)).caught is None
        row, column, down, right = 0, 0, 1, 0
        for command in commands:
            if command == "F":
                row, column = min(max(row + down, 0), 5), min(max(column + right, 0), 5)
            else:
                down, right = (-right, down) if command == "L" else (right, -down)
        assert (row, column) == (5, 3)
    caught = outcome.caught and [outcome.caught.command, outcome.caught.at]
    return [outcome.answer, caught, commands and len(commands)]


def observe_level(rng):
    rows = rows_of(rng, 3, 5, "." * 14 + "#kk>" + "".join(TILES)[:-1], pick(rng, ["SG", "SGTT"]))
    tiles = {name: levels.Tile(**keys) for name, keys in TILES.items()}
    rules = levels.Rules(
        step=pick(rng, [1, 2]),
        turn=pick(rng, [0, 3]),
        wait=pick(rng, [0, 1]),
        facing=pick(rng, [None, "west"]),
        flags=pick(rng, [[], ["lever"]]),
        items={"key": pick(rng, [0, 1])},
        goal_needs=pick(rng, [[], ["!lever"]]),
        swap_is_safe=pick(rng, [False, True]),
    )
    level = levels.Level(rows, tiles, rules, pick(rng, [[], [], [[(0, 0), (1, 0)]]]), "A name")
    assert level.tile(level.start).start
    assert (level.height, level.width, level.tiles["k"].pickup) == (3, 5, "key")
    assert dataclasses.replace(level, tiles=level.tiles | {"k": tiles["k"]}) == level
    solution, audit = solved(levels, level), levels.audit(level)
    assert audit.answer == (solution and solution.answer)
    assert audit.states > 0
    assert not solution or levels.verify(level, audit.solution)
    assert not solution or len(solution.cells) == len(solution.actions) + 1
    assert not audit.stuck or brute_levels.audit(level)["locks"](audit.stuck.actions)
    stuck = audit.stuck and len(audit.stuck.actions)
    return [audit.answer, stuck, audit.is_sound, audit.unreached, audit.skippable]


def observe_route(rng):
    grid = np.array([list(map(int, row)) for row in rows_of(rng, 6, 7, "0011139")])
    grid[0, 0] = 1
    turn_cost, diagonal = pick(rng, [0, 0.5, 5]), pick(rng, [False, True])
    facing, goals = pick(rng, [None, "east", "north"]), [(5, 6), (4, 2)]
    router = sm.Router(grid, turn_cost=turn_cost, diagonal=diagonal)
    path = sm.route(grid.tolist(), (0, 0), goals, turn_cost, diagonal, facing)
    assert (path is None) == (router.route((0, 0), goals, facing=facing) is None)
    if path:
        steps, cells = np.diff(path.cells, axis=0).tolist(), list(map(tuple, path.cells.tolist()))
        angles = [math.atan2(*way) for way in [WAYS.get(facing, steps[0]), *steps]]
        turned = sum(abs(math.remainder(b - a, math.tau)) for a, b in pairwise(angles))
        moved = sum(grid[to] * math.dist(at, to) for at, to in pairwise(cells))
        assert math.isclose(path.cost, moved + turn_cost * turned / (math.pi / 2))
        assert all(grid[cell] for cell in cells)
        assert (cells[0], cells[-1] in goals, len(path.corners)) == ((0, 0), True, path.turns + 2)
    costs = [f"{cost:.9g}" for cost in router.costs((0, 0), facing)[-1]]
    return [path and f"{path.cost:.9g}", costs, sm.fewest_turns(grid, (0, 0), goals)]


def observe_search(rng):
    nodes = range(7)
    graph = {n: [(pick(rng, nodes), pick(rng, range(5))) for _ in "ab"] for n in nodes}
    found = sm.search([6], graph.get, lambda node: node == 0, heuristic=lambda node: 0)
    if found:
        costs = (min(c for n, c in graph[a] if n == b) for a, b in pairwise(found.path))
        assert (sum(costs), found.path[0], found.path[-1]) == (found.cost, 6, 0)
    lock = sm.find_soft_lock([6], graph.get, lambda node: node == 0, max_states=100)
    return [found and found.cost, lock and lock.cost]


def failure_of(function, *arguments):
    try:
        function(*arguments)
    except sm.InputError as error:
        return [isinstance(error, ValueError), bool(error.cause), error.line, error.column]
    except sm.BudgetError as error:
        return ["unknown", error.states > 0]
    return "no error"


def observe_errors():
    with warnings.catch_warnings(record=True, action="always") as caught:
        levels.parse("SDG", legend="format = 1\ntiles.D.unlock = 'key'")
    return {
        "text": failure_of(laser.parse, FILES["bad.txt"]),
        "value": failure_of(traps.Maze, 2, 1, 3, []),
        "tile": failure_of(levels.parse, "S?G"),
        "grid": failure_of(sm.route, [[1, -1]], (0, 0), (0, 1)),
        "level budget": failure_of(levels.audit, levels.load("sound.toml"), 1),
        "search budget": failure_of(sm.search, [0], lambda n: [(n + 1, 1)], callable, None, 9),
        "warnings": [issubclass(each.category, UserWarning) for each in caught],
    }


def observe_files():
    level = levels.load("map.tmx", legend="legend.toml")
    turned = levels.Level(["S<G"], turned_tiles={(0, 1): levels.Tile(one_way="east")})
    unmarked = levels.Level([[".", "exit"]], level.tiles, levels.Rules(start=(0, 0)))
    encodings = "utf-8-sig", "utf-16", "utf-32", "cp949"
    boards = [laser.parse(FILES["board.txt"].encode(name)) for name in encodings]
    grid, board = [[1, 1], [0, 1]], boards[0]
    pictures = [
        sm.draw(board),
        sm.draw(board, laser.solve(board)),
        sm.draw(level, levels.audit(level)),
        sm.draw(grid, sm.route(grid, (0, 0), (1, 1))),
        sm.draw(grid, None, start=(0, 0)),
    ]
    for picture in pictures:
        assert isinstance(picture, sm.Picture)
        assert picture.text(60, color=False, ascii=True).isascii()
        assert str(picture) == picture.text()
        assert "<html" in picture.html()
        picture.save("picture.svg")
        assert Path("picture.svg").read_text(encoding="utf-8") == picture.svg()
    return {
        "levels": [levels.solve(each).answer for each in (level, turned, unmarked)],
        "boards": [laser.solve(each).answer for each in boards],
        "audit": keys_of(levels.audit(level).as_dict()),
        "solution": keys_of(levels.solve(level).as_dict()),
    }


def run(line, *more, stdin=""):
    command = [sys.executable, "-m", "statemaze", *line.split(), *more]
    done = subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8")
    return done.returncode, done.stdout


def observe_commands():
    def objects(code, text):
        rows = map(json.loads, text.splitlines())
        return code, [{key: row[key] if key in STABLE else True for key in row} for row in rows]

    seen = {
        "plain": {line: run(line) for line in PLAIN},
        "json": {line: objects(*run(line, "--json")) for line in AS_JSON},
        "others": [[line, run(line)[0]] for line in OTHERS],
        "generated": {
            line: run(f"solve {line.split()[0]}", stdin=run(f"generate {line} --seed 1")[1])[0]
            for line in GENERATED
        },
        "a command": objects(
            *run("check zombies --json --seed 1 --seconds 0.1 --", sys.executable, "right.py")
        ),
        "written": [Path(name).is_file() for name in ("maze.svg", "level.html", "sound.svg")],
    }
    for folder in "cases", "failures":
        given = min(Path(folder).glob("*.in"))
        assert run("solve laser", given)[1] == given.with_suffix(".out").read_text()
    return seen


def observe():
    for name, text in FILES.items():
        Path(name).write_bytes(text.encode())
    seen = {"errors": observe_errors(), "files": observe_files(), "commands": observe_commands()}
    for function in (
        *(observe_laser, observe_traps, observe_zombies),
        *(observe_level, observe_route, observe_search),
    ):
        name = function.__name__.removeprefix("observe_")
        seen[name] = [function(random.Random(seed)) for seed in range(60)]
    return seen


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        topics = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in observe().items())
        print("{\n" + ",\n".join(topics) + "\n}")
