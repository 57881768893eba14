"""Level by level, with the most hammers left at each cell, and a wait before a wall at night."""

import sys


def solve():
    n, m, k = map(int, sys.stdin.readline().split())
    grid = [sys.stdin.readline().strip() for _ in range(n)]
    most = [[-1] * m for _ in range(n)]
    most[0][0] = k
    level = [(0, 0, k)]
    count = 1
    day = True
    while level:
        following = []
        for y, x, left in level:
            if y == n - 1 and x == m - 1:
                return count
            wait = False
            for ny, nx in (y, x + 1), (y + 1, x), (y, x - 1), (y - 1, x):
                if not (0 <= ny < n and 0 <= nx < m):
                    continue
                if grid[ny][nx] == "0":
                    if most[ny][nx] < left:
                        most[ny][nx] = left
                        following.append((ny, nx, left))
                elif most[ny][nx] < left - 1:
                    if day:
                        most[ny][nx] = left - 1
                        following.append((ny, nx, left - 1))
                    else:
                        wait = True
            if wait:
                following.append((y, x, left))
        level = following
        count += 1
        day = not day
    return -1


print(solve())
