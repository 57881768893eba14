"""How the library tells whoever is watching about its work: how far it has come, and any notes.

Kernels call `report` every few milliseconds. It is plain Python, so it also lets Ctrl-C through.
"""

from collections.abc import Callable
from contextvars import ContextVar

Listener = Callable[[str, int, int | None], None]

listener: ContextVar[Listener | None] = ContextVar("listener", default=None)
note_listener: ContextVar[Callable[[str], None] | None] = ContextVar("notes", default=None)


def report(task: str, done: int, total: int | None = None) -> None:
    if listen := listener.get():
        listen(task, done, total)


def note(message: str) -> None:
    """Pass on something that is worth knowing but is no fault, and so is not a warning."""
    if listen := note_listener.get():
        listen(message)
