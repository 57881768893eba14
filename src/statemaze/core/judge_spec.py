"""What the judge needs to know of a puzzle: its limits, its cases and its usual mistakes."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from random import Random, randrange
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from statemaze.core.puzzle import Instance, Puzzle, judge_output

Item = TypeVar("Item")
Reduction = Callable[[], Instance]  # builds a simpler instance, or raises InputError


class Case(NamedTuple, Generic[Instance]):
    name: str  # says what it is for
    instance: Instance


class Probe(NamedTuple, Generic[Instance]):
    """Cases that one pitfall decides, and controls: the like of them, in which it plays no part.

    A program falls into the pitfall if it fails a case and passes every control.
    """

    cases: Sequence[Instance]
    controls: Sequence[Instance]
    fails_all: bool = False  # whether it must fail every case, and not just one


class Mistake(NamedTuple, Generic[Instance]):
    """A reason for wrong answers. Any one of its probes is evidence of it."""

    name: str
    cause: str  # what is wrong in short, and perhaps a colon and more
    probes: Sequence[Probe[Instance]]
    needs: Callable[[Instance], object] = lambda _: True  # true of every input that it spoils


class Growth(NamedTuple, Generic[Instance]):
    """A reason for being slow, and a family of inputs of rising size on which it shows.

    A program has it if a member takes `factor` times as long as one of the controls of that size.
    """

    name: str
    cause: str
    unit: str  # what a size counts
    sizes: Sequence[int]
    family: Callable[[int], Instance]
    controls: Sequence[Callable[[int], Instance]]
    contrast: str  # how the controls differ
    factor: float = 8
    overflows: bool = False  # whether a crash is evidence too: of a queue that is an array


class JudgeSpec(NamedTuple, Generic[Instance]):
    """A puzzle that can be judged has one of these, named SPEC, in its module `judge_spec`."""

    name: str
    puzzle: Puzzle[Instance, Any]
    write: Callable[[Instance], str]
    broken_limit: Callable[[Instance], str | None]  # what the judge promised, if this is not so
    seconds: float
    megabytes: int
    # Baekjoon gave slower languages more time and memory, and Python only its standard library.
    site: Literal["Baekjoon", "Programmers"]
    as_numbers: Callable[[Instance], str] | None  # for the harness, where a solution is a function

    generate: Callable[..., Instance]  # of a Random and some of the `sizes`
    sizes: Mapping[str, str]  # what each means
    aimed: Callable[[Random], Instance]  # a small instance in which the fine points tend to matter
    edge_cases: Callable[[], Iterable[Case[Instance]]]  # those named sample-N suit a statement
    chosen_seeds: Sequence[int]  # for `aimed`: tests/choose_cases.py finds those that catch most
    extreme_cases: Callable[[], Iterable[Case[Instance]]]
    slow_cases: Callable[[], Iterable[Case[Instance]]]  # those that make sloppy searches explode
    mistakes: Callable[[], Iterable[Mistake[Instance]]]
    growths: Sequence[Growth[Instance]]

    size: Callable[[Instance], tuple[int, ...]]
    reductions: Callable[[Instance], Iterable[Reduction[Instance]]]

    def is_legal(self, instance: Instance) -> bool:
        return self.broken_limit(instance) is None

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
