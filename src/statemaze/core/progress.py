"""How long work tells whoever is watching how far it has come.

Kernels call `report` every few milliseconds. It is plain Python, so it also lets Ctrl-C through.
"""

from collections.abc import Callable
from contextvars import ContextVar

Listener = Callable[[str, int, int | None], None]

listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


def report(task: str, done: int, total: int | None = None) -> None:
    if listen := listener.get():
        listen(task, done, total)
