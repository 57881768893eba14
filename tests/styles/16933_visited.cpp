// The time of day is a fourth index of the visited table, and staying put is a fifth move.
#include <iostream>
#include <queue>
#include <string>
using namespace std;

struct Info { int x, y, broke, night, dist; };
int N, M, K;
string board[1000];
bool visited[1000][1000][11][2];
int dx[5] = {-1, 0, 1, 0, 0};
int dy[5] = {0, -1, 0, 1, 0};

int bfs() {
    queue<Info> q;
    q.push({0, 0, 0, 0, 1});
    visited[0][0][0][0] = true;
    while (!q.empty()) {
        Info now = q.front();
        q.pop();
        if (now.x == N - 1 && now.y == M - 1) return now.dist;
        for (int i = 0; i < 5; i++) {
            int nx = now.x + dx[i], ny = now.y + dy[i];
            int broke = now.broke, night = 1 - now.night;
            if (nx < 0 || ny < 0 || nx >= N || ny >= M) continue;
            if (i < 4 && board[nx][ny] == '1') {
                if (now.night || broke == K) continue;
                broke++;
            }
            if (visited[nx][ny][broke][night]) continue;
            visited[nx][ny][broke][night] = true;
            q.push({nx, ny, broke, night, now.dist + 1});
        }
    }
    return -1;
}

int main() {
    ios::sync_with_stdio(false);
    cin >> N >> M >> K;
    for (int i = 0; i < N; i++) cin >> board[i];
    cout << bfs() << '\n';
}
