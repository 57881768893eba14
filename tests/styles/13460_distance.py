"""Each marble rolls alone. If they meet, the one that rolled farther steps back."""

from collections import deque

n, m = map(int, input().split())
board = [input().strip() for _ in range(n)]
for i in range(n):
    for j in range(m):
        if board[i][j] == "R":
            first_red = (i, j)
        if board[i][j] == "B":
            first_blue = (i, j)


def roll(x, y, dx, dy):
    rolled = 0
    while board[x + dx][y + dy] != "#" and board[x][y] != "O":
        x, y = x + dx, y + dy
        rolled += 1
    return x, y, rolled


def bfs():
    visited = {(first_red, first_blue)}
    q = deque([(first_red, first_blue, 1)])
    while q:
        red, blue, depth = q.popleft()
        if depth > 10:
            break
        for dx, dy in (0, 1), (0, -1), (1, 0), (-1, 0):
            rx, ry, red_rolled = roll(*red, dx, dy)
            bx, by, blue_rolled = roll(*blue, dx, dy)
            if board[bx][by] == "O":
                continue
            if board[rx][ry] == "O":
                return depth
            if (rx, ry) == (bx, by):
                if red_rolled > blue_rolled:
                    rx, ry = rx - dx, ry - dy
                else:
                    bx, by = bx - dx, by - dy
            state = ((rx, ry), (bx, by))
            if state not in visited:
                visited.add(state)
                q.append((*state, depth + 1))
    return -1


print(bfs())
