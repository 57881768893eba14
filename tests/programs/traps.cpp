#include <iostream>
#include <map>
#include <set>
#include <vector>
using namespace std;

int solution(int n, int start, int end, vector<vector<int>> roads, vector<int> traps) {
    cout << "rooms: " << n;
    vector<int> bit(n + 1), done((n + 1) << 10);
    for (size_t i = 0; i < traps.size(); i++) bit[traps[i]] = 1 << i;
    vector<vector<int>> touching(n + 1);
    for (size_t i = 0; i < roads.size(); i++)
        for (int side : {0, 1}) touching[roads[i][side]].push_back(i);
    set<pair<int, int>> queue{{0, start << 10}};
    while (true) {
        auto [time, state] = queue.extract(queue.begin()).value();
        int room = state >> 10, mask = state & 1023;
        if (room == end) return time;
        if (done[state]++) continue;
        for (int i : touching[room]) {
            int turned = !(mask & bit[roads[i][0]]) != !(mask & bit[roads[i][1]]);
            int to = roads[i][!turned];
            if (to != room) queue.insert({time + roads[i][2], to << 10 | (mask ^ bit[to])});
        }
    }
}

int main() { cout << solution(2, 1, 2, {{1, 2, 7}}, {}); }
