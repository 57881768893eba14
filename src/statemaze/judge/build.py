"""Turns a source file or a command into a program that can be run, under its limits."""

import shutil
import sys
import zipfile
from collections.abc import Iterator, Sequence
from importlib.resources import files
from pathlib import Path

from statemaze.core.errors import InputError, in_file, quote
from statemaze.core.judge_spec import JudgeSpec
from statemaze.core.progress import report
from statemaze.core.puzzle import Instance
from statemaze.judge.languages import LANGUAGES, SCRIPT, Allowance, Language
from statemaze.judge.process import Limits, Runner
from statemaze.judge.program import CompileError, Program, with_users_file_name
from statemaze.reading.text import read_all

MAX_SOURCE = 1 << 20
BUILD_LIMITS = Limits(seconds=120, megabytes=4096, output_megabytes=1024)


def from_command(
    spec: JudgeSpec[Instance],
    runner: Runner,
    command: Sequence[str],
    seconds: float | None,
    megabytes: int | None,
) -> Program[Instance]:
    if not shutil.which(command[0]):
        raise InputError(f"there is no command {quote(command[0])} that can be run")
    name = Path(command[0]).name
    known = (each.allowance for each in LANGUAGES if name.startswith(each.runtimes))
    limits = _limits(spec, next(known, SCRIPT), seconds, megabytes)
    return Program(spec, runner, command, limits, None)


def from_source(
    spec: JudgeSpec[Instance],
    runner: Runner,
    path: Path,
    seconds: float | None,
    megabytes: int | None,
) -> Program[Instance]:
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
    names: dict[str, object] = {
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
        output = with_users_file_name(built.stdout + built.stderr, runner, language, path.name)
        raise CompileError(output or "the compiler was stopped")
    if language.classes:
        names["main"] = _jvm_entry(runner.folder / language.classes, bool(spec.as_numbers))
    return Program(spec, runner, _filled(language.run, names), limits, language, path.name)


def _language_of(path: Path) -> Language:
    for language in LANGUAGES:
        if path.suffix.lower() in language.extensions:
            return language
    known = ", ".join(language.extensions[0] for language in LANGUAGES)
    cause = f"unknown extension {quote(path.suffix)}; use {known}, or give a command after --"
    raise InputError(cause, file=str(path))


def _limits(
    spec: JudgeSpec[Instance], allowance: Allowance, seconds: float | None, megabytes: int | None
) -> Limits:
    if not spec.has_allowances:
        allowance = Allowance()
    return Limits(
        seconds or spec.seconds * allowance.time_factor + allowance.extra_seconds,
        megabytes or spec.megabytes * allowance.memory_factor + allowance.extra_megabytes,
        128 if spec.as_numbers else 16,  # a function may print all it likes, within reason
    )


def _filled(template: str, names: dict[str, object]) -> list[str]:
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
