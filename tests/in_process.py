"""Runs Python solutions in this process, which is far quicker than starting one for each case."""

import contextlib
import functools
import io
import json
import signal
from unittest import mock

from statemaze.api.registry import spec_named
from statemaze.core.judge_spec import GOES_WRONG
from statemaze.judge.cases import suite_of
from statemaze.judge.causes import Outcome
from statemaze.judge.choice import is_small

spec_of = functools.cache(spec_named)


class TooSlow(BaseException):
    """It is no Exception, so that a solution cannot catch it by chance."""


@functools.cache
def suite(name):
    return suite_of(spec_of(name))


@functools.cache
def small_cases(name):
    """Gives the answer of each small fixed case and probe, the smallest first."""
    spec, cases = (
        spec_of(name),
        [*(case.instance for case in suite(name).fixed), *suite(name).probes],
    )
    small = sorted((case for case in cases if is_small(spec, case)), key=spec.size)
    return {case: spec.expected(case) for case in small}


def output_of(code, text, seconds=1):
    """Gives what a compiled source prints for an input, GOES_WRONG for a crash, or None if slow."""

    def give_up(*_):
        raise TooSlow

    is_function = text.startswith("{")
    names = {"__name__": "solution" if is_function else "__main__"}
    stdin, stdout = io.TextIOWrapper(io.BytesIO(text.encode())), io.StringIO()
    previous = signal.signal(signal.SIGVTALRM, give_up)
    try:
        with mock.patch("sys.stdin", stdin), mock.patch("sys.setrecursionlimit"):
            signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
            with contextlib.redirect_stdout(stdout), contextlib.suppress(SystemExit):
                exec(code, names)
                if is_function:
                    return str(names["solution"](*json.loads(text).values()))
        return stdout.getvalue().strip()
    except (TooSlow, RecursionError, MemoryError):  # A process of its own has a deeper stack.
        return None
    except Exception:
        return GOES_WRONG
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, previous)


def outcomes_of(name, source, seconds=0.2):
    code, write = compile(source, "solution", "exec"), spec_of(name).write
    tried = (
        Outcome(case, answer, output_of(code, write(case), seconds))
        for case, answer in small_cases(name).items()
    )
    return [outcome for outcome in tried if outcome.got is not None]
