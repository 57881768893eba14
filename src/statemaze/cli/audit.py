import sys
from collections.abc import Sequence
from pathlib import Path

import click

from statemaze import levels
from statemaze.api.drawing import draw
from statemaze.cli import inputs, pictures
from statemaze.cli.console import FAILURES, FINDING, complain, emit, emit_json, explain
from statemaze.core.errors import printable
from statemaze.levels import report


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=inputs.FILE)
@inputs.legend_option
@pictures.output_option
@inputs.json_option
@inputs.max_states_option
def audit(
    files: Sequence[str],
    legend: str | None,
    output: Path | None,
    as_json: bool,
    max_states: int | None,
) -> None:
    """Check that levels can be won, and cannot be lost for good.

    Reports the least cost, the shortest way into a soft-lock, the cells never reached, and the
    keys, doors and switches that can be skipped. -o draws the soft-lock, or else the solution.

    Exits 1 if a level cannot be won or has a soft-lock; for several, with the highest code.

    \b
    Examples:
      statemaze audit examples/levels/vault.toml -o soft-lock.html
      statemaze audit examples/tiled/*.tmx --legend examples/tiled/legend.toml
    """
    if output and len(files) > 1:
        raise click.UsageError("-o draws one level; name one FILE")
    if output:
        pictures.check_output(output, [*files, legend])
    read = inputs.level_reader(legend)
    if len(files) == 1:
        level = read(files[0])
        found = levels.audit(level, max_states)
        if as_json:
            emit_json(found.as_dict())
        else:
            emit(report.in_full(level, found))
        if output:
            draw(level, found).save(output)
        sys.exit(0 if found.is_sound else FINDING)

    codes = []
    width = max(len(printable(file)) for file in files)
    for file in files:
        try:
            found = levels.audit(read(file), max_states)
            code = 0 if found.is_sound else FINDING
            fields, words = found.as_dict(), report.in_brief(found)
        except FAILURES as error:
            message, code = explain(error)
            if as_json or not sys.stdout.isatty():  # on a terminal, its row is enough
                complain(message if file in message else f"{file}: {message}")
            fields, words = {"error": message}, message.removeprefix(file).lstrip(":, ")
        codes.append(code)
        if as_json:
            emit_json({"file": file, **fields})
        else:
            status = ("ok", "BROKEN", "ERROR", "UNKNOWN")[code]
            emit(f"{printable(file):{width}}  {status:7}  {printable(words)}")
    sys.exit(max(codes))
