"""Gives a fault in a problem's file its line."""

import sys
from collections.abc import Callable, Iterator
from functools import wraps
from pathlib import Path
from types import TracebackType
from typing import ParamSpec, TypeVar

from statemaze.core.errors import BudgetError, InputError

Arguments = ParamSpec("Arguments")
Returned = TypeVar("Returned")
RULES = "moves_from", "next_move"


class ProblemFault(InputError):
    """A fault in a problem's file, and not in one of its inputs."""


def file_of(problem: type) -> str:
    return str(sys.modules[problem.__module__].__file__)


def source_of(problem: type) -> str:
    module = sys.modules[problem.__module__]
    return getattr(module, "__source__", None) or Path(file_of(problem)).read_text("utf-8")


def fingerprint(problem: type) -> str:
    """Return a name that changes with the problem's file, and with the code that uses it."""
    import hashlib

    package = Path(__file__).parent.parent
    paths = (
        path for part in ("core", "judge", "problems") for path in (package / part).rglob("*.py")
    )
    digest = hashlib.sha256(source_of(problem).encode(errors="replace"))
    for path in sorted(paths):
        digest.update(path.read_bytes())
    return digest.hexdigest()


def fault(problem: type, member: str, cause: str, key: int | None = None) -> ProblemFault:
    """Return an error at the line that defines a member, or at its key with this index.

    The member "rules" is the method that gives the moves. A missing one gets the class's line.
    """
    import ast

    names, file = RULES if member == "rules" else (member,), file_of(problem)
    classes = (
        node for node in ast.walk(ast.parse(source_of(problem))) if isinstance(node, ast.ClassDef)
    )
    owner = next((node for node in classes if node.name == problem.__name__), None)
    line = owner.lineno if owner else None
    for node in owner.body if owner else ():
        stored = (
            each
            for each in ast.walk(node)
            if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store)
        )
        defined = [node.name] if isinstance(node, ast.FunctionDef) else [each.id for each in stored]
        if set(names).intersection(defined):
            line, value = node.lineno, getattr(node, "value", None)
            if key is not None and isinstance(value, ast.Dict):
                line = getattr(value.keys[min(key, len(value.keys) - 1)], "lineno", line)
    return ProblemFault(cause, line, file=file)


def fault_in(file: str, error: BaseException) -> ProblemFault | None:
    """Return the error at the last line of the file that it passed through, if there is one."""
    lines = [each.tb_lineno for each in _frames(error) if each.tb_frame.f_code.co_filename == file]
    return ProblemFault(_cause(error), lines[-1], file=file) if lines else None


def blamed(
    problem: type, member: str, function: Callable[Arguments, Returned]
) -> Callable[Arguments, Returned]:
    """Wrap a function that runs the problem's code, so that its errors become a ProblemFault.

    An error that did not pass through the file comes from a value that `member` returned.
    """

    @wraps(function)
    def guarded(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Returned:
        try:
            return function(*arguments, **keywords)
        except (ProblemFault, BudgetError, MemoryError, OSError):
            raise
        except Exception as error:
            if found := fault_in(file_of(problem), error):
                raise found from error
            if isinstance(error, InputError):
                raise
            raise fault(problem, member, _cause(error)) from error

    return guarded


def _frames(error: BaseException) -> Iterator[TracebackType]:
    frame = error.__traceback__
    while frame:
        yield frame
        frame = frame.tb_next


def _cause(error: BaseException) -> str:
    return error.cause if isinstance(error, InputError) else f"{type(error).__name__}: {error}"
