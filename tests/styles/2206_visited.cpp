// A visited table, with the length carried in the queue and the goal tested on arrival.
#include <cstring>
#include <iostream>
#include <queue>
#include <string>
using namespace std;

struct Node { int y, x, drill, len; };
int N, M;
string maze[1000];
bool visited[1000][1000][2];
int dy[4] = {1, 0, -1, 0};
int dx[4] = {0, 1, 0, -1};

int bfs(int drills) {
    if (N == 1 && M == 1) return 1;
    memset(visited, 0, sizeof(visited));
    queue<Node> q;
    q.push({0, 0, drills, 1});
    visited[0][0][drills] = true;
    while (!q.empty()) {
        Node cur = q.front();
        q.pop();
        for (int i = 0; i < 4; i++) {
            int ny = cur.y + dy[i], nx = cur.x + dx[i];
            if (ny < 0 || nx < 0 || ny >= N || nx >= M) continue;
            if (ny == N - 1 && nx == M - 1) return cur.len + 1;
            int drill = cur.drill;
            if (maze[ny][nx] == '1') drill--;
            if (drill < 0 || visited[ny][nx][drill]) continue;
            visited[ny][nx][drill] = true;
            q.push({ny, nx, drill, cur.len + 1});
        }
    }
    return -1;
}

int main() {
    cin >> N >> M;
    for (int i = 0; i < N; i++) cin >> maze[i];
    int answer = bfs(1);
    cout << answer << '\n';
}
