import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import click

from statemaze import levels
from statemaze.cli import inputs, pictures
from statemaze.cli.console import BAD_INPUT, FINDING, emit, emit_json, has_warned
from statemaze.cli.level_inputs import LevelInputs, Row
from statemaze.core.errors import printable
from statemaze.levels.report.text import in_brief, in_full
from statemaze.render.picture import Picture

STATUS = ("ok", "BROKEN", "ERROR", "UNKNOWN")  # These are indexed by the exit code.


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=inputs.FILE)
@inputs.legend_option
@pictures.output_option
@inputs.json_option
@inputs.max_states_option
@inputs.level_option
@click.option("--allow-soft-locks", is_flag=True, help="Fail only the levels that cannot be won.")
@click.option("--strict", is_flag=True, help="Exit 2 if there is a warning about the input.")
def audit(
    files: Sequence[str],
    legend: str | None,
    output: Path | None,
    as_json: bool,
    max_states: int | None,
    level: str | None,
    allow_soft_locks: bool,
    strict: bool,
) -> None:
    """Check that levels can be won, and have no soft-lock.

    A soft-lock is a state in which the game goes on, but can no longer be won.

    Reads level files, Tiled maps, LDtk projects and Sokoban files; - is standard input. Reports the
    least cost, the shortest way into a soft-lock, the cells never reached, and the keys, doors and
    switches that can be skipped. -o draws the soft-lock, or else the solution. In a very large
    level the least cost may be unknown.

    Exits 1 if a level cannot be won or has a soft-lock; for several, with the highest code.

    \b
    Examples:
      statemaze audit examples/levels/vault.toml -o soft-lock.html
      statemaze audit examples/tiled/*.tmx --legend examples/tiled/legend.toml
      statemaze audit examples/levels/yard.xsb --allow-soft-locks
    """
    if output and len(files) > 1:
        raise click.UsageError("-o draws one level; name one FILE")
    if output:
        pictures.check_output(output, [*files, legend])
    given = LevelInputs(files, legend, level)
    if output or not given.are_several:
        chosen = given.only()
        found = levels.audit(chosen, max_states)
        if as_json:
            emit_json(found.as_dict())
        else:
            emit(in_full(chosen, found, max_states))
        if output:
            from statemaze.levels.picture.scene import scene

            Picture(scene(chosen, found, max_states)).save(output)
        code = _code_of(found, allow_soft_locks)
    else:
        width = max(len(printable(title)) for title in given.single or files)
        judge = partial(_row, max_states, allow_soft_locks, as_json)
        code = given.print_rows(judge, as_json, partial(_line, width))
    sys.exit(max(code, BAD_INPUT) if strict and has_warned() else code)


def _line(width: int, title: str, row: Row) -> str:
    return f"{title:{width}}  {STATUS[row.code]:7}  {printable(row.words)}"


def _row(max_states: int | None, allow_soft_locks: bool, as_json: bool, level: levels.Level) -> Row:
    found = levels.audit(level, max_states)
    code = _code_of(found, allow_soft_locks)
    return Row(code, found.as_dict(), "") if as_json else Row(code, {}, in_brief(level, found))


def _code_of(found: levels.Audit, allow_soft_locks: bool) -> int:
    return 0 if (found.is_winnable if allow_soft_locks else found.is_sound) else FINDING
