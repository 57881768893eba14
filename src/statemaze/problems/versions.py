"""Turns the mistakes that a problem lists, and those of any search, into programs that make them."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from random import Random
from typing import Any

from statemaze.core.errors import BudgetError
from statemaze.core.judge_spec import GOES_WRONG, KnownMistake, Version
from statemaze.core.search_mistakes import (
    MAX_STEPS,
    Searches,
    Space,
    Style,
    orders_of,
    output_of,
    remembered,
    styles,
)
from statemaze.core.words import in_a_list
from statemaze.problems.mistakes import Mistake, SpecialCase
from statemaze.problems.problem import AnyProblem, Move, altered, layout_of, members
from statemaze.problems.searches import Search, printed, visited_mark

# Mistaken rules may fail in these ways, as a program would. Any other error is a fault in the file.
CRASHES = (LookupError, ValueError, ArithmeticError)


def known_mistakes(problem: type[AnyProblem]) -> list[KnownMistake[AnyProblem]]:
    own: list[KnownMistake[AnyProblem]] = [
        KnownMistake(label(name), each.cause, [_version(name, way) for way in each.ways])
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
    if grid := layout_of(problem).grid:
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


def _has_shape(name: str, test: Callable[[int, int], bool], case: AnyProblem) -> bool:
    cells = getattr(case, name)
    return test(cells.height, cells.width)


def _version(name: str, way: object) -> Version[AnyProblem]:
    def output(case: AnyProblem) -> str | None:
        mistaken = altered(case, **{name: way})
        try:
            if isinstance(mistaken, Search):
                return output_of(_space(mistaken), Style(), list)
            return str(mistaken.solve(MAX_STEPS).answer)
        except BudgetError:
            return None
        except CRASHES:
            return GOES_WRONG

    return output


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
    cases = [*map(problem.parse, problem.samples), *(problem.random(rng) for _ in range(20))]
    moves = [move for case in cases for move in islice(_moves_in(case), 200)]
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
            kinds = styles(marks=["queued", "lower"], priority=priorities)
            yield KnownMistake(
                label(f"ordered-by-{name}"),
                f"its queue is ordered by `{name.replace('_', ' ')}` first: only the cost may decide",
                searches._replace(orders=searches.orders[:2]).versions(kinds),
            )
    yield from searches.usual_mistakes()


def _field_first(name: str, sign: int, state: object, cost: int) -> tuple[int, int]:
    return sign * getattr(state, name), cost


def _moves_in(case: Search[Any]) -> Iterator[Move[Any]]:
    """Yield the moves from each state that can be reached, the nearest first."""
    found = [case.first_state()]
    for state in found:
        for move in () if case.is_goal(state) else case.moves_from(state):
            yield move
            if move.state not in found:
                found.append(move.state)
