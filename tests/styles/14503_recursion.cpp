// Each move is a call, and the clean cells have a table of their own.
#include <iostream>
using namespace std;

int N, M, answer;
int wall[50][50];
bool cleaned[50][50];
int dx[4] = {0, 1, 0, -1};
int dy[4] = {-1, 0, 1, 0};

void go(int y, int x, int dir) {
    if (!cleaned[y][x]) answer++;
    cleaned[y][x] = true;
    for (int i = 1; i <= 4; i++) {
        int nd = (dir + 4 - i) % 4;
        int ny = y + dy[nd], nx = x + dx[nd];
        if (!wall[ny][nx] && !cleaned[ny][nx]) {
            go(ny, nx, nd);
            return;
        }
    }
    int back = (dir + 2) % 4;
    int by = y + dy[back], bx = x + dx[back];
    if (!wall[by][bx]) go(by, bx, dir);
}

int main() {
    int r, c, d;
    cin >> N >> M >> r >> c >> d;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) cin >> wall[i][j];
    go(r, c, d);
    cout << answer << "\n";
}
