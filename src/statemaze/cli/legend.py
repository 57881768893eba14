from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from statemaze.cli import inputs
from statemaze.cli.console import emit
from statemaze.core.errors import InputError
from statemaze.core.puzzle import Source
from statemaze.levels.formats import loader
from statemaze.reading.text import note_guess

if TYPE_CHECKING:
    from statemaze.levels.formats.editors.things import Project


@click.command()
@click.argument("maps", metavar="MAP...", nargs=-1, required=True, type=inputs.FILE)
def legend(maps: Sequence[str]) -> None:
    """Print a legend to start from, for Tiled maps or LDtk projects.

    A legend is a file that says what the tiles and objects of your maps do. This one lists the
    classes, layers, Names and properties that the maps use, and marks each guess.

    \b
    Examples:
      statemaze legend examples/ldtk/keep.ldtk
      statemaze legend examples/tiled/*.tmx > legend.toml
    """
    from statemaze.levels.formats.editors.draft import draft_legend

    emit(draft_legend([inputs.read(file, partial(_project, Path(file))) for file in maps]))


def _project(path: Path, source: Source) -> "Project":
    from statemaze.levels.formats.editors.levels import read_project

    text, guess = loader.text_of(source)
    if not loader.is_from_an_editor(text):
        raise InputError("this is not a Tiled map or an LDtk project")
    note_guess(path, guess, text)
    return read_project(text, path.parent)
