"""A table of the times at which the water arrives, and then the walker's search."""

from collections import deque

NEVER = 10**9
MOVES = [(0, -1), (1, 0), (0, 1), (-1, 0)]

R, C = map(int, input().split())
forest = [input().strip() for _ in range(R)]
springs = [(i, j) for i in range(R) for j in range(C) if forest[i][j] == "*"]
start = next((i, j) for i in range(R) for j in range(C) if forest[i][j] == "S")

water = [[NEVER] * C for _ in range(R)]
q = deque(springs)
for x, y in q:
    water[x][y] = 0
while q:
    x, y = q.popleft()
    for dx, dy in MOVES:
        nx, ny = x + dx, y + dy
        if 0 <= nx < R and 0 <= ny < C and forest[nx][ny] in ".S" and water[nx][ny] == NEVER:
            water[nx][ny] = water[x][y] + 1
            q.append((nx, ny))


def escape():
    dist = {start: 0}
    q = deque([start])
    while q:
        x, y = q.popleft()
        time = dist[x, y] + 1
        for dx, dy in MOVES:
            nx, ny = x + dx, y + dy
            if not (0 <= nx < R and 0 <= ny < C) or (nx, ny) in dist:
                continue
            if forest[nx][ny] == "D":
                return time
            if forest[nx][ny] == "." and time < water[nx][ny]:
                dist[nx, ny] = time
                q.append((nx, ny))
    return "KAKTUS"


print(escape())
