"""Deliberately wrong or slow solutions to the twelve problems, in the styles of tests/styles.

They were model-written and model-labelled from the problems' rules, without sight of the judge.
"""

from tests.wrong_programs import Wrong

STACK = {"#include <queue>": "#include <stack>", "queue<": "stack<", "q.front()": "q.top()"}

EACH_WALL_PYTHON = """\
lengths = [bfs()]
for x in range(n):
    for y in range(m):
        if graph[x][y] == 1:
            graph[x][y] = 0
            lengths.append(bfs())
            graph[x][y] = 1
print(min((length for length in lengths if length != -1), default=-1))"""

EACH_WALL_CPP = """\
int answer = bfs(0);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) {
            if (maze[i][j] == '0') continue;
            maze[i][j] = '0';
            int len = bfs(0);
            if (len != -1 && (answer == -1 || len < answer)) answer = len;
            maze[i][j] = '1';
        }"""

EACH_SET_OF_WALLS = """\
walls = [(r, c) for r in range(n) for c in range(m) if board[r][c]]
lengths = []
for chosen in combinations(walls, min(k, len(walls))):
    for r, c in chosen:
        board[r][c] = 0
    lengths.append(bfs())
    for r, c in chosen:
        board[r][c] = 1
print(min((length for length in lengths if length != -1), default=-1))"""

SNAKE_TURN = """\
    if time in turns:
        d = (d + 1) % 4 if turns[time] == "D" else (d - 1) % 4
"""

# fmt: off
WRONG_FAMILY = [
    Wrong("2206_table.py", "one distance a cell", {
        "[[[0] * m for _ in range(n)] for _ in range(2)]": "[[0] * m for _ in range(n)]",
        "dist[0][": "dist[", "dist[1][": "dist[", "dist[broken][": "dist[",
    }, "forgets-*"),
    Wrong("2206_visited.cpp", "one mark a cell", {
        "[1000][1000][2]": "[1000][1000]", "[0][0][drills]": "[0][0]", "[nx][drill]": "[nx]",
    }, "forgets-*"),
    Wrong("2206_table.py", "pops the newest", {
        "queue.popleft()": "queue.pop()",
    }, "depth-first"),
    Wrong("2206_visited.cpp", "marks after the pop", {
        "            visited[ny][nx][drill] = true;\n": "",
        "q.pop();": "q.pop();\n        visited[cur.y][cur.x][cur.drill] = true;",
    }, "every-route"),
    Wrong("2206_visited.cpp", "the start is never the goal", {
        "    if (N == 1 && M == 1) return 1;\n": "",
    }, "one-cell"),
    Wrong("2206_table.py", "opens each wall in turn", {
        "                elif graph[nx][ny] == 1 and broken == 0 and dist[1][nx][ny] == 0:\n"
        "                    dist[1][nx][ny] = dist[0][x][y] + 1\n"
        "                    queue.append((nx, ny, 1))\n": "",
        "print(bfs())": EACH_WALL_PYTHON,
    }, "search-per-wall"),
    Wrong("2206_visited.cpp", "searches again for each wall", {
        "int answer = bfs(1);": EACH_WALL_CPP,
    }, "search-per-wall"),
    Wrong("2206_table.py", "unbroken routes go first", {
        "queue = deque([(0, 0, 0)])": "queues = [deque([(0, 0, 0)]), deque()]",
        "while queue:": "while any(queues):",
        "queue.popleft()": "(queues[0] or queues[1]).popleft()",
        "queue.append((nx, ny, broken))": "queues[broken].append((nx, ny, broken))",
        "queue.append((nx, ny, 1))": "queues[1].append((nx, ny, 1))",
    }, "ordered-by-*"),
    Wrong("2206_table.py", "accepts the goal only after a wall", {
        "y == m - 1:": "y == m - 1 and broken == 1:",
    }),
    Wrong("2206_visited.cpp", "lengths in a short", {
        "int y, x, drill, len;": "int y, x, drill; short len;",
        "drill, cur.len + 1}": "drill, short(cur.len + 1)}",
    }, "small-bound"),

    Wrong("14442_fewest.py", "enters a cell only once", {
        "broken < fewest[nr][nc]": "broken <= k and fewest[nr][nc] == k + 1",
    }, "forgets-*"),
    Wrong("14442_table.cpp", "a stack", STACK, "depth-first"),
    Wrong("14442_fewest.py", "notes the walls after the pop", {
        "                    fewest[nr][nc] = broken\n": "",
        "queue.popleft()": "queue.popleft()\n        fewest[r][c] = min(fewest[r][c], walls)",
    }, "every-route"),
    Wrong("14442_fewest.py", "tests only neighbours for the goal", {
        "        if r == n - 1 and c == m - 1:\n            return length\n": "",
        "                broken = walls":
            "                if nr == n - 1 and nc == m - 1:\n"
            "                    return length + 1\n"
            "                broken = walls",
    }, "one-cell"),
    Wrong("14442_fewest.py", "opens each set of walls in turn", {
        "import deque": "import deque\nfrom itertools import combinations",
        "[[k + 1] * m": "[[1] * m", "print(bfs())": EACH_SET_OF_WALLS,
    }, "search-per-wall"),
    Wrong("14442_table.cpp", "K layers", {
        "[1000][1000][11]": "[1000][1000][10]", "nz > k": "nz >= k", "i <= k": "i < k",
    }, "too-few-layers"),
    Wrong("14442_fewest.py", "a heap by walls", {
        "from collections import deque": "from heapq import heappop, heappush",
        "deque([(0, 0, 0, 1)])": "[(0, 1, 0, 0)]",
        "r, c, walls, length = queue.popleft()": "walls, length, r, c = heappop(queue)",
        "queue.append((nr, nc, broken, length + 1))":
            "heappush(queue, (broken, length + 1, nr, nc))",
    }, "ordered-by-*"),
    Wrong("14442_fewest.py", "counts moves", {
        "(0, 0, 0, 1)": "(0, 0, 0, 0)",
    }, "one too"),
    Wrong("14442_table.cpp", "an unreached layer is the least", {
        "here != 0 && (ans == -1 || here < ans)": "ans == -1 || here < ans",
    }),
    Wrong("14442_table.cpp", "must use every hammer", {
        "int i = 0; i <= k": "int i = k; i <= k",
    }),

    Wrong("16933_levels.py", "enters a cell only once", {
        "elif most[ny][nx] < left - 1:": "elif left > 0 and most[ny][nx] == -1:",
        "if most[ny][nx] < left:": "if most[ny][nx] == -1:",
    }, "forgets-*"),
    Wrong("16933_visited.cpp", "the mark forgets the time of day", {
        "[11][2]": "[11]", "[0][0][0][0]": "[0][0][0]", "[broke][night]": "[broke]",
    }, "forgets-*"),
    Wrong("16933_visited.cpp", "the mark forgets the walls", {
        "[11][2]": "[2]", "[0][0][0][0]": "[0][0][0]", "[broke][night]": "[night]",
    }, "forgets-*"),
    Wrong("16933_visited.cpp", "a stack", STACK, "depth-first"),
    Wrong("16933_visited.cpp", "marks after the pop", {
        "            visited[nx][ny][broke][night] = true;\n": "",
        "q.pop();": "q.pop();\n        visited[now.x][now.y][now.broke][now.night] = true;",
    }, "every-route"),
    Wrong("16933_levels.py", "tests only neighbours for the goal", {
        "            if y == n - 1 and x == m - 1:\n                return count\n": "",
        '                if grid[ny][nx] == "0":':
            "                if ny == n - 1 and nx == m - 1:\n"
            "                    return count + 1\n"
            '                if grid[ny][nx] == "0":',
    }, "one-cell"),
    Wrong("16933_visited.cpp", "K layers", {
        "[11][2]": "[10][2]", "broke == K": "broke + 1 == K",
    }, "too-few-layers"),
    Wrong("16933_levels.py", "counts moves", {
        "count = 1": "count = 0",
    }, "one too"),
    Wrong("16933_levels.py", "starts at night", {
        "day = True": "day = False",
    }, "starts-by-night"),
    Wrong("16933_visited.cpp", "cannot wait in a wall", {
        "i < 4 && board": "board",
    }, "no-wait-in-a-wall"),

    Wrong("1600_visited.py", "one mark a cell", {
        "[[False] * (k + 1) for _ in range(w)]": "[False] * w",
        "visited[0][0][0]": "visited[0][0]", "[nx][nj]": "[nx]",
    }, "forgets-*"),
    Wrong("1600_heap.cpp", "one distance a cell", {
        "[200][200][31]": "[200][200]", "dist[0][0][0]": "dist[0][0]", "[c][jumps]": "[c]",
    }, "forgets-*"),
    Wrong("1600_visited.py", "pops the newest", {
        "q.popleft()": "q.pop()",
    }, "depth-first"),
    Wrong("1600_visited.py", "marks after the pop", {
        "                visited[ny][nx][nj] = True\n": "",
        "q.popleft()": "q.popleft()\n        visited[y][x][jumps] = True",
    }, "every-route"),
    Wrong("1600_heap.cpp", "the start is never the goal", {
        "    if (W == 1 && H == 1) return 0;\n": "",
    }, "one-cell"),
    Wrong("1600_visited.py", "K layers", {
        "[False] * (k + 1)": "[False] * k",
    }, "too-few-layers"),
    Wrong("1600_heap.cpp", "a heap by jumps", {
        "return moves > o.moves;": "return jumps != o.jumps ? jumps > o.jumps : moves > o.moves;",
    }, "ordered-by-*"),
    Wrong("1600_heap.cpp", "reads the height first", {
        "K >> W >> H": "K >> H >> W",
    }, "rows-and-columns sizes-swapped"),
    Wrong("1600_visited.py", "one jump is typed twice", {
        "(-2, 1), (-1, 2)]": "(-2, 1), (1, 2)]",
    }, "missing-jump"),
    Wrong("1600_heap.cpp", "a jump may land on a wall", {
        "|| board[r][c] == 1)": "|| (i < 4 && board[r][c] == 1))",
    }, "lands-on-walls"),

    Wrong("1261_heap.py", "reads the height first", {
        "m, n = map": "n, m = map",
    }, "rows-and-columns sizes-swapped"),
    Wrong("1261_deque.cpp", "reads the height first", {
        "&M, &N": "&N, &M",
    }, "rows-and-columns sizes-swapped"),
    Wrong("1261_deque.cpp", "prints the mirrored corner", {
        "broken[N][M]": "broken[M][N]",
    }, "rows-and-columns sizes-swapped"),
    Wrong("1261_heap.py", "a stack", {
        "import heapq\n\n": "", "heapq.heappop(heap)": "heap.pop()",
        "heapq.heappush(heap, ": "heap.append(",
    }, "depth-first"),
    Wrong("1261_heap.py", "marks after the pop", {
        "                visited[nx][ny] = True\n": "",
        "heapq.heappop(heap)": "heapq.heappop(heap)\n        visited[x][y] = True",
        "walls, x, y =": "walls, steps, x, y =", "[(0, 0, 0)]": "[(0, 0, 0, 0)]",
        "]), nx, ny))": "]), steps + 1, nx, ny))",
    }, "every-route"),
    Wrong("1261_heap.py", "tests only neighbours for the goal", {
        "        if x == n - 1 and y == m - 1:\n            return walls\n": "",
        "nx, ny = x + dx, y + dy\n":
            "nx, ny = x + dx, y + dy\n"
            "            if nx == n - 1 and ny == m - 1:\n"
            "                return walls\n",
    }, "one-cell"),
    Wrong("1261_heap.py", "never goes back", {
        ", (-1, 0), (0, -1):": ":",
    }, "right-and-down"),
    Wrong("1261_deque.cpp", "starts from 1 and never takes it off", {
        "    memset(broken, -1, sizeof(broken));\n": "",
        "broken[1][1] = 0": "broken[1][1] = 1", "!= -1": "!= 0",
    }, "one too"),
    Wrong("1261_deque.cpp", "a plain queue", {
        "dq.push_front": "dq.push_back",
    }, "first-arrival"),
    Wrong("1261_heap.py", "index -1 wraps", {
        "0 <= ny < m": "-m <= ny < m",
    }, "wraps"),

    Wrong("1194_set.py", "one mark a cell", {
        '{(sr, sc, "")}': "{(sr, sc)}", "(nr, nc, bag) not": "(nr, nc) not",
        "add((nr, nc, bag))": "add((nr, nc))",
    }, "forgets-*"),
    Wrong("1194_levels.cpp", "one mark a cell", {
        "[51][51][64]": "[51][51]", "[start.y][0]": "[start.y]", "[y][key]": "[y]",
    }, "forgets-*"),
    Wrong("1194_set.py", "the mark knows only how many keys", {
        '{(sr, sc, "")}': "{(sr, sc, 0)}", "(nr, nc, bag) not": "(nr, nc, len(bag)) not",
        "add((nr, nc, bag))": "add((nr, nc, len(bag)))",
    }, "forgets-*"),
    Wrong("1194_set.py", "pops the newest", {
        "queue.popleft()": "queue.pop()",
    }, "depth-first"),
    Wrong("1194_set.py", "marks after the pop", {
        "                seen.add((nr, nc, bag))\n": "",
        "queue.popleft()": "queue.popleft()\n        seen.add((r, c, keys))",
    }, "every-route"),
    Wrong("1194_levels.cpp", "marks after the pop", {
        "                check[x][y][key] = true;\n": "",
        "q.pop();": "q.pop();\n            check[p.x][p.y][p.key] = true;",
    }, "every-route"),
    Wrong("1194_levels.cpp", "leaves out the last move", {
        "int moves = 1": "int moves = 0",
    }, "one too"),
    Wrong("1194_levels.cpp", "a key leaks to the next neighbour", {
        "                key = p.key;\n": "", "int key;": "int key = p.key;",
    }),
    Wrong("1194_set.py", "the start cannot be crossed again", {
        'maze[nr][nc] == "#"': 'maze[nr][nc] in "#0"',
    }, "start-is-closed"),

    Wrong("3055_times.py", "keeps the last spring", {
        "deque(springs)": "deque(springs[-1:])",
    }, "one-source several-sources"),
    Wrong("3055_levels.cpp", "keeps the first spring", {
        "== '*') water.push": "== '*' && water.empty()) water.push",
    }, "one-source several-sources"),
    Wrong("3055_times.py", "expects exactly one spring", {
        "deque(springs)": "deque([springs[0]])",
    }, "*-source several-sources"),
    Wrong("3055_levels.cpp", "stops when the water does", {
        "!walker.empty();": "!walker.empty() && !water.empty();",
    }, "no-source"),
    Wrong("3055_times.py", "never is -1", {
        "NEVER = 10**9": "NEVER = -1",
    }, "never-reached no-source"),
    Wrong("3055_times.py", "arrives with the water", {
        "time < water": "time <= water",
    }, "tie"),
    Wrong("3055_levels.cpp", "walks before the flood", {
        "        flood();\n": "",
        "return 0;\n        }\n": "return 0;\n        }\n        flood();\n",
    }, "tie"),
    Wrong("3055_levels.cpp", "leaves out the last minute", {
        "int minute = 1": "int minute = 0",
    }, "one too"),
    Wrong("3055_times.py", "water runs through the den", {
        'in ".S"': 'in ".SD"',
    }, "floods-the-den"),
    Wrong("3055_levels.cpp", "spreads one wet cell a minute", {
        "int wet = water.size();": "int wet = !water.empty();",
    }),

    Wrong("4179_times.cpp", "keeps the first fire", {
        "== 'F')": "== 'F' && fq.empty())",
    }, "one-source several-sources"),
    Wrong("4179_queue.py", "expects exactly one fire", {
        "fires = []\n": "", 'fires.append((i, j, "F", 1))': 'fire = (i, j, "F", 1)',
        "*fires": "fire",
    }, "*-source several-sources"),
    Wrong("4179_times.cpp", "compares -1 as a time", {
        "fire[nx][ny] != -1 && ": "",
    }, "never-reached no-source"),
    Wrong("4179_times.cpp", "arrives with the fire", {
        "fire[nx][ny] <= dist": "fire[nx][ny] < dist",
    }, "tie"),
    Wrong("4179_queue.py", "the walker goes first", {
        "[*fires, walker]": "[walker, *fires]",
    }, "tie"),
    Wrong("4179_queue.py", "tests only new cells for the border", {
        '        if who == "J" and (r in (0, R - 1) or c in (0, C - 1)):\n'
        "            return time\n": "",
        "                maze[nr][nc] = who\n":
            '                if who == "J" and (nr in (0, R - 1) or nc in (0, C - 1)):\n'
            "                    return time + 1\n"
            "                maze[nr][nc] = who\n",
    }, "border-start"),
    Wrong("4179_times.cpp", "leaves out the step off the grid", {
        "cout << dist[x][y] + 1": "cout << dist[x][y]",
    }, "one too"),
    Wrong("4179_times.cpp", "fire burns through walls", {
        "fire[nx][ny] >= 0 || board[nx][ny] == '#'": "fire[nx][ny] >= 0",
    }, "burns-walls"),
    Wrong("4179_queue.py", "leaves only by the bottom or the right", {
        "r in (0, R - 1) or c in (0, C - 1)": "r == R - 1 or c == C - 1",
    }, "closed-side"),

    Wrong("13460_order.cpp", "red always rolls first", {
        "(r.y - b.y) * dy[d] + (r.x - b.x) * dx[d] > 0": "true",
    }, "fixed-order same-steps-back"),
    Wrong("13460_distance.py", "blue always steps back", {
        "                if red_rolled > blue_rolled:\n"
        "                    rx, ry = rx - dx, ry - dy\n"
        "                else:\n    ": "",
    }, "fixed-order same-steps-back"),
    Wrong("13460_order.cpp", "a dropped marble stays in the way", {
        "!other.out && ": "",
    }, "dropped-red-blocks"),
    Wrong("13460_distance.py", "parts the marbles in the hole too", {
        'if board[bx][by] == "O":':
            'if (rx, ry) == (bx, by) and red_rolled < blue_rolled:\n'
            "                bx, by = bx - dx, by - dy\n"
            '            if board[bx][by] == "O":',
    }, "dropped-red-blocks"),
    Wrong("13460_distance.py", "marks only the red marble", {
        "{(first_red, first_blue)}": "{first_red}", "if state not": "if (rx, ry) not",
        "add(state)": "add((rx, ry))",
    }, "forgets-blue-marble"),
    Wrong("13460_distance.py", "allows eleven tilts", {
        "first_blue, 1)": "first_blue, 0)", "return depth": "return depth + 1",
    }, "ten-or-eleven"),
    Wrong("13460_order.cpp", "allows nine tilts", {
        "count > 10": "count >= 10",
    }, "ten-or-eleven"),
    Wrong("13460_distance.py", "leaves out the last tilt", {
        "return depth": "return depth - 1",
    }, "one too"),
    Wrong("13460_distance.py", "gives up when blue drops", {
        "continue": "break",
    }),
    Wrong("13460_order.cpp", "keeps the first series that works", {
        "count >= best": "best != 99", "best = count;": "if (best == 99) best = count;",
    }),

    Wrong("3190_deque.py", "the tail leaves first", {
        "    else:\n        snake.popleft()\n": "",
        "    if not (0 <= x":
            "    if (x, y) not in apples:\n        snake.popleft()\n    if not (0 <= x",
    }, "tail-first"),
    Wrong("3190_stamps.cpp", "the tail is already gone", {
        "<= length": "< length",
    }, "tail-first"),
    Wrong("3190_deque.py", "adds up the times", {
        "turns[int(when)]": "turns[max(turns, default=0) + int(when)]",
    }, "x-as-interval"),
    Wrong("3190_stamps.cpp", "counts from the last turn", {
        "t = 0;": "t = 0, last = 0;", "X[idx] == t": "X[idx] == t - last",
        "idx++;": "idx++;\n            last = t;",
    }, "x-as-interval"),
    Wrong("3190_deque.py", "turns as the second begins", {
        SNAKE_TURN: "", "    time += 1\n": "    time += 1\n" + SNAKE_TURN,
    }, "turn-before-move"),
    Wrong("3190_stamps.cpp", "ticks before the turn", {
        "        t++;\n": "", "while (true) {": "while (true) {\n        t++;",
    }, "turn-before-move"),
    Wrong("3190_deque.py", "prints the seconds survived", {
        "print(time)": "print(time - 1)",
    }, "one too"),
    Wrong("3190_stamps.cpp", "an apple is never used up", {
        "            apple[r][c] = false;\n": "",
    }, "apple-stays"),
    Wrong("3190_deque.py", "counts the apples from 0", {
        "(a - 1, b - 1)": "(a, b)",
    }, "apples-shifted"),

    Wrong("14503_loop.py", "turns only when it cannot go on", {
        "        d = (d - 1) % 4\n": "",
        "r, c = r + dr[d], c + dc[d]\n":
            "r, c = r + dr[d], c + dc[d]\n        else:\n            d = (d - 1) % 4\n",
    }, "look-before-turn"),
    Wrong("14503_recursion.cpp", "looks ahead first", {
        "int i = 1; i <= 4": "int i = 0; i < 4",
    }, "look-before-turn"),
    Wrong("14503_loop.py", "turns clockwise", {
        "(d - 1) % 4": "(d + 1) % 4",
    }, "turns-right"),
    Wrong("14503_recursion.cpp", "turns clockwise", {
        "dir + 4 - i": "dir + i",
    }, "turns-right"),
    Wrong("14503_loop.py", "a clean cell becomes a wall", {
        "room[r][c] = 2": "room[r][c] = 1",
    }, "clean-blocks-back"),
    Wrong("14503_recursion.cpp", "backs only into a dirty cell", {
        "!wall[by][bx]": "!wall[by][bx] && !cleaned[by][bx]",
    }, "clean-blocks-back"),
    Wrong("14503_loop.py", "counts the first cell twice", {
        "count = 0": "count = 1",
    }, "one too"),
    Wrong("14503_loop.py", "east and west are swapped at the start", {
        "dc = [0, 1, 0, -1]": "dc = [0, -1, 0, 1]", "(d - 1) % 4": "(d + 1) % 4",
    }, "east-is-west"),
    Wrong("14503_recursion.cpp", "carries on after the call", {
        "            return;\n": "",
    }),

    Wrong("67259_heap.py", "finishes a cell once", {
        "(x, y, way)": "(x, y)", "(nx, ny, i) not": "(nx, ny) not",
    }, "forgets-*"),
    Wrong("67259_queue.cpp", "one cost a cell, with ties let through", {
        "vector<vector<vector<int>>> best(n, vector<vector<int>>(n, vector<int>(2, INF)))":
            "vector<vector<int>> best(n, vector<int>(n, INF))",
        "cost < best": "cost <= best", "[nx][axis]": "[nx]",
    }, "forgets-*"),
    Wrong("67259_heap.py", "a stack", {
        "from heapq import heappop, heappush\n\n": "", "heappop(heap)": "heap.pop()",
        "heappush(heap, ": "heap.append(",
    }, "depth-first"),
    Wrong("67259_heap.py", "expands a finished state again", {
        "        if (x, y, way) in done:\n            continue\n": "",
    }, "every-route"),
    Wrong("67259_heap.py", "a corner costs 500 in all", {
        "else 600": "else 500",
    }, "turn-costs-500"),
    Wrong("67259_queue.cpp", "a corner costs 500 in all", {
        "cost += 500": "cost = car.cost + 500",
    }, "turn-costs-500"),
    Wrong("67259_heap.py", "never goes back", {
        ", (0, -1), (-1, 0)]": "]",
    }, "right-and-down"),
    Wrong("67259_queue.cpp", "never goes back", {
        "int i = 0; i < 4; i++": "int i = 1; i < 4; i += 2",
    }, "right-and-down"),
    Wrong("67259_heap.py", "starts facing east", {
        "(0, 0, 0, -1)": "(0, 0, 0, 0)",
    }, "first-heading"),
    Wrong("67259_queue.cpp", "stops at the first arrival", {
        "answer = min(answer, car.cost);\n            continue;": "return car.cost;",
    }, "first-arrival"),
]
# fmt: on
