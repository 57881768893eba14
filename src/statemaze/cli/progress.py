"""The progress bar. It appears, and Rich is imported, only once work has gone on for a while."""

import time
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.progress import Progress

PATIENCE = 0.7  # The bar appears after this many seconds.
INTERVAL = 0.1


class Bar:
    def __init__(self) -> None:
        self._display: Progress | None = None
        self._due: float | None = None

    def update(self, task: str, done: int, total: int | None) -> None:
        now = time.monotonic()
        if self._due is None:
            self._due = now + PATIENCE
        if now < self._due:
            return
        self._due = now + INTERVAL
        display = self._display = self._display or _started()
        [shown] = display.tasks
        shown.total = total  # It is set directly, since update() cannot change a total to None.
        display.update(shown.id, completed=done, description=f"{done:,} {task}", refresh=True)

    def hide(self) -> None:
        if self._display:
            self._display.stop()
        self._display = self._due = None


def _started() -> "Progress":
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn

    display = Progress(
        BarColumn(),
        TextColumn("{task.description}", markup=False),
        console=Console(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    )
    display.add_task("")
    display.start()
    return display


bar = Bar()
