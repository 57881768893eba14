# Wrong: a cell is closed for every heading once a beam is queued straight into it.
from heapq import heappop, heappush

w, h = map(int, input().split())
g = [input() for _ in range(h)]
a, b = [(r, c) for r in range(h) for c in range(w) if g[r][c] == "C"]
steps = (1, 0), (0, 1), (-1, 0), (0, -1)
closed = set()
q = [(0, a, d) for d in range(4)]
while True:
    k, p, d = heappop(q)
    closed.add(p)
    if p == b:
        print(k)
        break
    for e, (dr, dc) in enumerate(steps):
        r, c = n = p[0] + dr, p[1] + dc
        if e != (d + 2) % 4 and 0 <= r < h and 0 <= c < w and g[r][c] != "*" and n not in closed:
            heappush(q, (k + (e != d), n, e))
            if e == d:
                closed.add(n)
