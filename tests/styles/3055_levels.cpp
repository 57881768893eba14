// There are two queues, and each minute the water's level goes before the walker's.
#include <iostream>
#include <queue>
using namespace std;

int R, C;
char forest[50][50];
bool visited[50][50];
queue<pair<int, int>> water, walker;
int dy[] = {-1, 0, 1, 0};
int dx[] = {0, 1, 0, -1};

void flood() {
    int wet = water.size();
    while (wet--) {
        int y = water.front().first, x = water.front().second;
        water.pop();
        for (int i = 0; i < 4; i++) {
            int ny = y + dy[i], nx = x + dx[i];
            if (ny < 0 || ny >= R || nx < 0 || nx >= C) continue;
            if (forest[ny][nx] != '.' && forest[ny][nx] != 'S') continue;
            forest[ny][nx] = '*';
            water.push({ny, nx});
        }
    }
}

bool walk() {
    int size = walker.size();
    while (size--) {
        int y = walker.front().first, x = walker.front().second;
        walker.pop();
        for (int i = 0; i < 4; i++) {
            int ny = y + dy[i], nx = x + dx[i];
            if (ny < 0 || ny >= R || nx < 0 || nx >= C) continue;
            if (forest[ny][nx] == 'D') return true;
            if (forest[ny][nx] != '.' || visited[ny][nx]) continue;
            visited[ny][nx] = true;
            walker.push({ny, nx});
        }
    }
    return false;
}

int main() {
    cin >> R >> C;
    for (int i = 0; i < R; i++)
        for (int j = 0; j < C; j++) {
            cin >> forest[i][j];
            if (forest[i][j] == '*') water.push({i, j});
            if (forest[i][j] == 'S') walker.push({i, j});
        }
    for (int minute = 1; !walker.empty(); minute++) {
        flood();
        if (walk()) {
            cout << minute << endl;
            return 0;
        }
    }
    cout << "KAKTUS" << endl;
}
