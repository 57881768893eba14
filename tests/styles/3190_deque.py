"""The body is a deque, and the turns are a dictionary by second."""

from collections import deque

n = int(input())
apples = set()
for _ in range(int(input())):
    a, b = map(int, input().split())
    apples.add((a - 1, b - 1))
turns = {}
for _ in range(int(input())):
    when, way = input().split()
    turns[int(when)] = way

dx = [0, 1, 0, -1]
dy = [1, 0, -1, 0]
snake = deque([(0, 0)])
x = y = d = time = 0
while True:
    time += 1
    x, y = x + dx[d], y + dy[d]
    if not (0 <= x < n and 0 <= y < n) or (x, y) in snake:
        break
    snake.append((x, y))
    if (x, y) in apples:
        apples.remove((x, y))
    else:
        snake.popleft()
    if time in turns:
        d = (d + 1) % 4 if turns[time] == "D" else (d - 1) % 4
print(time)
