// The textbook simulation: the body is a queue, and is also marked on the board.
#include <cstdio>
#include <queue>
using namespace std;

enum { EMPTY, APPLE, BODY };
const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};
char board[102][102], turns[10200];

int main() {
    int n, k, l;
    scanf("%d %d", &n, &k);
    for (int r, c; k--;) {
        scanf("%d %d", &r, &c);
        board[r][c] = APPLE;
    }
    scanf("%d", &l);
    for (int x; l--;) {
        char way;
        scanf("%d %c", &x, &way);
        turns[x] = way == 'D' ? 1 : 3;
    }
    queue<pair<int, int>> body;
    body.push({1, 1});
    board[1][1] = BODY;
    for (int second = 1, r = 1, c = 1, d = 1;; second++) {
        r += DR[d];
        c += DC[d];
        if (r < 1 || r > n || c < 1 || c > n || board[r][c] == BODY) {
            printf("%d\n", second);
            return 0;
        }
        if (board[r][c] == EMPTY) {
            board[body.front().first][body.front().second] = EMPTY;
            body.pop();
        }
        board[r][c] = BODY;
        body.push({r, c});
        d = (d + turns[second]) % 4;
    }
}
