import re

import click

from statemaze import zombies
from statemaze.cli import inputs
from statemaze.cli.console import emit, emit_json


@click.command()
@inputs.file_argument
@click.option("--to", required=True, metavar="ROW,COL", help="The cell to reach, from zero.")
@inputs.json_option
@inputs.max_states_option
def plan(file: str, to: str, as_json: bool, max_states: int | None) -> None:
    """Find the fewest commands that take Ari to a cell of a zombies hall.

    Reads FILE, or standard input, and ignores the commands in it. Prints -1 if she cannot get
    there safely.

    \b
    Example:
      statemaze plan examples/zombies.txt --to 9,9
    """
    cell = re.fullmatch(r"[\s(\[]*(-?[0-9]{1,18})\s*,\s*(-?[0-9]{1,18})[\s)\]]*", to)
    if not cell:
        raise click.BadParameter("it must be ROW,COL, such as 3,4", param_hint="--to")
    commands = zombies.plan(
        inputs.read(file, zombies.parse), (int(cell[1]), int(cell[2])), max_states
    )
    if as_json:
        emit_json({"answer": commands})
    else:
        emit("-1" if commands is None else commands)
