"""Runs the searches of several levels, and gives their results in order.

Quick searches all run in this process. Once they have taken a while, the rest go to worker
processes, each with an equal share of the budget.
"""

import multiprocessing
import os
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, wait
from itertools import chain, islice
from typing import Any, TypeVar

from statemaze.core import progress
from statemaze.kernels.budget import OverShare, sharers

PATIENCE = 0.05  # Work that takes fewer seconds than this is not worth other processes.
MOST_WORKERS = 16  # With more, each one's share of the budget would be too small to be of use.
BATCHES_PER_WORKER = 8  # Each worker is handed this many batches ahead of time.
# These errors say that a worker was killed, or that this system cannot start one.
NO_WORKERS = BrokenExecutor, OSError, NotImplementedError

Result = TypeVar("Result")
Job = Callable[[], Result]  # A job can be pickled, and never returns None.
Batch = list[Job[Result]]


class _TakesLong(Exception):
    pass


def in_order(
    jobs: Iterator[Job[Result]], cores: int, patience: float = PATIENCE
) -> Generator[Result, None, None]:
    """Run the jobs here for `patience` seconds, and after that on up to `cores` workers."""
    workers = min(cores, MOST_WORKERS)
    deadline, done = time.monotonic() + patience, 0
    ahead = deque(islice(jobs, 2))
    while ahead:
        can_share = workers > 1 and len(ahead) > 1
        try:
            result = _before(deadline, ahead[0]) if can_share else ahead[0]()
        except _TakesLong:
            ahead.extend(islice(jobs, workers))
            yield from _shared_out(chain(ahead, jobs), min(workers, len(ahead)), 1 + done // 2)
            return
        yield result
        done += 1
        ahead.popleft()
        ahead.extend(islice(jobs, 1))


def _before(deadline: float, job: Job[Result]) -> Result:
    """Run a job, but stop it with _TakesLong if it reports progress after the deadline."""

    def listen(task: str, done: int, total: int | None) -> None:
        if time.monotonic() > deadline:
            raise _TakesLong

    listen("", 0, None)
    listening = progress.listener.set(listen)
    try:
        return job()
    finally:
        progress.listener.reset(listening)


def _shared_out(jobs: Iterator[Job[Result]], count: int, batch_size: int) -> Iterator[Result]:
    """Run the jobs on workers. A job that gets no result there is run again here, alone."""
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
        """Stop the workers at once, even in the middle of a search."""

        for process in set(multiprocessing.active_children()) - self._others:
            process.terminate()
        if self._pool:
            self._pool.shutdown()


def _wait_for(futures: list[Future[Any]], done: int) -> None:

    while wait(futures, timeout=0.1).not_done:
        progress.report("levels", done)


def _set_up(count: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # On Ctrl-C, the parent ends the workers.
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
