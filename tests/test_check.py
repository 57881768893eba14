"""The judge, on real programs."""

import os
import shlex
import signal
import subprocess
import sys
import time

import psutil
import pytest
from checking import check, unix_only, written, wrong_program
from support import EXAMPLES, SAVED, STATEMAZE, allow_ctrl_c, invoke, on_cores
from wrong_programs import WRONG

from statemaze.api.registry import JUDGED, spec_named
from statemaze.judge.cases import suite_of

pytestmark = unix_only

RIGHT = EXAMPLES / "solutions" / "laser.py"
RARELY_WRONG = RIGHT.read_text().replace(
    "    best = {", "    if (height, width) == (4, 3):\n        return 99\n    best = {"
)


@pytest.mark.parametrize("name", JUDGED)
def test_the_example_solutions_pass_the_whole_fixed_set_in_no_time_at_all(name):
    source = EXAMPLES / "solutions" / f"{name}.py"
    done = invoke("check", name, source, "--seconds", 0, "--time-limit", 60)
    assert done.stdout.startswith(f"AC: no failure found ({len(suite_of(spec_named(name)).fixed)} ")


@pytest.mark.parametrize(
    ("base", "name", "cause", "length"),
    [
        ("laser", "one cost per cell", "one best cost per cell", 13),
        ("traps", "a heap of live times", "changes under it", 150),
        ("zombies_grid", "light replaces a switch", "erases a switch", 126),
    ],
)
def test_a_mistake_is_shrunk_and_named(base, name, cause, length, tmp_path):
    spec = spec_named(base.partition("_")[0])
    report = check(spec.name, wrong_program(tmp_path, base, name), "--time-limit", 60)
    case = spec.puzzle.parse(report["input"])
    assert report["verdict"] == "WA"
    assert report["got"] != report["expected"] == spec.expected(case)
    assert spec.is_legal(case)
    assert len(report["input"]) <= length
    assert report["fixed_passed"] < report["fixed_total"] == report["cases"]
    [named] = report["likely_causes"]
    assert cause in named


@pytest.mark.parametrize("name", ["debug print", "local file", "counts beams", "one a too few"])
def test_hints(name, tmp_path):
    [wrong] = (wrong for wrong in WRONG if wrong.name == name)
    report = check(wrong.puzzle, wrong.saved_in(tmp_path))
    [hint] = report["hints"]
    assert wrong.causes in hint
    assert report["likely_causes"] == []


@pytest.mark.parametrize(
    ("source", "hint"),
    [
        ("input()", "prints nothing"),
        ("print(7)", "same answer"),
        ("# sys.stdin = open('input.txt')\nprint(7)", "same answer"),
        ("import sys; input(); sys.stdout = open('out.txt', 'w'); print(7)", "local file"),
        ("def down(): down()\ndown()", "recursion"),
        ("#open('input.txt')\npass  # open('in.txt')", "prints nothing"),
        ("print(0); exit(3)", "exit code must be 0"),
        ("print('Mirrors:', 0)", "last word"),
        ("int(input())", "crashes on every input"),
    ],
)
def test_hints_for_unfinished_code(source, hint, tmp_path):
    [given] = check("laser", written(tmp_path, "a.py", source))["hints"]
    assert hint in given


def test_exponential_growth_is_named_and_shown_on_a_small_board(tmp_path):
    path = wrong_program(tmp_path, "laser", "queues ties again")
    report = check("laser", path, "--time-limit", 1)
    assert report["verdict"] in ("TLE", "MLE")
    assert "equal cost" in report["likely_causes"][0]
    assert spec_named("laser").puzzle.parse(report["input"]).height == 3


def test_a_count_of_cases_gives_the_same_failure_on_any_machine(tmp_path):
    path, reports = written(tmp_path, "it's mine.py", RARELY_WRONG), []
    assert (
        check("laser", path, "--cases", 3)["cases"] == len(suite_of(spec_named("laser")).fixed) + 3
    )
    for cores in 1, 5:
        with on_cores(cores):
            reports.append(check("laser", path, "--cases", 300, "--seconds", 0.001))
    assert reports[0] == reports[1]
    assert reports[0]["fixed_passed"] == reports[0]["fixed_total"] < reports[0]["cases"]
    again = invoke(*shlex.split(reports[0]["rerun"])[1:])
    assert reports[0]["input"] in again.stdout
    assert again.stdout.endswith(f"\n  {reports[0]['rerun']}\n")


def test_a_saved_failure_is_run_first_the_next_time(tmp_path):
    path, folder = written(tmp_path, "a.py", RARELY_WRONG), tmp_path / "failures"
    first = check("laser", path, "--cases", 300, "--save", folder)
    written(folder, "traps-0123abcd.in", "another puzzle's")
    for arguments in shlex.split(first["rerun"])[3:], [path, "--tests", folder]:
        again = check("laser", *arguments)
        assert (again["verdict"], again["input"]) == ("WA", first["input"])
        assert again["test"].startswith(str(folder))


@pytest.mark.parametrize("saved", ["crlf", "powershell", "markdown"])
def test_a_pasted_case_reaches_the_program_clean(saved, tmp_path):
    clean = "3 4\nC..\n...\n...\n..C\n"
    path = written(tmp_path, "a.py", RARELY_WRONG)
    done = invoke("check", "laser", path, "--tests", "-", stdin=SAVED[saved](clean))
    assert f"{clean}\nExpected: 1\nGot:      99\n" in done.stdout


@pytest.mark.parametrize(
    ("after", "warning"),
    [
        ("예제 출력 1  복사\n0\n", ""),
        ("\nExpected: 0\nGot:      1\n", ""),
        ("```\n### Output\n```\n7\n```", "warning: standard input: this says '7', but"),
        ("answer = 7", "warning: standard input: this says '7', but"),
        ("예제 출력 1\n0\n예제 입력 2\n2 1\nCC\n", "error: standard input, line 3"),
    ],
)
def test_a_case_may_be_pasted_with_its_answer(after, warning):
    done = invoke("check", "laser", "a.rb", "--tests", "-", "--csv", stdin="2 1\nCC\n" + after)
    assert done.stderr.startswith(warning)
    assert bool(done.stderr) == bool(warning)


def test_a_wrong_answer_file_accuses_nobody_and_the_limits_are_told(tmp_path):
    written(tmp_path, "input1.txt", "2 1\nCC")
    written(tmp_path, "output1.txt", "5\r\n")
    written(tmp_path, "walled.in", "3 1\nC*C")
    written(tmp_path, "walled.ans", "-1")
    done = invoke("check", "laser", RIGHT, "--tests", tmp_path, "--cases", 0)
    assert done.exit_code == 0
    assert done.stderr.splitlines() == [
        f"warning: {tmp_path}/output1.txt: this says '5', but the answer is 0",
        f"warning: {tmp_path}/walled.in: this is outside the judge's limits, "
        "which say that a route exists",
    ]
    trusting = written(tmp_path, "a.py", RIGHT.read_text().replace("return -1", "return 0"))
    assert check("laser", trusting, "--tests", tmp_path)["outside_limits"] == "a route exists"


def test_a_bad_case_is_named_before_anything_is_run(tmp_path):
    assert "no laser case" in invoke("check", "laser", RIGHT, "--tests", tmp_path).stderr
    done = invoke("check", "laser", RIGHT, "--tests", written(tmp_path, "a.in", "2 1\nCX"))
    assert (done.exit_code, done.stdout) == (2, "")
    assert "a.in, line 2, column 2" in done.stderr


@pytest.mark.parametrize("error", [SystemError, OSError])
def test_a_process_that_cannot_be_read_does_not_lose_the_verdict(error, tmp_path, monkeypatch):
    def environ(_):
        raise error

    monkeypatch.setattr(psutil.Process, "environ", environ)
    path = written(tmp_path, "a.py", "while True: pass")
    assert check("zombies", path, "--time-limit", 0.1)["verdict"] == "TLE"


@pytest.mark.parametrize(
    ("verdict", "source"),
    [
        ("RE", "1 / 0"),
        ("RE", "import os; os.abort()"),
        ("TLE", "while True: pass"),
        ("TLE", "import time; time.sleep(999)"),
        ("MLE", "hoard = b'x' * 150_000_000; import time; time.sleep(999)"),
        ("OLE", "while True: print('x' * 99999)"),
    ],
)
def test_verdicts(verdict, source, tmp_path):
    limits = "--time-limit", 0.5, "--memory-limit", 100
    assert check("zombies", written(tmp_path, "a.py", source), *limits)["verdict"] == verdict


def test_a_traceback_names_the_users_file(tmp_path):
    assert 'File "mine.py"' in check("laser", written(tmp_path, "mine.py", "1 / 0"))["stderr"]


def test_a_command_gets_json_and_its_failure_is_explained_and_saved(tmp_path):
    source = "import json, sys; print(json.load(sys.stdin)['n']); sys.exit('\\x1b[2J')"
    done = invoke("check", "traps", "--save", tmp_path, "--", sys.executable, "-c", source)
    assert done.stdout.startswith("RE")
    assert "Got:      2\n" in done.stdout
    assert "\\x1b[2J" in done.stdout
    assert "The right solution" in done.stdout
    given, expected = sorted(tmp_path.iterdir())
    assert given.read_text() in done.stdout
    assert invoke("solve", "traps", given).stdout == expected.read_text()


def test_a_flaky_program_is_called_flaky(tmp_path):
    assert check("laser", written(tmp_path, "a.py", "import os; print(os.getpid())"))["flaky"]


@pytest.mark.parametrize("ending", [None, signal.SIGINT, signal.SIGTERM])
def test_nothing_is_left_behind(ending, tmp_path):
    pids, scratch = tmp_path / "pids", tmp_path / "scratch"
    scratch.mkdir()
    source = (
        "import os, time\nopen('litter', 'w')\nif not os.fork(): os.setsid()\n"
        f"with open({str(pids)!r}, 'a') as log: print(os.getpid(), file=log)\n"
        "while True: pass"
    )
    limit = "60" if ending else "0.3"
    path = written(tmp_path, "a.py", source)
    with subprocess.Popen(
        [*STATEMAZE, "check", "laser", path, "--seconds", "0.1", "--time-limit", limit],
        env={**os.environ, "TMPDIR": str(scratch)},
        cwd=scratch,
        stdout=subprocess.DEVNULL,
        preexec_fn=allow_ctrl_c,
    ) as judge:
        while judge.poll() is None and not (pids.exists() and len(pids.read_text().split()) > 1):
            time.sleep(0.02)
        if ending:
            judge.send_signal(ending)
        assert judge.wait(100) == (130 if ending else 1)
    assert not list(scratch.iterdir())
    started = set(map(int, pids.read_text().split()))
    alive = [each for each in psutil.process_iter(["status"]) if each.pid in started]
    assert {each.info["status"] for each in alive} <= {psutil.STATUS_ZOMBIE}
