"""What the judge needs to know of a puzzle: its limits, its cases and its usual mistakes."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from random import Random, randrange
from typing import Any, NamedTuple, TypeVar

from statemaze.core.puzzle import Puzzle, judge_output

Item = TypeVar("Item")
Mutant = Callable[[Any], object]  # gives the output for an instance
Reduction = Callable[[], Any]  # builds a simpler instance, or raises InputError


class Case(NamedTuple):
    name: str  # says what it is for
    instance: Any


class Mistake(NamedTuple):
    """A wrong reading of the rules, as one function for each way that people write it.

    Each may raise BudgetError on a large instance.
    """

    name: str
    cause: str
    mutants: Sequence[Mutant]


class JudgeSpec(NamedTuple):
    """A puzzle that can be judged has one of these, named SPEC, in its module `problem`."""

    puzzle: Puzzle
    write: Callable[[Any], str]
    is_legal: Callable[[Any], bool]  # within the judge's limits, with a route
    seconds: float
    megabytes: int
    has_allowances: bool  # whether slower languages get more of both
    as_numbers: Callable[[Any], str] | None  # for the harness, where a solution is a function

    generate: Callable[..., Any]  # of a Random and some of the `sizes`
    sizes: Mapping[str, str]  # what each means
    aimed: Callable[[Random], Any]  # a small instance in which the fine points tend to matter
    edge_cases: Callable[[], Iterable[Case]]
    extreme_cases: Callable[[], Iterable[Case]]
    slow_cases: Callable[[], Iterable[Case]]  # those that make sloppy searches explode
    mistakes: Sequence[Mistake]

    size: Callable[[Any], tuple[int, ...]]
    reductions: Callable[[Any], Iterable[Reduction]]

    def expected(self, instance: Any) -> str:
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
