// Each cell keeps the last second at which the head was on it, so the body needs no list.
#include <cstring>
#include <iostream>
using namespace std;

int N, K, L;
bool apple[102][102];
int stamp[102][102];
int X[101];
char C[101];

int main() {
    cin >> N >> K;
    for (int i = 0; i < K; i++) {
        int r, c;
        cin >> r >> c;
        apple[r][c] = true;
    }
    cin >> L;
    for (int i = 0; i < L; i++) cin >> X[i] >> C[i];
    memset(stamp, -1, sizeof(stamp));
    stamp[1][1] = 0;
    int r = 1, c = 1, dr = 0, dc = 1, length = 1, idx = 0, t = 0;
    while (true) {
        if (idx < L && X[idx] == t) {
            int old = dr;
            if (C[idx] == 'L') dr = -dc, dc = old;
            else dr = dc, dc = -old;
            idx++;
        }
        t++;
        r += dr;
        c += dc;
        if (r < 1 || c < 1 || r > N || c > N) break;
        if (stamp[r][c] != -1 && t - stamp[r][c] <= length) break;
        stamp[r][c] = t;
        if (apple[r][c]) {
            apple[r][c] = false;
            length++;
        }
    }
    cout << t << endl;
}
