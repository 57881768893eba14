import shlex
from importlib.resources import files
from pathlib import Path

import click

from statemaze.cli.console import emit
from statemaze.core.errors import InputError, printable
from statemaze.judge.export import save


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def new(file: Path) -> None:
    """Write a small working problem, to edit into your own.

    FILE must end in .py, and must not exist yet. Other commands take it in place of a number.

    \b
    Example:
      statemaze new my_problem.py
    """
    if file.suffix.lower() != ".py":
        raise InputError("a problem's file must end in .py", file=str(file))
    save({file.name: (files("statemaze.problems") / "template.py").read_text("utf-8")}, file.parent)
    word = printable(shlex.quote(f"./{file}" if str(file).startswith("-") else str(file)))
    emit(f"Wrote {printable(str(file))}. Edit it, and try:")
    emit(f"  statemaze problems {word}")
    emit(f"  statemaze generate {word} | statemaze show {word}")
    emit(f"  statemaze check {word} SOLUTION")
