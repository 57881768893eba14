"""Zombies as the judge set it, and how to make a hall simpler."""

from collections.abc import Iterator
from functools import partial

from statemaze.core.judge_spec import JudgeSpec, Reduction, stretches, without
from statemaze.zombies import PUZZLE, cases
from statemaze.zombies.mistakes import MISTAKES
from statemaze.zombies.rules import Hall
from statemaze.zombies.text import write


def is_legal(hall: Hall) -> bool:
    cells = "".join(hall.rows)
    return (
        hall.size in cases.SIZES
        and len(hall.commands) in cases.COMMANDS
        and max(cells.count("Z"), cells.count("S")) <= 2 * hall.size
        and cells[0] == "O"
    )


def size(hall: Hall) -> tuple[int, ...]:
    return hall.size**2 - "".join(hall.rows).count("O"), hall.size, len(hall.commands)


def reductions(hall: Hall) -> Iterator[Reduction[Hall]]:
    zombies, switches = cases.marked(hall, "Z"), cases.marked(hall, "S")
    rebuilt = partial(cases.hall_of, hall.size, hall.commands)
    for gone in stretches(len(zombies)):
        yield partial(rebuilt, without(zombies, gone), switches)
    for gone in stretches(len(switches)):
        yield partial(rebuilt, zombies, without(switches, gone))
    for gone in stretches(len(hall.commands)):
        commands = "".join(without(hall.commands, gone))
        yield partial(Hall, hall.rows, commands)
        # Zombies that start further on their way still meet her where they did.
        later = [(min(row + len(gone), hall.size - 1), column) for row, column in zombies]
        yield partial(cases.hall_of, hall.size, commands, later, switches)
    for side in range(cases.SIZES[0], hall.size):
        yield partial(cases.hall_of, side, hall.commands, zombies, switches)
    for row in range(hall.size):
        yield partial(
            Hall, [line[:-1] for line in without(hall.rows, range(row, row + 1))], hall.commands
        )


SPEC: JudgeSpec[Hall] = JudgeSpec(
    puzzle=PUZZLE,
    write=write,
    is_legal=is_legal,
    seconds=1,
    megabytes=512,
    has_allowances=True,
    as_numbers=None,
    generate=cases.generate,
    sizes={
        "size": "cells a side",
        "commands": "commands",
        "zombies": "zombies",
        "switches": "switches",
    },
    aimed=cases.aimed,
    edge_cases=cases.edge_cases,
    extreme_cases=cases.extreme_cases,
    slow_cases=tuple,
    mistakes=MISTAKES,
    size=size,
    reductions=reductions,
)
