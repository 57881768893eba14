// The textbook search: Dijkstra over (cell, heading).
#include <array>
#include <cstring>
#include <functional>
#include <queue>
#include <vector>
using namespace std;

int solution(vector<vector<int>> board) {
    static const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};
    static int best[25][25][4];
    memset(best, 0x3f, sizeof best);
    int n = board.size();
    using Entry = array<int, 4>;  // cost, row, column, heading
    priority_queue<Entry, vector<Entry>, greater<Entry>> q;
    for (int heading : {1, 2}) {
        best[0][0][heading] = 0;
        q.push({0, 0, 0, heading});
    }
    while (!q.empty()) {
        auto [cost, r, c, heading] = q.top();
        q.pop();
        if (r == n - 1 && c == n - 1) return cost;
        if (cost > best[r][c][heading]) continue;
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d], total = cost + (d == heading ? 100 : 600);
            if (nr < 0 || nr >= n || nc < 0 || nc >= n || board[nr][nc]) continue;
            if (total >= best[nr][nc][d]) continue;
            best[nr][nc][d] = total;
            q.push({total, nr, nc, d});
        }
    }
    return -1;
}
