"""Turns a problem's listed mistakes, and those of any search, into programs that make them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial, reduce
from itertools import islice
from operator import add
from random import Random
from typing import Any

from statemaze.core.compass import STEPS, Cell
from statemaze.core.errors import BudgetError
from statemaze.core.judge_spec import GOES_WRONG, KnownMistake, Version
from statemaze.core.search_mistakes import (
    Searches,
    Space,
    Style,
    orders_of,
    output_of,
    remembered,
    styles,
)
from statemaze.core.words import in_a_list
from statemaze.core.work import LIGHT
from statemaze.problems.cells import Cells
from statemaze.problems.fields import Number
from statemaze.problems.grids import GridField
from statemaze.problems.mistakes import Mistake, SpecialCase
from statemaze.problems.problem import AnyProblem, altered, layout_of, members
from statemaze.problems.searches import Search, printed, reachable_moves, visited_mark

# Mistaken rules may fail in these ways, as a program would. Any other error is a fault in the file.
CRASHES = (LookupError, ValueError, ArithmeticError)
ENDLESS = 10**9  # A bound that is moved out this far is as good as missing.


def known_mistakes(problem: type[AnyProblem]) -> list[KnownMistake[AnyProblem]]:
    own: list[KnownMistake[AnyProblem]] = [
        KnownMistake(
            label(name), each.cause, [partial(_output, **{name: way}) for way in each.ways]
        )
        for name, each in members(problem, Mistake).items()
    ]
    own += (
        KnownMistake(label(name), each.cause, only_when=each.applies)
        for name, each in members(problem, SpecialCase).items()
    )
    left_out = problem.left_out
    return own + [each for each in free_mistakes(problem) if each.name not in left_out]


def free_mistakes(problem: type[AnyProblem]) -> Iterator[KnownMistake[Any]]:
    """Yield the mistakes that a problem need not list."""
    if issubclass(problem, Search):
        yield from _in_the_search(problem)
        cause = "it goes wrong only when there is no route"
        yield KnownMistake("no-route", cause, only_when=lambda case: not case.solve().has_route)
    for name, field in layout_of(problem).fields.items():
        if isinstance(field, Number) and field.least == 0:
            cause = f"it goes wrong only when `{name}` is 0"
            yield KnownMistake(label(f"zero-{name}"), cause, only_when=partial(_is_zero, name))
    if grid := layout_of(problem).grid:
        # With its sizes swapped, a grid has no border, and the rules may never end without one.
        if all(isinstance(size, Number) for size in grid.sizes) and not getattr(grid, "border", ""):
            cause = "it reads the numbers of rows and of columns in the wrong order"
            yield KnownMistake("sizes-swapped", cause, [partial(_with_sizes_swapped, grid)])
        yield from _at_the_border(grid.name)
        shapes: dict[tuple[str, str], Callable[[int, int], bool]] = {
            (
                "rows-and-columns",
                "it goes wrong only if the grid is not square: are rows and columns swapped?",
            ): int.__ne__,
            ("one-cell", "it goes wrong on the 1 × 1 grid"): lambda *sides: max(sides) == 1,
            (
                "one-line",
                "it goes wrong only if the grid has one row or one column",
            ): lambda *sides: min(sides) == 1,
        }
        for words, test in shapes.items():
            yield KnownMistake(*words, only_when=partial(_has_shape, grid.name, test))


def label(name: str) -> str:
    return name.replace("_", "-")


def _is_zero(name: str, case: AnyProblem) -> bool:
    return not getattr(case, name)


def _has_shape(name: str, test: Callable[[int, int], bool], case: AnyProblem) -> bool:
    cells = getattr(case, name)
    return test(cells.height, cells.width)


def _output(case: AnyProblem, **changes: Any) -> str | None:
    mistaken = altered(case, **changes)
    try:
        if isinstance(mistaken, Search):
            return output_of(_space(mistaken), Style(), list)
        return str(mistaken.solve(LIGHT).answer)
    except BudgetError:
        return None
    except CRASHES:
        return GOES_WRONG


def _with_sizes_swapped(grid: GridField[Any], case: AnyProblem) -> str | None:
    """Play a program that reads the cells one at a time, into rows of the wrong length."""
    cells, (rows, columns) = getattr(case, grid.name), map(str, grid.sizes)
    flat = reduce(add, cells.rows)
    reshaped = Cells(flat[at : at + cells.height] for at in range(0, len(flat), cells.height))
    return _output(case, **{grid.name: reshaped, rows: cells.width, columns: cells.height})


class _Misbounded(Cells[Any]):
    """Cells whose `neighbours` have the top, left, bottom and right bounds moved outward."""

    def __init__(self, cells: Cells[Any], margins: Sequence[int]) -> None:
        super().__init__(cells.rows)
        self.margins = margins

    def __getitem__(self, cell: Cell) -> Any:
        return self.rows[cell[0]][cell[1]]

    def neighbours(self, cell: Cell, steps: Mapping[str, Cell] = STEPS) -> list[tuple[str, Cell]]:
        top, left, bottom, right = self.margins
        rows = range(max(-top, -self.height), self.height + bottom)
        columns = range(max(-left, -self.width), self.width + right)
        ends = (
            (name, (cell[0] + down, cell[1] + across)) for name, (down, across) in steps.items()
        )
        return [(name, end) for name, end in ends if end[0] in rows and end[1] in columns]


def _at_the_border(grid: str) -> Iterator[KnownMistake[Any]]:
    def output(margins: Sequence[int], case: AnyProblem) -> str | None:
        return _output(case, **{grid: _Misbounded(getattr(case, grid), margins)})

    def versions(margin: int, *sides: Sequence[int]) -> list[Version[AnyProblem]]:
        return [partial(output, [margin * (at in each) for at in range(4)]) for each in sides]

    cause = "a move may leave the grid at the top or the left, and come back as index -1 does"
    yield KnownMistake("wraps", cause, versions(1, [0], [1], [0, 1]) + versions(ENDLESS, [0, 1]))
    cause = "an outer row or column is out of its bounds: check each < and <= there"
    yield KnownMistake("tight-bounds", cause, versions(-1, [0], [1], [2], [3], [0, 1], [2, 3]))


def _space(case: Search[Any]) -> Space:
    def output(cost: int | None) -> str:
        return GOES_WRONG if cost is None and case.no_route is None else str(printed(case, cost))

    return Space(
        case.first_state(),
        lambda state: list(case.moves_from(state)),
        case.is_goal,
        output,
        visited_mark(case),
        lambda state: getattr(state, "cell", 0),
    )


def _in_the_search(problem: type[Search[Any]]) -> Iterator[KnownMistake[Any]]:
    rng = Random(0)
    cases = [*map(problem.parse, problem.samples), *(problem.generate(rng) for _ in range(20))]
    moves = [move for case in cases for move in islice(reachable_moves(case), 200)]
    has_costs = any(move.cost != 1 for move in moves)
    searches = Searches([remembered(_space)], orders_of(move.name for move in moves), has_costs)
    first = cases[0].first_state()
    # The first field says where the player is, and no program forgets that.
    names = [name for name in getattr(first, "_fields", ())[1:] if name not in problem.counters]
    for forgotten in [[name] for name in names] + [names] * (len(names) > 1):
        words = in_a_list([f"`{name.replace('_', ' ')}`" for name in forgotten])
        yield KnownMistake(
            label("forgets-" + "-and-".join(forgotten)),
            f"its {'best cost' if has_costs else 'visited mark'} for a place leaves out {words}: "
            "arrivals that differ in that are different states, and each needs its own",
            searches.forgetting(visited_mark(cases[0], forgotten)),
        )
    for name in names:
        if type(getattr(first, name)) is int:
            priorities = [partial(_field_first, name, sign) for sign in (1, -1)]
            kinds = styles(
                marks=["queued", "lower"], stops=["taken", "queued"], priority=priorities
            )
            yield KnownMistake(
                label(f"ordered-by-{name}"),
                f"its queue is ordered by `{name.replace('_', ' ')}` first: order it by cost",
                searches._replace(orders=searches.orders[:2]).versions(kinds),
            )
    yield from searches.usual_mistakes()


def _field_first(name: str, sign: int, state: object, cost: int) -> tuple[int, int]:
    return sign * getattr(state, name), cost
