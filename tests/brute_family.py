"""Plain brute forces for the twelve problems of the family, from input text to output text.

They share no code with the package, and are meant for small inputs only.
"""

import json
from itertools import count, product
from math import inf

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]  # clockwise from north
JUMPS = [(a, b) for a, b in product(range(-2, 3), repeat=2) if abs(a * b) == 2]


def cells_of(rows):
    return {(r, c): mark for r, row in enumerate(rows) for c, mark in enumerate(row)}


def cells_of_numbers(numbers, height, width):
    return dict(zip(product(range(height), range(width)), numbers, strict=True))


def marked(cells, marks):
    return {cell for cell, mark in cells.items() if mark in marks}


def moved(cell, step):
    return cell[0] + step[0], cell[1] + step[1]


def around(cell, steps=STEPS):
    return [moved(cell, step) for step in steps]


def least_costs(starts, moves):
    """Relaxes every move of every known state until nothing changes."""
    costs = dict.fromkeys(starts, 0)
    while True:
        before = dict(costs)
        for state in before:
            for after, price in moves(state):
                costs[after] = min(costs.get(after, inf), costs[state] + price)
        if costs == before:
            return costs


def first_time(start, moves, is_goal):
    """Grows the set of all the states within so many moves, until it holds a goal or stops."""
    states, time = {start}, 0
    while not any(map(is_goal, states)):
        grown = states | {after for state in states for after in moves(state)}
        if grown == states:
            return None
        states, time = grown, time + 1
    return time


def cells_through_walls(rows, allowed, has_nights):
    """Keeps, for each exact length of walk, the fewest walls that end it on each cell."""
    cells = cells_of(rows)
    walls = {(0, 0): 0}
    # A best walk repeats no cell, and waits at most once before each wall.
    for length in range(1, len(cells) + allowed + 1):
        if max(cells) in walls:
            return str(length)
        is_night = has_nights and length % 2 == 0
        after = dict(walls) if has_nights else {}
        for cell, used in walls.items():
            for near in around(cell):
                if near not in cells or (is_night and cells[near] == "1"):
                    continue
                total = used + int(cells[near])
                if total <= allowed:
                    after[near] = min(after.get(near, inf), total)
        walls = after
    return "-1"


def answer_2206(text):
    cells = cells_of(text.split()[2:])
    goal = max(cells)

    def moves_over(floor):
        return first_time((0, 0), lambda cell: floor & set(around(cell)), goal.__eq__)

    floor = marked(cells, "0")
    tries = [moves_over(floor | {wall}) for wall in [(0, 0), *marked(cells, "1")]]
    return str(min((moves + 1 for moves in tries if moves is not None), default=-1))


def answer_14442(text):
    _, _, allowed, *rows = text.split()
    return cells_through_walls(rows, int(allowed), has_nights=False)


def answer_16933(text):
    _, _, allowed, *rows = text.split()
    return cells_through_walls(rows, int(allowed), has_nights=True)


def answer_1600(text):
    allowed, width, height, *numbers = map(int, text.split())
    floor = marked(cells_of_numbers(numbers, height, width), [0])
    jumps = {(0, 0): 0}
    for moves in range(len(floor)):
        if (height - 1, width - 1) in jumps:
            return str(moves)
        after = {}
        for cell, used in jumps.items():
            for steps, total in (STEPS, used), (JUMPS, used + 1):
                for near in around(cell, steps):
                    if near in floor and total <= allowed:
                        after[near] = min(after.get(near, inf), total)
        jumps = after
    return "-1"


def answer_1261(text):
    cells = cells_of(text.split()[2:])

    def moves(cell):
        return [(near, int(cells[near])) for near in around(cell) if near in cells]

    return str(least_costs([(0, 0)], moves)[max(cells)])


def answer_1194(text):
    cells = cells_of(text.split()[2:])
    (start,) = marked(cells, "0")

    def moves(state):
        cell, keys = state
        for near in around(cell):
            mark = cells.get(near, "#")
            if mark != "#" and (not mark.isupper() or mark.lower() in keys):
                yield (near, keys | {mark} if mark.islower() else keys), 1

    costs = least_costs([(start, frozenset())], moves)
    return str(min((costs[state] for state in costs if cells[state[0]] == "1"), default=-1))


def minutes_to_safety(walkers, danger, floor, is_safe):
    """Plays each minute with every place where the walker could be."""
    for minute in range(1, len(floor) + 1):
        danger = danger | {near for cell in danger for near in around(cell) if near in floor}
        walkers = {near for cell in walkers for near in around(cell)}
        if any(map(is_safe, walkers)):
            return minute
        walkers = (walkers & floor) - danger
    return None


def answer_3055(text):
    cells = cells_of(text.split()[2:])
    start, water, floor = marked(cells, "S"), marked(cells, "*"), marked(cells, ".S")
    minutes = minutes_to_safety(start, water, floor, lambda cell: cells.get(cell) == "D")
    return str(minutes or "KAKTUS")


def answer_4179(text):
    cells = cells_of(text.split()[2:])
    start, fire, floor = marked(cells, "J"), marked(cells, "F"), marked(cells, ".J")
    minutes = minutes_to_safety(start, fire, floor, lambda cell: cell not in cells)
    return str(minutes or "IMPOSSIBLE")


def answer_13460(text):
    cells = cells_of(text.split()[2:])

    def tilted(marbles, step):
        """Nudges each marble a cell at a time. One that has dropped is None."""
        marbles = list(marbles)
        while True:
            before = list(marbles)
            for i, cell in enumerate(before):
                if cell is not None:
                    ahead = moved(cell, step)
                    if cells[ahead] != "#" and ahead not in marbles:
                        marbles[i] = None if cells[ahead] == "O" else ahead
            if marbles == before:
                return tuple(marbles)

    states = {(*marked(cells, "R"), *marked(cells, "B"))}
    for tilts in range(1, 11):
        states = {tilted(marbles, step) for marbles in states for step in STEPS}
        states = {(red, blue) for red, blue in states if blue is not None}
        if any(red is None for red, _ in states):
            return str(tilts)
    return "-1"


def answer_3190(text):
    words = iter(text.split())
    side = int(next(words))
    apples = {(int(next(words)), int(next(words))) for _ in range(int(next(words)))}
    turns = [(int(next(words)), next(words)) for _ in range(int(next(words)))]
    trail = [(1, 1)]
    for second in count(1):
        heading = 1 + sum(1 if way == "D" else -1 for time, way in turns if time < second)
        head = moved(trail[-1], STEPS[heading % 4])
        length = 1 + len(apples.intersection(trail))
        if min(head) < 1 or max(head) > side or head in trail[-length:]:
            break
        trail.append(head)
    return str(second)


def answer_14503(text):
    height, width, row, column, heading, *numbers = map(int, text.split())
    floor = marked(cells_of_numbers(numbers, height, width), [0])
    dirty = set(floor)
    cell, (down, right) = (row, column), STEPS[heading]
    while cell in floor:
        dirty.discard(cell)
        if dirty.intersection(around(cell)):
            down, right = -right, down
            if moved(cell, (down, right)) in dirty:
                cell = moved(cell, (down, right))
        else:
            cell = moved(cell, (-down, -right))
    return str(len(floor) - len(dirty))


def answer_67259(text):
    given = json.loads(text)
    cells = cells_of(given["board"] if isinstance(given, dict) else given)

    def moves(state):
        cell, heading = state
        yield (cell, (heading + 1) % 4), 500
        yield (cell, (heading - 1) % 4), 500
        ahead = moved(cell, STEPS[heading])
        if cells.get(ahead) == 0:
            yield (ahead, heading), 100

    costs = least_costs([((0, 0), heading) for heading in range(4)], moves)
    return str(min(costs[max(cells), heading] for heading in range(4)))


BRUTE = {
    "2206": answer_2206,
    "14442": answer_14442,
    "16933": answer_16933,
    "1600": answer_1600,
    "1261": answer_1261,
    "1194": answer_1194,
    "3055": answer_3055,
    "4179": answer_4179,
    "13460": answer_13460,
    "3190": answer_3190,
    "14503": answer_14503,
    "67259": answer_67259,
}
