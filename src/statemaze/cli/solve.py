import sys

import click

from statemaze.api.registry import puzzle_named
from statemaze.cli import inputs
from statemaze.cli.console import emit, emit_json
from statemaze.core.puzzle import judge_output


@click.command()
@inputs.puzzle_argument
@inputs.file_argument
@inputs.legend_option
@inputs.json_option
@inputs.max_states_option
@inputs.level_option
def solve(
    puzzle: str,
    file: str,
    legend: str | None,
    as_json: bool,
    max_states: int | None,
    level: str | None,
) -> None:
    """Print a puzzle's answer, as its judge expects it.

    PUZZLE is level, a name or number that `statemaze problems` lists, or a problem's .py file.
    Reads FILE, or standard input. With --json the solution is printed too: the mirrors, the
    rooms or the moves. A file of several levels gets a line for each.

    \b
    Examples:
      statemaze solve laser examples/laser.txt
      statemaze solve traps examples/traps.json --json
      statemaze solve zombies < examples/zombies.txt
      statemaze solve 2206 examples/2206.txt --json
      statemaze solve level examples/levels/cellar.toml
      statemaze solve level examples/levels/yard.xsb --legend sokoban --level Warm-up
    """
    if puzzle == "level":
        from statemaze.cli.solve_levels import solve_levels

        sys.exit(solve_levels(file, legend, level, as_json, max_states))
    rules = puzzle_named(puzzle)
    result = rules.solve(inputs.read_puzzle(rules, file, legend, level), max_states)
    if as_json:
        emit_json(rules.as_dict(result))
    else:
        emit(judge_output(result))
