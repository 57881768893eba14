"""The arguments that commands share, and reading what they name."""

import sys
import warnings
from collections.abc import Callable
from contextlib import nullcontext
from typing import TYPE_CHECKING, TypeVar

import click

from statemaze.api.registry import JUDGED, PUZZLES, puzzle_named
from statemaze.cli.console import complain
from statemaze.core.errors import InputError, in_file
from statemaze.core.puzzle import Source

if TYPE_CHECKING:
    from statemaze.levels import Level

Parsed = TypeVar("Parsed")

puzzle_argument = click.argument("puzzle", type=click.Choice(list(PUZZLES), case_sensitive=False))
judged_argument = click.argument("puzzle", type=click.Choice(JUDGED, case_sensitive=False))
FILE = click.Path(allow_dash=True, readable=False)
file_argument = click.argument("file", default="-", type=FILE)
legend_option = click.option(
    "--legend", metavar="FILE", help="For levels: the rules and tiles of a text or Tiled map."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
max_states_option = click.option(
    "--max-states",
    type=click.IntRange(min=1),
    metavar="N",
    help="Give up, with exit code 3, past N states. The default stays under 2 GB.",
)


def read_instance(puzzle: str, file: str, legend: str | None) -> object:
    if puzzle == "level":
        return level_reader(legend)(file)
    if legend:
        raise click.UsageError("--legend is for levels only")
    return read(file, puzzle_named(puzzle).parse)


def level_reader(legend: str | None) -> Callable[[str], "Level"]:
    """A function from a file's name to the level that is in it."""
    from pathlib import Path

    from statemaze.levels.formats import loader

    loaded = loader.load_legend(legend)
    return lambda file: read(file, lambda source: loader.read(source, loaded, Path(file).parent))


def read(file: str, parse: Callable[[Source], Parsed]) -> Parsed:
    """Parse a file, or standard input for "-", naming it in any error or warning."""
    if file == "-" and sys.stdin is None:
        raise InputError("standard input is closed; name a file")
    if file == "-" and sys.stdin.isatty():
        click.echo("Paste the input, then press Ctrl-D (Ctrl-Z, Enter on Windows).", err=True)
    name = "standard input" if file == "-" else file
    with (
        nullcontext(sys.stdin.buffer) if file == "-" else open(file, "rb") as stream,
        warnings.catch_warnings(record=True, action="always", category=UserWarning) as caught,
        in_file(name),
    ):
        try:
            return parse(stream)
        finally:  # a warning may explain an error
            for warning in caught or ():
                complain(f"{name}: {warning.message}", "warning")
