"""The fires and the walker share one queue, with the fires first."""

import sys
from collections import deque

input = sys.stdin.readline
R, C = map(int, input().split())
maze = [list(input().strip()) for _ in range(R)]
fires = []
for i in range(R):
    for j in range(C):
        if maze[i][j] == "J":
            walker = (i, j, "J", 1)
        elif maze[i][j] == "F":
            fires.append((i, j, "F", 1))


def bfs():
    q = deque([*fires, walker])
    while q:
        r, c, who, time = q.popleft()
        if who == "J" and (r in (0, R - 1) or c in (0, C - 1)):
            return time
        for nr, nc in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= nr < R and 0 <= nc < C and maze[nr][nc] == ".":
                maze[nr][nc] = who
                q.append((nr, nc, who, time + 1))
    return "IMPOSSIBLE"


print(bfs())
