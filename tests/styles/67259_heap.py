"""Dijkstra's search with a set of finished states, and no heading at the start."""

from heapq import heappop, heappush

MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def solution(board):
    n = len(board)
    done = set()
    heap = [(0, 0, 0, -1)]
    while heap:
        cost, x, y, way = heappop(heap)
        if x == n - 1 and y == n - 1:
            return cost
        if (x, y, way) in done:
            continue
        done.add((x, y, way))
        for i, (dx, dy) in enumerate(MOVES):
            nx, ny = x + dx, y + dy
            if 0 <= nx < n and 0 <= ny < n and board[nx][ny] == 0 and (nx, ny, i) not in done:
                price = 100 if way in (-1, i) else 600
                heappush(heap, (cost + price, nx, ny, i))
    return -1
