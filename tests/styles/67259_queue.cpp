// A plain queue takes a state again whenever it gets cheaper. A heading is only its axis.
#include <algorithm>
#include <queue>
#include <vector>
using namespace std;

struct Car { int y, x, axis, cost; };
const int INF = 1e9;
int dy[4] = {-1, 1, 0, 0};
int dx[4] = {0, 0, -1, 1};

int solution(vector<vector<int>> board) {
    int n = board.size(), answer = INF;
    vector<vector<vector<int>>> best(n, vector<vector<int>>(n, vector<int>(2, INF)));
    queue<Car> q;
    q.push({0, 0, 0, 0});
    q.push({0, 0, 1, 0});
    while (!q.empty()) {
        Car car = q.front();
        q.pop();
        if (car.y == n - 1 && car.x == n - 1) {
            answer = min(answer, car.cost);
            continue;
        }
        for (int i = 0; i < 4; i++) {
            int ny = car.y + dy[i], nx = car.x + dx[i], axis = i / 2;
            if (ny < 0 || nx < 0 || ny >= n || nx >= n || board[ny][nx] == 1) continue;
            int cost = car.cost + 100;
            if (axis != car.axis) cost += 500;
            if (cost < best[ny][nx][axis]) {
                best[ny][nx][axis] = cost;
                q.push({ny, nx, axis, cost});
            }
        }
    }
    return answer;
}
