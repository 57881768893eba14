// The textbook search: breadth first over (cell, jumps used).
#include <cstdio>
#include <queue>
using namespace std;

struct State { int r, c, used, moves; };
const int DR[] = {-1, 1, 0, 0, -2, -2, -1, -1, 1, 1, 2, 2};
const int DC[] = {0, 0, -1, 1, -1, 1, -2, 2, -2, 2, -1, 1};
int grid[200][200];
bool seen[200][200][31];

int main() {
    int k, w, h;
    scanf("%d %d %d", &k, &w, &h);
    for (int r = 0; r < h; r++)
        for (int c = 0; c < w; c++) scanf("%d", &grid[r][c]);
    queue<State> q;
    q.push({0, 0, 0, 0});
    seen[0][0][0] = true;
    while (!q.empty()) {
        auto [r, c, used, moves] = q.front();
        q.pop();
        if (r == h - 1 && c == w - 1) {
            printf("%d\n", moves);
            return 0;
        }
        for (int d = 0; d < (used < k ? 12 : 4); d++) {
            int nr = r + DR[d], nc = c + DC[d], total = used + (d >= 4);
            if (nr < 0 || nr >= h || nc < 0 || nc >= w) continue;
            if (grid[nr][nc] || seen[nr][nc][total]) continue;
            seen[nr][nc][total] = true;
            q.push({nr, nc, total, moves + 1});
        }
    }
    puts("-1");
}
