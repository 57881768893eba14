"""Zombies as the judge set it."""

from functools import partial
from pathlib import Path

from statemaze.core.judge_spec import JudgeSpec, programs_in
from statemaze.zombies import PUZZLE, cases
from statemaze.zombies.mistakes import mistakes
from statemaze.zombies.reductions import reductions, size
from statemaze.zombies.rules import Hall
from statemaze.zombies.text import write

HERE = Path(__file__).parent


def broken_limit(hall: Hall) -> str | None:
    if hall.size not in cases.SIZES:
        return f"N is {cases.SIZES[0]} to {cases.SIZES[-1]}"
    if len(hall.commands) not in cases.COMMANDS:
        return f"there are {cases.COMMANDS[0]} to {cases.COMMANDS[-1]} commands"
    if max(map("".join(hall.rows).count, "ZS")) > 2 * hall.size:
        return "there are at most 2N zombies and 2N switches"
    return None if hall.rows[0][0] == "O" else "Ari's first cell is empty"


def measures(hall: Hall) -> dict[str, int]:
    zombies, switches = map("".join(hall.rows).count, "ZS")
    return {
        "{} rows": hall.size,
        "{} commands": len(hall.commands),
        "{} zombies": zombies,
        "{} switches": switches,
    }


SPEC: JudgeSpec[Hall] = JudgeSpec(
    name="zombies",
    title="Zombies",
    teaches="the order of events in a simulation",
    statement=(HERE / "statement.txt").read_text("utf-8"),
    puzzle=PUZZLE,
    write=write,
    broken_limit=broken_limit,
    seconds=1,
    megabytes=512,
    site="Baekjoon",
    function=None,
    kattis_programs=partial(programs_in, HERE / "kattis"),
    generate=cases.generate,
    sizes={
        "size": "rows and columns",
        "commands": "commands",
        "zombies": "zombies",
        "switches": "switches",
    },
    aimed=cases.aimed,
    edge_cases=cases.edge_cases,
    chosen=HERE / "chosen.json",
    extreme_cases=cases.extreme_cases,
    slow_cases=tuple,
    mistakes=mistakes,
    growths=(),
    measures=measures,
    size=size,
    reductions=reductions,
)
