"""Paths and helpers that the tests share."""

import itertools
import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

import pytest
from click.testing import CliRunner

from statemaze.cli import commands
from statemaze.core import progress
from statemaze.kernels import budget, buffers
from statemaze.kernels.runtime import is_compiled

ROOT = Path(__file__).resolve().parent.parent
EXAMPLES = ROOT / "examples"
OUR_CASES = ROOT / "tests" / "cases"
CASES = ROOT.parent / "shared" / "cases"
STATEMAZE = [sys.executable, "-m", "statemaze"]

compiled_only = pytest.mark.skipif(not is_compiled(), reason="too large for interpreted kernels")
needs_cases = pytest.mark.skipif(not CASES.exists(), reason="../shared/cases is absent")


def public_cases(folder, pattern):
    """The public files as test parameters, or one skipped test where they are absent."""
    found = sorted((CASES / folder).glob(pattern))
    return [pytest.param(path, id=f"{folder}/{path.name}") for path in found] or [
        pytest.param(None, marks=pytest.mark.skip(reason="../shared/cases is absent"))
    ]


def invoke(*arguments, stdin=None):
    """Run a command in this process."""
    return CliRunner().invoke(commands, list(map(str, arguments)), stdin, catch_exceptions=False)


def allow_ctrl_c():
    """For preexec_fn: a test run that a shell put in the background passes on an ignored SIGINT."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def spawn(*arguments, **options):
    """Run a command as a user would."""
    command = [*STATEMAZE, *map(str, arguments)]
    piped = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.run(command, text=True, timeout=300, **(piped | options))


def failing_to_grow(successes, error):
    """A context in which only so many of the kernels' arrays can grow."""
    calls = itertools.count()

    def grown(*arguments):
        if next(calls) >= successes:
            raise error
        return buffers.grown(*arguments)

    return mock.patch.object(budget, "grown", grown)


@contextmanager
def listening(listener):
    """A context in which each report of progress, where Ctrl-C can get through, calls this."""
    token = progress.listener.set(listener)
    try:
        yield
    finally:
        progress.listener.reset(token)


def on_cores(count):
    """A context in which this machine seems to have so many cores."""
    return mock.patch.object(os, "sched_getaffinity", return_value=range(count), create=True)


def answer_of(result):
    return None if result is None else result.answer


# Ways in which people save or paste the same text.
SAVED = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "crlf twice": lambda text: text.replace("\n", "\r\r\n"),
    "bom": lambda text: text.encode("utf-8-sig"),
    "bom in a str": lambda text: "\ufeff" + text,
    "powershell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-le"),
    "utf-16 big without a mark": lambda text: text.encode("utf-16-be"),
    "utf-16 big": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "no final newline": str.rstrip,
    "blank lines": lambda text: "\n \n" + text.replace("\n", "\n\n"),
    "indented": lambda text: "\t" + text.replace("\n", "  \n    "),
    "non-breaking": lambda text: text.replace(" ", "\xa0").replace("\n", "\xa0\u200b\n"),
    "non-breaking ansi": lambda text: text.replace("\n", "\xa0\n\xa0").encode("cp1252"),
    "lower case": str.lower,
    "heading": lambda text: "예제 입력 1  복사\n" + text,
    "heading in cp949": lambda text: ("예제 입력 1\r\n" + text).encode("cp949"),
    "english heading": lambda text: "Sample Input 2:\n" + text,
    "markdown": lambda text: f"### My case\n\n```text\n{text}```\n",
    "ctrl-z": lambda text: text + "\x1a",
}
