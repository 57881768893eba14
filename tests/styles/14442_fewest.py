"""A cell is entered again only with fewer walls broken than before."""

import sys
from collections import deque

input = sys.stdin.readline


def bfs():
    fewest = [[k + 1] * m for _ in range(n)]
    fewest[0][0] = 0
    queue = deque([(0, 0, 0, 1)])
    while queue:
        r, c, walls, length = queue.popleft()
        if r == n - 1 and c == m - 1:
            return length
        for nr, nc in (r - 1, c), (r, c - 1), (r + 1, c), (r, c + 1):
            if 0 <= nr < n and 0 <= nc < m:
                broken = walls + board[nr][nc]
                if broken < fewest[nr][nc]:
                    fewest[nr][nc] = broken
                    queue.append((nr, nc, broken, length + 1))
    return -1


n, m, k = map(int, input().split())
board = [list(map(int, input().strip())) for _ in range(n)]
print(bfs())
