"""The problem packages: their layout, their validators and their accepted solutions."""

import itertools
import json
import random
import re
import runpy
import subprocess
import sys

import pytest
from support import invoke

from statemaze import InputError
from statemaze.api.registry import JUDGED, spec_named
from statemaze.judge.cases import random_cases, suite_of


@pytest.fixture(scope="module", params=JUDGED)
def package(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("kattis") / request.param
    assert invoke("export", request.param, folder, "--format", "kattis").exit_code == 0
    return folder


def run(path, text):
    return subprocess.run([sys.executable, "-I", path], input=text.encode(), capture_output=True)


def test_it_holds_the_fixed_set_and_the_programs_agree(package):
    inputs = sorted(package.glob("data/*/*.in"), key=lambda path: path.name)
    spec = spec_named(package.name)
    assert [path.read_text() for path in inputs] == [
        spec.write(case.instance) for case in suite_of(spec).fixed
    ]
    assert len(list(package.glob("data/sample/*.ans"))) == 2
    assert "validator_flags: case_sensitive" in (package / "problem.yaml").read_text()
    assert r"\section*{Input}" in (package / "problem_statement/problem.en.tex").read_text()
    is_valid = runpy.run_path(package / "input_validators/validate.py")["is_valid"]
    for path in inputs:
        assert is_valid(path.read_text())
        answer = run(package / "submissions/accepted/solution.py", path.read_text()).stdout
        assert answer == path.with_suffix(".ans").read_bytes()


def test_the_validator_is_strict(package):
    validator = package / "input_validators/validate.py"
    text = min(package.glob("data/sample/*.in")).read_text()
    assert run(validator, text).returncode == 42
    for bad in "", text[:-1], text + "\n", text.replace("\n", "\r\n"), " " + text, "\xff":
        assert run(validator, bad).returncode == 43


def test_the_validator_and_the_solution_agree_with_ours_on_changed_inputs(package):
    spec, rng, verdicts = spec_named(package.name), random.Random(1), []
    is_valid = runpy.run_path(package / "input_validators/validate.py")["is_valid"]
    accepted = runpy.run_path(package / "submissions/accepted/solution.py")
    symbols = {"laser": ".*C", "traps": "0123456789", "zombies": "OSZ"}[package.name]
    for _, instance, _ in itertools.islice(random_cases(spec, 1), 400):
        letters = list(spec.write(instance))
        places = [at for at, letter in enumerate(letters) if letter in symbols]
        for at in rng.choices(places, k=rng.choice([1, 40] if package.name == "zombies" else [1])):
            letters[at] = rng.choice(symbols)
        text = "".join(letters)
        try:
            changed = spec.puzzle.parse(text)
            is_legal = spec.write(changed) == text and spec.is_legal(changed)
        except InputError:
            is_legal = False
        assert is_valid(text) == is_legal, text
        verdicts.append(is_legal)
        if is_legal and package.name == "laser":
            assert str(accepted["fewest_mirrors"](changed.rows)) == spec.expected(changed)
        elif is_legal and package.name == "traps":
            assert str(accepted["least_time"](**json.loads(text))) == spec.expected(changed)
        elif is_legal:
            faints = accepted["faints"](changed.commands, changed.rows)
            assert faints == (spec.expected(changed) != "Phew...")
    assert 40 < sum(verdicts) < 360


def test_a_folder_in_use_is_left_alone(package):
    before = sorted(package.rglob("*"))
    assert invoke("export", "laser", package, "--format", "kattis").exit_code == 2
    assert sorted(package.rglob("*")) == before


def test_a_folder_name_that_kattis_refuses_gets_a_warning(tmp_path):
    for name, is_warned in ("halls1", False), ("My halls", True):
        done = invoke("export", "zombies", tmp_path / name, "--format", "kattis")
        assert ("warning" in done.stderr) == is_warned


@pytest.mark.parametrize(("number", "accepted"), [(3190, "solution.cpp"), (67259, "solution")])
def test_a_derived_package_has_a_strict_validator(number, accepted, tmp_path):
    assert invoke("export", number, tmp_path / "p", "--format", "kattis").exit_code == 0
    assert [path.name for path in tmp_path.glob("p/submissions/accepted/*")] == [accepted]
    size = sum(path.stat().st_size for path in tmp_path.glob("p/submissions/**/*.*"))
    stated = re.findall(r"code: (\d+)", (tmp_path / "p" / "problem.yaml").read_text())
    assert size <= 1024 * int(*stated or [128])
    command = [sys.executable, "-S", "-E", tmp_path / "p/input_validators/validate/main.py"]
    text = min(tmp_path.glob("p/data/sample/*.in")).read_bytes()
    texts = text, text[:-1], text.replace(b"\n", b"\r\n"), text.replace(b"1", b"101"), b"\xff"
    codes = [subprocess.run(command, input=each, capture_output=True).returncode for each in texts]
    assert codes == [42, 43, 43, 43, 43]
