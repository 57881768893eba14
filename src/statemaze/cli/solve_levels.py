"""Runs `solve level`. It is apart from `solve`, so that the other puzzles need not import it."""

from functools import partial

from statemaze import levels
from statemaze.cli.console import UNKNOWN, emit, emit_json
from statemaze.cli.level_inputs import LevelInputs, Row
from statemaze.core.puzzle import judge_output


def solve_levels(
    file: str, legend: str | None, name: str | None, as_json: bool, max_states: int | None
) -> int:
    given = LevelInputs([file], legend, name)
    judge = partial(_row, max_states, as_json, bool(given.single and given.single.is_sokoban))
    if given.are_several:
        return given.print_rows(judge, as_json, _line)
    row = judge(given.only())
    if as_json:
        emit_json(row.fields)
    else:
        emit(row.words)
    return 0


def _row(max_states: int | None, as_json: bool, is_sokoban: bool, level: levels.Level) -> Row:
    solution = levels.solve(level, max_states)
    fields = dict(levels.PUZZLE.as_dict(solution)) if as_json else {}
    if as_json and is_sokoban:
        from statemaze.levels.formats.sokoban import lurd

        fields["lurd"] = lurd(level, solution) if solution else ""
    return Row(0, fields, judge_output(solution))


def _line(title: str, row: Row) -> str:
    failure = "unknown" if row.code == UNKNOWN else "error"
    return f"{title}\t{failure if row.code else row.words}"
