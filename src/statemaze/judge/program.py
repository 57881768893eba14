"""Turns a source file or a command into something that can be run on a case, and judged."""

import os
import re
import shutil
import signal
import sys
import zipfile
from collections.abc import Iterator, Sequence
from importlib.resources import files
from pathlib import Path
from typing import Any, NamedTuple

from statemaze.core.errors import InputError, in_file, quote
from statemaze.core.judge_spec import Case, JudgeSpec
from statemaze.core.progress import report
from statemaze.judge.languages import LANGUAGES, SCRIPT, Allowance, Language
from statemaze.judge.process import Limits, Run, Runner
from statemaze.reading.lines import read_all

MAX_SOURCE = 1 << 20
BUILD_LIMITS = Limits(seconds=120, megabytes=4096, output_megabytes=1024)
# What the harnesses print before the answer, and exit with if there is nothing to call.
ANSWER_LINE, NO_FUNCTION = r"(?m)^statemaze answer: (.*)$", 86


class CompileError(Exception):
    """The program could not be built. The argument is the compiler's output."""


class Trial(NamedTuple):
    case: Case
    verdict: str  # AC, WA, RE, TLE, MLE or OLE
    reason: str
    expected: str
    got: str
    stderr: str
    seconds: float


class Program(NamedTuple):
    spec: JudgeSpec
    runner: Runner
    command: Sequence[str]
    limits: Limits
    language: Language | None  # None for a command, which runs where the user is
    file_name: str = ""

    def attempt(self, case: Case) -> Trial:
        as_numbers = self.spec.as_numbers if self.language else None
        stdin = (as_numbers or self.spec.write)(case.instance)
        spare = self.language.runtime_megabytes if self.language else 0
        limits = self.limits._replace(megabytes=self.limits.megabytes + spare)
        run = self.runner.run(self.command, stdin, limits, None if self.language else Path.cwd())
        if as_numbers and run.code == NO_FUNCTION:
            raise CompileError(run.stderr)
        got = run.stdout.strip()
        if as_numbers:
            got = "".join(re.findall(ANSWER_LINE, run.stdout)[-1:]).strip()
        expected = self.spec.expected(case.instance)
        verdict, reason = self._failure(run) or (("AC", "") if got == expected else ("WA", ""))
        stderr = _as_the_user_knows_it(run.stderr, self.runner, self.language, self.file_name)
        return Trial(case, verdict, reason, expected, got, stderr, run.seconds)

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


def from_command(
    spec: JudgeSpec,
    runner: Runner,
    command: Sequence[str],
    seconds: float | None,
    megabytes: int | None,
) -> Program:
    if not shutil.which(command[0]):
        raise InputError(f"there is no command {quote(command[0])} that can be run")
    name = Path(command[0]).name
    known = (each.allowance for each in LANGUAGES if name.startswith(each.runtimes))
    limits = _limits(spec, next(known, SCRIPT), seconds, megabytes)
    return Program(spec, runner, command, limits, None)


def from_source(
    spec: JudgeSpec, runner: Runner, path: Path, seconds: float | None, megabytes: int | None
) -> Program:
    """Build the file as the judge would. Raises CompileError, and InputError for a missing tool."""
    language = _language_of(path)
    with path.open("rb") as stream, in_file(path):
        source = language.prepare(read_all(stream, MAX_SOURCE))
    sources = [runner.folder / language.source_name]
    sources[0].write_text(source, encoding="utf-8")
    if spec.as_numbers:
        sources.append(runner.folder / language.harness)
        harness = files("statemaze.judge") / "harness" / language.harness
        sources[1].write_bytes(harness.read_bytes())
    limits = _limits(spec, language.allowance, seconds, megabytes)
    names: dict[str, Any] = {
        "python": sys.executable,
        "folder": runner.folder,
        "entry": sources[-1],
        "sources": sources,
        "megabytes": round(limits.megabytes),
        "main": [],
    }
    builds = [_filled(build, names) for build in language.builds]
    for tool in builds[0][0], _filled(language.run, names)[0]:
        if not tool.startswith(str(runner.folder)) and not shutil.which(tool):
            raise InputError(f"{language.name} needs {tool}, which is not on PATH")
    report(f"cases; building with {Path(builds[0][0]).name}", 0)
    for build in builds:
        built = runner.run(build, "", BUILD_LIMITS, runner.folder)
        if not (built.code or built.exceeded):
            break
    else:
        output = _as_the_user_knows_it(built.stdout + built.stderr, runner, language, path.name)
        raise CompileError(output or "the compiler was stopped")
    if language.classes:
        names["main"] = _jvm_entry(runner.folder / language.classes, bool(spec.as_numbers))
    return Program(spec, runner, _filled(language.run, names), limits, language, path.name)


def _as_the_user_knows_it(
    output: str, runner: Runner, language: Language | None, file_name: str
) -> str:
    """The output with the user's file in place of its copy in the scratch folder."""
    output = output.replace(f"{runner.folder}{os.sep}", "")
    return output.replace(language.source_name, file_name) if language else output


def _language_of(path: Path) -> Language:
    for language in LANGUAGES:
        if path.suffix.lower() in language.extensions:
            return language
    known = ", ".join(language.extensions[0] for language in LANGUAGES)
    cause = f"unknown extension {quote(path.suffix)}; use {known}, or give a command after --"
    raise InputError(cause, file=str(path))


def _limits(
    spec: JudgeSpec, allowance: Allowance, seconds: float | None, megabytes: int | None
) -> Limits:
    if not spec.has_allowances:
        allowance = Allowance()
    return Limits(
        seconds or spec.seconds * allowance.time_factor + allowance.extra_seconds,
        megabytes or spec.megabytes * allowance.memory_factor + allowance.extra_megabytes,
        128 if spec.as_numbers else 16,  # a function may print all it likes, within reason
    )


def _filled(template: str, names: dict[str, Any]) -> list[str]:
    command: list[str] = []
    for word in template.split():
        value = names.get(word.strip("{}")) if word.startswith("{") else None
        command += map(str, value) if isinstance(value, list) else [word.format(**names)]
    return command


def _jvm_entry(place: Path, calls_function: bool) -> list[str]:
    """The class to start, and for the harness the classes that mention `solution`."""
    classes = dict(_classes_in(place))
    if calls_function:
        owners = (name for name, code in classes.items() if b"\x00\x08solution" in code)
        return ["StatemazeHarness", *sorted(owners, key=lambda name: name != "Solution")]
    signs = b"\x00\x04main", b"([Ljava/lang/String;)V"
    mains = [name for name, code in classes.items() if all(sign in code for sign in signs)]
    if not mains:
        raise CompileError("there is no main function")
    return [min(mains, key=lambda name: (name not in ("Main", "SolutionKt"), name))]


def _classes_in(place: Path) -> Iterator[tuple[str, bytes]]:
    if place.is_file():
        with zipfile.ZipFile(place) as jar:
            for name in sorted(jar.namelist()):
                if name.endswith(".class") and "/" not in name:
                    yield name.removesuffix(".class"), jar.read(name)
    else:
        for path in sorted(place.glob("*.class")):
            yield path.stem, path.read_bytes()
