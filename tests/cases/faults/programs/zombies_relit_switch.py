# Wrong: a switch that is lit a SECOND time by its neighbours stops being a switch.
n = int(input())
cmds = input()
g = [input() for _ in range(n)]
zs = [[r, c, 1] for r in range(n) for c in range(n) if g[r][c] == "Z"]
lit = {}
r = c = 0
dr, dc = 1, 0
for x in cmds:
    if x == "L":
        dr, dc = -dc, dr
    elif x == "R":
        dr, dc = dc, -dr
    elif 0 <= r + dr < n and 0 <= c + dc < n:
        r += dr
        c += dc
        if g[r][c] == "S" and lit.get((r, c), 0) < 2:
            for i in r - 1, r, r + 1:
                for j in c - 1, c, c + 1:
                    lit[i, j] = lit.get((i, j), 0) + 1
    for z in zs:
        met = z[:2] == [r, c]
        if 0 <= z[0] + z[2] < n:
            z[0] += z[2]
        else:
            z[2] *= -1
        if (met or z[:2] == [r, c]) and (r, c) not in lit:
            print("Aaaaaah!")
            raise SystemExit
print("Phew...")
