"""Slow solvers written straight from the statements, and random instances to try them on.

They share nothing with the product but the instance types.
"""

from heapq import heappop, heappush
from itertools import product

from statemaze import laser, traps, zombies


def fewest_mirrors(board):
    """Relax every (cell, direction) until nothing changes."""
    rows = board.rows
    cells = {(r, c) for r, row in enumerate(rows) for c, char in enumerate(row) if char != "*"}
    source, target = sorted(cell for cell in cells if rows[cell[0]][cell[1]] == "C")
    ways = [(0, 1), (1, 0), (0, -1), (-1, 0)]
    best = {(source, way): 0 for way in ways}
    changed = set(best)
    while changed:
        batch, changed = changed, set()
        for (cell, way), onward in product(batch, ways):
            state = (cell[0] + onward[0], cell[1] + onward[1]), onward
            cost = best[cell, way] + (onward != way)
            if state[0] in cells and onward != (-way[0], -way[1]) and cost < best.get(state, 1e9):
                best[state] = cost
                changed.add(state)
    return min((best[target, way] for way in ways if (target, way) in best), default=None)


def least_time(maze):
    """Dijkstra's search in which a state carries every road, really turned round."""

    def enter(room, roads):
        if room not in maze.traps:
            return roads
        return tuple((b, a, t) if room in (a, b) else (a, b, t) for a, b, t in roads)

    queue = [(0, maze.start, enter(maze.start, tuple(map(tuple, maze.roads))))]
    seen = set()
    while queue:
        time, room, roads = heappop(queue)
        if room == maze.end:
            return time
        if (room, roads) not in seen:
            seen.add((room, roads))
            for a, b, t in roads:
                if a == room != b:
                    heappush(queue, (time + t, b, enter(b, roads)))
    return None


def hall_start(rows):
    marks = [(r, c) for r, row in enumerate(rows) for c, char in enumerate(row) if char == "Z"]
    return (0, 0), (1, 0), frozenset(), tuple((r, c, 1) for r, c in marks)


def hall_step(rows, state, command):
    """The next state, with every zombie really moved, and whether Ari faints."""
    (r, c), (dr, dc), lit, horde = state
    if command == "L":
        dr, dc = -dc, dr
    elif command == "R":
        dr, dc = dc, -dr
    elif r + dr in range(len(rows)) and c + dc in range(len(rows)):
        r, c = r + dr, c + dc
    if rows[r][c] == "S":
        lit |= set(product(range(r - 1, r + 2), range(c - 1, c + 2)))
    moved = tuple((a + d, b, d) if a + d in range(len(rows)) else (a, b, -d) for a, b, d in horde)
    faints = (r, c) not in lit and any((a, b) == (r, c) for a, b, _ in horde + moved)
    return ((r, c), (dr, dc), lit, moved), faints


def caught(hall):
    state = hall_start(hall.rows)
    for number, command in enumerate(hall.commands, 1):
        state, faints = hall_step(hall.rows, state, command)
        if faints:
            return number, state[0]
    return None


def random_board(rng, most=20):
    height, width = rng.randint(1, most), rng.randint(2, most)
    share = rng.choice([0, 0.1, 0.25, 0.4])
    cells = ["*" if rng.random() < share else "." for _ in range(height * width)]
    for index in rng.sample(range(len(cells)), 2):
        cells[index] = "C"
    return laser.Board([cells[start : start + width] for start in range(0, len(cells), width)])


def random_maze(rng, most=9):
    n = rng.randint(1, most)
    slowest = rng.choice([0, 1, 9, 3000])
    roads = [
        [rng.randint(1, n), rng.randint(1, n), rng.randint(0, slowest)]
        for _ in range(rng.randint(0, 3 * n))
    ]
    listed = rng.choices(range(1, n + 1), k=rng.randint(0, min(n, 8)))
    return traps.Maze(n, rng.randint(1, n), rng.randint(1, n), roads, listed)


def random_hall(rng, most=8):
    n = rng.randint(1, most)
    weights = [10, rng.choice([0, 1, 4]), rng.choice([0.2, 1, 4])]
    rows = [rng.choices("OSZ", weights, k=n) for _ in range(n)]
    return zombies.Hall(rows, "".join(rng.choices("FFFLR", k=rng.randint(1, 10 * most))))
