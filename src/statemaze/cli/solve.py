import click

from statemaze.api.puzzles import puzzle_named
from statemaze.cli import inputs
from statemaze.cli.console import emit, emit_json
from statemaze.core.puzzle import judge_output


@click.command()
@inputs.puzzle_argument
@inputs.file_argument
@inputs.json_option
@inputs.max_states_option
def solve(puzzle: str, file: str, as_json: bool, max_states: int | None) -> None:
    """Print a puzzle's answer, as its judge expects it.

    Reads FILE, or standard input. With --json the witness is printed too.

    \b
    Examples:
      statemaze solve laser examples/laser.txt
      statemaze solve traps examples/traps.json --json
      statemaze solve zombies < examples/zombies.txt
    """
    rules = puzzle_named(puzzle)
    result = rules.solve(inputs.read(file, rules.parse), max_states)
    if as_json:
        emit_json(rules.as_dict(result))
    else:
        emit(judge_output(result))
