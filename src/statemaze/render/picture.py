"""A scene, ready to be shown in any format."""

from os import PathLike
from pathlib import Path

from statemaze.core.errors import InputError, quote, truth
from statemaze.core.records import public_in
from statemaze.core.scene import Scene
from statemaze.render.files import write_whole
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
        """The terminal's picture, fitted to `width` columns where it can be."""
        return text(self._scene, width, truth(color, "color"), truth(ascii, "ascii"))

    def svg(self) -> str:
        """One picture, with its title and legend."""
        return poster(self._scene)

    def html(self) -> str:
        """A replay page that needs no network."""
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
