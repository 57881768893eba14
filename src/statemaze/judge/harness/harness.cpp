// Calls a C++ solution; see calls.py. It comes before the solution, out of reach of its macros.
#include <cstdio>
#include <vector>

static struct statemaze_value {
    int statemaze_number;
    std::vector<int> statemaze_list;
    std::vector<std::vector<int>> statemaze_lists;
} statemaze_values[sizeof "$depths"];

static void statemaze_read() {
    auto next = [] {
        int number = 0;
        return std::scanf("%d", &number) == 1 ? number : 0;
    };
    statemaze_value* value = statemaze_values;
    for (const char* depth = "$depths"; *depth; depth++, value++) {
        int first = value->statemaze_number = next();
        if (*depth == '1') value->statemaze_list.resize(first);
        if (*depth == '2') value->statemaze_lists.assign(first, std::vector<int>(next()));
        for (int& number : value->statemaze_list) number = next();
        for (auto& list : value->statemaze_lists)
            for (int& number : list) number = next();
    }
}

// Debug prints that are still buffered may follow this line; they are passed over.
static void statemaze_print(long long answer) { std::printf("\nstatemaze answer: %lld\n", answer); }

#define main submitted_main
#include "solution.cpp"
#undef main
#undef int

int main() {
    statemaze_read();
    statemaze_print(solution($cpp_arguments));
}
