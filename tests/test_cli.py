import json
import os
import re
import signal
import subprocess
import sys
from functools import partial

import pytest
from support import EXAMPLES, STATEMAZE, allow_ctrl_c, invoke, spawn

from statemaze.cli import COMMANDS
from statemaze.kernels.runtime import is_compiled
from statemaze.traps.cases import counter
from statemaze.traps.text import write

HOPELESS = write(counter(70, 1, 1))
unix_only = pytest.mark.skipif(os.name == "nt", reason="needs Unix terminals and signals")


@pytest.mark.kernel
def test_version_says_how_the_kernels_run():
    from statemaze.laser import bitboard_bfs

    expected = "interpreted" if bitboard_bfs.__file__.endswith(".py") else "compiled"
    assert expected in spawn("--version").stdout


@pytest.mark.kernel
def test_a_large_input_warns_once_and_only_when_interpreted():
    done = spawn("solve", "laser", input="1000000 1\nCC" + "*" * 999_998)
    assert done.stdout == "0\n"
    assert done.stderr.count("warning:") == done.stderr.count("\n") == (not is_compiled())


@pytest.mark.parametrize("command", COMMANDS)
def test_help_shows_an_example(command):
    for page in invoke("--help"), invoke(command, "--help"):
        assert re.search(rf"statemaze {command}\b", page.stdout.partition("Example")[2])


def test_no_route_is_an_answer():
    done = invoke("solve", "laser", stdin="3 1\nC*C")
    assert (done.exit_code, done.stdout) == (0, "-1\n")
    done = invoke("solve", "laser", "--json", stdin="3 1\nC*C")
    assert json.loads(done.stdout) == {"answer": None, "mirrors": [], "path": []}


def test_bad_input_is_one_line_that_names_the_file(tmp_path):
    path = tmp_path / "board.txt"
    path.write_text("3 1\nC?C")
    for file, cause in (path, "line 2, column 2"), (tmp_path / "gone", "No such"), (tmp_path, ""):
        done = invoke("solve", "laser", file)
        assert (done.exit_code, done.stdout, done.stderr.count("\n")) == (2, "", 1)
        assert str(file) in done.stderr
        assert cause in done.stderr


def test_a_spent_budget_exits_3():
    done = invoke("solve", "traps", "--max-states", 1000, stdin=HOPELESS)
    assert (done.exit_code, done.stdout) == (3, "")
    assert "unknown" in done.stderr
    assert "--max-states" in done.stderr


@unix_only
def test_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    command = [*STATEMAZE, "solve", "laser", EXAMPLES / "laser.txt"]
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


@unix_only
@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("redirection", [">&-", "1</dev/null"])
@pytest.mark.parametrize(
    "command", ["solve laser laser.txt", "show laser laser.txt", "audit levels/*", "solve --help"]
)
def test_an_output_that_cannot_be_written_is_one_line(command, redirection, unbuffered):
    done = subprocess.run(
        ["sh", "-c", f'"$@" {command} {redirection}', "sh", *STATEMAZE],
        capture_output=True,
        cwd=EXAMPLES,
        env={**os.environ, "PYTHONUNBUFFERED": unbuffered},
        text=True,
    )
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert done.stderr.startswith("error: " if "help" in command else "error: standard output: ")


@unix_only
def test_a_command_that_prints_nothing_needs_no_output(tmp_path):
    command = [*STATEMAZE, "show", "laser", EXAMPLES / "laser.txt", "-o", tmp_path / "a.svg"]
    subprocess.run(["sh", "-c", '"$@" >&-', "sh", *command], check=True)
    assert (tmp_path / "a.svg").exists()


@unix_only
def test_a_terminal_shows_progress_and_ctrl_c_stops_the_search(tmp_path):
    (tmp_path / "maze").write_text(HOPELESS)
    terminal, stderr = os.openpty()
    command = [*STATEMAZE, "solve", "traps", tmp_path / "maze"]
    with subprocess.Popen(
        command,
        stderr=stderr,
        env={**os.environ, "TERM": "xterm"},
        preexec_fn=allow_ctrl_c,
    ) as child:
        os.close(stderr)
        shown = b""
        while b"states" not in shown:
            shown += os.read(terminal, 4096)
        child.send_signal(signal.SIGINT)
        assert child.wait(20) == 130
    os.close(terminal)


@pytest.mark.parametrize("name", ["laser", "traps", "zombies"])
def test_solving_imports_nothing_heavy(name):
    path = next(EXAMPLES.glob(f"{name}.*"))
    command = [sys.executable, "-v", "-m", "statemaze", "solve", name, path]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "import 'click'" in imports
    for heavy in "numpy", "rich", "psutil", "xml", "chardet":
        assert f"import '{heavy}'" not in imports


@pytest.mark.parametrize("count", [1, 2])
def test_strict_makes_a_warning_fail(tmp_path, count):
    (tmp_path / "typo.toml").write_text("format = 2\nmap = 'SGD'\ntiles.D.unlock = 'kye'")
    warned, sound = [tmp_path / "typo.toml"] * count, [EXAMPLES / "levels/cellar.toml"] * count
    assert invoke("audit", *warned).exit_code == 0
    assert invoke("audit", *warned, "--strict").exit_code == 2
    assert invoke("audit", *sound, "--strict").exit_code == 0


@pytest.mark.parametrize(
    "words", ["solve", "solve chess", "mix", "--mix", "audit", "plan --to \x1b"]
)
def test_wrong_usage_reads_like_any_other_error(words):
    done = invoke(*words.split())
    assert (done.exit_code, done.stdout) == (2, "")
    assert done.stderr.startswith("error: ")
    assert "Usage: " in done.stderr
    assert "\\" not in done.stderr


@pytest.mark.skipif(os.name != "posix", reason="limits the size of files, as only Unix can")
def test_an_export_that_cannot_write_names_the_file_and_leaves_nothing(tmp_path):
    import resource

    limit = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (1000, 1000))
    done = spawn("export", "laser", tmp_path / "cases", preexec_fn=limit)
    assert done.returncode == 2
    assert re.fullmatch(rf"error: {tmp_path}/cases/[-\w]+\.in: File too large\n", done.stderr)
    assert not list(tmp_path.iterdir())
