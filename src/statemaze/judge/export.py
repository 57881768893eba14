"""Writes cases as files for other graders: plain pairs, or a problem package in Kattis's format."""

import uuid
from collections.abc import Iterable, Mapping, Sequence
from importlib.resources import files
from pathlib import Path

from statemaze.core.errors import InputError, in_file
from statemaze.core.judge_spec import Case, JudgeSpec
from statemaze.core.puzzle import Instance

# Each file of a puzzle's folder `kattis` goes to this place in the package.
KATTIS_PLACES = {
    "statement.tex": "problem_statement/problem.en.tex",
    "validate.py": "input_validators/validate.py",
    "accepted.py": "submissions/accepted/solution.py",
}


def case_files(
    spec: JudgeSpec[Instance], cases: Iterable[Case[Instance]], answer_suffix: str = ".out"
) -> dict[str, str]:
    """Return the text of each case's input and answer, by file name."""
    texts = {}
    for name, instance in cases:
        texts[name + ".in"] = spec.write(instance)
        texts[name + answer_suffix] = spec.expected(instance) + "\n"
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
    own = files(f"statemaze.{spec.name}") / "kattis"
    settings = {
        "name": spec.name.title(),
        "uuid": uuid.uuid5(uuid.NAMESPACE_URL, f"statemaze:{spec.name}"),
        "source": "statemaze",
        "license": "educational",
        "rights_owner": "the statemaze authors",
        "validator_flags": "case_sensitive",
    }
    filed = (
        Case(f"data/{'sample' if '-sample-' in name else 'secret'}/{name}", instance)
        for name, instance in cases
    )
    return {
        "problem.yaml": "".join(f"{key}: {value}\n" for key, value in settings.items()),
        **{place: (own / name).read_text("utf-8") for name, place in KATTIS_PLACES.items()},
        **case_files(spec, filed, ".ans"),
    }
