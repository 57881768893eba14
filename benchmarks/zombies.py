"""Zombies: ten million commands, against loops that do less."""

import random
from functools import partial

from benchmarks import measure
from benchmarks.measure import Timed, against, duration, row, table, timed
from statemaze import zombies

SIZE, COUNT = 2000, 10_000_000


def walk_within(commands, width):
    """Random commands that keep Ari in the first `width` columns."""
    rng = random.Random(1)
    chosen, column, heading = [], 0, 2
    for command in rng.choices("FFLR", k=commands):
        if command == "F" and heading == 1 and column == width - 1:
            command = "L"
        if command == "F":
            column = max(column + (0, 1, 0, -1)[heading], 0)
        heading = (heading + {"F": 0, "R": 1, "L": 3}[command]) % 4
        chosen.append(command)
    return "".join(chosen)


def empty_loop(commands):
    for _ in commands:
        pass
    return "Phew..."


def walking_loop(commands):
    """Moves Ari and does nothing else."""
    row, column, down, right = 0, 0, 1, 0
    for command in commands:
        if command == "L":
            down, right = -right, down
        elif command == "R":
            down, right = right, -down
        elif 0 <= row + down < SIZE and 0 <= column + right < SIZE:
            row, column = row + down, column + right
    return "Phew..."


def main():
    # She stays in the dark and out of the zombies' columns, so every command is checked in full.
    commands = walk_within(COUNT, 2)
    empty, walking = timed(partial(empty_loop, commands)), timed(partial(walking_loop, commands))
    table("zombies, N = 2,000", "statemaze", "empty Python loop", "Python loop that only walks")
    for line in "O" * (SIZE - 1) + "Z", "OO" + "Z" * (SIZE - 2):
        hall = zombies.Hall([line] * SIZE, commands)
        outcome, seconds = timed(partial(zombies.solve, hall))
        ours = Timed(outcome.answer, seconds)
        name = f"{line.count('Z') * SIZE:,} zombies, {COUNT:,} commands"
        row(name, duration(seconds), against(ours, empty), against(ours, walking))
    roaming = zombies.Hall(["O" * SIZE] * SIZE, walk_within(COUNT, SIZE))
    ours = timed(lambda: zombies.solve(roaming).answer)
    walking = timed(partial(walking_loop, roaming.commands))
    name = "no zombies, a walk all over the hall"
    row(name, duration(ours.seconds), against(ours, empty), against(ours, walking))

    table("zombies, N = 2,000", "statemaze", "step-by-step Python")
    hall = zombies.Hall(["O" * (SIZE - 1) + "Z"] * SIZE, commands[:5000])
    plain = measure.textbook("zombies")["faints"]
    ours = timed(lambda: zombies.solve(hall).caught is not None)
    theirs = timed(lambda: plain(hall.rows, hall.commands))
    row("2,000 zombies, 5,000 commands", duration(ours.seconds), against(ours, theirs))
