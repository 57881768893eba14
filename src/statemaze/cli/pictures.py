"""Where a command's picture goes: to the terminal, or to the file named by -o."""

import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import click
from rich.console import Console

from statemaze.core.errors import InputError
from statemaze.render.picture import Picture, known_extension

output_option = click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, readable=False, path_type=Path),
    help="Write a picture (.svg) or a replay page (.html).",
)


def check_output(output: Path, inputs: Iterable[str | None]) -> None:
    """Refuse, before any work, an output that cannot be written or that is one of the inputs."""
    known_extension(output)
    if not output.parent.is_dir():
        raise InputError("its folder does not exist", file=str(output))
    for name in filter(None, inputs):
        # The file may not exist, and standard input may be closed.
        with suppress(OSError, AttributeError):
            read = os.fstat(sys.stdin.fileno()) if name == "-" else os.stat(name)
            if os.path.samestat(read, output.stat()):
                raise InputError("this is the input; name another file for -o", file=str(output))


def for_terminal(picture: Picture) -> str:
    console = Console()
    color = bool(console.color_system) and not console.no_color
    return picture.text(console.width, color=color, ascii=console.options.ascii_only)
