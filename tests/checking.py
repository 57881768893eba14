"""Helpers for the tests of `check`."""

import json
import os
import shutil
from contextlib import closing

import pytest
from support import invoke
from wrong_programs import WRONG

from statemaze.api.registry import spec_named
from statemaze.judge.build import from_source
from statemaze.judge.cases import suite_of
from statemaze.judge.process import Runner

unix_only = pytest.mark.skipif(os.name != "posix", reason="check needs Unix")
COMPILERS = {".cpp": "g++", ".java": "javac", ".kt": "kotlinc", ".js": "node", ".py": "sh"}
COMPILERS |= {".c": "gcc", ".go": "go", ".rs": "rustc"}


def check(puzzle, *arguments):
    done = invoke("check", puzzle, "--json", "--seed", 1, "--cases", 0, *arguments)
    report = json.loads(done.stdout)
    assert done.exit_code == {"AC": 0, "CE": 2}.get(report["verdict"], 1)
    return report


def written(folder, name, source):
    (folder / name).write_text(source, encoding="utf-8")
    return folder / name


def wrong_program(folder, base, name):
    [wrong] = (each for each in WRONG if (each.base, each.name) == (base, name))
    return wrong.saved_in(folder)


def need_compiler(path):
    tool = COMPILERS[path.suffix]
    if not shutil.which(tool) and not os.environ.get("STATEMAZE_REQUIRE_TOOLS"):
        pytest.skip(f"{tool} is not on PATH")


def first_trial(path, puzzle="laser"):
    need_compiler(path)
    spec = spec_named(puzzle)
    with closing(Runner()) as runner:
        return from_source(spec, runner, path, 60, None).attempt(suite_of(spec).fixed[0])
