"""What the judge needs to know of a puzzle: its limits, its cases and its usual mistakes."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from random import Random, randrange
from typing import Any, Generic, NamedTuple, TypeVar

from statemaze.core.puzzle import Instance, Puzzle, judge_output

Item = TypeVar("Item")
Mutant = Callable[[Instance], object]  # a wrong solver: gives its output for an instance
Reduction = Callable[[], Instance]  # builds a simpler instance, or raises InputError


class Case(NamedTuple, Generic[Instance]):
    name: str  # says what it is for
    instance: Instance


class Mistake(NamedTuple, Generic[Instance]):
    """A wrong reading of the rules, as one mutant for each way that people write it.

    A mutant may raise BudgetError on a large instance.
    """

    name: str
    cause: str
    mutants: Sequence[Mutant[Instance]]


class JudgeSpec(NamedTuple, Generic[Instance]):
    """A puzzle that can be judged has one of these, named SPEC, in its module `judge_spec`."""

    puzzle: Puzzle[Instance, Any]
    write: Callable[[Instance], str]
    is_legal: Callable[[Instance], bool]  # within the judge's limits, with a route
    seconds: float
    megabytes: int
    has_allowances: bool  # whether slower languages get more of both
    as_numbers: Callable[[Instance], str] | None  # for the harness, where a solution is a function

    generate: Callable[..., Instance]  # of a Random and some of the `sizes`
    sizes: Mapping[str, str]  # what each means
    aimed: Callable[[Random], Instance]  # a small instance in which the fine points tend to matter
    edge_cases: Callable[[], Iterable[Case[Instance]]]
    extreme_cases: Callable[[], Iterable[Case[Instance]]]
    slow_cases: Callable[[], Iterable[Case[Instance]]]  # those that make sloppy searches explode
    mistakes: Sequence[Mistake[Instance]]

    size: Callable[[Instance], tuple[int, ...]]
    reductions: Callable[[Instance], Iterable[Reduction[Instance]]]

    def expected(self, instance: Instance) -> str:
        return judge_output(self.puzzle.solve(instance, None))


def new_seed() -> int:
    """Short enough to type again."""
    return randrange(1_000_000)


def stretches(length: int) -> Iterator[range]:
    """Parts of range(length) to try without: all of it, its halves, its quarters, down to one."""
    span = length
    while span:
        yield from (range(start, min(start + span, length)) for start in range(0, length, span))
        span //= 2


def without(items: Sequence[Item], gone: range) -> list[Item]:
    return [*items[: gone.start], *items[gone.stop :]]
