"""Runs a program on ever harder cases until it fails, then shrinks and explains the failure."""

import os
import time
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import chain, takewhile, tee
from random import Random
from typing import Generic, NamedTuple

from statemaze.core.judge_spec import Case, Mistake
from statemaze.core.progress import report
from statemaze.core.puzzle import Instance
from statemaze.judge.aim import aimed_cases, killing_cases, likely_causes
from statemaze.judge.program import Program, Trial
from statemaze.judge.shrink import shrink

SLOW = ("TLE", "MLE")
MAX_SLOW = 3  # each costs a whole time limit


class Finding(NamedTuple, Generic[Instance]):
    failure: Trial[Instance] | None
    cases: int  # run in the hunt
    others: int  # of those, how many were right
    slowest: float
    seconds: float  # until the hunt ended
    is_flaky: bool = False
    causes: Sequence[Mistake[Instance]] = ()


def hunt(program: Program[Instance], seconds: float, seed: int) -> Finding[Instance]:
    workers = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    with ThreadPoolExecutor(workers or 1) as pool:
        try:
            return _Hunt(program, seconds, seed, pool, workers or 1).finding()
        finally:
            program.runner.stopping.set()
            pool.shutdown(cancel_futures=True)


class _Hunt(Generic[Instance]):
    def __init__(
        self,
        program: Program[Instance],
        seconds: float,
        seed: int,
        pool: ThreadPoolExecutor,
        workers: int,
    ) -> None:
        self.program = program
        self.spec = program.spec
        self.seconds = seconds
        self.seed = seed
        self.pool = pool
        self.workers = workers
        self.begin = time.monotonic()
        self.trials: dict[Instance, Trial[Instance]] = {}  # by instance
        self.slow: list[Trial[Instance]] = []
        self.killing, self.for_diagnosis = tee(killing_cases(self.spec, Random(seed)))

    def finding(self) -> Finding[Instance]:
        failure = self.search()
        trials = self.trials.values()
        right = [trial.seconds for trial in trials if trial.verdict == "AC"]
        elapsed = time.monotonic() - self.begin
        finding = Finding(failure, len(trials), len(right), max(right, default=0), elapsed)
        if failure is None:
            return finding
        failure = self.shrunk(failure)
        again = self.pool.submit(self.program.attempt, failure.case).result()
        is_same = again.verdict == failure.verdict and (again.got == failure.got or again.reason)
        is_flaky = not (is_same or {again.verdict, failure.verdict} == set(SLOW))
        causes = self.diagnosis(failure) if failure.verdict == "WA" and not is_flaky else ()
        return finding._replace(failure=failure, is_flaky=is_flaky, causes=causes)

    def search(self) -> Trial[Instance] | None:
        """The first wrong trial, or failing that the first slow one."""
        aimed = aimed_cases(self.spec, Random(self.seed + 1))
        cases = chain(
            self.until(self.begin + self.seconds, chain(self.spec.edge_cases(), self.killing)),
            self.until(self.begin + 0.3 * self.seconds, aimed),
            self.unless_slow(self.spec.extreme_cases()),
            self.until(self.begin + 0.9 * self.seconds, aimed),
            self.unless_slow(self.spec.slow_cases()),
        )
        for trial in self.attempts(cases, "cases run"):
            if trial.verdict in SLOW:
                self.slow.append(trial)
                if len(self.slow) == MAX_SLOW:
                    break
            elif trial.verdict != "AC":
                return trial
        return self.slow[0] if self.slow else None

    def until(self, deadline: float, cases: Iterable[Case[Instance]]) -> Iterator[Case[Instance]]:
        return takewhile(lambda _: time.monotonic() < deadline or not self.trials, cases)

    def unless_slow(self, cases: Iterable[Case[Instance]]) -> Iterator[Case[Instance]]:
        """Once speed has failed, large cases are run only while there is time."""
        deadline = self.begin + self.seconds
        return takewhile(lambda _: not self.slow or time.monotonic() < deadline, cases)

    def attempts(self, cases: Iterable[Case[Instance]], task: str) -> Iterator[Trial[Instance]]:
        """Trials of the cases that are new, in order, with every core kept busy."""
        running: deque[Future[Trial[Instance]]] = deque()
        for case in chain(cases, [None]):
            if case and case.instance not in self.trials:
                running.append(self.pool.submit(self.program.attempt, case))
            while running and (case is None or len(running) > self.workers):
                trial = running.popleft().result()
                self.trials[trial.case.instance] = trial
                report(task, len(self.trials))
                yield trial

    def shrunk(self, failure: Trial[Instance]) -> Trial[Instance]:
        allowed = max(self.seconds, 15)
        program = self.program
        if failure.verdict in SLOW:
            # Shrinking to the very edge of a limit would leave a case that fails only sometimes.
            seconds, megabytes, _ = program.limits
            limits = program.limits._replace(seconds=2 * seconds, megabytes=1.5 * megabytes)
            program, allowed = program._replace(limits=limits), self.seconds / 2 - 2 * seconds
        deadline = time.monotonic() + allowed
        failures = {failure.case.instance: failure}

        def fail(candidates: Sequence[Instance]) -> list[bool]:
            cases = [Case(failure.case.name, candidate) for candidate in candidates]
            trials = list(self.pool.map(program.attempt, cases))
            for trial in trials:
                self.trials[trial.case.instance] = trial
                failures[trial.case.instance] = trial._replace(
                    reason=failure.reason if failure.verdict in SLOW else trial.reason
                )
            report("cases run; shrinking", len(self.trials))
            return [trial.verdict == failure.verdict for trial in trials]

        def has_time() -> bool:
            return time.monotonic() < deadline

        return failures[shrink(self.spec, failure.case.instance, fail, self.workers, has_time)]

    def diagnosis(self, failure: Trial[Instance]) -> list[Mistake[Instance]]:
        """One wrong answer fits many mistakes, so first run the cases that tell them apart."""
        cases = self.until(time.monotonic() + max(self.seconds / 2, 5), self.for_diagnosis)
        for trial in self.attempts(cases, "cases run; looking for the cause"):
            if trial.verdict in SLOW:
                break
        answered = (trial for trial in self.trials.values() if trial.verdict in ("AC", "WA"))
        outputs = [(trial.case.instance, trial.got) for trial in (failure, *answered)]
        return likely_causes(self.spec, outputs)
