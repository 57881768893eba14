"""`check` on several programs."""

import csv
import io
import json
import os

import pytest
from checking import unix_only, written, wrong_program
from support import EXAMPLES, invoke

from statemaze.api.registry import spec_named
from statemaze.judge.cases import suite_of

pytestmark = unix_only
TOTAL = len(suite_of(spec_named("laser")).fixed)


@pytest.fixture
def submissions(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for folder in "class/b", "class/.git", "class/__pycache__":
        (tmp_path / folder).mkdir(parents=True)
        wrong_program(tmp_path / folder, "laser", "one cost per cell")
    written(tmp_path, "class/a.py", (EXAMPLES / "solutions" / "laser.py").read_text())
    written(tmp_path, "class/c.py", "not ) Python")
    written(tmp_path, "class/d.rb", "")
    written(tmp_path, "class/sample.in", "")


def rows(*arguments):
    return invoke("check", "laser", "--cases", 0, *arguments)


def test_a_row_for_each_file_and_the_highest_code(submissions):
    done = rows("class", "gone.py")
    cells = [line.split(maxsplit=3) for line in done.stdout.splitlines()]
    assert [row[:2] for row in cells] == [
        ["class/a.py", "AC"],
        ["class/b/laser.py", "WA"],
        ["class/c.py", "CE"],
        ["class/d.rb", "ERROR"],
        ["gone.py", "ERROR"],
    ]
    assert cells[0][2:] == [f"{TOTAL}/{TOTAL}"]
    assert "per cell" in cells[1][3]
    assert "SyntaxError" in cells[2][3]
    assert done.exit_code == 2


def test_json_and_csv_agree(submissions):
    done = rows("class/b", "class/a.py", "--json")
    objects = list(map(json.loads, done.stdout.splitlines()))
    table = list(csv.DictReader(io.StringIO(rows("class/b", "class/a.py", "--csv").stdout)))
    assert done.exit_code == 1
    assert len(objects) == len(table) == 2
    for fields, row in zip(objects, table, strict=True):
        assert row.pop("cause") == "".join(fields.get("likely_causes", []))
        assert row == {key: str(fields[key]) for key in row}


def test_a_name_stays_text(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {
        "=1+1.rb": "'=1+1.rb",
        "@a.rb": "'@a.rb",
        " +b.rb": "' +b.rb",
        "3-4": "'3-4",
        "007": "'007",
        "2024001.rb": "2024001.rb",
        'a,"b;=1.rb': 'a,"b;=1.rb',
        "a\n\x1b[2J.rb": "a\\n\\x1b[2J.rb",
    }
    table = csv.DictReader(io.StringIO(rows(*names, "--csv").stdout))
    assert [row["file"] for row in table] == list(names.values())
    assert len(rows(*names).stdout.splitlines()) == len(names)
    printed = rows(*names, "--json").stdout.splitlines()
    assert [json.loads(line)["file"] for line in printed] == list(names)


def test_an_empty_folder_is_an_error(tmp_path):
    assert rows(tmp_path).exit_code == 2


def test_links_are_followed_once_and_a_pipe_is_not_waited_for(tmp_path):
    (tmp_path / "class").mkdir()
    written(tmp_path, "a.rb", "")
    (tmp_path / "class" / "up").symlink_to(tmp_path)
    os.mkfifo(tmp_path / "class" / "pipe.c")
    names = [line.split()[0] for line in rows(tmp_path / "class").stdout.splitlines()]
    assert names == [f"{tmp_path}/class/pipe.c", f"{tmp_path}/class/up/a.rb"]


def test_a_case_that_cannot_be_saved_keeps_its_verdict(submissions):
    done = rows("class/b", "--save", "class/a.py/failures")
    assert (done.stdout.split()[1], done.exit_code) == ("WA", 2)
    assert "class/a.py/failures" in done.stderr


def test_a_mistyped_folder_is_missing(submissions):
    assert "No such file" in rows("clas/").stderr


def test_the_csv_names_a_crash(tmp_path):
    assert (
        "No module named 'hepq'" in rows(written(tmp_path, "a.py", "import hepq"), "--csv").stdout
    )
