// The textbook search: breadth first over (cell, walls used).
#include <cstdio>
#include <queue>
using namespace std;

struct State { int r, c, used, cells; };
const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
char grid[1000][1001];
bool seen[1000][1000][11];

int main() {
    int n, m, k;
    scanf("%d %d %d", &n, &m, &k);
    for (int r = 0; r < n; r++) scanf("%s", grid[r]);
    queue<State> q;
    q.push({0, 0, 0, 1});
    seen[0][0][0] = true;
    while (!q.empty()) {
        auto [r, c, used, cells] = q.front();
        q.pop();
        if (r == n - 1 && c == m - 1) {
            printf("%d\n", cells);
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
            int total = used + (grid[nr][nc] == '1');
            if (total > k || seen[nr][nc][total]) continue;
            seen[nr][nc][total] = true;
            q.push({nr, nc, total, cells + 1});
        }
    }
    puts("-1");
}
