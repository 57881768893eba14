"""Several levels in one command."""

import multiprocessing
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from functools import partial

import psutil
import pytest
from support import EXAMPLES, allow_ctrl_c, invoke, on_cores
from worker_jobs import killed, search

from statemaze.cli.parallel import in_order
from statemaze.kernels.runtime import cores


@pytest.fixture(params=multiprocessing.get_all_start_methods())
def each_start_method(request):
    usual = multiprocessing.get_start_method(allow_none=True)
    multiprocessing.set_start_method(request.param, force=True)
    yield
    multiprocessing.set_start_method(usual, force=True)


@pytest.mark.usefixtures("each_start_method")
def test_a_search_that_outgrows_its_share_runs_again_alone():
    jobs = (partial(search, *each) for each in enumerate([50, 51, 101, 1] * 10))
    results = list(in_order(jobs, cores=2, patience=-1))
    assert results == list(enumerate(["in a worker", "here", "unknown", "in a worker"] * 10))
    assert not multiprocessing.active_children()


@pytest.mark.usefixtures("each_start_method")
def test_a_lost_worker_loses_no_result():
    jobs = (partial(killed, number) for number in range(40))
    assert list(in_order(jobs, cores=2, patience=-1)) == list(range(40))


def test_quick_searches_start_no_process():
    jobs = (partial(search, number, 1) for number in range(9))
    assert {where for _, where in in_order(jobs, cores=2, patience=1000)} == {"here"}


@pytest.mark.usefixtures("each_start_method")
@pytest.mark.parametrize("flags", [[], ["--json"], ["--max-states", 60]], ids=str)
def test_the_rows_do_not_depend_on_the_cores(tmp_path, flags):
    wide = tmp_path / "wide.txt"  # Reading it takes long enough for workers to be started.
    wide.write_text("SG\n" + ("#" * 1000 + "\n") * 1000)
    names = "vault.toml", "cellar.toml", "gone.txt", "yard.xsb"
    files = [wide, wide, *(EXAMPLES / "levels" / name for name in names)]
    runs = []
    for count in 1, 3:
        with on_cores(count):
            done = invoke("audit", *files, *flags)
        runs.append((done.exit_code, done.stdout, done.stderr))
    assert runs[0] == runs[1]
    assert len(runs[0][1].splitlines()) == len(files) + 1


def searching_descendants(pid):
    """Some start methods also start idle helpers, and one starts the workers from a helper."""
    busy = []
    for process in psutil.Process(pid).children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            busy += [process] * (process.cpu_times().user > 0.7)
    return busy


@pytest.mark.skipif(os.name != "posix", reason="sends Unix signals")
@pytest.mark.skipif(cores() < 2, reason="needs two cores")
@pytest.mark.parametrize("name", ["SIGINT", "SIGKILL"])
@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_no_worker_outlives_the_command(tmp_path, name, method):
    stop = getattr(signal, name)
    path = tmp_path / "hard.toml"
    path.write_text('format = 1\ntiles.o.once = true\nmap = """\nS#G\n' + "ooooooooo\n" * 9 + '"""')
    script = f"import multiprocessing; multiprocessing.set_start_method({method!r})\n"
    script += "from statemaze.cli import main; main()"
    audit = [sys.executable, "-c", script, "audit", path, path]
    with subprocess.Popen(audit, stderr=subprocess.PIPE, preexec_fn=allow_ctrl_c) as command:
        while len(workers := searching_descendants(command.pid)) < 2:
            assert command.poll() is None
            time.sleep(0.05)
        command.send_signal(stop)
        assert b"Traceback" not in command.communicate(timeout=60)[1]  # they too hold the pipe
    assert command.returncode == (130 if stop == signal.SIGINT else -stop)
    psutil.wait_procs(workers, timeout=1)
    assert all(not each.is_running() or each.status() == psutil.STATUS_ZOMBIE for each in workers)
