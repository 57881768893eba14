"""What the command line and the contract tests need to know of a puzzle."""

from collections.abc import Callable, Mapping
from typing import IO, Any, NamedTuple, Protocol

Source = str | bytes | IO[bytes]  # text to parse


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
