// The textbook search: 0-1 breadth first over the cells.
#include <cstdio>
#include <cstring>
#include <deque>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
char grid[100][101];
int dist[100][100];

int main() {
    int m, n;
    scanf("%d %d", &m, &n);
    for (int r = 0; r < n; r++) scanf("%s", grid[r]);
    memset(dist, 0x3f, sizeof dist);
    deque<pair<int, int>> q{{0, 0}};
    dist[0][0] = 0;
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop_front();
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
            int wall = grid[nr][nc] - '0';
            if (dist[r][c] + wall >= dist[nr][nc]) continue;
            dist[nr][nc] = dist[r][c] + wall;
            if (wall) q.push_back({nr, nc});
            else q.push_front({nr, nc});
        }
    }
    printf("%d\n", dist[n - 1][m - 1]);
}
