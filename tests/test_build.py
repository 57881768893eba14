"""Building programs as the judge did, with real compilers."""

import os
import sys
from contextlib import closing

import pytest
from checking import COMPILERS, check, first_trial, need_compiler, unix_only, written
from support import EXAMPLES, ROOT, invoke

from statemaze.api.registry import spec_named
from statemaze.judge import build_cache
from statemaze.judge.build import from_command
from statemaze.judge.process import Runner

pytestmark = unix_only

ALWAYS_ZERO = {
    "zero.cpp": '#include <cstdio>\nint main() { puts("0"); }',
    "Zero.java": "package a.b;\npublic class Boj { public static void main(String[] a) "
    "{ System.out.println(0); } }",
    "zero.kt": "package a.b\nfun main() = println(0)",
    "zero.js": 'require("fs").readFileSync("/dev/stdin"); console.log(0);',
    "zero.c": '#include <stdio.h>\nmain() { puts("0"); }',
    "zero.go": 'package boj\nimport "fmt"\nfunc main() { fmt.Println(0) }',
    "zero.rs": 'fn main() { println!("0"); }',
    "zero.py": "# 레이저\r\nprint(0)",
}


@pytest.mark.parametrize("name", ["traps.c", "traps.cpp", "Traps.java", "traps.kt", "traps.js"])
def test_a_function_as_people_keep_it_is_accepted(name):
    path = ROOT / "tests" / "programs" / name
    need_compiler(path)
    report = check("traps", path, "--time-limit", 60)
    assert report["verdict"] == "AC"
    assert report["cases"] == report["fixed_total"]


@pytest.mark.parametrize("name", ALWAYS_ZERO)
def test_a_whole_program_is_built_and_run(name, tmp_path):
    path = written(tmp_path, name, "\ufeff" + ALWAYS_ZERO[name])
    trial = first_trial(path)
    assert (trial.verdict, trial.got, trial.expected) == ("WA", "0", "2")


@pytest.mark.parametrize("name", ALWAYS_ZERO)
def test_a_compile_error(name, tmp_path):
    path = written(tmp_path, name, "this is ) not a program")
    need_compiler(path)
    report = check("laser", path)
    assert report["verdict"] == "CE"
    assert name in report["stderr"]


@pytest.mark.parametrize(
    "line",
    ["bool barrier[2]; bool b = barrier[0];", "span<int> view;", "int visit; int v = visit;"],
)
def test_cpp_14_to_20_with_macros_of_its_own(line, tmp_path):
    source = (
        f"#include <bits/stdc++.h>\nusing namespace std;\n{line}\n#define number 1001\n"
        "int solution(int, int, int, vector<vector<int>>, vector<int>) { return number; }"
    )
    path = written(tmp_path, "a.cpp", source)
    assert first_trial(path, "traps").got == "1001"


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


GUARDED = {
    "a.c": '#if defined BOJ && defined ONLINE_JUDGE\nint main() { return !puts("2"); }\n#endif',
    "a.cpp": '#include <cstdio>\n#if BOJ && ONLINE_JUDGE\nint main() { puts("2"); }\n#endif',
    "Main.java": "class Main { public static void main(String[] a) { System.out.println("
    'Integer.getInteger("BOJ") + Integer.getInteger("ONLINE_JUDGE")); } }',
}


@pytest.mark.parametrize("name", GUARDED)
def test_the_judge_is_defined(name, tmp_path):
    assert first_trial(written(tmp_path, name, GUARDED[name])).verdict == "AC"


@pytest.mark.parametrize(
    ("statement", "verdict"),
    [
        ("kept = new int[50_000_000];", "AC"),
        ("for (int i = 0; i < 30_000; i++) kept = new int[10_000];", "AC"),
        ("kept = new int[80_000_000]; Thread.sleep(99_000);", "MLE"),
        ("kept = new int[2_000_000_000];", "MLE"),
    ],
)
def test_a_jvm_is_held_to_the_limit_as_a_whole(statement, verdict, tmp_path):
    source = (
        "class Main { static int[] kept; public static void main(String[] a) throws Exception {"
        f"{statement} System.out.println(2); }} }}"
    )
    assert first_trial(written(tmp_path, "Main.java", source)).verdict == verdict


def test_go_has_no_function_for_traps(tmp_path):
    done = invoke("check", "traps", written(tmp_path, "a.go", ""))
    assert (done.exit_code, "no Go function" in done.stderr) == (2, True)


def test_pypy_has_its_own_allowance(tmp_path):
    (tmp_path / "pypy3").symlink_to(sys.executable)
    with closing(Runner()) as runner:
        program = from_command(spec_named("laser"), runner, [f"{tmp_path}/pypy3"], None, None)
    assert program.limits[:2] == (5, 384)


def script(folder, name, body):
    path = written(folder, name, f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)
    return path


def test_a_missing_gcc_header_is_explained(tmp_path, monkeypatch):
    error = "solution.cpp:1:10: fatal error: 'bits/stdc++.h' file not found"
    monkeypatch.setenv("CXX", str(script(tmp_path, "clang", f'echo "{error}"; exit 1')))
    report = check("laser", written(tmp_path, "a.cpp", ""))
    assert (report["verdict"], "set CXX" in report["hints"][0]) == ("CE", True)


@pytest.mark.parametrize(("variable", "name"), [("CC", "a.c"), ("CXX", "a.cpp")])
def test_a_build_is_kept_until_the_source_or_the_compiler_changes(
    variable, name, tmp_path, monkeypatch
):
    log, cache = tmp_path / "log", tmp_path / "cache"
    monkeypatch.setenv("XDG_CACHE_HOME", str(cache))
    monkeypatch.chdir(tmp_path)
    script(tmp_path, "compiler", f'echo >> {log}; exec {COMPILERS[name[1:]]} "$@"')

    def output_and_builds(flags, addend):
        monkeypatch.setenv(variable, f"./compiler {flags}")
        source = f'#include <stdio.h>\nint main() {{ printf("%d", N + {addend}); }}'
        return first_trial(written(tmp_path, name, source)).got, len(log.read_text())

    assert output_and_builds("-DN=10", 1) == ("11", 1)
    assert output_and_builds("-DN=10", 1) == ("11", 1)
    assert output_and_builds("-DN=10", 2) == ("12", 2)
    assert output_and_builds("-DN=20", 2) == ("22", 3)
    for entry in cache.glob("*/builds/*"):
        entry.write_bytes(entry.read_bytes()[:1000])
    assert output_and_builds("-DN=20", 2) == ("22", 4)
    monkeypatch.setenv("XDG_CACHE_HOME", str(log))  # which is no folder
    assert output_and_builds("-DN=20", 2) == ("22", 5)


@pytest.mark.parametrize("found_by", ["CPATH", "its whole path", "a flag"])
@pytest.mark.parametrize("name", ["a.c", "a.cpp"])
def test_a_changed_header_gives_a_new_build(name, found_by, tmp_path, monkeypatch):
    (folder := tmp_path / "my headers").mkdir()
    if found_by == "CPATH":
        monkeypatch.setenv("CPATH", str(folder))
    if found_by == "a flag":
        monkeypatch.setenv("CC", f"gcc -I'{folder}'")
        monkeypatch.setenv("CXX", f"g++ -I'{folder}'")
    header = folder / "n.h" if found_by == "its whole path" else "n.h"
    source = f'#include <stdio.h>\n#include "{header}"\nint main() {{ printf("%d", N); }}'
    for number in "12":
        os.utime(written(folder, "n.h", f"#define N {number}"), (1, 1))
        assert first_trial(written(tmp_path, name, source)).got == number


@pytest.mark.parametrize("seen_by", ["a flag", "__has_include"])
def test_a_new_header_gives_a_new_build(seen_by, tmp_path, monkeypatch):
    (first := tmp_path / "first").mkdir()
    written(tmp_path, "n.h", "#define N 1")
    if seen_by == "a flag":
        monkeypatch.setenv("CC", f"gcc -I{first} -I{tmp_path}")
        head = "#include <n.h>"
    else:
        new, old = first / "n.h", tmp_path / "n.h"
        head = f'#if __has_include("{new}")\n#include "{new}"\n#else\n#include "{old}"\n#endif'
    source = f'{head}\n#include <stdio.h>\nint main() {{ printf("%d", N); }}'
    assert first_trial(written(tmp_path, "a.c", source)).got == "1"
    written(first, "n.h", "#define N 2")
    assert first_trial(written(tmp_path, "a.c", source)).got == "2"


def test_a_temporary_folder_that_python_refuses_is_explained(tmp_path, monkeypatch):
    (folder := tmp_path / "a:b").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(folder))
    done = invoke("check", "laser", written(tmp_path, "a.py", "print(2)"))
    assert (done.exit_code, "change TMPDIR" in done.stderr) == (2, True)


def test_a_changed_file_that_rust_includes_gives_a_new_build(tmp_path):
    source = f'fn main() {{ print!("{{}}", include!("{tmp_path / "n.rs"}")); }}'
    for number in "12":
        written(tmp_path, "n.rs", number)
        assert first_trial(written(tmp_path, "a.rs", source)).got == number


@pytest.mark.parametrize("module", ["numpy", "click", "statemaze", "rich.console"])
def test_baekjoon_had_only_the_standard_library(module, tmp_path):
    solution = (EXAMPLES / "solutions" / "laser.py").read_text()
    report = check("laser", written(tmp_path, "a.py", f"import {module}\n{solution}"))
    assert report["verdict"] == "RE"
    name = module.partition(".")[0]
    assert report["hints"] == [f"it imports {name}: Baekjoon had only Python's standard library"]


def test_python_keeps_exit_and_on_programmers_numpy(tmp_path):
    source = "import decimal, heapq\nprint(2)\nexit()"
    assert first_trial(written(tmp_path, "a.py", source)).verdict == "AC"
    source = "import numpy\ndef solution(*_): return numpy.int64(5)"
    assert first_trial(written(tmp_path, "a.py", source), "traps").verdict == "AC"


def test_the_cache_drops_what_was_used_least_lately(tmp_path):
    product, cache = written(tmp_path, "product", "x"), tmp_path / "cache"
    for age, name in enumerate("ab"):
        build_cache.keep(cache / name, product, [], 0)
        os.utime(cache / name, (age, age))
    assert build_cache.fetch(cache / "a", product)
    os.truncate(cache / "b", 256 << 20)  # The manual says that the cache holds so much.
    os.utime(cache / "b", (1, 1))
    build_cache.keep(cache / "c", product, [], 0)
    assert sorted(os.listdir(cache)) == ["a", "c"]
