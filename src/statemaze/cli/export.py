from pathlib import Path

import click

from statemaze.api.registry import spec_named
from statemaze.cli import inputs
from statemaze.cli.console import emit
from statemaze.core.errors import printable
from statemaze.judge import export as test_sets


@click.command()
@inputs.judged_argument
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def export(puzzle: str, folder: Path) -> None:
    """Write a strong, fixed test set as NAME.in and NAME.out.

    DIR must be new or empty. A name says what its case is for; "aimed" ones are random, but built
    so that the fine points of the rules decide them.

    \b
    Example:
      statemaze export laser tests/laser
    """
    count = test_sets.export(spec_named(puzzle), folder)
    emit(f"Wrote {count} cases to {printable(str(folder))}")
