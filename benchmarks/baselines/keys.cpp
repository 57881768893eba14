// A search written for this one kind of level: BFS over (cell, keys held), in flat arrays.
// Keys are a to l, and their doors A to L; @ is the start, and ! the goal, which needs every key.
#include <iostream>
#include <string>
#include <vector>

#include "timing.h"

int main() {
    int keys, width = 0;
    std::cin >> keys;
    std::string grid, row;
    while (std::cin >> row) grid += row, width = row.size();
    print_timed([&] {
        std::vector<char> seen(grid.size() << keys);
        std::vector<std::pair<int, int>> layer{{int(grid.find('@')), 0}}, next;
        for (int steps = 0; !layer.empty(); steps++, layer.swap(next), next.clear())
            for (auto [cell, held] : layer) {
                if (grid[cell] == '!' && held == (1 << keys) - 1) return steps;
                for (int to : {cell - width, cell + 1, cell + width, cell - 1}) {
                    char tile = grid[to];
                    if (tile == '#' || (tile >= 'A' && tile <= 'L' && !(held >> (tile - 'A') & 1))) continue;
                    int now = tile >= 'a' && tile <= 'l' ? held | 1 << (tile - 'a') : held;
                    char& known = seen[now * grid.size() + to];
                    if (!known) known = 1, next.push_back({to, now});
                }
            }
        return -1;
    });
}
