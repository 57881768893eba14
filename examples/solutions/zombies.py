"""Baekjoon 23031: the rules, step by step.

Zombies are a list and not marks on the grid, so two can share a cell. Light is a set of its own,
so lighting a cell cannot erase a switch. Ari is checked twice a command, the last one included.
"""

import sys


def faints(rows, commands):
    size = len(rows)
    zombies = [(r, c, 1) for r in range(size) for c in range(size) if rows[r][c] == "Z"]
    lit = set()
    row, column, down, right = 0, 0, 1, 0

    def caught():
        return (row, column) not in lit and any((r, c) == (row, column) for r, c, _ in zombies)

    for command in commands:
        if command == "L":
            down, right = -right, down
        elif command == "R":
            down, right = right, -down
        elif 0 <= row + down < size and 0 <= column + right < size:
            row, column = row + down, column + right
        if rows[row][column] == "S":
            lit.update((row + r, column + c) for r in (-1, 0, 1) for c in (-1, 0, 1))
        if caught():
            return True
        zombies = [
            (r + way, c, way) if 0 <= r + way < size else (r, c, -way) for r, c, way in zombies
        ]
        if caught():
            return True
    return False


if __name__ == "__main__":
    _, commands, *rows = sys.stdin.read().split()
    print("Aaaaaah!" if faints(rows, commands) else "Phew...")
