// One search fills the fire's times, and a second the walker's. In both, -1 is never.
#include <cstring>
#include <iostream>
#include <queue>
#include <string>
using namespace std;

string board[1000];
int fire[1000][1000], dist[1000][1000];
int dx[4] = {0, -1, 0, 1};
int dy[4] = {1, 0, -1, 0};

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    memset(fire, -1, sizeof(fire));
    memset(dist, -1, sizeof(dist));
    queue<pair<int, int>> fq, jq;
    for (int i = 0; i < n; i++) {
        cin >> board[i];
        for (int j = 0; j < m; j++) {
            if (board[i][j] == 'F') {
                fq.push({i, j});
                fire[i][j] = 0;
            }
            if (board[i][j] == 'J') {
                jq.push({i, j});
                dist[i][j] = 0;
            }
        }
    }
    while (!fq.empty()) {
        int x = fq.front().first, y = fq.front().second;
        fq.pop();
        for (int dir = 0; dir < 4; dir++) {
            int nx = x + dx[dir], ny = y + dy[dir];
            if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
            if (fire[nx][ny] >= 0 || board[nx][ny] == '#') continue;
            fire[nx][ny] = fire[x][y] + 1;
            fq.push({nx, ny});
        }
    }
    while (!jq.empty()) {
        int x = jq.front().first, y = jq.front().second;
        jq.pop();
        for (int dir = 0; dir < 4; dir++) {
            int nx = x + dx[dir], ny = y + dy[dir];
            if (nx < 0 || nx >= n || ny < 0 || ny >= m) {
                cout << dist[x][y] + 1 << '\n';
                return 0;
            }
            if (dist[nx][ny] >= 0 || board[nx][ny] == '#') continue;
            if (fire[nx][ny] != -1 && fire[nx][ny] <= dist[x][y] + 1) continue;
            dist[nx][ny] = dist[x][y] + 1;
            jq.push({nx, ny});
        }
    }
    cout << "IMPOSSIBLE\n";
}
