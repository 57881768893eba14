"""Deliberately wrong solutions, each a few edits away from one in examples/solutions.

They share no code with the judge's own list of mistakes, and many have no
counterpart there.
"""

from pathlib import Path
from typing import NamedTuple

SOLUTIONS = Path(__file__).resolve().parent.parent / "examples" / "solutions"


class Wrong(NamedTuple):
    puzzle: str
    name: str
    edits: dict[str, str]
    verdicts: tuple[str, ...] = ("WA",)
    cause: str | None = None  # the listed mistake that it makes

    def source(self):
        text = (SOLUTIONS / f"{self.puzzle}.py").read_text()
        for old, new in self.edits.items():
            assert old in text, old
            text = text.replace(old, new)
        return text

    def saved_in(self, folder):
        path = Path(folder, f"{self.puzzle}.py")
        path.write_text(self.source())
        return path


SLOW = ("TLE", "MLE")
SECOND_CHECK = "        if caught():\n            return True\n    return False"
EXITS = "    for source, target, time in roads:"

# fmt: off
WRONG = [
    Wrong("laser", "one cost per cell", {
        "best = {(*source, heading): 0 for heading in range(4)}": "best = {source: 0}",
        "deque((0, *state) for state in best)": "deque((0, *source, h) for h in range(4))",
        "best[r, c, heading]": "best[r, c]", "(nr, nc, way), cost": "(nr, nc), cost",
        "best[nr, nc, way]": "best[nr, nc]",
    }, cause="cost-per-cell"),
    Wrong("laser", "queues ties again", {
        "cost < best.get((nr, nc, way), cost + 1)": "cost <= best.get((nr, nc, way), cost)",
    }, SLOW),
    Wrong("laser", "plain queue", {"queue.appendleft": "queue.append"}),
    Wrong("laser", "never starts north", {"heading in range(4)": "heading in range(1, 4)"}),
    Wrong("laser", "index -1 wraps", {"0 <= nc < width": "-width <= nc < width"}),
    Wrong("laser", "infinity is 5,000", {"cost + 1):": "5000):"}),
    Wrong("laser", "99 rows at most", {"0 <= nr < height": "0 <= nr < min(height, 99)"}),
    Wrong("laser", "one C a row", {
        'in range(width) if rows[r][c] == "C"': 'in [rows[r].find("C")] if c >= 0',
    }, ("RE",)),
    Wrong("traps", "one table of reversed roads", {
        "    best = {": "    table = 0\n    best = {",
        "        for other, time, needs":
            "        table ^= bit[room]\n        for other, time, needs",
        "bool(mask & bit[room]) != bool(mask & bit[other])":
            "bool(table & bit[room]) != bool(table & bit[other])",
    }, cause="shared-road-table"),
    Wrong("traps", "fewest roads", {
        "heappop(queue)": "queue.pop(0)", "heappush(queue, ": "queue.append(",
        "arrival < best.get(state, arrival + 1)": "state not in best",
    }, cause="fewest-roads"),
    Wrong("traps", "last parallel road", {
        EXITS: "    for (source, target), time in {(a, b): t for a, b, t in roads}.items():",
    }, cause="last-parallel-road"),
    Wrong("traps", "queues ties again", {
        "arrival < best.get(state, arrival + 1)": "arrival <= best.get(state, arrival)",
    }, SLOW),
    Wrong("traps", "a trap fires once", {"mask ^ bit": "mask | bit"}, cause="trap-fires-once"),
    Wrong("traps", "nine traps", {"enumerate(traps)": "enumerate(traps[:9])"}),
    Wrong("traps", "a 64-bit mask by room", {"1 << index": "1 << room % 64"}),
    Wrong("traps", "infinity is 10^8", {"arrival + 1):": "10**8):"}),
    Wrong("traps", "a room is visited 20 times at most", {
        "    best = {": "    visits = [0] * (n + 1)\n    best = {",
        "        for other, time, needs":
            "        visits[room] += 1\n        if visits[room] > 20:\n            continue\n"
            "        for other, time, needs",
    }),
    Wrong("traps", "never returns to the start", {
        "== needs_reversing": "== needs_reversing and other != start",
    }),
    Wrong("zombies", "no check after the last step", {
        "        if command == \"L\":":
            "        if caught():\n            return True\n        if command == \"L\":",
        SECOND_CHECK: "    return False",
    }, cause="no-last-check"),
    Wrong("zombies", "zombies merge", {
        SECOND_CHECK: "        zombies = list({z[:2]: z for z in zombies}.values())\n"
            + SECOND_CHECK,
    }, cause="zombies-merge"),
    Wrong("zombies", "zombies erase each other", {
        SECOND_CHECK: "        cells = [z[:2] for z in zombies]\n"
            "        zombies = [z for z in zombies if cells.count(z[:2]) == 1]\n" + SECOND_CHECK,
    }),
    Wrong("zombies", "light wipes a switch", {
        "rows[row][column] == \"S\"": "rows[row][column] == \"S\" and (row, column) not in lit",
    }, cause="light-wipes-switch"),
    Wrong("zombies", "four neighbours", {
        "for c in (-1, 0, 1))": "for c in (-1, 0, 1) if not (r and c))",
    }, cause="four-neighbours"),
    Wrong("zombies", "two switches at most", {"== \"S\"": "== \"S\" and len(lit) < 18"}),
    Wrong("zombies", "49 commands", {"in commands:": "in commands[:49]:"}),
    Wrong("zombies", "29 zombies", {"    lit = set()": "    del zombies[29:]\n    lit = set()"}),
    Wrong("zombies", "29 switches", {
        "== \"S\"": "== \"S\" and ''.join(rows)[: row * size + column].count('S') < 29",
    }),
    Wrong("zombies", "14 columns", {"right < size": "right < min(size, 14)"}),
    Wrong("zombies", "zombies turn only twice", {
        "    for command in commands:": "    for time, command in enumerate(commands):",
        "(r, c, -way)": "(r, c, -way if time < 2 * size + 5 else way)",
    }),
]
# fmt: on
