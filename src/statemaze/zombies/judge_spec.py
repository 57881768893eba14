"""Zombies as the judge set it."""

from statemaze.core.judge_spec import JudgeSpec
from statemaze.zombies import PUZZLE, cases
from statemaze.zombies.mistakes import mistakes
from statemaze.zombies.reductions import reductions, size
from statemaze.zombies.rules import Hall
from statemaze.zombies.text import write


def broken_limit(hall: Hall) -> str | None:
    if hall.size not in cases.SIZES:
        return f"N is {cases.SIZES[0]} to {cases.SIZES[-1]}"
    if len(hall.commands) not in cases.COMMANDS:
        return f"there are {cases.COMMANDS[0]} to {cases.COMMANDS[-1]} commands"
    if max(map("".join(hall.rows).count, "ZS")) > 2 * hall.size:
        return "there are at most 2N zombies and 2N switches"
    return None if hall.rows[0][0] == "O" else "Ari's first cell is empty"


SPEC: JudgeSpec[Hall] = JudgeSpec(
    name="zombies",
    puzzle=PUZZLE,
    write=write,
    broken_limit=broken_limit,
    seconds=1,
    megabytes=512,
    site="Baekjoon",
    as_numbers=None,
    generate=cases.generate,
    sizes={
        "size": "rows and columns",
        "commands": "commands",
        "zombies": "zombies",
        "switches": "switches",
    },
    aimed=cases.aimed,
    edge_cases=cases.edge_cases,
    chosen_seeds=cases.CHOSEN_SEEDS,
    extreme_cases=cases.extreme_cases,
    slow_cases=tuple,
    mistakes=mistakes,
    growths=(),
    size=size,
    reductions=reductions,
)
