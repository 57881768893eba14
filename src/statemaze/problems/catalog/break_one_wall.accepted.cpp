// The textbook search: breadth first over (cell, wall used).
#include <cstdio>
#include <queue>
using namespace std;

struct State { int r, c, used; };
const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
char grid[1000][1001];
int dist[1000][1000][2];

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++) scanf("%s", grid[r]);
    queue<State> q;
    q.push({0, 0, 0});
    dist[0][0][0] = 1;
    while (!q.empty()) {
        auto [r, c, used] = q.front();
        q.pop();
        if (r == n - 1 && c == m - 1) {
            printf("%d\n", dist[r][c][used]);
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
            int total = used + (grid[nr][nc] == '1');
            if (total > 1 || dist[nr][nc][total]) continue;
            dist[nr][nc][total] = dist[r][c][used] + 1;
            q.push({nr, nc, total});
        }
    }
    puts("-1");
}
