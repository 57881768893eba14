"""What every command does alike: results, errors, warnings, progress and exit codes."""

import io
import json
import os
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import click

from statemaze.cli.progress import bar
from statemaze.core import progress
from statemaze.core.errors import BudgetError, InputError, printable

FINDING, BAD_INPUT, UNKNOWN, INTERRUPTED, CLOSED_PIPE = 1, 2, 3, 130, 141
FAILURES = (InputError, BudgetError, MemoryError, OSError)


def emit(text: str, end: str = "\n") -> None:
    bar.hide()
    try:
        sys.stdout.write(text + end)
        sys.stdout.flush()
    except OSError as error:
        raise OSError(error.errno, error.strerror, "standard output") from None


def emit_json(value: object) -> None:
    emit(json.dumps(value))


def complain(message: object, kind: str = "error") -> None:
    bar.hide()
    click.echo(f"{kind}: {printable(str(message))}", err=True)


def warn(message: object, category: type[Warning] = UserWarning) -> None:
    """Print a warning. A UserWarning is about the input, so it is remembered for --strict."""
    complain(message, "warning")
    if issubclass(category, UserWarning):
        click.get_current_context().meta["has_warned"] = True


def has_warned() -> bool:
    return "has_warned" in click.get_current_context().meta


def explain(error: Exception) -> tuple[str, int]:
    """Return the message and the exit code for one of FAILURES."""
    if isinstance(error, BudgetError):
        more = max(2 * error.states, 1_000_000)
        return f"{error.cause}; to allow more, try --max-states {more}", UNKNOWN
    if isinstance(error, MemoryError):
        return "the answer is unknown: this machine ran out of memory", UNKNOWN
    if isinstance(error, OSError) and error.filename and error.strerror:
        return f"{error.filename}: {error.strerror}", BAD_INPUT
    return str(error), BAD_INPUT


@contextmanager
def session() -> Iterator[None]:
    # Standard output is closed, so it gets a stand-in on which every write fails.
    if sys.stdout is None:
        sys.stdout = open(os.open(os.devnull, os.O_RDONLY), "w")  # noqa: SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    watching = progress.listener.set(bar.update if sys.stderr and sys.stderr.isatty() else None)
    noting = progress.note_listener.set(partial(complain, kind="note"))
    try:
        with warnings.catch_warnings():
            warnings.showwarning = lambda message, category, *_, **__: warn(message, category)
            yield
    except BrokenPipeError:
        sys.exit(CLOSED_PIPE)
    except click.exceptions.NoArgsIsHelpError:
        raise
    except click.UsageError as error:
        complain(error.format_message().replace("\n\t", " "))
        if error.ctx:
            click.echo(f"{error.ctx.get_usage()}\nFor more, add --help.", err=True)
        sys.exit(BAD_INPUT)
    except FAILURES as error:
        message, code = explain(error)
        complain(message)
        sys.exit(code)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    finally:
        bar.hide()
        progress.listener.reset(watching)
        progress.note_listener.reset(noting)
        try:
            sys.stdout.flush()
        except OSError:  # Python flushes again at exit, and must not complain a second time.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
