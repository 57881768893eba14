"""A visited table with a layer for each number of jumps, which are tried before the steps."""

from collections import deque

WALK = [(0, 1, 0), (1, 0, 0), (0, -1, 0), (-1, 0, 0)]
HORSE = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
BOTH = [(dy, dx, 1) for dy, dx in HORSE] + WALK

k = int(input())
w, h = map(int, input().split())
field = [list(map(int, input().split())) for _ in range(h)]


def bfs():
    visited = [[[False] * (k + 1) for _ in range(w)] for _ in range(h)]
    visited[0][0][0] = True
    q = deque([(0, 0, 0, 0)])
    while q:
        y, x, jumps, count = q.popleft()
        if y == h - 1 and x == w - 1:
            return count
        for dy, dx, cost in BOTH if jumps < k else WALK:
            ny, nx, nj = y + dy, x + dx, jumps + cost
            if 0 <= ny < h and 0 <= nx < w and field[ny][nx] == 0 and not visited[ny][nx][nj]:
                visited[ny][nx][nj] = True
                q.append((ny, nx, nj, count + 1))
    return -1


print(bfs())
