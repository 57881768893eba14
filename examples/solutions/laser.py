"""Baekjoon 6087: 0-1 breadth-first search over (cell, heading).

Going straight is free and a turn costs a mirror, so free moves join the front of the queue and
turns join the back. The heading is part of the state: two beams on one cell with the same number
of mirrors are not equally good if they point different ways.
"""

import sys
from collections import deque

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]  # clockwise from north


def fewest_mirrors(rows):
    height, width = len(rows), len(rows[0])
    source, target = [(r, c) for r in range(height) for c in range(width) if rows[r][c] == "C"]
    best = {(*source, heading): 0 for heading in range(4)}
    queue = deque((0, *state) for state in best)
    while queue:
        mirrors, r, c, heading = queue.popleft()
        if (r, c) == target:
            return mirrors
        if mirrors > best[r, c, heading]:
            continue
        for turn in (0, 1, 3):
            way = (heading + turn) % 4
            nr, nc = r + STEPS[way][0], c + STEPS[way][1]
            if not (0 <= nr < height and 0 <= nc < width) or rows[nr][nc] == "*":
                continue
            cost = mirrors + (turn != 0)
            if cost < best.get((nr, nc, way), cost + 1):  # strictly less: a tie is queued once
                best[nr, nc, way] = cost
                if turn:
                    queue.append((cost, nr, nc, way))
                else:
                    queue.appendleft((cost, nr, nc, way))
    return -1


if __name__ == "__main__":
    print(fewest_mirrors(sys.stdin.read().split()[2:]))
