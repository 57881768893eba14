// A heap by moves, with a distance for each cell and number of jumps.
#include <cstring>
#include <iostream>
#include <queue>
using namespace std;

struct Monkey {
    int r, c, jumps, moves;
    bool operator<(const Monkey& o) const { return moves > o.moves; }
};
int K, W, H;
int board[200][200];
int dist[200][200][31];
int dr[12] = {1, -1, 0, 0, -1, -2, -2, -1, 1, 2, 2, 1};
int dc[12] = {0, 0, 1, -1, -2, -1, 1, 2, 2, 1, -1, -2};

int solve() {
    if (W == 1 && H == 1) return 0;
    memset(dist, 0x3f, sizeof(dist));
    priority_queue<Monkey> pq;
    pq.push({0, 0, 0, 0});
    dist[0][0][0] = 0;
    while (!pq.empty()) {
        Monkey m = pq.top();
        pq.pop();
        for (int i = 0; i < 12; i++) {
            int r = m.r + dr[i], c = m.c + dc[i];
            int jumps = i < 4 ? m.jumps : m.jumps + 1;
            if (jumps > K) break;
            if (r < 0 || r >= H || c < 0 || c >= W || board[r][c] == 1) continue;
            if (r == H - 1 && c == W - 1) return m.moves + 1;
            if (dist[r][c][jumps] <= m.moves + 1) continue;
            dist[r][c][jumps] = m.moves + 1;
            pq.push({r, c, jumps, m.moves + 1});
        }
    }
    return -1;
}

int main() {
    cin >> K >> W >> H;
    for (int i = 0; i < H; i++)
        for (int j = 0; j < W; j++) cin >> board[i][j];
    cout << solve() << endl;
}
