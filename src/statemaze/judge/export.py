"""Writes cases as files for other graders: plain pairs, or a problem package in Kattis's format."""

import json
import re
import uuid
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from statemaze.core.errors import InputError, in_file
from statemaze.core.judge_spec import Case, JudgeSpec
from statemaze.core.puzzle import Instance

CREDITS = {"source": "statemaze", "license": "educational", "rights_owner": "the statemaze authors"}
CODE_LIMIT = 128  # Unless a package says otherwise, a submission may have this many KiB.
TEX_ESCAPES = str.maketrans(
    {symbol: f"\\{symbol}" for symbol in "#$%&_{}"}
    | {symbol: f"\\symbol{{{ord(symbol)}}}" for symbol in "\\^~"}
    | {"<": "$<$", ">": "$>$", "|": "$|$", "×": r"$\times$"}
)


def case_files(
    spec: JudgeSpec[Instance], cases: Iterable[Case[Instance]], answer_suffix: str = ".out"
) -> dict[str, str]:
    """Return the text of each case's input and answer, by file name."""
    texts = {}
    for name, instance, answer in cases:
        texts[name + ".in"] = spec.write(instance)
        texts[name + answer_suffix] = (spec.expected(instance) if answer is None else answer) + "\n"
    return texts


def export(texts: Mapping[str, str], folder: Path) -> None:
    """Write the files into a new or empty folder."""
    if folder.exists() and any(folder.iterdir()):
        raise InputError("the folder is not empty; name a new one", file=str(folder))
    save(texts, folder)


def save(texts: Mapping[str, str], folder: Path) -> None:
    """Write all of the files or none of them, and never replace a file that exists."""
    written, made = [], []
    try:
        for name, text in texts.items():
            path = folder / name
            made += [parent for parent in reversed(path.parents) if not parent.exists()]
            path.parent.mkdir(parents=True, exist_ok=True)
            with in_file(path), path.open("xb") as stream:
                written.append(path)
                stream.write(text.encode())
    except BaseException:
        for path in written:
            path.unlink()
        for path in filter(Path.exists, reversed(made)):
            path.rmdir()
        raise


def kattis_package(spec: JudgeSpec[Instance], cases: Sequence[Case[Instance]]) -> dict[str, str]:
    """Return the text of each file of a legacy Kattis package, which DOMjudge reads too."""
    settings = {
        "name": json.dumps(spec.title),
        "uuid": uuid.uuid5(uuid.NAMESPACE_URL, f"statemaze:{spec.name}"),
        "validator_flags": "case_sensitive",
    }
    if spec.chosen:  # The rights to a user's own problem are not ours to state.
        settings |= CREDITS
    programs = spec.kattis_programs()
    accepted = "".join(text for name, text in programs.items() if name.startswith("submissions/"))
    if (size := len(accepted.encode()) // 1024 + 1) > CODE_LIMIT:
        settings["limits"] = f"{{code: {size}}}"
    filed = (
        case._replace(name=f"data/{'sample' if '-sample-' in case.name else 'secret'}/{case.name}")
        for case in cases
    )
    return {
        "problem.yaml": "".join(f"{key}: {value}\n" for key, value in settings.items()),
        "problem_statement/problem.en.tex": _as_tex(spec.title, spec.statement),
        **programs,
        **case_files(spec, filed, ".ans"),
    }


def _as_tex(title: str, statement: str) -> str:
    text = re.sub(r"`([^`\n]+)`", r"\\texttt{\1}", statement.translate(TEX_ESCAPES))
    text = re.sub(r"(?m)^\\# (.*)", r"\\section*{\1}", text)
    text = re.sub(r"(?m)(?:^- .*\n(?:  .*\n)*)+", r"\\begin{itemize}\n\g<0>\\end{itemize}\n", text)
    text = re.sub(r"(?m)^- ", r"\\item{} ", text)
    return f"\\problemname{{{title.translate(TEX_ESCAPES)}}}\n\n{text}"
