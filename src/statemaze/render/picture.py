"""A scene, ready to be shown in any format."""

import os
import shutil
from contextlib import suppress
from os import PathLike
from pathlib import Path

from statemaze.core.errors import InputError, quote, truth
from statemaze.core.records import public_in
from statemaze.core.scene import Scene
from statemaze.render.html import page
from statemaze.render.svg import poster
from statemaze.render.terminal import text

WRITERS = {".svg": poster, ".html": page}


@public_in("statemaze")
class Picture:
    """What `draw` returns. It displays itself in Jupyter, and `print` shows it as text."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene

    def text(self, width: int = 100, *, color: bool = False, ascii: bool = False) -> str:
        """Return the terminal's picture, fitted to `width` columns where it can be."""
        return text(self._scene, width, truth(color, "color"), truth(ascii, "ascii"))

    def svg(self) -> str:
        """Return one picture, with its title and legend."""
        return poster(self._scene)

    def html(self) -> str:
        """Return a replay page that needs no network."""
        return page(self._scene)

    def save(self, path: str | PathLike[str]) -> None:
        """Write a .svg or .html file, whole or not at all."""
        write_whole(Path(path), WRITERS[known_extension(Path(path))](self._scene))

    def __str__(self) -> str:
        return self.text()

    def _repr_svg_(self) -> str:
        return self.svg()


def known_extension(path: Path) -> str:
    if path.suffix.lower() not in WRITERS:
        cause = f"unknown extension {quote(path.suffix)}; use {' or '.join(WRITERS)}"
        raise InputError(cause, file=str(path))
    return path.suffix.lower()


def write_whole(path: Path, text: str) -> None:
    """Replace the file, or its link's target, in one step, keeping its permissions."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".statemaze-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("x", encoding="utf-8", newline="\n") as stream:
            stream.write(text)
        with suppress(FileNotFoundError):
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        with suppress(OSError):
            draft.unlink()
