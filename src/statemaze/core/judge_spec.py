"""What the judge needs to know of a puzzle: its limits, its cases and its usual mistakes."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from random import Random, randrange
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from statemaze.core.puzzle import Instance, Puzzle, judge_output

Item = TypeVar("Item")
Reduction = Callable[[], Instance]  # It builds a simpler instance, or raises InputError.
# A version of a mistake gives the output of one program that makes it, or None if that would take
# too long to find out.
Version = Callable[[Instance], str | None]
# A version gives this where programs differ in how they fail, such as by a crash or with garbage.
GOES_WRONG = "(any wrong output)"


class Case(NamedTuple, Generic[Instance]):
    name: str  # The name says what the case tests.
    instance: Instance
    answer: str | None = None  # This is given if it is known already, and would be slow to find.


class KnownMistake(NamedTuple, Generic[Instance]):
    """A reason for wrong answers. It has either `versions` or `only_when`."""

    name: str
    # This says briefly what is wrong, and details may follow a colon. If the mistake has versions,
    # it completes the sentence "it answers as if ...".
    cause: str
    versions: Sequence[Version[Instance]] = ()
    # This picks out a kind of input, and the mistake is to fail on that kind alone.
    only_when: Callable[[Instance], object] | None = None


class Function(NamedTuple, Generic[Instance]):
    """The function `solution`, whose arguments are whole numbers and lists of them."""

    depths: Mapping[str, int]  # This says how deep the lists of each parameter nest, up to 2.
    arguments: Callable[[Instance], Iterable[Any]]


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
    """A puzzle has one of these, named SPEC, in its module `judge_spec`. A problem's is derived."""

    name: str  # This can be part of a file's name.
    title: str
    teaches: str
    # This is plain text in paragraphs. It may have `code`, lines of a list that begin with "- ",
    # and headings that begin with "# ".
    statement: str
    puzzle: Puzzle[Instance, Any]
    write: Callable[[Instance], str]
    # If an instance breaks one of the judge's limits, this states that limit.
    broken_limit: Callable[[Instance], str | None]
    seconds: float
    megabytes: int
    # Baekjoon gave slower languages more time and memory, and Python only its standard library.
    site: Literal["Baekjoon", "Programmers"]
    function: Function[Instance] | None  # Without one, a solution reads standard input.
    # This gives the validator and the accepted solution of a Kattis package, by their paths in it.
    kattis_programs: Callable[[], Mapping[str, str]]

    generate: Callable[..., Instance]  # It takes a Random, and any of the `sizes` as keywords.
    sizes: Mapping[str, str]  # Each size option of `generate` is listed with its meaning.
    # This makes a small random instance whose answer is likely to depend on a detail of the rules.
    aimed: Callable[[Random], Instance]
    # Those named sample-N go into the problem's statement.
    edge_cases: Callable[[], Iterable[Case[Instance]]]
    # This JSON file holds the cases that were chosen to show each mistake. The script
    # tests/choose_cases.py writes it. A user's own problem has none, and its cases are chosen anew.
    chosen: Path | None
    extreme_cases: Callable[[], Iterable[Case[Instance]]]
    # A search that repeats its work is very slow on these.
    slow_cases: Callable[[], Iterable[Case[Instance]]]
    mistakes: Callable[[], Sequence[KnownMistake[Instance]]]
    growths: Sequence[Growth[Instance]]
    # Each measure has a name such as "{} zombies", which completes "it fails only with ...".
    measures: Callable[[Instance], Mapping[str, int]]

    size: Callable[[Instance], tuple[int, ...]]
    reductions: Callable[[Instance], Iterable[Reduction[Instance]]]
    # This makes one small random change, or raises InputError.
    varied: Callable[[Random, Instance], Instance] | None = None

    has_extra_time: bool = True
    needs_pypy: bool = False  # If so, a right program may be too slow in plain Python.
    slow_mistakes: Sequence[str] = ()  # These have no Growth, so they can only be suggested.

    def is_legal(self, instance: Instance) -> bool:
        return self.broken_limit(instance) is None

    def expected(self, instance: Instance) -> str:
        return judge_output(self.puzzle.solve(instance, None))


def programs_in(folder: Path) -> dict[str, str]:
    """Return a puzzle's `kattis_programs`, from the two files in its folder."""
    return {
        "input_validators/validate.py": (folder / "validate.py").read_text("utf-8"),
        "submissions/accepted/solution.py": (folder / "accepted.py").read_text("utf-8"),
    }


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
