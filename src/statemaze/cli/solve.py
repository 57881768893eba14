import sys

import click

from statemaze.api.registry import puzzle_named
from statemaze.cli import inputs
from statemaze.cli.console import UNKNOWN, emit, emit_json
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

    Reads FILE, or standard input. With --json the witness is printed too. A file of several
    levels gets a line for each.

    \b
    Examples:
      statemaze solve laser examples/laser.txt
      statemaze solve traps examples/traps.json --json
      statemaze solve zombies < examples/zombies.txt
      statemaze solve level examples/levels/cellar.toml
    """
    if puzzle == "level":
        sys.exit(_solve_levels(file, legend, level, as_json, max_states))
    rules = puzzle_named(puzzle)
    result = rules.solve(inputs.read_instance(puzzle, file, legend, level), max_states)
    if as_json:
        emit_json(rules.as_dict(result))
    else:
        emit(judge_output(result))


def _solve_levels(
    file: str, legend: str | None, name: str | None, as_json: bool, max_states: int | None
) -> int:
    from statemaze import levels
    from statemaze.cli.level_inputs import LevelInputs, Row

    given = LevelInputs([file], legend, name)

    def judge(level: levels.Level) -> Row:
        solution = levels.solve(level, max_states)
        fields = dict(levels.PUZZLE.as_dict(solution)) if as_json else {}
        if as_json and given.single and given.single.is_sokoban:
            from statemaze.levels.formats.sokoban import lurd

            fields["lurd"] = lurd(level, solution) if solution else ""
        return Row(0, fields, judge_output(solution))

    def line(title: str, row: Row) -> str:
        failure = "unknown" if row.code == UNKNOWN else "error"
        return f"{title}\t{failure if row.code else row.words}"

    if given.are_several:
        return given.print_rows(judge, as_json, line)
    row = judge(given.only())
    if as_json:
        emit_json(row.fields)
    else:
        emit(row.words)
    return 0
