"""Processes that search at once, each with an equal share of the budget."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, wait
from itertools import islice
from typing import Any, TypeVar

from statemaze.core import progress
from statemaze.kernels.budget import OverShare, sharers

BATCHES_PER_WORKER = 8  # handed out, and not yet given back
NO_WORKERS = BrokenExecutor, OSError, NotImplementedError  # one was killed, or none can be started

Result = TypeVar("Result")
Batch = list[Callable[[], Result]]


def shared_out(
    jobs: Iterator[Callable[[], Result]], count: int, batch_size: int
) -> Iterator[Result]:
    """The results in order. A job that gets none from a worker is run again here, alone."""
    workers, done = Workers(count), 0
    batches = iter(lambda: list(islice(jobs, batch_size)), [])
    try:
        begun = deque((b, workers.begin(b)) for b in islice(batches, count * BATCHES_PER_WORKER))
        while begun:
            batch, future = begun.popleft()
            _wait_for([future], done)
            is_lost = isinstance(future.exception(), NO_WORKERS)
            for job, result in zip(
                batch, [None] * len(batch) if is_lost else future.result(), strict=True
            ):
                if result is None:
                    _wait_for([later for _, later in begun], done)
                yield job() if result is None else result
                done += 1
            begun.extend((b, workers.begin(b)) for b in islice(batches, 1))
    finally:
        workers.end()


class Workers:
    def __init__(self, count: int) -> None:
        self._count, self._others = count, set(multiprocessing.active_children())
        self._pool: ProcessPoolExecutor | None = None

    def begin(self, batch: Batch[Result]) -> Future[list[Result | None]]:
        try:
            self._pool = self._pool or ProcessPoolExecutor(
                self._count, None, _set_up, (self._count,)
            )
            return self._pool.submit(_run, batch)
        except NO_WORKERS as error:
            failed: Future[list[Result | None]] = Future()
            failed.set_exception(error)
            return failed

    def end(self) -> None:
        """At once, even in the middle of a search."""
        for process in set(multiprocessing.active_children()) - self._others:
            process.terminate()
        if self._pool:
            self._pool.shutdown()


def _wait_for(futures: list[Future[Any]], done: int) -> None:
    while wait(futures, timeout=0.1).not_done:
        progress.report("levels", done)


def _set_up(count: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent ends the workers
    progress.listener.set(None)
    sharers.set(count)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run(batch: Batch[Result]) -> list[Result | None]:
    results: list[Result | None] = []
    for job in batch:
        try:
            results.append(job())
        except OverShare:
            results.append(None)
    return results
