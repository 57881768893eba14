"""Hands a file to the reader of the editor that made it."""

from pathlib import Path

from statemaze.levels.formats.editors.files import damage_in, decoded
from statemaze.levels.formats.editors.ldtk import is_ldtk, read_ldtk
from statemaze.levels.formats.editors.things import Project
from statemaze.levels.formats.editors.tiled.reader import read_tiled


def read_project(text: str, folder: Path) -> Project:
    """The files to which it refers are looked for from `folder`."""
    with damage_in("this map"):
        root = decoded(text)
        return read_ldtk(root, folder) if is_ldtk(root) else read_tiled(root, folder)
