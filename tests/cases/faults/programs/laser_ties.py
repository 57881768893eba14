# The "<=" pitfall: right answers, exponential work.
from collections import deque

w, h = map(int, input().split())
g = [input() for _ in range(h)]
a, b = [(r, c) for r in range(h) for c in range(w) if g[r][c] == "C"]
best = {a: 0}
q = deque([(a, None, 0)])
while q:
    (r, c), d, k = q.popleft()
    for e in (0, 1), (1, 0), (0, -1), (-1, 0):
        p, m = (r + e[0], c + e[1]), k + (d not in (None, e))
        if 0 <= p[0] < h and 0 <= p[1] < w and g[p[0]][p[1]] != "*" and m <= best.get(p, m):
            best[p] = m
            q.append((p, e, m))
print(best[b])
