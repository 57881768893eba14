"""Wrong laser solvers, as people write them."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from heapq import heappop, heappush
from itertools import permutations

from statemaze.core.compass import HEADINGS, Cell, Heading, ahead
from statemaze.core.judge_spec import Mistake
from statemaze.laser.rules import Board

Order = Sequence[Heading]  # in which neighbours are tried
Entry = tuple[int, Cell, Heading | None]


def _per_cell(queue_kind: str, backward: bool, order: Order, board: Board) -> int:
    source, target = sorted([board.source, board.target], reverse=backward)
    best = {source: 0}
    heap: list[tuple[int, Cell, int]] = [(0, source, -1)]
    queue = deque(heap)
    while heap if queue_kind == "heap" else queue:
        mirrors, cell, facing = heappop(heap) if queue_kind == "heap" else queue.popleft()
        for way, heading in enumerate(order):
            following, cost = ahead(cell, heading), mirrors + (facing not in (-1, way))
            if board.symbol(following) != "*" and cost < best.get(following, cost + 1):
                best[following] = cost
                if queue_kind == "heap":
                    heappush(heap, (cost, following, way))
                elif queue_kind == "deque" and cost == mirrors:
                    queue.appendleft((cost, following, way))
                else:
                    queue.append((cost, following, way))
    return best.get(target, -1)


def _first_arrival(order: Order, board: Board) -> int:
    queue: list[Entry] = [(0, board.source, None)]
    best: dict[tuple[Cell, Heading], int] = {}
    for mirrors, cell, facing in queue:
        if cell == board.target:
            return mirrors
        for heading in order:
            following, cost = ahead(cell, heading), mirrors + (facing not in (None, heading))
            if board.symbol(following) != "*" and cost < best.get((following, heading), cost + 1):
                best[following, heading] = cost
                queue.append((cost, following, heading))
    return -1


def _rays(
    order: Order, board: Board, crosses: bool = True, first: Order = HEADINGS, extra: int = 0
) -> int:
    """The search by straight segments, which is right as long as the defaults stand."""
    segments = {board.source: 0}
    queue = [board.source]
    for cell in queue:
        for heading in (way for way in order if cell != board.source or way in first):
            following = ahead(cell, heading)
            while board.symbol(following) != "*" and (crosses or following not in segments):
                if following not in segments:
                    segments[following] = segments[cell] + 1
                    queue.append(following)
                following = ahead(following, heading)
    return segments[board.target] - 1 + extra if board.target in segments else -1


def _in_any_order(solver: Callable[[Order, Board], int]) -> list[Callable[[Board], int]]:
    return [partial(solver, order) for order in permutations(HEADINGS)]


MISTAKES: tuple[Mistake[Board], ...] = (
    Mistake(
        "cost-per-cell",
        "it remembers one best cost per cell, not per cell and heading, so a beam that ties "
        "but points a better way is dropped",
        [
            mutant
            for queue_kind in ("queue", "deque", "heap")
            for backward in (False, True)
            for mutant in _in_any_order(partial(_per_cell, queue_kind, backward))
        ],
    ),
    Mistake(
        "first-arrival",
        "it stops at the first arrival of a plain queue, which has the fewest cells, "
        "not the fewest mirrors",
        _in_any_order(_first_arrival),
    ),
    Mistake(
        "beam-stops-at-visited-cell",
        "a straight beam stops at a visited cell, though beams may cross",
        _in_any_order(partial(_rays, crosses=False)),
    ),
    Mistake(
        "not-every-first-heading",
        "the beam does not leave the first C in all four directions for free",
        [
            partial(_rays, HEADINGS, first=first)
            for first in (("east", "south"), *permutations(HEADINGS, 3))
            if list(first) == sorted(first, key=HEADINGS.index)
        ],
    ),
    Mistake(
        "counts-segments",
        "it counts straight segments, which are one more than the mirrors",
        [partial(_rays, HEADINGS, extra=1)],
    ),
)
