"""Paths and helpers that the tests share."""

import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from statemaze.cli import commands
from statemaze.core.runtime import is_compiled

ROOT = Path(__file__).resolve().parent.parent
EXAMPLES = ROOT / "examples"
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


def spawn(*arguments, **options):
    """Run a command as a user would."""
    command = [*STATEMAZE, *map(str, arguments)]
    piped = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.run(command, text=True, timeout=300, **(piped | options))


def answer_of(result):
    return None if result is None else result.answer
