"""What the command line, `draw` and the contract tests need to know of a puzzle."""

from collections.abc import Callable, Mapping
from typing import IO, TYPE_CHECKING, Generic, NamedTuple, Protocol, TypeVar

if TYPE_CHECKING:
    from statemaze.core.scene import Scene

Source = str | bytes | IO[bytes]  # A parser takes its text in any of these forms.


class Answered(Protocol):
    @property
    def answer(self) -> int | str: ...

    def as_dict(self) -> Mapping[str, object]: ...


Instance = TypeVar("Instance")
Result = TypeVar("Result", bound=Answered | None)  # None means that there is no route.


class Puzzle(NamedTuple, Generic[Instance, Result]):
    """Each puzzle's package has one of these, named PUZZLE."""

    instance_type: type[Instance]
    result_types: tuple[type, ...]  # `scene` can draw a result of any of these types.
    parse: Callable[[Source], Instance]
    solve: Callable[[Instance, int | None], Result]  # The second argument is max_states.
    verify: Callable[[Instance, Result], bool]
    # The last argument is max_states. The code for drawing is imported on the first call.
    scene: Callable[[Instance, Result, int | None], "Scene"]
    witness_keys: tuple[str, ...]

    def as_dict(self, result: Result) -> Mapping[str, object]:
        if result is None:
            return {"answer": None} | {key: [] for key in self.witness_keys}
        return result.as_dict()


def judge_output(result: Answered | None) -> str:
    return "-1" if result is None else str(result.answer)
