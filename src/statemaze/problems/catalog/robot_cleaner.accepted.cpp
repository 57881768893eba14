// The textbook simulation: up to four left turns on each cell, and then a step back.
#include <cstdio>

enum { DIRTY, WALL, CLEAN };
const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};
int room[50][50];

int main() {
    int n, m, r, c, d, cleaned = 0;
    scanf("%d %d %d %d %d", &n, &m, &r, &c, &d);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%d", &room[i][j]);
    while (room[r][c] != WALL) {
        cleaned += room[r][c] == DIRTY;
        room[r][c] = CLEAN;
        int sign = -1;
        for (int turns = 0; turns < 4 && sign < 0; turns++) {
            d = (d + 3) % 4;
            if (room[r + DR[d]][c + DC[d]] == DIRTY) sign = 1;
        }
        r += sign * DR[d];
        c += sign * DC[d];
    }
    printf("%d\n", cleaned);
}
