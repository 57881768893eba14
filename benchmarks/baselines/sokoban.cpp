// Breadth-first search of Boxoban levels, move by move, which never pushes onto a dead square.
// Written for 10 x 10 boards: a state is one word, in a flat hash table. Prints a line a level.
#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

using Word = uint64_t;
const int STEPS[] = {-10, 1, 10, -1};

struct Seen {
    int bits = 14;
    std::vector<Word> slots = std::vector<Word>(1 << bits), queue;

    bool place(Word state) {
        size_t slot = state * 0x9E3779B97F4A7C15 >> (64 - bits);
        for (; slots[slot]; slot = (slot + 1) & (slots.size() - 1))
            if (slots[slot] == state) return false;
        slots[slot] = state;
        return true;
    }
    void add(Word state) {
        if (place(state)) queue.push_back(state);
        if (2 * queue.size() < slots.size()) return;
        slots.assign(size_t(1) << ++bits, 0);
        for (Word each : queue) place(each);
    }
};

int fewest_moves(const std::string& board) {
    std::vector<int> live;  // the cells from which a crate can reach a target
    Word bit[100] = {}, crates = 0, targets = 0;
    auto add = [&](int cell) { bit[cell] = Word(128) << live.size(), live.push_back(cell); };
    for (int cell = 0; cell < 100; cell++)
        if (board[cell] == '.') add(cell), targets |= bit[cell];
    for (size_t i = 0; i < live.size(); i++)
        for (int step : STEPS)
            if (int from = live[i] + step; board[from] != '#' && board[from + step] != '#' && !bit[from])
                add(from);
    for (int cell = 0; cell < 100; cell++)
        if (board[cell] == '$') crates |= bit[cell];

    Seen seen;
    seen.add(crates | board.find('@'));
    for (size_t done = 0, layer = 1, moves = 0; done < seen.queue.size(); done++) {
        if (done == layer) moves++, layer = seen.queue.size();
        int player = seen.queue[done] & 127;
        Word now = seen.queue[done] - player;
        if (now == targets) return moves;
        for (int step : STEPS) {
            int to = player + step;
            if (board[to] == '#') continue;
            if (!(now & bit[to])) seen.add(now | to);
            else if (bit[to + step] & ~now) seen.add((now ^ bit[to] ^ bit[to + step]) | to);
        }
    }
    return -1;
}

int main() {
    std::string board;
    for (std::string row; std::getline(std::cin, row);) {
        if (row[0] == '#') board += row;
        if (board.size() == 100) std::cout << fewest_moves(board) << '\n', board.clear();
    }
}
