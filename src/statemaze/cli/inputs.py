"""The arguments that commands share, and reading what they name."""

import sys
from collections.abc import Callable
from contextlib import nullcontext
from typing import TypeVar

import click

from statemaze.api.puzzles import JUDGED, PACKAGES
from statemaze.core.errors import InputError
from statemaze.core.text import Source

Parsed = TypeVar("Parsed")

puzzle_argument = click.argument("puzzle", type=click.Choice(list(PACKAGES), case_sensitive=False))
judged_argument = click.argument("puzzle", type=click.Choice(JUDGED, case_sensitive=False))
file_argument = click.argument(
    "file", default="-", type=click.Path(allow_dash=True, readable=False)
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
max_states_option = click.option(
    "--max-states",
    type=click.IntRange(min=1),
    metavar="N",
    help="Give up, with exit code 3, past N states. The default stays under 2 GB.",
)


def read(file: str, parse: Callable[[Source], Parsed]) -> Parsed:
    """Parse a file, or standard input for "-", naming it in any error."""
    if file == "-" and sys.stdin is None:
        raise InputError("standard input is closed; name a file")
    if file == "-" and sys.stdin.isatty():
        click.echo("Paste the input, then press Ctrl-D (Ctrl-Z, Enter on Windows).", err=True)
    try:
        with nullcontext(sys.stdin.buffer) if file == "-" else open(file, "rb") as stream:
            return parse(stream)
    except InputError as error:
        error.file = error.file or ("standard input" if file == "-" else file)
        raise
