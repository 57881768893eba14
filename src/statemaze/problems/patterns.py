"""Large cases of any problem: numbers at their limits, and a grid or a graph in a pattern."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from itertools import islice
from random import Random
from typing import Any

from statemaze.core.errors import BudgetError, InputError
from statemaze.core.judge_spec import Case
from statemaze.problems.fields import Known, Number, Word, amount, names_in
from statemaze.problems.grids import Grid, GridField
from statemaze.problems.lists import Lines
from statemaze.problems.mistakes import Pattern
from statemaze.problems.problem import AnyProblem, layout_of, random_case
from statemaze.problems.searches import Search

FAR = 10**18  # With this reach, random numbers are spread over their whole range.
BEST_OF = 12  # A case of middling size is the one with the longest solution among this many.
HARD = 20_000  # A case that takes more states than this needs no comparing with others.
SEAL = 12  # The walls that seal off the last cells are this thick, which is too much to break.
WORDS: Mapping[Pattern, str] = {
    "open": "all open",
    "solid": "all walls",
    "pillars": "full of pillars",
    "sealed": "full of pillars, and cut in two",
    "snake": "one winding corridor",
    "wide snake": "one winding corridor with thick walls",
}


def edge_cases(problem: type[AnyProblem]) -> Iterator[Case[AnyProblem]]:
    """Yield the samples, small cases with numbers at their least, and a small one cut in two."""
    for number, text in enumerate(problem.samples, 1):
        yield Case(f"sample-{number}", problem.parse(text))
    rng, numbers = Random(0), _numbers(problem)
    wanted = {"smallest": dict.fromkeys(numbers, 0)} | {
        f"least-{name}": {name: 0} for name in numbers
    }
    for name, shares in wanted.items():
        with suppress(InputError):
            yield Case(name, _longest(partial(_at, problem, rng, shares, 5), BEST_OF))
    # A search without visited marks never ends if it has room to move but no route.
    for side in sides_of(problem, range(8, 100))[:1]:
        with suppress(InputError):
            yield Case("small-sealed", of_side(problem, "sealed", side))


def extreme_cases(problem: type[AnyProblem]) -> Iterator[Case[AnyProblem]]:
    """Yield cases of middling size, cases with one number at its most, and the problem's own."""
    rng, numbers = Random(1), _numbers(problem)
    for number, reach in enumerate([10, 10, 12, 15, 20, 30], 1):
        with suppress(InputError):
            draw = partial(random_case, problem, rng, reach, {})
            yield Case(f"middling-{number}", _longest(draw, 4))
    for name in numbers:
        with suppress(InputError):
            yield Case(f"most-{name}", _longest(partial(_at, problem, rng, {name: 1}, 4), 4))
    sizes = [name for name in numbers if name in layout_of(problem).sizes]
    for name in sizes if _grid(problem) and len(sizes) > 1 else ():
        with suppress(InputError):
            thin = dict.fromkeys(numbers, 0) | _places(problem) | {name: 1}
            yield Case(f"only-{name}", _at(problem, rng, thin, 0, "open"))
    yield from (Case(name, case) for name, case in problem.extra_cases().items())


def largest_cases(problem: type[AnyProblem]) -> Iterator[Case[AnyProblem]]:
    rng, numbers, layout = Random(2), _numbers(problem), layout_of(problem)
    most, sized = _most(problem), {name: 1 for name in numbers if name in layout.sizes}
    wanted: dict[str, tuple[dict[str, int], Pattern | float | None]] = {
        "largest-random-1": (dict.fromkeys(numbers, 1), None),
        "largest-random-2": (sized, None),
        "largest-span": (most, None),
    }
    if _grid(problem):
        wanted = {
            "largest-open": (most, "open"),
            "largest-pillars": (most, "pillars"),
            "largest-sealed": (most, "sealed"),
            "largest-winding": (dict.fromkeys(numbers, 0) | _places(problem) | sized, "wide snake"),
            "largest-random-1": (most, 0.15),
            "largest-random-2": (sized, 0.3),
        }
    elif not _places(problem):
        del wanted["largest-span"]
    for name, (shares, pattern) in wanted.items():
        with suppress(InputError):
            draw = partial(_at, problem, rng, shares, FAR, pattern)
            yield Case(name, draw() if pattern else _longest(draw, 4))
    # In a random graph, all nodes are a few edges apart, so the answers are small.
    if edges := _edges(problem):
        for name, is_heaviest in ("largest-chain", False), ("heaviest-chain", True):
            with suppress(InputError):
                yield Case(name, _chain(problem, rng, edges, is_heaviest))


def sides_of(problem: type[AnyProblem], wanted: Iterable[int]) -> list[int]:
    """Return the sides that a square of a pattern can have: those wanted, and the largest."""
    grid = _grid(problem)
    spans = [size.bounds for size in grid.sizes if isinstance(size, Number)] if grid else []
    limits = [bound for span in spans for bound in span if isinstance(bound, int)]
    if len(limits) < 4:
        return []
    least, most = max(limits[::2]), min(limits[1::2])
    return [*(side for side in wanted if least < side < most), most]


def of_side(problem: type[AnyProblem], pattern: Pattern, side: int) -> AnyProblem:
    """Return a square grid of this pattern, with all other numbers at their most."""
    grid = layout_of(problem).grid
    sides = {str(size): side for size in (grid.sizes if grid else ())}
    return _at(problem, Random(0), _most(problem), 0, pattern, sides)


def _numbers(problem: type[AnyProblem]) -> dict[str, Number]:
    return {
        name: each for name, each in layout_of(problem).fields.items() if isinstance(each, Number)
    }


def _places(problem: type[AnyProblem]) -> dict[str, int]:
    """Put numbers that have the same limits, such as a start and a goal, at opposite ends."""
    alike = defaultdict(list)
    for name, number in _numbers(problem).items():
        if name not in layout_of(problem).sizes:
            alike[number.described()].append(name)
    groups = (names for names in alike.values() if names[1:])
    return {name: 2 * at // len(names) for names in groups for at, name in enumerate(names)}


def _most(problem: type[AnyProblem]) -> dict[str, int]:
    return dict.fromkeys(_numbers(problem), 1) | _places(problem)


def _grid(problem: type[AnyProblem]) -> GridField[Any] | None:
    grid = layout_of(problem).grid
    return grid if grid and grid.walls else None


def _edges(problem: type[AnyProblem]) -> Lines | None:
    """Return the lines that each begin with two nodes, if the problem is a search of a graph."""
    layout = layout_of(problem)
    for field in layout.fields.values() if issubclass(problem, Search) and not layout.grid else ():
        ends = field.parts[:2] if isinstance(field, Lines) else ()
        limits = [end.described() for end in ends if isinstance(end, Number) and names_in(end.most)]
        if isinstance(field, Lines) and limits[1:] and limits[0] == limits[1]:
            return field
    return None


def _chain(problem: type[AnyProblem], rng: Random, edges: Lines, is_heaviest: bool) -> AnyProblem:
    """Return the largest case whose edges join each node to the next, and no more if possible."""
    numbers, shares, (node, _, *others) = _numbers(problem), _most(problem), edges.parts
    assert isinstance(node, Number)

    def value(part: Number | Word, known: Known) -> object:
        is_most = is_heaviest and isinstance(part, Number)
        return amount(part.bounds[1], known) if is_most else part.random(rng, known, FAR)

    def chosen(name: str, known: Known) -> object:
        if name == edges.name:
            first, last = node.span(known)
            pairs = (
                (a, a + hop) for hop in range(1, last + 1) for a in range(first, last - hop + 1)
            )
            lines = ((*pair, *(value(part, known) for part in others)) for pair in pairs)
            return list(islice(lines, amount(edges.count, known)))
        if name not in numbers:
            return None
        least, most = numbers[name].span(known)
        if numbers[name] is edges.count and known.keys() >= set(names_in(node.most)):
            return min(max(len(range(*node.span(known))), least), most)
        # Another list, such as one of closed nodes, is kept short, so that it leaves a route.
        is_idle = name in layout_of(problem).sizes and name not in names_in(node.most)
        return most if shares[name] and (numbers[name] is edges.count or not is_idle) else least

    return random_case(problem, rng, FAR, {}, chosen, tries=3)


def _longest(make: Callable[[], AnyProblem], count: int) -> AnyProblem:
    """Return the case with the most moves among this many, or else the first that is hard."""
    lengths = {}
    for case in (make() for _ in range(count)):
        try:
            lengths[case] = len(case.solve(HARD).moves)
        except BudgetError:
            return case
    return max(lengths, key=lengths.__getitem__)


def _at(
    problem: type[AnyProblem],
    rng: Random,
    shares: Mapping[str, int],
    reach: int,
    pattern: Pattern | float | None = None,
    exact: Mapping[str, int] | None = None,
) -> AnyProblem:
    """Return a case in which each named number is at its least, for 0, or its most, for 1.

    The grid has this pattern, or this share of random walls. Raises InputError if none is legal.
    """
    grid = _grid(problem)

    def chosen(name: str, known: Mapping[str, Any]) -> object:
        if name in shares:
            return (exact or {}).get(name) or _numbers(problem)[name].span(known)[shares[name]]
        if not (grid and name == grid.name and pattern):
            return None
        if not isinstance(pattern, float):
            return grid.patterned(partial(_rows, pattern), known)
        if isinstance(grid, Grid):
            return grid.furnished(rng, grid.strewn(rng, *grid.shape(known), pattern))
        return grid.patterned(partial(_strewn, rng, pattern), known)

    return random_case(problem, rng, reach, {}, chosen, tries=20)


def _strewn(rng: Random, walls: float, height: int, width: int) -> list[str]:
    return ["".join(rng.choices("#.", [walls, 1 - walls], k=width)) for _ in range(height)]


def _rows(pattern: Pattern, height: int, width: int) -> list[str]:
    floor, wall = "." * width, "#" * width
    pillars = [(".#" * width)[: width - 1] + "." if row % 2 else floor for row in range(height)]
    if pattern in ("open", "solid"):
        return [floor if pattern == "open" else wall] * height
    if pattern == "pillars":
        return pillars
    if pattern == "sealed":
        first = max(height - SEAL - 1, height // 2)
        return [*pillars[:first], *[wall] * (height - first - 1), floor][:height]
    # In a wide snake, breaking one wall or making one jump gains nothing.
    period = 2 if pattern == "snake" else 3
    gaps = wall[1:] + ".", "." + wall[1:]
    last = (height - 1) // period * period
    return [
        gaps[row // period % 2] if row % period and row < last else floor for row in range(height)
    ]
