"""A distance table with a layer for before the wall and one for after it."""

from collections import deque

n, m = map(int, input().split())
graph = [list(map(int, input().strip())) for _ in range(n)]
dx = [0, 0, 1, -1]
dy = [1, -1, 0, 0]


def bfs():
    dist = [[[0] * m for _ in range(n)] for _ in range(2)]
    dist[0][0][0] = 1
    queue = deque([(0, 0, 0)])
    while queue:
        x, y, broken = queue.popleft()
        if x == n - 1 and y == m - 1:
            return dist[broken][x][y]
        for i in range(4):
            nx, ny = x + dx[i], y + dy[i]
            if 0 <= nx < n and 0 <= ny < m:
                if graph[nx][ny] == 0 and dist[broken][nx][ny] == 0:
                    dist[broken][nx][ny] = dist[broken][x][y] + 1
                    queue.append((nx, ny, broken))
                elif graph[nx][ny] == 1 and broken == 0 and dist[1][nx][ny] == 0:
                    dist[1][nx][ny] = dist[0][x][y] + 1
                    queue.append((nx, ny, 1))
    return -1


print(bfs())
