"""The files that `check` is given: programs, and cases of the user's own."""

import hashlib
import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from statemaze.api.registry import built_in
from statemaze.cli import inputs
from statemaze.cli.console import complain, warn
from statemaze.core.errors import InputError, name_in_messages, quote
from statemaze.core.judge_spec import Case, JudgeSpec
from statemaze.core.puzzle import Source
from statemaze.judge import export
from statemaze.reading.text import read_all

INPUTS, ANSWERS = (".in", ".txt", ".json"), (".out", ".ans")
NOT_INPUTS = "output|answer|expected|readme"  # A file with one of these in its name is no case.
LITTER = r"\.|__pycache__$|__MACOSX$"  # A file whose name begins like this is ignored.
SAVED_NAME = r"(.+)-[0-9a-f]{8}"
MAX_CASE = 1 << 24  # A case may have so many characters.
# A pasted case may be followed by its answer under a label, as on a judge's page or in our report.
PASTED_ANSWER = (
    r"(?im)^[ \t#*]*(?:예제 *|sample )?(?:출력|정답|답|output|answer|ans|expected)"
    r"(?:[^\n]*\n\s*(?:```\w*\s+)?|\s*[:=]?\s*)(-?\d+|a+h!|phew\.+|\b[a-z]+)(?:\s*```|\s*got:.*)?\s*\Z"
)


def programs_in(sources: Sequence[str]) -> list[str]:
    """List the files that are named, and all the files in the named folders except cases."""
    programs: list[str] = []
    for source in sources:
        if os.path.isdir(source):
            found = [path for path in _files_in(source) if path.suffix not in (".in", *ANSWERS)]
            if not found:
                raise InputError("there is no program in this folder", file=source)
            programs += map(str, found)
        else:
            programs.append(source)
    return programs


def own_cases(spec: JudgeSpec[object], places: Sequence[str]) -> Iterator[Case[object]]:
    """Read the cases in these files and folders, and name each after its file."""
    for place in places:
        files = [place]
        if os.path.isdir(place):
            files = [str(path) for path in _files_in(place) if _is_input(spec, path)]
        if not files:
            cause = f"there is no {spec.name} case in this folder; they end in {', '.join(INPUTS)}"
            raise InputError(cause, file=place)
        yield from (_own_case(spec, file) for file in files)


def _own_case(spec: JudgeSpec[object], file: str) -> Case[object]:
    """Read a case, and warn if the answer that came with it is wrong.

    Only the computed answer is used for judging, so a wrong one never fails a right program.
    """

    def parse(source: Source) -> tuple[object, str | None]:
        text = read_all(source, MAX_CASE)
        answer = re.compile(PASTED_ANSWER).search(text, max(len(text) - 200, 0))
        return spec.puzzle.parse(text[: answer.start()] if answer else text), answer and answer[1]

    name = name_in_messages(file)
    instance, pasted = inputs.read(file, parse)
    if limit := spec.broken_limit(instance):
        warn(f"{name}: this is outside the judge's limits, which say that {limit}")
    expected = spec.expected(instance)
    beside = {path: inputs.read(path, _words) for path in _answer_files(Path(file))}
    for place, words in {name: [pasted] if pasted else [], **beside}.items():
        if words and expected not in words:
            given = quote(" ".join(words))
            warn(f"{place}: this says {given}, but the answer is {expected}")
    return Case(name, instance)


def keep(spec: JudgeSpec[object], case: Case[object], folder: Path) -> Path:
    """Save a case. It is named after its content, so a new one never replaces another."""
    digest = hashlib.sha256(spec.write(case.instance).encode()).hexdigest()
    path = folder / f"{spec.name}-{digest[:8]}.in"
    texts = export.case_files(spec, [case._replace(name=path.stem)])
    export.save({name: texts[name] for name in texts if not (folder / name).exists()}, folder)
    complain(path, "saved")
    return path


def _files_in(folder: str) -> list[Path]:
    """List the files at any depth, except hidden ones and those that Python and macOS leave."""

    def fail(error: OSError) -> None:
        raise error

    found: list[Path] = []
    walked = set()
    for parent, folders, names in os.walk(folder, onerror=fail, followlinks=True):
        # A link led here again, and it may be a loop.
        if (real := os.path.realpath(parent)) in walked:
            folders.clear()
            continue
        walked.add(real)
        folders[:] = sorted(name for name in folders if not re.match(LITTER, name))
        found += (Path(parent, name) for name in names if not re.match(LITTER, name))
    return sorted(found)


def _is_input(spec: JudgeSpec[object], path: Path) -> bool:
    saved = re.fullmatch(SAVED_NAME, path.stem)
    return (
        path.suffix.lower() in INPUTS
        and not re.search(NOT_INPUTS, path.name.lower())
        and (not saved or saved[1] == spec.name or saved[1] not in built_in())
    )


def _answer_files(file: Path) -> list[str]:
    beside = [file.with_suffix(suffix) for suffix in ANSWERS]
    beside.append(file.with_name(file.name.replace("input", "output")))
    return [str(path) for path in beside if path != file and path.is_file()]


def _words(source: Source) -> list[str]:
    return read_all(source, MAX_CASE).split()
