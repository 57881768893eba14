"""A heap by walls. Every way into a cell costs the same, so its first visit is its best."""

import heapq

m, n = map(int, input().split())
maze = [input().strip() for _ in range(n)]


def search():
    visited = [[False] * m for _ in range(n)]
    visited[0][0] = True
    heap = [(0, 0, 0)]
    while heap:
        walls, x, y = heapq.heappop(heap)
        if x == n - 1 and y == m - 1:
            return walls
        for dx, dy in (1, 0), (0, 1), (-1, 0), (0, -1):
            nx, ny = x + dx, y + dy
            if 0 <= nx < n and 0 <= ny < m and not visited[nx][ny]:
                visited[nx][ny] = True
                heapq.heappush(heap, (walls + int(maze[nx][ny]), nx, ny))
    return -1


print(search())
