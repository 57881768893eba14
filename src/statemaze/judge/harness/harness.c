// Calls a C solution; see calls.py. It comes before the solution, out of reach of its macros.
#include <stdio.h>
#include <stdlib.h>

static struct statemaze_value {
    int statemaze_number, *statemaze_list, **statemaze_lists;
    size_t statemaze_rows, statemaze_columns;
} statemaze_values[sizeof "$depths"];

static int *statemaze_numbers(size_t count) {
    int *numbers = malloc(count * sizeof(int));
    for (size_t i = 0; i < count; i++) scanf("%d", numbers + i);
    return numbers;
}

static void statemaze_read(void) {
    struct statemaze_value *value = statemaze_values;
    for (const char *depth = "$depths"; *depth; depth++, value++) {
        scanf("%d", &value->statemaze_number);
        value->statemaze_rows = value->statemaze_number;
        if (*depth == '1') value->statemaze_list = statemaze_numbers(value->statemaze_rows);
        if (*depth != '2') continue;
        scanf("%zu", &value->statemaze_columns);
        value->statemaze_lists = malloc(value->statemaze_rows * sizeof(int *));
        for (size_t i = 0; i < value->statemaze_rows; i++)
            value->statemaze_lists[i] = statemaze_numbers(value->statemaze_columns);
    }
}

static void statemaze_print(long long answer) { printf("\nstatemaze answer: %lld\n", answer); }

#define main submitted_main
#include "solution.c"
#undef main
#undef int

int main(void) {
    statemaze_read();
    statemaze_print(solution($c_arguments));
    return 0;
}
