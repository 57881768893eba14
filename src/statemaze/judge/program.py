"""Runs a built program on one case, and gives the verdict."""

import os
import re
import signal
from collections.abc import Sequence
from pathlib import Path
from typing import Generic, NamedTuple

from statemaze.core.judge_spec import Case, JudgeSpec
from statemaze.core.puzzle import Instance
from statemaze.judge.calls import as_numbers
from statemaze.judge.languages import Language
from statemaze.judge.process import Limits, Run, Runner

# A harness prints the answer on such a line. It exits with this code if there is no function.
ANSWER_LINE, NO_FUNCTION = r"(?m)^statemaze answer: (.*)$", 86
WRONG, SLOW = ("WA", "RE"), ("TLE", "MLE")


class CompileError(Exception):
    """The program could not be built. The argument is the compiler's output."""


class Trial(NamedTuple, Generic[Instance]):
    case: Case[Instance]
    verdict: str  # This is AC, WA, RE, TLE, MLE or OLE.
    reason: str
    expected: str
    got: str
    stderr: str
    seconds: float
    has_read: bool


class Program(NamedTuple, Generic[Instance]):
    spec: JudgeSpec[Instance]
    runner: Runner
    command: Sequence[str]
    limits: Limits
    language: Language | None  # It is None for a command, which runs in the user's current folder.
    file_name: str = ""
    source: str = ""

    def attempt(self, case: Case[Instance]) -> Trial[Instance]:
        function = self.spec.function if self.language else None
        stdin = as_numbers(function, case.instance) if function else self.spec.write(case.instance)
        cwd = None if self.language else Path.cwd()
        run = self.runner.run(self.command, stdin, self.limits, cwd)
        if function and run.code == NO_FUNCTION:
            raise CompileError(run.stderr)
        got = run.stdout.strip()
        if function:
            got = "".join(re.findall(ANSWER_LINE, run.stdout)[-1:]).strip()
        expected = self.spec.expected(case.instance) if case.answer is None else case.answer
        is_right = got.split() == expected.split()
        verdict, reason = self._failure(run) or (("AC", "") if is_right else ("WA", ""))
        stderr = with_users_file_name(run.stderr, self.runner, self.language, self.file_name)
        return Trial(case, verdict, reason, expected, got, stderr, run.seconds, run.has_read)

    def _failure(self, run: Run) -> tuple[str, str] | None:
        seconds, megabytes, output = self.limits
        exceeded = run.exceeded
        if run.code and self.language and self.language.out_of_memory in run.stderr:
            exceeded = exceeded or "memory"
        if exceeded:
            return {
                "time": ("TLE", f"it used more than {seconds:g} s of CPU time"),
                "wall": ("TLE", f"it was still running long after its {seconds:g} s"),
                "memory": ("MLE", f"it used more than {megabytes:g} MB"),
                "output": ("OLE", f"it printed more than {output} MB"),
                "processes": ("RE", "it kept starting processes"),
            }[exceeded]
        if run.code == -signal.SIGXFSZ:
            return "OLE", "it wrote a huge file"
        if run.code < 0:
            return "RE", f"it was ended by signal {-run.code} ({signal.strsignal(-run.code)})"
        return ("RE", f"it exited with code {run.code}") if run.code else None


def with_users_file_name(
    output: str, runner: Runner, language: Language | None, file_name: str
) -> str:
    """Replace the name of the scratch copy, in some output, by the name of the user's file."""
    output = output.replace(f"{runner.folder}{os.sep}", "")
    return output.replace(language.source_name, file_name) if language else output
