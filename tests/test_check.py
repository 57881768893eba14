"""The judge, on real programs and real compilers."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import closing

import psutil
import pytest
from support import EXAMPLES, ROOT, STATEMAZE, invoke
from wrong_programs import SLOW, WRONG

from statemaze.api.registry import JUDGED, spec_named
from statemaze.judge.export import fixed_cases

pytestmark = pytest.mark.skipif(os.name != "posix", reason="check needs Unix")

ALWAYS_ZERO = {
    "zero.cpp": '#include <cstdio>\nint main() { puts("0"); }',
    "Zero.java": "package a.b;\npublic class Boj { public static void main(String[] a) "
    "{ System.out.println(0); } }",
    "zero.kt": "package a.b\nfun main() = println(0)",
    "zero.js": 'require("fs").readFileSync("/dev/stdin"); console.log(0);',
    "zero.py": "# 레이저\r\nprint(0)",
}
COMPILERS = {".cpp": "g++", ".java": "javac", ".kt": "kotlinc", ".js": "node", ".py": "sh"}


def need_compiler(path):
    tool = COMPILERS[path.suffix]
    if not shutil.which(tool) and not os.environ.get("STATEMAZE_REQUIRE_TOOLS"):
        pytest.skip(f"{tool} is not on PATH")


def check(puzzle, *arguments):
    done = invoke("check", puzzle, "--json", "--seed", 1, *arguments)
    report = json.loads(done.stdout)
    assert done.exit_code == {"AC": 0, "CE": 2}.get(report["verdict"], 1)
    return report


def written(folder, name, source):
    (folder / name).write_text(source, encoding="utf-8")
    return folder / name


@pytest.mark.parametrize("name", JUDGED)
def test_the_example_solutions_pass_every_fixed_case(name):
    from statemaze.judge.build import from_source
    from statemaze.judge.process import Runner

    spec = spec_named(name)
    with closing(Runner()) as runner:
        program = from_source(spec, runner, EXAMPLES / "solutions" / f"{name}.py", 60, None)
        assert {program.attempt(case).verdict for case in fixed_cases(spec)} == {"AC"}


@pytest.mark.parametrize("wrong", [w for w in WRONG if w.cause], ids=lambda wrong: wrong.name)
def test_a_known_mistake_is_shrunk_and_named(wrong, tmp_path):
    spec = spec_named(wrong.puzzle)
    report = check(wrong.puzzle, wrong.saved_in(tmp_path))
    case = spec.puzzle.parse(report["input"])
    assert report["verdict"] == "WA"
    assert report["got"] != report["expected"] == spec.expected(case)
    assert spec.is_legal(case)
    assert spec.size(case)[0] <= 6
    [cause] = (mistake.cause for mistake in spec.mistakes if mistake.name == wrong.cause)
    assert cause in report["likely_causes"]


def test_right_but_exponential_is_slow_and_otherwise_right(tmp_path):
    [wrong] = (wrong for wrong in WRONG if wrong.puzzle == "laser" and wrong.verdicts == SLOW)
    done = invoke("check", "laser", wrong.saved_in(tmp_path), "--seconds", 2, "--time-limit", 0.5)
    assert done.stdout.startswith(SLOW)
    assert "Everything else was right" in done.stdout


@pytest.mark.parametrize("name", ["traps.cpp", "Traps.java", "traps.kt", "traps.js"])
def test_a_function_as_people_keep_it_is_accepted(name):
    path = ROOT / "tests" / "programs" / name
    need_compiler(path)
    report = check("traps", path, "--seconds", 1, "--time-limit", 60)
    assert report["verdict"] == "AC"
    assert report["cases"] > 10


@pytest.mark.parametrize("name", ALWAYS_ZERO)
def test_a_whole_program_is_built_and_run(name, tmp_path):
    path = written(tmp_path, name, "\ufeff" + ALWAYS_ZERO[name])
    need_compiler(path)
    report = check("laser", path, "--seconds", 10)
    assert (report["verdict"], report["got"], report["expected"]) == ("WA", "0", "1")


@pytest.mark.parametrize("name", ALWAYS_ZERO)
def test_a_compile_error(name, tmp_path):
    path = written(tmp_path, name, "this is ) not a program")
    need_compiler(path)
    report = check("laser", path)
    assert report["verdict"] == "CE"
    assert name in report["stderr"]


@pytest.mark.parametrize("line", ["bool barrier[2]; bool b = barrier[0];", "span<int> view;"])
def test_cpp_17_or_20_with_macros_of_its_own(line, tmp_path):
    source = (
        f"#include <bits/stdc++.h>\nusing namespace std;\n{line}\n#define number 1001\n"
        "int solution(int, int, int, vector<vector<int>>, vector<int>) { return number; }"
    )
    path = written(tmp_path, "a.cpp", source)
    need_compiler(path)
    assert check("traps", path, "--seconds", 1)["got"] == "1001"


def test_a_missing_function_compiler_or_command(tmp_path, monkeypatch):
    assert check("traps", written(tmp_path, "a.py", "x = 1"))["verdict"] == "CE"
    monkeypatch.setenv("PATH", str(tmp_path))
    for arguments, cause in (
        ([written(tmp_path, "a.kt", "")], "needs kotlinc"),
        ([written(tmp_path, "a.rb", "")], "after --"),
        (["--", "absent"], "no command"),
        ([], "either"),
    ):
        done = invoke("check", "laser", *arguments)
        assert done.exit_code == 2
        assert cause in done.stderr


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
    limits = "--seconds", 0.5, "--time-limit", 0.5, "--memory-limit", 100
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
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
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
