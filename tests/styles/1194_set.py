"""A set of visited states, with the keys as a sorted string."""

from collections import deque

n, m = map(int, input().split())
maze = [input().strip() for _ in range(n)]


def bfs(sr, sc):
    seen = {(sr, sc, "")}
    queue = deque([(sr, sc, "", 0)])
    while queue:
        r, c, keys, steps = queue.popleft()
        if maze[r][c] == "1":
            return steps
        for nr, nc in (r, c - 1), (r, c + 1), (r - 1, c), (r + 1, c):
            if not (0 <= nr < n and 0 <= nc < m) or maze[nr][nc] == "#":
                continue
            cell = maze[nr][nc]
            if cell in "ABCDEF" and cell.lower() not in keys:
                continue
            bag = keys
            if cell in "abcdef" and cell not in keys:
                bag = "".join(sorted(keys + cell))
            if (nr, nc, bag) not in seen:
                seen.add((nr, nc, bag))
                queue.append((nr, nc, bag, steps + 1))
    return -1


for i in range(n):
    if "0" in maze[i]:
        print(bfs(i, maze[i].index("0")))
