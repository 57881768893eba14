// The whole distance table is filled, and the answer is the least over the goal's layers.
#include <cstdio>
#include <queue>
#include <tuple>
using namespace std;

int n, m, k;
int a[1000][1000];
int d[1000][1000][11];
int dx[] = {0, 1, 0, -1};
int dy[] = {1, 0, -1, 0};

int main() {
    scanf("%d %d %d", &n, &m, &k);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%1d", &a[i][j]);
    queue<tuple<int, int, int>> q;
    d[0][0][0] = 1;
    q.push(make_tuple(0, 0, 0));
    while (!q.empty()) {
        int x, y, z;
        tie(x, y, z) = q.front();
        q.pop();
        for (int i = 0; i < 4; i++) {
            int nx = x + dx[i], ny = y + dy[i];
            if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
            int nz = z + a[nx][ny];
            if (nz > k || d[nx][ny][nz] != 0) continue;
            d[nx][ny][nz] = d[x][y][z] + 1;
            q.push(make_tuple(nx, ny, nz));
        }
    }
    int ans = -1;
    for (int i = 0; i <= k; i++) {
        int here = d[n - 1][m - 1][i];
        if (here != 0 && (ans == -1 || here < ans)) ans = here;
    }
    printf("%d\n", ans);
}
