// The textbook search: breadth first over (cell, mask of keys).
#include <cstdio>
#include <queue>
using namespace std;

struct State { int r, c, keys, moves; };
const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
char grid[50][51];
bool seen[50][50][64];

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    queue<State> q;
    for (int r = 0; r < n; r++) {
        scanf("%s", grid[r]);
        for (int c = 0; c < m; c++)
            if (grid[r][c] == '0') {
                q.push({r, c, 0, 0});
                seen[r][c][0] = true;
            }
    }
    while (!q.empty()) {
        auto [r, c, keys, moves] = q.front();
        q.pop();
        if (grid[r][c] == '1') {
            printf("%d\n", moves);
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d], held = keys;
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
            char mark = grid[nr][nc];
            if (mark == '#') continue;
            if (mark >= 'A' && mark <= 'F' && !(keys >> (mark - 'A') & 1)) continue;
            if (mark >= 'a' && mark <= 'f') held |= 1 << (mark - 'a');
            if (seen[nr][nc][held]) continue;
            seen[nr][nc][held] = true;
            q.push({nr, nc, held, moves + 1});
        }
    }
    puts("-1");
}
