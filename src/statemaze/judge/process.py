"""Runs a process under limits, and leaves nothing of it running. Unix only, and no sandbox."""

import math
import os
import resource
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, NamedTuple

import psutil

from statemaze.core.errors import in_file

MEGABYTE = 1 << 20
KEPT_BYTES = 1 << 16  # Only this many bytes are kept from the end of each output.
MAX_PROCESSES = 200
CROWDING = 10  # On a busy machine, a second of CPU time may take this many seconds.
# On macOS, psutil raises the last two for a process that is ending or is another user's.
UNREADABLE = psutil.Error, OSError, SystemError
# This variable is inherited, so it finds children that leave their process group.
MARK = "STATEMAZE_RUN"
# The shell's limits stop the program even if statemaze itself is killed. They also allow a deep
# stack, as judges do.
LIMITED = 'ulimit -c 0; ulimit -t {}; ulimit -f {}; ulimit -s 524288 || ulimit -s "$(ulimit -Hs)"'


class Limits(NamedTuple):
    seconds: float  # This is CPU time.
    megabytes: float
    output_megabytes: int


class Run(NamedTuple):
    # If a limit was passed, this is "time", "wall", "memory", "output" or "processes".
    exceeded: str | None
    code: int  # The code is negative if a signal ended the process.
    stdout: str
    stderr: str
    seconds: float
    # This says whether the program read its standard input. It may be false for a program that read
    # its input by opening /dev/stdin.
    has_read: bool


class Stopped(Exception):
    """The check is over, so this run was cut short."""


class Runner:
    """A scratch folder in which commands are run, from any thread. Close it to clean up."""

    def __init__(self) -> None:
        self._scratch = tempfile.TemporaryDirectory(prefix="statemaze-")
        self.folder = Path(self._scratch.name)
        self.stopping = threading.Event()

    def close(self) -> None:
        _kill_marked(str(self.folder))
        self._scratch.cleanup()

    def run(self, command: Sequence[str], stdin: str, limits: Limits, cwd: Path | None) -> Run:
        """Run a command under limits, in `cwd` or else in a new empty folder."""
        with (
            in_file(self.folder),
            tempfile.TemporaryDirectory(dir=self.folder, ignore_cleanup_errors=True) as home,
            tempfile.TemporaryFile(dir=self.folder) as given,
            tempfile.TemporaryFile(dir=self.folder) as out,
            tempfile.TemporaryFile(dir=self.folder) as err,
        ):
            given.write(stdin.encode())
            given.seek(0)
            blocks = 2 * limits.output_megabytes * MEGABYTE // 512
            setup = LIMITED.format(math.ceil(2 * limits.seconds) + 2, blocks)
            child = subprocess.Popen(
                ["/bin/sh", "-c", f'{{ {setup}; }} 2>/dev/null; exec "$@"', "sh", *command],
                stdin=given,
                stdout=out,
                stderr=err,
                cwd=cwd or home,
                env={**os.environ, "TMPDIR": home, "PYTHONDONTWRITEBYTECODE": "1", MARK: home},
                start_new_session=True,
            )
            exceeded, usage = None, None
            try:
                exceeded, usage = self._watch(child, limits, (out, err))
            finally:
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(child.pid, signal.SIGKILL)
                if usage is None:
                    _kill_marked(home)
                    usage = _reap(child, 0)
            assert usage
            seconds = usage.ru_utime + usage.ru_stime
            exceeded = exceeded or _excess(limits, seconds, _peak_bytes(usage), (out, err))
            has_read = os.lseek(given.fileno(), 0, os.SEEK_CUR) > 0
            return Run(exceeded, child.returncode, _tail(out), _tail(err), seconds, has_read)

    def _watch(
        self, child: "subprocess.Popen[bytes]", limits: Limits, outputs: Sequence[IO[bytes]]
    ) -> tuple[str | None, resource.struct_rusage | None]:
        """Wait for the child. Return the limit that it passed, or else its usage once it ends."""
        begin = time.monotonic()
        inspection, seconds = 0.05, 0.0
        while (usage := _reap(child, os.WNOHANG)) is None:
            waited = time.monotonic() - begin
            if self.stopping.wait(min(0.0005 + waited / 20, 0.02)):
                raise Stopped
            if waited > 2 * limits.seconds + 2 + CROWDING * seconds:
                return "wall", None
            if waited > inspection:
                inspection += 0.04
                count, seconds, size = _family_usage(child.pid)
                if count > MAX_PROCESSES:
                    return "processes", None
                if exceeded := _excess(limits, seconds, size, outputs):
                    return exceeded, None
        return None, usage


def _reap(child: "subprocess.Popen[bytes]", options: int) -> resource.struct_rusage | None:
    pid, status, usage = os.wait4(child.pid, options)
    if not pid:
        return None
    child.returncode = os.waitstatus_to_exitcode(status)
    return usage


def _excess(limits: Limits, seconds: float, size: int, outputs: Sequence[IO[bytes]]) -> str | None:
    if any(os.fstat(out.fileno()).st_size > limits.output_megabytes * MEGABYTE for out in outputs):
        return "output"
    if size > limits.megabytes * MEGABYTE:
        return "memory"
    return "time" if seconds > limits.seconds else None


def _peak_bytes(usage: resource.struct_rusage) -> int:
    """Return the child's peak memory, or 0 if that is not known.

    The system starts a child's peak at its parent's, so only a higher one is really the child's
    own.
    """
    if usage.ru_maxrss <= resource.getrusage(resource.RUSAGE_SELF).ru_maxrss + 1024:
        return 0
    return usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)


def _family_usage(pid: int) -> tuple[int, float, int]:
    """Return the number, CPU time and memory of a process and all its descendants."""
    family, seconds, size = [], 0.0, 0
    with suppress(*UNREADABLE):
        family = [head := psutil.Process(pid), *head.children(recursive=True)]
    for member in family:
        with suppress(*UNREADABLE):
            seconds += sum(member.cpu_times()[:4])
            size += member.memory_info().rss
    return len(family), seconds, size


def _kill_marked(folder: str) -> None:
    """End every process that a run in this folder started, until none is left to start more."""
    for _ in range(50):
        found = False
        for pid in psutil.pids():
            with suppress(*UNREADABLE):
                process = psutil.Process(pid)
                if process.environ().get(MARK, "").startswith(folder):
                    found = True
                    process.kill()
        if not found:
            return


def _tail(output: IO[bytes]) -> str:
    output.seek(max(os.fstat(output.fileno()).st_size - KEPT_BYTES, 0))
    return output.read(KEPT_BYTES).decode(errors="replace")
