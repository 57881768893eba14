"""Runs one program on many cases, on every core, and on none of them twice."""

from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Generic

from statemaze.core.judge_spec import Case
from statemaze.core.progress import report
from statemaze.core.puzzle import Instance
from statemaze.judge.program import Program, Trial
from statemaze.kernels.runtime import cores


class Trials(Generic[Instance]):
    """Runs cases ahead of time, but records a trial only once it is asked for.

    So the result does not depend on how many cores the machine has.
    """

    def __init__(self, program: Program[Instance]) -> None:
        self.program = program
        self.seen: dict[Instance, Trial[Instance]] = {}
        self.task = "cases run"
        self._pool = ThreadPoolExecutor(cores())
        self._runs: dict[Instance, Future[Trial[Instance]]] = {}

    def close(self) -> None:
        self.program.runner.stopping.set()
        self._pool.shutdown(cancel_futures=True)

    def each(self, cases: Iterable[Case[Instance]], ahead: int = 0) -> Iterator[Trial[Instance]]:
        """Yield a trial of each case, in order.

        Up to `ahead` later cases run meanwhile, by default one for each core.
        """
        begun: deque[Case[Instance]] = deque()
        ahead = ahead or cores()
        try:
            for case in cases:
                run = self._runs.get(case.instance)
                if run is None or run.cancelled():
                    self._runs[case.instance] = self._pool.submit(self.program.attempt, case)
                begun.append(case)
                while len(begun) > ahead or (begun and begun[0].instance in self.seen):
                    yield self._finished(begun.popleft())
            while begun:
                yield self._finished(begun.popleft())
        finally:
            for case in begun:
                self._runs[case.instance].cancel()

    def of(self, instances: Iterable[Instance], ahead: int = 0) -> Iterator[Trial[Instance]]:
        return self.each((Case("", instance) for instance in instances), ahead)

    def again(self, case: Case[Instance]) -> Trial[Instance]:
        return self._pool.submit(self.program.attempt, case).result()

    def _finished(self, case: Case[Instance]) -> Trial[Instance]:
        trial = self.seen[case.instance] = self._runs[case.instance].result()
        report(self.task, len(self.seen))
        return trial._replace(case=case)
