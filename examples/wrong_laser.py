"""A tempting laser solution with the usual mistake. Try: statemaze check laser THIS_FILE"""

import sys
from collections import deque

rows = sys.stdin.read().split()[2:]
height, width = len(rows), len(rows[0])
source, target = [(r, c) for r in range(height) for c in range(width) if rows[r][c] == "C"]
best = {source: 0}
queue = deque([(source, None, 0)])
while queue:
    (row, column), heading, mirrors = queue.popleft()
    for step in (0, 1), (1, 0), (0, -1), (-1, 0):
        r, c = cell = row + step[0], column + step[1]
        cost = mirrors + (heading not in (None, step))
        is_open = 0 <= r < height and 0 <= c < width and rows[r][c] != "*"
        if is_open and cost < best.get(cell, cost + 1):
            best[cell] = cost
            queue.append((cell, step, cost))
print(best[target])
