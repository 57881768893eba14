"""Turns a source file or a command into a program that can be run, under its limits."""

import os
import re
import shlex
import shutil
import sys
import time
import venv
import zipfile
from collections.abc import Sequence
from pathlib import Path

from statemaze.core.errors import InputError, in_file, quote
from statemaze.core.judge_spec import JudgeSpec
from statemaze.core.progress import report
from statemaze.core.puzzle import Instance
from statemaze.judge import build_cache
from statemaze.judge.calls import harness_for
from statemaze.judge.languages import INCLUDED, LANGUAGES, RUNTIMES, SCRIPT, Allowance, Language
from statemaze.judge.process import Limits, Runner
from statemaze.judge.program import CompileError, Program, with_users_file_name
from statemaze.reading.text import read_all

MAX_SOURCE = 1 << 20
JUDGE_HEAP = 1920  # The judge gave the JVM a heap of this many megabytes.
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
    known = (allowance for start, allowance in RUNTIMES.items() if name.startswith(start))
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
    if not path.suffix:
        # The path may be a mistyped folder. If so, say that it is missing, not that it has no
        # extension.
        path.stat()
    language = _language_of(path)
    if spec.function and not language.harness:
        cause = f"{spec.name} has no {language.name} function to call; give a command after --"
        raise InputError(cause, file=str(path))
    if path.is_fifo():
        raise InputError("this is a pipe, not a file", file=str(path))
    with path.open("rb") as stream, in_file(path):
        source = language.prepare(read_all(stream, MAX_SOURCE))
    texts = {language.source_name: source}
    if spec.function:
        texts[language.harness] = harness_for(spec.function, language.harness)
    limits = _limits(spec, language.allowance, seconds, megabytes)
    names: dict[str, object] = {
        "python": _python(spec, runner) if language.name == "Python" else "",
        "folder": runner.folder,
        "entry": [*texts][-1],
        "sources": [*texts],
        "heap": max(JUDGE_HEAP, round(2 * limits.megabytes)),
    }
    builds = [_with_users_compiler(_filled(build, names)) for build in language.builds]
    if (errors := _make(runner, language, texts, builds)) is not None:
        raise CompileError(with_users_file_name(errors, runner, language, path.name))
    if "{main}" in language.run:
        names["jar"] = jar = runner.folder / language.product
        names["main"] = _jvm_entry(jar, bool(spec.function))
    return Program(spec, runner, _filled(language.run, names), limits, language, path.name, source)


def _make(
    runner: Runner, language: Language, texts: dict[str, str], builds: Sequence[Sequence[str]]
) -> str | None:
    """Build the sources in the runner's folder. Return the compiler's errors, or None."""
    for name, text in texts.items():
        with in_file(runner.folder / name):
            (runner.folder / name).write_text(text, encoding="utf-8")
    compiler = _found(builds[0][0], language)
    if not language.run.startswith("{"):
        _found(language.run.split()[0], language)
    if not language.product:
        return _build(runner, builds)
    product = runner.folder / language.product
    entry = build_cache.entry_for(texts, builds, compiler, compiler.stat().st_mtime_ns)
    is_cached = _can_be_kept(language, texts, builds[0][1:])
    if not (is_cached and build_cache.fetch(entry, product)):
        began = time.time_ns()
        if (errors := _build(runner, builds)) is not None:
            return errors
        # Java's classes are packed into one file. Their folder is missing if there are none.
        if product.suffix == ".zip":
            (classes := product.with_suffix("")).mkdir(exist_ok=True)
            shutil.make_archive(str(classes), "zip", classes)
        if is_cached and (included := _included(runner.folder, language)) is not None:
            build_cache.keep(entry, product, included, began)
    return None


def _can_be_kept(language: Language, texts: dict[str, str], flags: Sequence[str]) -> bool:
    """Say whether the files that the compiler lists are all that the build depends on.

    They are not if the user names more places to look, or if the source asks whether a file exists,
    since a new file could then change the program.
    """
    return not (
        any(map(os.environ.get, language.search_paths))
        or any(os.sep in flag for flag in flags)
        or any("__has_include" in text for text in texts.values())
    )


def _included(folder: Path, language: Language) -> list[Path] | None:
    """List the other files that the compiler has read, or return None if it did not say.

    The compiler lists them as a rule for make: the targets, a colon, and then the files.
    """
    if not any(INCLUDED in build for build in language.builds):
        return []
    if not (folder / INCLUDED).exists():
        return None
    rule = os.fsdecode((folder / INCLUDED).read_bytes()).replace("\\\n", " ").partition("\n")[0]
    names = re.findall(r"(?:\\ |\S)+", rule.partition(": ")[2])
    paths = (Path(name.replace("\\ ", " ")) for name in names)
    # A name without a folder is the solution or the harness. Those are left out, since their text
    # is already part of the cache's key.
    return [folder / path for path in paths if len(path.parts) > 1]


def _python(spec: JudgeSpec[Instance], runner: Runner) -> str:
    """Return the Python that runs a program. For Baekjoon, it has no packages installed."""
    if spec.site != "Baekjoon":
        return sys.executable
    # The option -S would hide the packages too, but it also takes away exit() and quit().
    with in_file(folder := runner.folder / "python"):
        try:
            venv.create(folder, symlinks=True)
        except ValueError:
            raise InputError("Python cannot be set up in a path with ':'; change TMPDIR") from None
    return str(folder / "bin" / "python")


def _with_users_compiler(build: list[str]) -> list[str]:
    """Replace gcc or g++ by the compiler that the variable CC or CXX names.

    The variable may hold flags too. A relative path is made absolute, since the build runs in
    another folder.
    """
    variable = {"gcc": "CC", "g++": "CXX"}.get(build[0], "")
    try:
        tool, *flags = shlex.split(os.environ.get(variable, "")) or build[:1]
    except ValueError as error:
        raise InputError(f"{variable} is not a command: {error}") from None
    return [os.path.abspath(tool) if os.sep in tool else tool, *flags, *build[1:]]


def _found(tool: str, language: Language) -> Path:
    if not (path := shutil.which(tool)):
        raise InputError(f"{language.name} needs {tool}, which is not on PATH")
    return Path(path).resolve()


def _build(runner: Runner, builds: Sequence[Sequence[str]]) -> str | None:
    """Try each build, and return None once one works. Otherwise return the best error output."""
    report(f"cases; building with {Path(builds[0][0]).name}", 0)
    outputs = []
    for build in builds:
        built = runner.run(build, "", BUILD_LIMITS, runner.folder)
        if built.exceeded:
            return "the compiler was stopped: it took too much time or memory"
        if not built.code:
            return None
        outputs.append(built.stdout + built.stderr or f"{build[0]} failed, and said nothing")
    # The output with the fewest errors is the most useful, unless it does not mention the source:
    # then the compiler has only refused a standard that it does not know.
    return min(outputs, key=lambda output: ("solution." not in output, output.count("error")))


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
    if spec.site != "Baekjoon":
        allowance = Allowance()
    if not spec.has_extra_time:
        allowance = allowance._replace(time_factor=1, extra_seconds=0)
    return Limits(
        seconds or spec.seconds * allowance.time_factor + allowance.extra_seconds,
        megabytes or spec.megabytes * allowance.memory_factor + allowance.extra_megabytes,
        # This is the limit on output, in megabytes. If the solution is a function, what it prints
        # is not its answer, so it is allowed to print more.
        128 if spec.function else 16,
    )


def _filled(template: str, names: dict[str, object]) -> list[str]:
    command: list[str] = []
    for word in template.split():
        value = names.get(word[1:-1]) if word.startswith("{") else None
        command += map(str, value) if isinstance(value, list) else [word.format(**names)]
    return command


def _jvm_entry(place: Path, calls_function: bool) -> list[str]:
    """Return the class to start. For the harness, add the classes that mention `solution`."""
    with zipfile.ZipFile(place) as jar:
        names = (name for name in sorted(jar.namelist()) if name.endswith(".class"))
        classes = {name.removesuffix(".class"): jar.read(name) for name in names if "/" not in name}
    if calls_function:
        owners = (name for name, code in classes.items() if b"\x00\x08solution" in code)
        return ["StatemazeHarness", *sorted(owners, key=lambda name: name != "Solution")]
    signs = b"\x00\x04main", b"([Ljava/lang/String;)V"
    mains = [name for name, code in classes.items() if all(sign in code for sign in signs)]
    if not mains:
        raise CompileError("there is no main function")
    return [min(mains, key=lambda name: (name not in ("Main", "SolutionKt"), name))]
