"""How laser programs go wrong."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from itertools import combinations, product
from operator import itemgetter
from typing import Any

from statemaze.core.compass import HEADINGS, Cell, Heading, ahead, turned
from statemaze.core.judge_spec import GOES_WRONG, KnownMistake, Version
from statemaze.core.search_mistakes import Arc, Order, Searches, Space, Style, orders_of, remembered
from statemaze.laser.rules import Board
from statemaze.laser.solver import solve

# Moves are listed clockwise from straight ahead. Some programs try them so, or else to the left.
ORDERS: Sequence[Order] = [
    *orders_of(HEADINGS),
    list,
    lambda moves: [*moves[:1], *moves[:0:-1]],
]
# A program that turns by adding 1 or 3 to an index needs its headings listed clockwise.
UNTURNABLE: Sequence[Sequence[Heading]] = (
    ("south", "north", "east", "west"),
    ("south", "north", "west", "east"),
)


def mistakes() -> list[KnownMistake[Board]]:
    searches, four_starts = _searches(ORDERS), _searches(ORDERS, has_four_starts=True)
    rays = [partial(_rays_that_stop, *each) for each in product(ORDERS, (False, True))]
    fewer = [ways for count in (1, 2, 3) for ways in combinations(HEADINGS, count)]
    sides = [[side] for side in range(4)] + [[0, 1], [2, 3]]
    return [
        KnownMistake(
            "cost-per-cell",
            "it remembers one best cost per cell, not per cell and heading, or marks a cell too "
            "soon: of two beams that meet with equal mirrors, it drops the one that points a "
            "better way. Stopping a beam at a visited cell does this too",
            [*searches.forgetting(itemgetter(0)), *rays],
        ),
        *searches._replace(spaces=[*searches.spaces, *four_starts.spaces]).usual_mistakes(),
        KnownMistake(
            "first-heading",
            "a beam cannot leave a C in all four directions for free",
            _right_search(
                *({"first": ways, "may_turn_first": may} for ways in fewer for may in (0, 1))
            ),
        ),
        KnownMistake(
            "turn-table",
            "a beam can make only some of its turns: adding 1 or 3 to a direction works only if "
            "the directions are listed clockwise",
            _right_search(*({"clockwise": listed} for listed in UNTURNABLE)),
        ),
        KnownMistake(
            "border",
            "it goes wrong at the border: a beam comes back on the other side, as index -1 does, "
            "or an outer row or column is out of its bounds",
            _right_search(
                *({"margins": [-1 * (at in each) for at in range(4)]} for each in sides),
                *(
                    {"margins": [9 * (at in each) for at in range(4)]}
                    for each in ([0], [1], [0, 1])
                ),
            ),
        ),
        KnownMistake(
            "width-and-height",
            "it goes wrong only if the board is not square: the width comes first, then the height",
            only_when=lambda board: board.height != board.width,
        ),
        KnownMistake(
            "one-c-a-row",
            "it does not find two C in one row",
            only_when=lambda board: board.source[0] == board.target[0],
        ),
        KnownMistake(
            "no-mirror",
            "it goes wrong when no mirror is needed",
            only_when=lambda board: (beam := solve(board)) and beam.answer == 0,
        ),
        KnownMistake(
            "neighbours",
            "it goes wrong when the two C are side by side",
            only_when=lambda board: board.target in map(partial(ahead, board.source), HEADINGS),
        ),
    ]


def _space(
    is_backward: bool,
    board: Board,
    first: Collection[Heading] = HEADINGS,
    may_turn_first: bool = False,
    has_four_starts: bool = False,
    clockwise: Sequence[Heading] = HEADINGS,
    margins: Sequence[int] = (0, 0, 0, 0),
) -> Space:
    """Return the beams from either C. A state is a cell and a heading, which is None at first.

    With `has_four_starts`, the first moves only choose a heading, as in a program that begins with
    four states in its queue. `margins` moves the top, left, bottom and right bounds outward
    by this many cells.
    """
    source, target = sorted([board.source, board.target], reverse=is_backward)
    rows = range(max(-margins[0], -board.height), board.height + margins[2])
    columns = range(max(-margins[1], -board.width), board.width + margins[3])

    def moves(state: tuple[Cell, Heading | None]) -> list[Arc]:
        cell, facing = state
        if facing:
            around = (turned(facing, quarters) for quarters in range(4))
            behind = clockwise[(clockwise.index(facing) + 2) % 4]
            ways = {heading: heading != facing for heading in around if heading != behind}
        elif has_four_starts:
            return [(heading, (cell, heading), 0) for heading in HEADINGS]
        else:
            ways = {way: way not in first for way in HEADINGS if may_turn_first or way in first}
        return [
            (heading, ((row, column), heading), int(turns))
            for heading, turns in ways.items()
            for row, column in [ahead(cell, heading)]
            if row in rows and column in columns and board.rows[row][column] != "*"
        ]

    def is_goal(state: tuple[Cell, Heading | None]) -> bool:
        return state[0] == target

    return Space((source, None), moves, is_goal, _output, lambda state: state, itemgetter(0))


def _output(mirrors: int | None) -> str:
    return GOES_WRONG if mirrors is None else str(mirrors)


def _searches(orders: Sequence[Order], **changes: Any) -> Searches[Board]:
    spaces: list[Callable[[Board], Space]] = [
        remembered(partial(_space, is_backward, **changes)) for is_backward in (False, True)
    ]
    return Searches(spaces, orders, has_costs=True)


def _right_search(*changes: dict[str, Any]) -> list[Version[Board]]:
    """Return a right search for each of these changes to the rules."""
    return [each for change in changes for each in _searches([list], **change).versions([Style()])]


def _rays_that_stop(order: Order, is_backward: bool, board: Board) -> str:
    """Search by straight beams, each of which wrongly ends at a cell that another has crossed."""
    source, target = sorted([board.source, board.target], reverse=is_backward)
    mirrors, queue = {source: -1}, [source]
    for cell in queue:
        for _, heading, _ in order([(heading, heading, 0) for heading in HEADINGS]):
            following = ahead(cell, heading)
            while board.symbol(following) != "*" and following not in mirrors:
                mirrors[following] = mirrors[cell] + 1
                queue.append(following)
                following = ahead(following, heading)
    return _output(mirrors.get(target))
