"""How a problem lists the usual mistakes of those who solve it."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, Literal, Self, TypeVar, overload

from statemaze.core.records import public_in

Switch = TypeVar("Switch")
Choice = TypeVar("Choice")
Pattern = Literal["open", "snake", "pillars", "wide snake", "sealed", "solid"]


class Listed:
    name = ""

    def __init__(self, cause: str) -> None:
        self.cause = cause

    def __set_name__(self, _: type, name: str) -> None:
        self.name = name


@public_in("statemaze.problems")
class Mistake(Listed, Generic[Switch]):
    """A switch in the rules. It is False, except while the judge plays a program with this mistake.

    `cause` completes the sentence "it answers as if ...". If there are several `ways` to make the
    mistake, the switch is None or one of them.
    """

    @overload
    def __init__(self: "Mistake[bool]", cause: str) -> None: ...
    @overload
    def __init__(self: "Mistake[Choice | None]", cause: str, ways: Sequence[Choice]) -> None: ...
    def __init__(self, cause: str, ways: Sequence[Any] | None = None) -> None:
        super().__init__(cause)
        self.ways = (True,) if ways is None else tuple(ways)
        self._off: Any = False if ways is None else None

    @overload
    def __get__(self, case: None, _: type) -> Self: ...
    @overload
    def __get__(self, case: object, _: type) -> Switch: ...
    def __get__(self, case: object, _: type) -> Any:
        return self if case is None else self._off


@public_in("statemaze.problems")
class SpecialCase(Listed):
    """A kind of input that programs forget. It is named if a program fails only on such inputs.

    `applies` takes a case, and says whether it is of this kind. `cause` is a whole sentence.
    """

    def __init__(self, cause: str, applies: Callable[[Any], object]) -> None:
        super().__init__(cause)
        self.applies = applies


@public_in("statemaze.problems")
class Slow(Listed):
    """A mistake that only costs time or memory. `cause` is a whole sentence.

    It is named if a program is far slower on grids of the pattern `on` than on `not_on`.
    Without those, it is only suggested to a program that is too slow.
    """

    def __init__(self, cause: str, on: Pattern | None = None, not_on: Pattern = "open") -> None:
        super().__init__(cause)
        self.on, self.not_on = on, not_on
