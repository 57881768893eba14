"""What the judge needs to know of a puzzle: its limits, its cases and its usual mistakes."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from random import Random, randrange
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from statemaze.core.puzzle import Instance, Puzzle, judge_output

Item = TypeVar("Item")
Reduction = Callable[[], Instance]  # It builds a simpler instance, or raises InputError.


class Case(NamedTuple, Generic[Instance]):
    name: str  # The name says what the case tests.
    instance: Instance


class Probe(NamedTuple, Generic[Instance]):
    """A test for one mistake: cases that the mistake gets wrong, and controls that it gets right.

    The controls are like the cases, except that the mistake does not matter in them. A program
    shows the mistake if it fails a case and passes every control.
    """

    cases: Sequence[Instance]
    controls: Sequence[Instance]
    fails_all: bool = False  # If so, the program must fail every case, and not just one.


class Mistake(NamedTuple, Generic[Instance]):
    """A reason for wrong answers. Any one of its probes is evidence of it."""

    name: str
    cause: str  # This says briefly what is wrong. Details may follow a colon.
    probes: Sequence[Probe[Instance]]
    # This function says whether the mistake could cause a wrong answer on an input. For example, a
    # mistake about traps needs a maze that has a trap.
    needs: Callable[[Instance], object] = lambda _: True


class Growth(NamedTuple, Generic[Instance]):
    """A reason for being slow, and a family of inputs of rising size on which it shows.

    A control is an easy input of the same size. A program has this fault if a member of the family
    takes `factor` times as long as one of its controls.
    """

    name: str
    cause: str
    unit: str  # This names what a size counts, such as "forks".
    sizes: Sequence[int]
    family: Callable[[int], Instance]
    controls: Sequence[Callable[[int], Instance]]
    contrast: str  # This says how the controls differ from the family.
    factor: float = 8
    overflows: bool = False  # If so, a crash is evidence too: a queue in a fixed array overflows.


class JudgeSpec(NamedTuple, Generic[Instance]):
    """A puzzle that can be judged has one of these, named SPEC, in its module `judge_spec`."""

    name: str
    puzzle: Puzzle[Instance, Any]
    write: Callable[[Instance], str]
    # If an instance breaks one of the judge's limits, this states that limit.
    broken_limit: Callable[[Instance], str | None]
    seconds: float
    megabytes: int
    # Baekjoon gave slower languages more time and memory, and Python only its standard library.
    site: Literal["Baekjoon", "Programmers"]
    # If a solution is a function, this writes the input that its harness reads.
    as_numbers: Callable[[Instance], str] | None

    generate: Callable[..., Instance]  # It takes a Random, and any of the `sizes` as keywords.
    sizes: Mapping[str, str]  # Each size option of `generate` is listed with its meaning.
    # This makes a small random instance whose answer is likely to depend on a detail of the rules.
    aimed: Callable[[Random], Instance]
    # Those named sample-N go into the problem's statement.
    edge_cases: Callable[[], Iterable[Case[Instance]]]
    # With these seeds, `aimed` makes the cases that catch the most wrong programs. The script
    # tests/choose_cases.py finds them.
    chosen_seeds: Sequence[int]
    extreme_cases: Callable[[], Iterable[Case[Instance]]]
    # A search that repeats its work is very slow on these.
    slow_cases: Callable[[], Iterable[Case[Instance]]]
    mistakes: Callable[[], Iterable[Mistake[Instance]]]
    growths: Sequence[Growth[Instance]]

    size: Callable[[Instance], tuple[int, ...]]
    reductions: Callable[[Instance], Iterable[Reduction[Instance]]]

    def is_legal(self, instance: Instance) -> bool:
        return self.broken_limit(instance) is None

    def expected(self, instance: Instance) -> str:
        return judge_output(self.puzzle.solve(instance, None))


def new_seed() -> int:
    """Return a random seed that is short enough to type again."""
    return randrange(1_000_000)


def stretches(length: int) -> Iterator[range]:
    """Yield parts of range(length) to try removing: the whole, its halves, its quarters, etc."""
    span = length
    while span:
        yield from (range(start, min(start + span, length)) for start in range(0, length, span))
        span //= 2


def without(items: Sequence[Item], gone: range) -> list[Item]:
    return [*items[: gone.start], *items[gone.stop :]]
