"""Defines the arguments that the commands share, and reads the files that they name."""

import sys
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from typing import TypeVar

import click

from statemaze.api.registry import JUDGED, PUZZLES, SomePuzzle, usual_name
from statemaze.cli.console import warn
from statemaze.core.errors import InputError, in_file, name_in_messages, quote
from statemaze.core.puzzle import Source

Parsed = TypeVar("Parsed")


class PuzzleName(click.ParamType[str]):
    name = "puzzle"

    def __init__(self, names: Sequence[str]) -> None:
        self.names = names

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        name = usual_name(value)
        if name is None or (name in PUZZLES and name not in self.names):
            self.fail(
                f"{quote(value)} is not one of {', '.join(map(quote, self.names))}, a number that "
                "`statemaze problems` lists, or a problem's .py file",
                param,
                ctx,
            )
        return name


puzzle_argument = click.argument("puzzle", type=PuzzleName(list(PUZZLES)))
judged_argument = click.argument("puzzle", type=PuzzleName(JUDGED))
FILE = click.Path(allow_dash=True, readable=False)
file_argument = click.argument("file", default="-", type=FILE)
legend_option = click.option(
    "--legend",
    metavar="FILE",
    help="For levels: the file that says what a map's tiles and objects do, or the word sokoban.",
)
level_option = click.option(
    "--level", metavar="NAME", help="Choose one level of a file, by its name."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
max_states_option = click.option(
    "--max-states",
    type=click.IntRange(min=1),
    metavar="N",
    help="Stop with exit code 3 if more than N states are needed. The default uses under 2 GB.",
)


def read_puzzle(puzzle: SomePuzzle, file: str, legend: str | None, level: str | None) -> object:
    """Read an instance of any puzzle but a level, and refuse the options that are for levels."""
    if legend or level:
        raise click.UsageError(f"--{'legend' if legend else 'level'} is for levels only")
    return read(file, puzzle.parse)


def read(file: str, parse: Callable[[Source], Parsed]) -> Parsed:
    """Parse a file, or standard input for "-"."""
    if file == "-" and sys.stdin is None:
        raise InputError("standard input is closed; name a file")
    if file == "-" and sys.stdin.isatty():
        click.echo("Paste the input, then press Ctrl-D (Ctrl-Z, Enter on Windows).", err=True)
    with nullcontext(sys.stdin.buffer) if file == "-" else open(file, "rb") as stream, naming(file):
        return parse(stream)


@contextmanager
def naming(file: str) -> Iterator[None]:
    """Name this file in any error or warning."""
    name = name_in_messages(file)
    with (
        warnings.catch_warnings(record=True, action="always", category=UserWarning) as caught,
        in_file(name),
    ):
        try:
            yield
        finally:  # The warnings are printed even after an error, since they may explain it.
            for warning in caught or ():
                warn(f"{name}: {warning.message}", warning.category)
