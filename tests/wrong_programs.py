"""Deliberately wrong solutions, each a few edits away from a right one.

The right ones are in examples/solutions, and in other styles in tests/styles. They share no code
with the judge's own versions of the mistakes.
"""

from fnmatch import fnmatch
from pathlib import Path
from typing import NamedTuple

TESTS = Path(__file__).resolve().parent


class Wrong(NamedTuple):
    base: str  # a puzzle, and perhaps a style: "laser", "laser_heap" or "2206_table.py"
    name: str
    edits: dict[str, str]
    causes: str = ""  # the names of the causes that are true of it, or a few words of a hint

    @property
    def puzzle(self):
        return self.base.partition("_")[0]

    @property
    def suffix(self):
        return Path(self.base).suffix or ".py"

    def is_true(self, cause):
        return any(fnmatch(cause, pattern) for pattern in self.causes.split())

    def source(self):
        folder = TESTS / "styles" if "_" in self.base else TESTS.parent / "examples" / "solutions"
        text = (folder / self.base).with_suffix(self.suffix).read_text()
        for old, new in self.edits.items():
            assert old in text, old
            text = text.replace(old, new)
        return text

    def saved_in(self, folder):
        path = Path(folder, self.puzzle + self.suffix)
        path.write_text(self.source())
        return path


SECOND_CHECK = "        if caught():\n            return True\n    return False"
EXITS = "    for source, target, time in roads:"

# fmt: off
WRONG = [
    Wrong("laser", "one cost per cell", {
        "best = {(*source, heading): 0 for heading in range(4)}": "best = {source: 0}",
        "deque((0, *state) for state in best)": "deque((0, *source, h) for h in range(4))",
        "best[r, c, heading]": "best[r, c]", "(nr, nc, way), cost": "(nr, nc), cost",
        "best[nr, nc, way]": "best[nr, nc]",
    }, "cost-per-cell"),
    Wrong("laser", "queues ties again", {
        "cost < best.get((nr, nc, way), cost + 1)": "cost <= best.get((nr, nc, way), cost)",
    }, "ties"),
    Wrong("laser", "plain queue", {
        "queue.appendleft": "queue.append",
    }, "first-arrival"),
    Wrong("laser", "never starts north", {
        "heading in range(4)": "heading in range(1, 4)",
    }, "first-heading"),
    Wrong("laser", "index -1 wraps", {
        "0 <= nc < width": "-width <= nc < width",
    }, "border"),
    Wrong("laser", "infinity is 5,000", {
        "cost + 1):": "5000):",
    }, "small-bound"),
    Wrong("laser", "99 rows at most", {
        "0 <= nr < height": "0 <= nr < min(height, 99)",
    }, "small-bound"),
    Wrong("laser", "one C a row", {
        'in range(width) if rows[r][c] == "C"': 'in [rows[r].find("C")] if c >= 0',
    }, "one-c-a-row"),
    Wrong("traps", "one table of reversed roads", {
        "    best = {": "    table = 0\n    best = {",
        "        for other, time, needs":
            "        table ^= bit[room]\n        for other, time, needs",
        "bool(mask & bit[room]) != bool(mask & bit[other])":
            "bool(table & bit[room]) != bool(table & bit[other])",
    }, "shared-road-table"),
    Wrong("traps", "fewest roads", {
        "heappop(queue)": "queue.pop(0)", "heappush(queue, ": "queue.append(",
        "arrival < best.get(state, arrival + 1)": "state not in best",
    }, "first-arrival"),
    Wrong("traps", "last parallel road", {
        EXITS: "    for (source, target), time in {(a, b): t for a, b, t in roads}.items():",
    }, "last-parallel-road"),
    Wrong("traps", "queues ties again", {
        "arrival < best.get(state, arrival + 1)": "arrival <= best.get(state, arrival)",
    }, "ties"),
    Wrong("traps", "a trap fires once", {"mask ^ bit": "mask | bit"}, "visited-per-room"),
    Wrong("traps", "nine traps", {
        "enumerate(traps)": "enumerate(traps[:9])",
    }, "10 or more traps"),
    Wrong("traps", "a 64-bit mask by room", {
        "1 << index": "1 << room % 64",
    }, "or more rooms"),
    Wrong("traps", "infinity is 10^8", {
        "arrival + 1):": "10**8):",
    }, "small-bound"),
    Wrong("traps", "a room is visited 20 times at most", {
        "    best = {": "    visits = [0] * (n + 1)\n    best = {",
        "        for other, time, needs":
            "        visits[room] += 1\n        if visits[room] > 20:\n            continue\n"
            "        for other, time, needs",
    }, "state-forgets-traps"),
    Wrong("traps", "never returns to the start", {
        "== needs_reversing": "== needs_reversing and other != start",
    }, "never-back-to-the-start"),
    Wrong("zombies", "no check after the last step", {
        "        if command == \"L\":":
            "        if caught():\n            return True\n        if command == \"L\":",
        SECOND_CHECK: "    return False",
    }, "no-last-check"),
    Wrong("zombies", "zombies merge", {
        SECOND_CHECK: "        zombies = list({z[:2]: z for z in zombies}.values())\n"
            + SECOND_CHECK,
    }, "zombies-merge"),
    Wrong("zombies", "zombies erase each other", {
        SECOND_CHECK: "        cells = [z[:2] for z in zombies]\n"
            "        zombies = [z for z in zombies if cells.count(z[:2]) == 1]\n" + SECOND_CHECK,
    }, "zombies-merge"),
    Wrong("zombies", "light wipes a switch", {
        "rows[row][column] == \"S\"": "rows[row][column] == \"S\" and (row, column) not in lit",
    }, "light-wipes-switch"),
    Wrong("zombies", "four neighbours", {
        "for c in (-1, 0, 1))": "for c in (-1, 0, 1) if not (r and c))",
    }, "four-neighbours"),
    Wrong("zombies", "two switches at most", {
        "== \"S\"": "== \"S\" and len(lit) < 18",
    }, "later-switches"),
    Wrong("zombies", "49 commands", {
        "in commands:": "in commands[:49]:",
    }, "50 or more commands"),
    Wrong("zombies", "29 zombies", {
        "    lit = set()": "    del zombies[29:]\n    lit = set()",
    }, "30 or more zombies"),
    Wrong("zombies", "29 switches", {
        "== \"S\"": "== \"S\" and ''.join(rows)[: row * size + column].count('S') < 29",
    }, "30 or more switches"),
    Wrong("zombies", "14 columns", {
        "right < size": "right < min(size, 14)",
    }, "15 or more rows"),
    Wrong("zombies", "zombies turn only twice", {
        "    for command in commands:": "    for time, command in enumerate(commands):",
        "(r, c, -way)": "(r, c, -way if time < 2 * size + 5 else way)",
    }, "later-laps"),

    Wrong("laser_queue", "one cost per cell", {"y, x, move": "y, x"}, "cost-per-cell"),
    Wrong("laser_queue", "one cost per cell, other moves", {
        "y, x, move": "y, x", "in MOVES": "in MOVES[2:] + MOVES[1::-1]",
    }, "cost-per-cell"),
    Wrong("laser_queue", "ties by cell", {
        "y, x, move": "y, x", "> more": ">= more",
    }, "ties"),
    Wrong("laser_queue", "ties by state", {"> more": ">= more"}, "ties"),
    Wrong("laser_queue", "ties overflow an array", {
        "> more": ">= more",
        "        for move": "        assert len(queue) < 50_000\n        for move",
    }, "ties"),
    Wrong("laser_queue", "four ties a cell", {
        "y, x, move": "y, x", "> more:": ">= more and cost.get((key, more), 0) < 4:",
        "cost[key] = more": "cost[key], cost[key, more] = more, cost.get((key, more), 0) + 1",
    }, "cost-per-cell"),
    Wrong("laser_queue", "stops at the first arrival", {
        "answer = min(answer, turns)": "return turns",
    }, "first-arrival"),
    Wrong("laser_queue", "starts facing east", {"start, None": "start, MOVES[0]"}, "first-heading"),
    Wrong("laser_queue", "width for height", {"y >= h or x >= w": "y >= w or x >= h"},
          "width-and-height"),
    Wrong("laser_queue", "never row 0", {"y < 0": "y <= 0"}, "border"),
    Wrong("laser_queue", "a queue of 300", {
        "> more:": "> more and len(cost) < 300:",
    }, "small-bound"),
    Wrong("laser_queue", "debug print", {
        "    return answer": "    print(cost)\n    return answer",
    }, "last line"),
    Wrong("laser_queue", "local file", {"sys.stdin": "open('input.txt')"}, "local file"),
    Wrong("laser_heap", "closes a cell", {
        "if (cell, way) in": "if cell != start and cell in", "add((cell, way))": "add(cell)",
    }, "cost-per-cell"),
    Wrong("laser_heap", "closes a cell for the queue", {
        "add((cell, way))": "update([cell, (cell, way)])", "(near, to) not in": "near not in",
        "                heappush": "                closed.add(to == way and near)\n"
            "                heappush",
    }, "cost-per-cell"),
    Wrong("laser_heap", "never enters a popped cell", {
        "add((cell, way))": "update([cell, (cell, way)])", "(near, to) not in": "near not in",
        "(0, way, start)": "(0, -way, start)", "        if cell == goal": "        way = -way\n"
            "        if cell == goal", "(to != way), to, near": "(to != way), -to, near",
    }, "cost-per-cell"),
    Wrong("laser_heap", "closes a state when queued", {
        "if (cell, way) in closed": "if False",
        "                heappush": "                closed.add((near, to))\n"
            "                heappush",
    }, "cost-per-cell marked-when-queued"),
    Wrong("laser_heap", "stops when the end is queued", {
        "            if cells.get": "            if near == goal:\n"
            "                return turns + (to != way)\n            if cells.get",
    }, "stops-when-end-is-queued"),
    Wrong("laser_heap", "most mirrors first", {
        "heappop(queue)": "queue.sort() or queue.pop()",
    }, "search-order"),
    Wrong("laser_heap", "expands a closed state again", {
        "if (cell, way) in closed": "if False",
        "closed.add((cell, way))": "best[cell, way] = turns",
        "closed = set()": "best = {}",
        "(near, to) not in closed": "best.get((near, to), 10**9) >= turns + (to != way)",
    }, "ties"),
    Wrong("laser_rays", "stops at a visited cell", {
        "beams.get(near, 10**9) > beams[cell]": "near not in beams",
    }, "cost-per-cell"),
    Wrong("laser_rays", "queues ties again", {
        "if near not in beams": "if True",
    }, "ties"),
    Wrong("laser_rays", "counts beams", {"[goal] - 1": "[goal]"}, "one too high"),
    Wrong("laser_rays", "at least one mirror", {
        "beams[goal] - 1": "max(beams[goal] - 1, 1)",
    }, "no-mirror"),
    Wrong("laser_recursion", "as it is", {}, "revisits"),
    Wrong("laser_recursion", "one cost per cell", {
        "(cell, came)": "cell", "[cell, came]": "[cell]",
    }, "cost-per-cell"),
    Wrong("laser_recursion", "marks cells for good", {
        "cost.get((cell, came), 10**9) <= turns": "cell in cost", "[cell, came]": "[cell]",
    }, "depth-first"),
    Wrong("laser_recursion", "backtracks", {
        "cost.get((cell, came), 10**9) <= turns": "cell in cost",
        "        cost[cell, came] = turns\n": "",
        "        for move": "        cost[cell] = turns\n        for move",
        "move)))\n": "move)))\n        del cost[cell]\n",
    }, "every-route"),

    Wrong("traps_heap", "closes a state when queued", {
        "if (room, fired) in closed": "if False",
        "                heappush": "                closed.add((b, after))\n"
            "                heappush",
    }, "marked-when-queued"),
    Wrong("traps_heap", "stops when the end is queued", {
        "                heappush": "                if b == end:\n"
            "                    return time + cost\n                heappush",
    }, "stops-when-end-is-queued"),
    Wrong("traps_heap", "closes a room", {
        "(room, fired)": "room", "(b, after)": "b",
    }, "visited-per-room"),
    Wrong("traps_heap", "closes a room and its own trap", {
        "(room, fired)": "(room, room in fired)", "(b, after)": "(b, b in after)",
    }, "state-forgets-traps"),
    Wrong("traps_heap", "every branch has the same set", {
        "frozenset()": "set()", "(room, fired)": "(room, frozenset(fired))",
        "        if room == end": "        fired ^= {room} & set(traps)\n        if room == end",
        "fired ^ {b} if b in traps else fired": "fired", " and (b, after) not in closed": "",
    }, "shared-road-table"),
    Wrong("traps_heap", "either trap turns a road", {
        "(a in fired) != (b in fired)": "a in fired or b in fired",
    }, "road-between-two-traps"),
    Wrong("traps_heap", "ordered by room", {
        "(0, start, ": "(start, 0, ", "time, room, fired =": "room, time, fired =",
        "(time + cost, b, ": "(b, time + cost, ",
    }, "search-order"),
    Wrong("traps_heap", "expands a closed state again", {
        "if (room, fired) in closed": "if False",
    }, "ties"),
    Wrong("traps_heap", "closed states in a list", {
        "closed = set()": "closed = []", "closed.add": "closed.append",
    }, "list-of-states"),
    Wrong("traps_heap", "sorts the queue", {
        "heappop(queue)": "queue.sort(key=lambda entry: -entry[0]) or queue.pop()",
        "heappush(queue, ": "queue.append(",
    }, "queue-scan"),
    Wrong("traps_heap", "scans every road", {
        "in touching[room]": "in roads",
    }, "every-road"),
    Wrong("traps", "a heap of live times", {
        "    queue = [(0, start, bit[start])]": "    class Entry(tuple):\n"
            "        def __lt__(self, other):\n            return best[self] < best[other]\n"
            "    queue = [Entry((start, 0))]",
        "elapsed, room, mask = heappop(queue)":
            "room, mask = heappop(queue)\n        elapsed = best[room, mask]",
        "(arrival, *state)": "Entry(state)",
    }, "outdated-priority"),
    Wrong("traps", "a lowered state keeps its place", {
        "        if room == end": "        elapsed = best[room, mask]\n        if room == end",
        "best[state] = arrival": "is_new, best[state] = state not in best, arrival",
        "heappush(queue, (arrival": "is_new and heappush(queue, (arrival",
    }, "outdated-priority"),
    Wrong("traps", "a stale entry ends the search", {
        "            continue": "            break",
    }, "stops-at-stale-entry"),
    Wrong("traps_queue", "ends only with no trap fired", {
        "room == end": "(room, mask) == (end, 0)",
    }, "end-in-one-setting"),
    Wrong("traps_queue", "stops at the first arrival", {
        "answer = min(answer, time)": "return time",
    }, "first-arrival"),
    Wrong("traps_queue", "last parallel road", {
        "min(cost, quickest[a].get(b, cost))": "cost",
    }, "last-parallel-road"),
    Wrong("traps_queue", "first parallel road", {
        "min(cost, quickest[a].get(b, cost))": "quickest[a].get(b, cost)",
    }, "first-parallel-road"),
    Wrong("traps_queue", "only its own room's trap", {
        "(bit[room] | bit[other])": "bit[room]",
    }, "far-end-of-a-road"),
    Wrong("traps_queue", "queues ties again", {
        "cost < best": "cost <= best",
    }, "ties"),
    Wrong("traps_queue", "scans a matrix row", {
        "in near[room]": "in range(1, n + 1)",
    }, "matrix-row"),
    Wrong("traps_recursion", "roads are not turned back", {
        "        turn(room)  # back\n": "",
    }, "shared-road-table"),
    Wrong("traps_recursion", "marks states for good", {
        "best.get((room, fired), 10**10) <= time": "(room, fired) in best",
    }, "depth-first"),

    Wrong("zombies_grid", "one zombie a cell", {
        "moved[to][c].append(way)": "moved[to][c] = [way]",
    }, "zombies-merge"),
    Wrong("zombies_grid", "a leaving zombie clears its cell", {
        "                    moved[to][c].append": "                    moved[r][c] = []\n"
            "                    moved[to][c].append",
    }, "zombies-merge"),
    Wrong("zombies_grid", "light replaces a switch", {
        "light[r][c] += 1": "light[r][c], floor[r][c] = 1, 'L'",
    }, "light-wipes-switch"),
    Wrong("zombies_grid", "a third lighting replaces a switch", {
        '== "S":': '== "S" and light[y][x] < 3:',
    }, "light-wipes-switch"),
    Wrong("zombies_grid", "a zombie replaces a switch", {
        "moved[to][c].append(way)": "moved[to][c].append(way); floor[to][c] = 'Z'",
    }, "zombie-wipes-switch"),
    Wrong("zombies_grid", "light replaces a zombie", {
        "light[r][c] += 1": "light[r][c], crowd[r][c] = 1, []",
    }, "light-stops-zombie"),
    Wrong("zombies_grid", "light stops short", {
        "min(x + 2, n)": "min(x + 1, n)",
    }, "dark-neighbour"),
    Wrong("zombies_grid", "no check after her move", {
        "crowd[y][x] and not light[y][x]:  # after her": "False:  #",
    }, "no-check-after-ari"),
    Wrong("zombies_grid", "no check after theirs", {
        "crowd[y][x] and not light[y][x]:  # after theirs": "False:",
    }, "no-check-after-zombies"),
    Wrong("zombies_grid", "a bump ends the turn", {
        "        else:\n": "            else:\n                continue\n        else:\n",
    }, "zombies-rest-on-bumps"),
    Wrong("zombies_grid", "turns and steps", {
        "(r, -way)": "(r - way, -way)",
    }, "turn-timing"),
    Wrong("zombies_grid", "the page's left", {'== "R"': '== "L"'}, "left-is-right"),
    Wrong("zombies_grid", "no left turn from the north", {
        "else 3)": "else 3 * (heading != 2))",
    }, "ari-turns-wrongly"),
    Wrong("zombies_grid", "no bottom border", {
        "0 <= y + dy < n": "0 <= y + dy",
    }, "ari-at-the-border"),
    Wrong("zombies_grid", "light by column and row", {
        "light[r][c]": "light[c][r]",
    }, "row-and-column"),
    Wrong("zombies_grid", "one a too few", {"Aaaaaah!": "Aaaaah!"}, "spelling"),
]
# Mistakes that the judge has no cause for.
UNLISTED = [
    Wrong("traps", "a turned road takes 1", {"(source, time, True)": "(source, 1, True)"}),
    Wrong("zombies_grid", "N commands", {"in commands:": "in commands[:n]:"}),
    Wrong("zombies_grid", "skips a command", {"in commands:": "in commands[1:]:"}),
    Wrong("zombies_grid", "starts facing up", {"y = x = heading = 0": "y, x, heading = 0, 0, 2"}),
    Wrong("zombies_grid", "a zombie leaves a ghost", {
        "if crowd[y][x] and": "if (crowd[y][x] or rows[y][x] == 'Z') and",
    }),
]
# fmt: on
