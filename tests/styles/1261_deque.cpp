// A 0-1 search, in which -1 marks a cell that has not been reached.
#include <cstdio>
#include <cstring>
#include <deque>
using namespace std;

int N, M;
int room[101][101], broken[101][101];
int dy[] = {0, -1, 0, 1};
int dx[] = {-1, 0, 1, 0};

int main() {
    scanf("%d %d", &M, &N);
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= M; j++) scanf("%1d", &room[i][j]);
    memset(broken, -1, sizeof(broken));
    deque<pair<int, int>> dq;
    dq.push_back({1, 1});
    broken[1][1] = 0;
    while (!dq.empty()) {
        int y = dq.front().first, x = dq.front().second;
        dq.pop_front();
        for (int i = 0; i < 4; i++) {
            int ny = y + dy[i], nx = x + dx[i];
            if (ny < 1 || nx < 1 || ny > N || nx > M) continue;
            if (broken[ny][nx] != -1) continue;
            broken[ny][nx] = broken[y][x] + room[ny][nx];
            if (room[ny][nx] == 0) dq.push_front({ny, nx});
            else dq.push_back({ny, nx});
        }
    }
    printf("%d\n", broken[N][M]);
}
