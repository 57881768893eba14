"""Levels, against searches written for one kind of level, and zombies.plan."""

import random
import statistics
from collections import deque
from functools import partial

from benchmarks import measure
from benchmarks.measure import against, answer_of, duration, row, table, timed
from statemaze import levels, zombies
from statemaze.zombies import cases


def keys_and_doors(size, count, seed=1):
    """The rows, and the level file, of a walled map with 20% walls and four doors a key."""
    rng, inside, keys = random.Random(seed), range(1, size - 1), "abcdefghijkl"[:count]
    cells = {(r, c): "#" if rng.random() < 0.2 else "." for r in inside for c in inside}
    marks = "@!" + keys + 4 * keys.upper()
    cells.update(zip(rng.sample(sorted(cells), len(marks)), marks, strict=True))
    rows = ["".join(cells.get((r, c), "#") for c in range(size)) for r in range(size)]
    lines = ["format = 1", "map = '''", *rows, "'''", f"rules.goal_needs = {list(keys)}", "[tiles]"]
    lines += ["'@'.start = true", "'!'.goal = true"]
    lines += [f"{key}.sets = ['{key}']\n{key.upper()}.needs = ['{key}']" for key in keys]
    return rows, "\n".join(lines)


def python_bfs(rows, count):
    grid, width = "".join(rows), len(rows[0])
    queue = deque([(grid.index("@"), 0, 0)])
    seen = set()
    while queue:
        cell, held, steps = queue.popleft()
        if grid[cell] == "!" and held == (1 << count) - 1:
            return steps
        for to in cell - width, cell + 1, cell + width, cell - 1:
            tile = grid[to]
            if tile == "#" or ("A" <= tile <= "L" and not held >> (ord(tile) - 65) & 1):
                continue
            now = held | 1 << (ord(tile) - 97) if tile >= "a" else held
            if (to, now) not in seen:
                seen.add((to, now))
                queue.append((to, now, steps + 1))
    return -1


def main():
    table("level", "cost", "statemaze", "C++ BFS", "Python BFS")
    rows, text = keys_and_doors(70, 9)
    level = levels.parse(text)
    ours = timed(lambda: answer_of(levels.solve(level)), 100)
    baselines = (
        measure.cpp("keys", "9\n" + "\n".join(rows), 10),
        timed(partial(python_bfs, rows, 9)),
    )
    row(
        "70 × 70, nine keys",
        ours.answer,
        duration(ours.seconds),
        *(against(ours, b) for b in baselines),
    )

    table("plan, 15 × 15, 30 switches, 200 halls", "with no plan", "median", "slowest")
    for count in 30, 150:  # the judge allows 30
        halls = (cases.generate(random.Random(seed), 15, 10, count, 30) for seed in range(200))
        runs = [timed(partial(zombies.plan, hall, (14, 14)), 1) for hall in halls]
        times = [run.seconds for run in runs]
        hopeless = sum(run.answer is None for run in runs)
        row(f"{count} zombies", hopeless, duration(statistics.median(times)), duration(max(times)))
