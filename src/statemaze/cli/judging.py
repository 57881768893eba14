"""Takes one program through `check`: builds it, hunts, and keeps the failing case."""

import shlex
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from statemaze.cli.check_inputs import keep
from statemaze.cli.console import BAD_INPUT, FINDING, complain, explain
from statemaze.core.errors import STANDARD_INPUT
from statemaze.core.judge_spec import JudgeSpec
from statemaze.judge.build import from_command, from_source
from statemaze.judge.hints import hints_for_compile_error
from statemaze.judge.hunt import Finding, Schedule, hunt
from statemaze.judge.process import Runner
from statemaze.judge.program import CompileError

Submission = str | list[str]  # This is a source file, or a command as a list of words.


class Judgement(NamedTuple):
    name: str
    verdict: str
    code: int
    finding: Finding[object]
    compiler_output: str = ""
    rerun: str = ""


class Judging(NamedTuple):
    puzzle: str  # This is its name, number or file, as a command takes it.
    spec: JudgeSpec[object]
    schedule: Schedule[object]
    time_limit: float | None
    memory_limit: int | None
    save: Path | None

    def result(self, submission: Submission) -> Judgement:
        name, limits = name_of(submission), (self.time_limit, self.memory_limit)
        with closing(Runner()) as runner:
            try:
                if isinstance(submission, str):
                    program = from_source(self.spec, runner, Path(submission), *limits)
                else:
                    program = from_command(self.spec, runner, submission, *limits)
                finding = hunt(program, self.schedule)
            except CompileError as error:
                finding = Finding(None, (), (), (), hints=hints_for_compile_error(str(error)))
                return Judgement(name, "CE", BAD_INPUT, finding, str(error))
        if not finding.failure:
            return Judgement(name, "AC", 0, finding)
        saved, code = None, FINDING
        try:
            saved = self.save and keep(self.spec, finding.failure.case, self.save)
        except OSError as error:  # The case could not be saved, but the verdict still stands.
            message, code = explain(error)
            complain(message)
        rerun = self._rerun(submission, finding, saved)
        return Judgement(name, finding.failure.verdict, code, finding, rerun=rerun)

    def _rerun(self, submission: Submission, finding: Finding[object], saved: Path | None) -> str:
        """Return a command that reproduces the failure on any machine."""
        own_file = "-" if finding.own_file == STANDARD_INPUT else finding.own_file
        case = saved or own_file
        options = {
            "--tests": case,
            "--seed": self.schedule.seed,
            "--cases": None if case or not finding.random else len(finding.random),
            "--time-limit": self.time_limit,
            "--memory-limit": self.memory_limit,
        }
        words = ["statemaze", "check", self.puzzle]
        if isinstance(submission, str):
            words.append(f"./{submission}" if submission.startswith("-") else submission)
        for flag, value in options.items():
            words += () if value is None else (flag, str(value))
        return shlex.join(words if isinstance(submission, str) else [*words, "--", *submission])


def name_of(submission: Submission) -> str:
    return submission if isinstance(submission, str) else shlex.join(submission)
