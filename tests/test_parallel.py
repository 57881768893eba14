"""Several levels in one command."""

import multiprocessing
import os
import signal
import subprocess
import sys
import time
from functools import partial

import psutil
import pytest
from support import EXAMPLES, STATEMAZE, allow_ctrl_c, invoke

from statemaze import BudgetError
from statemaze.cli import parallel
from statemaze.kernels.budget import Budget


@pytest.fixture
def two_workers(monkeypatch):
    monkeypatch.setattr(parallel, "cores", lambda: 2)
    monkeypatch.setattr(parallel, "PATIENCE", -1)


def search(number, states):
    try:
        Budget(100).check(states, 0)
    except BudgetError:
        return number, "unknown"
    return number, "here" if multiprocessing.parent_process() is None else "in a worker"


def killed(number):
    if multiprocessing.parent_process():
        os._exit(1)
    return number


pytestmark = pytest.mark.skipif(
    multiprocessing.get_start_method() != "fork", reason="workers cannot import this module"
)


@pytest.mark.usefixtures("two_workers")
def test_a_search_that_outgrows_its_share_runs_again_alone():
    sizes = [50, 51, 101, 1] * 10
    results = list(parallel.in_order(partial(search, *each) for each in enumerate(sizes)))
    assert results == list(enumerate(["in a worker", "here", "unknown", "in a worker"] * 10))
    assert not multiprocessing.active_children()


@pytest.mark.usefixtures("two_workers")
def test_a_lost_worker_loses_no_result():
    assert list(parallel.in_order(partial(killed, n) for n in range(40))) == list(range(40))


def test_quick_searches_start_no_process(monkeypatch):
    monkeypatch.setattr(parallel, "PATIENCE", 1000)
    assert {where for _, where in parallel.in_order(partial(search, n, 1) for n in range(9))} == {
        "here"
    }


@pytest.mark.parametrize("flags", [[], ["--json"], ["--max-states", 60]], ids=str)
def test_the_rows_do_not_depend_on_the_cores(monkeypatch, tmp_path, flags):
    folder = EXAMPLES / "levels"
    files = [
        folder / "vault.toml",
        folder / "cellar.toml",
        tmp_path / "gone.txt",
        folder / "yard.xsb",
    ]
    monkeypatch.setattr(parallel, "PATIENCE", -1)
    runs = []
    for cores in 1, 3:
        monkeypatch.setattr(parallel, "cores", lambda cores=cores: cores)
        done = invoke("audit", *files, *flags)
        runs.append((done.exit_code, done.stdout, done.stderr))
    assert runs[0] == runs[1]
    assert len(runs[0][1].splitlines()) == len(files) + 1


@pytest.mark.parametrize("method", ["spawn", "forkserver"])
def test_other_ways_of_starting_workers(method):
    script = f"""
import multiprocessing
from statemaze.cli import main, parallel
multiprocessing.set_start_method({method!r})
parallel.PATIENCE, parallel.cores = -1, lambda: 2
main()
"""
    command = [sys.executable, "-c", script, "solve", "level", EXAMPLES / "levels" / "yard.xsb"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (done.stdout, done.stderr) == ("Warm-up\t2\nTwo crates\t11\n", "")


@pytest.mark.skipif(parallel.cores() < 2, reason="needs two cores")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_no_worker_outlives_the_command(tmp_path, stop):
    path = tmp_path / "hard.toml"
    path.write_text('format = 1\ntiles.o.once = true\nmap = """\nS#G\n' + "ooooooooo\n" * 9 + '"""')
    audit = [*STATEMAZE, "audit", path, path]
    with subprocess.Popen(audit, stderr=subprocess.PIPE, preexec_fn=allow_ctrl_c) as command:
        while len(workers := psutil.Process(command.pid).children()) < 2:
            assert command.poll() is None
            time.sleep(0.05)
        time.sleep(0.3)
        command.send_signal(stop)
        assert b"Traceback" not in command.communicate(timeout=60)[1]  # they too hold the pipe
    assert command.returncode == (130 if stop == signal.SIGINT else -stop)
    psutil.wait_procs(workers, timeout=1)
    assert all(not each.is_running() or each.status() == psutil.STATUS_ZOMBIE for each in workers)
