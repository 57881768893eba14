import re
from pathlib import Path

import click

from statemaze.api.registry import spec_named
from statemaze.api.suites import suite_for
from statemaze.cli import inputs
from statemaze.cli.console import emit, warn
from statemaze.core.errors import printable
from statemaze.judge import export as files


@click.command()
@inputs.judged_argument
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--format",
    "layout",
    type=click.Choice(["plain", "kattis"], case_sensitive=False),
    default="plain",
    help="plain, the default, is NAME.in and NAME.out; kattis is a whole problem package.",
)
def export(puzzle: str, folder: Path, layout: str) -> None:
    """Write the fixed test set that `check` runs, for another grader.

    PUZZLE is a name or number that `statemaze problems` lists, or a problem's .py file.
    DIR must be new or empty. A file's name says what its case tests. Those named "aimed" are
    random cases that many wrong programs fail.

    \b
    Examples:
      statemaze export laser tests/laser
      statemaze export 2206 tests/2206
      statemaze export zombies zombies --format kattis
    """
    spec = spec_named(puzzle)
    cases = suite_for(spec).fixed
    texts = (
        files.kattis_package(spec, cases) if layout == "kattis" else files.case_files(spec, cases)
    )
    files.export(texts, folder)
    if layout == "kattis" and not re.fullmatch("[a-z0-9]+", folder.resolve().name):
        warn(f"{folder}: Kattis takes only lower-case letters and digits in this folder's name")
    emit(f"Wrote {len(cases)} cases to {printable(str(folder))}")
