"""What the command line and the contract tests need to know of a puzzle."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, Protocol

from statemaze.core.text import Source


class Result(Protocol):
    @property
    def answer(self) -> int | str: ...

    def as_dict(self) -> dict[str, Any]: ...


class Puzzle(NamedTuple):
    """Each puzzle's package has one of these, named PUZZLE."""

    instance_type: type
    parse: Callable[[Source], Any]
    solve: Callable[[Any, int | None], Result | None]  # of an instance, within max_states
    verify: Callable[[Any, Any], bool]
    witness_keys: tuple[str, ...]

    def as_dict(self, result: Result | None) -> Mapping[str, Any]:
        if result is None:
            return {"answer": None} | {key: [] for key in self.witness_keys}
        return result.as_dict()


def judge_output(result: Result | None) -> str:
    return "-1" if result is None else str(result.answer)
