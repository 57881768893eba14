// Every series of tilts at right angles is tried, and the marble in front rolls first.
#include <iostream>
#include <string>
using namespace std;

struct Ball { int y, x; bool out; };
int N, M, best = 99;
string board[10];
int dy[] = {-1, 0, 1, 0};
int dx[] = {0, -1, 0, 1};

void roll(Ball& ball, const Ball& other, int d) {
    while (!ball.out) {
        int y = ball.y + dy[d], x = ball.x + dx[d];
        if (board[y][x] == '#') break;
        if (!other.out && y == other.y && x == other.x) break;
        ball = {y, x, board[y][x] == 'O'};
    }
}

void dfs(Ball red, Ball blue, int last, int count) {
    if (count > 10 || count >= best) return;
    for (int d = 0; d < 4; d++) {
        if (last != -1 && d % 2 == last % 2) continue;
        Ball r = red, b = blue;
        bool redFirst = (r.y - b.y) * dy[d] + (r.x - b.x) * dx[d] > 0;
        if (redFirst) {
            roll(r, b, d);
            roll(b, r, d);
        } else {
            roll(b, r, d);
            roll(r, b, d);
        }
        if (b.out) continue;
        if (r.out) {
            best = count;
            return;
        }
        dfs(r, b, d, count + 1);
    }
}

int main() {
    cin >> N >> M;
    Ball red = {}, blue = {};
    for (int i = 0; i < N; i++) {
        cin >> board[i];
        for (int j = 0; j < M; j++) {
            if (board[i][j] == 'R') red = {i, j, false};
            if (board[i][j] == 'B') blue = {i, j, false};
        }
    }
    dfs(red, blue, -1, 1);
    cout << (best == 99 ? -1 : best) << '\n';
}
