// The textbook search: breadth first over the places of both marbles.
#include <cstdio>
#include <queue>
using namespace std;

struct State { int red, blue, tilts; };
const int WIDTH = 11, STEPS[] = {-WIDTH, WIDTH, -1, 1};
char grid[10 * WIDTH];
bool seen[10 * WIDTH][10 * WIDTH];

int roll(int cell, int step) {
    while (grid[cell] != 'O' && grid[cell + step] != '#') cell += step;
    return cell;
}

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++) scanf("%s", grid + r * WIDTH);
    State start{};
    for (int cell = 0; cell < n * WIDTH; cell++) {
        if (grid[cell] == 'R') start.red = cell;
        if (grid[cell] == 'B') start.blue = cell;
    }
    queue<State> q;
    q.push(start);
    seen[start.red][start.blue] = true;
    while (!q.empty() && q.front().tilts < 10) {
        State now = q.front();
        q.pop();
        for (int step : STEPS) {
            int red = roll(now.red, step), blue = roll(now.blue, step);
            if (grid[blue] == 'O') continue;
            if (grid[red] == 'O') {
                printf("%d\n", now.tilts + 1);
                return 0;
            }
            if (red == blue) {
                if ((now.blue - now.red) * step > 0) red -= step;
                else blue -= step;
            }
            if (seen[red][blue]) continue;
            seen[red][blue] = true;
            q.push({red, blue, now.tilts + 1});
        }
    }
    puts("-1");
}
