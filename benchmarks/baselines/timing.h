// Each baseline reads its input, then prints its answer and the seconds that the search took.
#include <chrono>
#include <cstdio>

template <class Search>
void print_timed(Search search) {
    auto begin = std::chrono::steady_clock::now();
    long long answer = search();
    std::chrono::duration<double> taken = std::chrono::steady_clock::now() - begin;
    std::printf("%lld %.9f\n", answer, taken.count());
}
