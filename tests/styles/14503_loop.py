"""The rules as they are stated, with one turn in each round of the loop."""

n, m = map(int, input().split())
r, c, d = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(n)]
dr = [-1, 0, 1, 0]
dc = [0, 1, 0, -1]

count = 0
while True:
    if room[r][c] == 0:
        room[r][c] = 2
        count += 1
    if any(room[r + dr[i]][c + dc[i]] == 0 for i in range(4)):
        d = (d - 1) % 4
        if room[r + dr[d]][c + dc[d]] == 0:
            r, c = r + dr[d], c + dc[d]
    else:
        if room[r - dr[d]][c - dc[d]] == 1:
            break
        r, c = r - dr[d], c - dc[d]
print(count)
