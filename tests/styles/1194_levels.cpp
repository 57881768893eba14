// Level by level, with the keys as a mask of bits.
#include <cctype>
#include <iostream>
#include <queue>
using namespace std;

struct Pos { int x, y, key; };
int n, m;
char maze[51][51];
bool check[51][51][64];
int dx[] = {1, 0, -1, 0};
int dy[] = {0, -1, 0, 1};

int bfs(Pos start) {
    queue<Pos> q;
    q.push(start);
    check[start.x][start.y][0] = true;
    for (int moves = 1; !q.empty(); moves++) {
        for (int size = q.size(); size > 0; size--) {
            Pos p = q.front();
            q.pop();
            int key;
            for (int i = 0; i < 4; i++) {
                int x = p.x + dx[i], y = p.y + dy[i];
                if (x < 0 || y < 0 || x >= n || y >= m || maze[x][y] == '#') continue;
                char ch = maze[x][y];
                if (ch == '1') return moves;
                key = p.key;
                if (islower(ch)) key |= 1 << (ch - 'a');
                if (isupper(ch) && (key & (1 << (ch - 'A'))) == 0) continue;
                if (check[x][y][key]) continue;
                check[x][y][key] = true;
                q.push({x, y, key});
            }
        }
    }
    return -1;
}

int main() {
    cin >> n >> m;
    Pos start = {0, 0, 0};
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
            cin >> maze[i][j];
            if (maze[i][j] == '0') start = {i, j, 0};
        }
    cout << bfs(start) << "\n";
}
