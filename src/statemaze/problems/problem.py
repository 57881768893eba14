"""What every problem has: an input, samples, a first state, and a way to be solved and drawn."""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from statemaze.core.compass import Cell
from statemaze.core.errors import BadValue, InputError
from statemaze.core.puzzle import Source
from statemaze.core.records import public_in
from statemaze.problems.cells import Cells
from statemaze.problems.fields import Field, Number
from statemaze.problems.grids import Icon, Look
from statemaze.problems.layout import Layout

State = TypeVar("State", bound=Hashable)
Member = TypeVar("Member")
Answer = int | str
TRIES = 500  # A random case is drawn this many times before the limits count as too hard to meet.


@public_in("statemaze.problems")
class Move(NamedTuple, Generic[State]):
    """A move's name in the solution, the state after it, and its cost."""

    name: str
    state: State
    cost: int = 1


@public_in("statemaze.problems")
@dataclass(frozen=True)
class Solution:
    """The answer as the judge expects it, and the names of the moves that lead to it."""

    answer: Answer
    moves: tuple[str, ...]
    has_route: bool = True

    def as_dict(self) -> dict[str, Any]:
        return {"answer": self.answer, "moves": list(self.moves), "has_route": self.has_route}


def require(condition: object, limit: str, *place: str | int) -> None:
    """Refuse a case unless the condition holds. `place` is a field's name, and indexes into it."""
    if not condition:
        raise BadValue.at(place, limit)


@public_in("statemaze.problems")
class Problem(ABC, Generic[State]):
    """A subclass states a problem, and its docstring is the statement. An instance is one case.

    Make a case from the values of its fields, as keywords. A grid's or a list's size may be left
    out. Raises InputError if a limit is broken.
    """

    title: ClassVar[str] = ""
    teaches: ClassVar[str] = ""
    time_limit: ClassVar[float] = 2  # This is in seconds.
    memory_limit: ClassVar[int] = 256  # This is in megabytes.
    has_extra_time: ClassVar[bool] = True  # If so, slower languages get more time.
    needs_pypy: ClassVar[bool] = False  # If so, a right program may be too slow in plain Python.
    layout: ClassVar[str] = ""
    samples: ClassVar[Mapping[str, Answer]] = {}
    # The judge knows some mistakes of every search and grid. It does not name those listed here.
    left_out: ClassVar[Sequence[str]] = ()

    def __init__(self, **values: Any) -> None:
        self._fill(layout_of(type(self)).checked(values))
        self.check_limits()

    def _fill(self, values: Mapping[str, Any]) -> None:
        self._values = values
        vars(self).update(values)

    @classmethod
    def parse(cls, text: Source) -> Self:
        """Read a case from str, bytes or a binary file. Raises InputError."""
        return layout_of(cls).parse(text, cls)

    @classmethod
    def random(cls, rng: Random, /, **values: Any) -> Self:
        """Return a small random case that has these values."""
        return random_case(cls, rng, rng.choice([2, 3, 4, 4, 5, 6, 8]), values)

    @classmethod
    def generate(cls, rng: Random) -> Self:
        """Return a small case in which the details of the rules are likely to matter."""
        return cls.random(rng)

    @classmethod
    def extra_cases(cls) -> Mapping[str, Self]:
        """Return cases for the fixed set, by name, that random ones are unlikely to be like."""
        return {}

    def check_limits(self) -> None:
        """Call `require` for each limit that the fields do not state."""

    def unmet_promise(self) -> str | None:
        """State a limit that this case breaks although it can be solved, such as having a route."""
        return None

    @abstractmethod
    def first_state(self) -> State: ...

    @abstractmethod
    def solve(self, max_states: int | None = None) -> Solution:
        """Return the answer and its moves. Raises BudgetError if that needs too many states."""

    @abstractmethod
    def replay(self, moves: Iterable[str]) -> Iterator[Move[State]]:
        """Follow these moves by the rules. Raises InputError at one that is not allowed."""

    def drawn_on(self) -> Cells[Any] | None:
        """Return the cells on which a replay is drawn. By default that is the input's grid."""
        grid = layout_of(type(self)).grid
        return self._values[grid.name] if grid else None

    def draw(self, state: State) -> Mapping[Icon | Look, Iterable[Cell]]:
        """Return where things are in this state. By default, the player is at `state.cell`."""
        return {"player": [state.cell]} if hasattr(state, "cell") else {}

    @cached_property
    def text(self) -> str:
        """The case as the judge gives it to a program."""
        return layout_of(type(self)).write(self._values)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._values == other._values

    def __hash__(self) -> int:
        return hash(self.text)

    def __repr__(self) -> str:
        values = ", ".join(f"{name}={value!r}" for name, value in self._values.items())
        return f"{type(self).__name__}({values})"

    def __reduce__(self) -> tuple[object, ...]:
        return self.parse, (self.text,)


AnyProblem = Problem[Any]
Case = TypeVar("Case", bound=AnyProblem)


def members(problem: type, kind: type[Member]) -> dict[str, Member]:
    """Return the class's attributes of this kind, inherited ones first. None removes one."""
    names = {name: None for base in reversed(problem.__mro__) for name in vars(base)}
    found = ((name, inspect.getattr_static(problem, name)) for name in names)
    return {name: member for name, member in found if isinstance(member, kind)}


@cache
def layout_of(problem: type[AnyProblem]) -> Layout:
    return Layout(problem.layout, members(problem, Field))  # type: ignore[type-abstract]


def values_of(case: AnyProblem) -> Mapping[str, Any]:
    return case._values


def altered(case: Case, **changes: Any) -> Case:
    """Return a copy with other values or with switches on. Nothing is checked or remembered."""
    copy = object.__new__(type(case))
    copy._fill({**case._values, **changes})
    return copy


def random_case(
    problem: type[Case],
    rng: Random,
    reach: int,
    given: Mapping[str, Any],
    chosen: Callable[[str, Mapping[str, Any]], object] = lambda *_: None,
    tries: int = TRIES,
) -> Case:
    """Return a legal case with the given values. The other numbers are mostly small.

    `chosen` may give a field's value too, from its name and the earlier values.
    """
    layout = layout_of(problem)
    given = layout.with_sizes(given)
    for attempt in range(tries):
        known: dict[str, Any] = {}
        try:
            for name, field in layout.fields.items():
                if (value := given[name] if name in given else chosen(name, known)) is None:
                    # A number that is not a size costs nothing to make large, so sometimes it is.
                    is_far = name not in layout.sizes and isinstance(field, Number)
                    far = 30 * reach if is_far and rng.random() < 0.1 else reach + attempt // 50
                    value = field.random(rng, known, far)
                known[name] = field.checked(value, (name,), known)
            case = problem(**known)
            if not (cause := case.unmet_promise()):
                return case
        except BadValue as error:
            if error.path and error.path[0] in given and known.keys() <= given.keys():
                raise  # The fault is in the given values, so drawing again would not help.
            cause = error.cause
    wanted = "random case with these values" if given else "random case"
    raise InputError(f"no {wanted} kept the limits, such as this one: {cause}")
