"""A rule that levels cannot say: a vehicle must go 4 to 10 cells before it may turn or stop.

A state is a cell and the direction just travelled. A move is a turn and a whole straight run.
"""

from statemaze import search

COSTS = [
    "119911111111",
    "919919999991",
    "919919999991",
    "919919111191",
    "111111199191",
    "999919999191",
    "999919999191",
    "999911111111",
]
GOAL = len(COSTS) - 1, len(COSTS[0]) - 1


def successors(state):
    (row, column), (down, right) = state
    for turn in (right, down), (-right, -down):
        cost = 0
        for run in range(1, 11):
            r, c = row + run * turn[0], column + run * turn[1]
            if not (0 <= r <= GOAL[0] and 0 <= c <= GOAL[1]):
                break
            cost += int(COSTS[r][c])
            if run >= 4:
                yield ((r, c), turn), cost


def cells_to_go(state):
    (row, column), _ = state
    return GOAL[0] - row + GOAL[1] - column


if __name__ == "__main__":
    starts = [((0, 0), (0, 1)), ((0, 0), (1, 0))]
    found = search(starts, successors, lambda state: state[0] == GOAL, heuristic=cells_to_go)
    print(f"cost {found.cost}:", " -> ".join(str(cell) for cell, _ in found.path))
