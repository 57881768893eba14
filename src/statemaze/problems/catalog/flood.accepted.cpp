// The textbook search: breadth first, with the water ahead of the walker in one queue.
#include <cstdio>
#include <queue>
using namespace std;

struct State { int r, c, time; };
const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
char grid[50][51];

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    queue<State> q;
    State start{};
    for (int r = 0; r < n; r++) {
        scanf("%s", grid[r]);
        for (int c = 0; c < m; c++) {
            if (grid[r][c] == '*') q.push({r, c, 0});
            if (grid[r][c] == 'S') start = {r, c, 0};
        }
    }
    q.push(start);
    while (!q.empty()) {
        auto [r, c, time] = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
            if (grid[nr][nc] == 'D' && grid[r][c] == 'S') {
                printf("%d\n", time + 1);
                return 0;
            }
            if (grid[nr][nc] != '.') continue;
            grid[nr][nc] = grid[r][c];
            q.push({nr, nc, time + 1});
        }
    }
    puts("KAKTUS");
}
