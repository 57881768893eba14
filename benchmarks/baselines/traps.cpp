// The textbook search: Dijkstra over (room, trap settings), in flat arrays, stopping at the end.
#include <climits>
#include <iostream>
#include <queue>
#include <vector>

#include "timing.h"

struct Road { int from, to, time; };
struct Exit { int room, time; bool reversed; };

int main() {
    int n, start, end, m, k;
    std::cin >> n >> start >> end >> m >> k;
    std::vector<Road> roads(m);
    for (auto& road : roads) std::cin >> road.from >> road.to >> road.time;
    std::vector<int> bit(n + 1);
    for (int i = 0, room; i < k && std::cin >> room; i++) bit[room] = 1 << i;
    print_timed([&] {
        std::vector<std::vector<Exit>> exits(n + 1);
        for (auto [from, to, time] : roads) {
            exits[from].push_back({to, time, false});
            exits[to].push_back({from, time, true});
        }
        std::vector<int> best((n + 1) << k, INT_MAX);
        using Entry = std::pair<int, int>;  // time, room << k | settings
        std::priority_queue<Entry, std::vector<Entry>, std::greater<Entry>> queue;
        best[start << k] = 0;
        queue.push({0, start << k});
        while (!queue.empty()) {
            auto [time, state] = queue.top();
            queue.pop();
            int room = state >> k, mask = state & ((1 << k) - 1);
            if (room == end) return time;
            if (time > best[state]) continue;
            for (auto exit : exits[room]) {
                if ((!(mask & bit[room]) != !(mask & bit[exit.room])) != exit.reversed) continue;
                int next = exit.room << k | (mask ^ bit[exit.room]);
                if (time + exit.time >= best[next]) continue;
                best[next] = time + exit.time;
                queue.push({best[next], next});
            }
        }
        return -1;
    });
}
