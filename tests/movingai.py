"""Reads the Moving AI Lab's benchmark maps and scenarios."""

import numpy as np


def read_map(path):
    return np.array([[char in ".GS" for char in row] for row in path.read_text().splitlines()[4:]])


def read_scenarios(path):
    """(start, goal, length) for each. The file gives a column before its row."""
    for line in path.with_suffix(".map.scen").read_text().splitlines()[1:]:
        *_, x, y, to_x, to_y, length = line.split()
        yield (int(y), int(x)), (int(to_y), int(to_x)), float(length)
