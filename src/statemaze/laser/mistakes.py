"""How laser programs go wrong, and the boards that tell the ways apart.

Programs differ in which C they start from and in the order of their moves, so most boards come in
all their turns and reflections.
"""

from collections.abc import Iterator
from itertools import permutations

from statemaze.core.compass import HEADINGS, Heading, heading_towards
from statemaze.core.judge_spec import Mistake, Probe
from statemaze.laser import cases
from statemaze.laser.cases import SIDE, symmetries
from statemaze.laser.rules import Board
from statemaze.laser.solver import solve

# On these boards the best beam leaves both C in the same direction. The first is a corridor that
# uses all four headings, and the others have forks.
HOOK = "**... C..*. ****. *C... *****"
SAME_WAY_OUT = HOOK, "C.. **. *C.", "..C.. .***. ..**. *..C.", "...C. .***. ..**. *.C.."
WRAPPING_IS_SHORTER = "C*C .*. ...", "C.**. *..*. **.*. C..*. ****."
# Each of these has two corridors that meet only at the two C.
SHORTER_HAS_MORE_MIRRORS = "..... .***. C.**. *..*. **..C"
LONGER_HAS_MORE_MIRRORS = "C....C .****. ..**.. *....*"
# These have two such corridors too, and the worse one has its extra mirror just before a C.
TURNS_LAST = "C... .**. .**C ....", "..... .***. C.**. *.**C *...."
# Two beams meet with equal numbers of mirrors. Only one of them points down the corridor that leads
# on to the other C.
TIES = (
    cases.CROWDED_TIE,
    "C.*** ...** *...C",
    "C.**** ...*** *...** **...C",
)
BLOCKS = (2, 2), (2, 4), (3, 3), (3, 6), (6, 3)


def mistakes() -> Iterator[Mistake[Board]]:
    hooks = [_walled_in(board) for board in symmetries(HOOK)]
    turned = [_walled_in(board) for board in symmetries(*SAME_WAY_OUT)]
    by_way_out = [[board for board in turned if _way_out(board) == way] for way in HEADINGS]
    in_line = [Board(["C..C"]), Board("C..C")]
    corridors = [*hooks, *symmetries(*WRAPPING_IS_SHORTER, "C... ***C")]
    shorter, longer = symmetries(SHORTER_HAS_MORE_MIRRORS), symmetries(LONGER_HAS_MORE_MIRRORS)
    in_order = [*corridors, *shorter, *longer]
    ties = symmetries(*(_round_a_block(*size) for size in BLOCKS), *TIES)
    at_the_limit = cases.along_the_sides(SIDE)

    yield Mistake(
        "width-and-height",
        "it mixes up the width and the height: the width comes first",
        [Probe(in_line, [*hooks, *symmetries("C..C **** **** ****")], fails_all=True)],
    )
    in_a_row = [_walled_in(Board(rows)) for rows in (["C.C", "***", "***"], ["C*C", "...", "***"])]
    in_a_column = [Board(zip(*board.rows, strict=True)) for board in in_a_row]
    yield Mistake(
        "one-c-a-row",
        "it does not find two C in one row",
        [Probe(in_a_row, in_a_column + hooks, fails_all=True)],
    )
    side_by_side, one_apart = (list(map(_walled_in, symmetries(row))) for row in ("CC", "C.C"))
    yield Mistake(
        "no-mirror",
        "it goes wrong when no mirror is needed",
        [Probe(one_apart, corridors + shorter, fails_all=True)],
    )
    yield Mistake(
        "neighbours",
        "it goes wrong when the two C are side by side",
        [Probe(side_by_side, one_apart + corridors + shorter, fails_all=True)],
    )
    on_the_border = symmetries(*WRAPPING_IS_SHORTER, HOOK)
    yield Mistake(
        "border",
        "it goes wrong at the border: a beam comes back on the other side, as index -1 does, "
        "or an outer row or column is out of its bounds",
        [Probe(on_the_border, [_walled_in(board) for board in on_the_border])],
    )
    yield Mistake(
        "first-heading",
        "it loses the beams of one heading: it does not let a beam leave a C in all four "
        "directions for free and arrive in any; or it keeps one best cost per cell; or it marks "
        "a state as visited when it is queued, and not when it is taken from the queue",
        [Probe(*pair, fails_all=True) for pair in permutations(by_way_out, 2)],
    )
    yield Mistake(
        "first-arrival",
        "it takes the first arrival of a plain queue: that has the fewest cells, "
        "not the fewest mirrors",
        [Probe(shorter, corridors + longer, fails_all=True)],
    )
    yield Mistake(
        "search-order",
        "of two routes it may keep the one with more mirrors: it goes depth first and marks cells "
        "for ever, or its queue does not give the fewest first, or it compares the wrong way",
        [Probe(longer, corridors + one_apart)],
    )
    yield Mistake(
        "cost-per-cell",
        "it remembers one best cost per cell, not per cell and heading, or marks a cell too soon: "
        "of two beams that meet with equal mirrors, it drops the one that points a better way. "
        "Stopping a beam at a visited cell, or marking a state when it is queued, does this too",
        [Probe(ties, in_order)],
    )
    yield Mistake(
        "stops-when-end-is-queued",
        "it stops when the other C is queued, before its fewest mirrors are known",
        [Probe(symmetries(*TURNS_LAST), in_order + ties)],
    )
    yield Mistake(
        "largest-board",
        "it fails only on a large board: an array, a queue or a bound is too small",
        [Probe(at_the_limit, corridors + cases.along_the_sides(9))],
        needs=lambda board: max(board.height, board.width) > 9,
    )
    few, many = cases.staircases(10), cases.staircases(SIDE)
    yield Mistake(
        "small-infinity",
        "it fails when the answer is large: its infinity or its number type is too small",
        [
            Probe([many], [few, *in_order, *ties, *at_the_limit, cases.snake(SIDE)]),
            Probe([few, many], [cases.snake(5), *in_order, *ties], fails_all=True),
        ],
        needs=lambda board: (beam := solve(board)) and beam.answer > 5,
    )


def _round_a_block(height: int, width: int) -> str:
    """Return a board on which two tied beams go round a block, to a corridor at its corner."""
    between = ["." + "*" * (width - 2) + ".**"] * (height - 2)
    return " ".join(["C" + "." * (width - 1) + "**", *between, "." * (width + 1) + "C"])


def _walled_in(board: Board) -> Board:
    wall = "*" * (board.width + 2)
    return Board([wall, *(f"*{row}*" for row in board.rows), wall])


def _way_out(board: Board) -> Heading:
    beam = solve(board)
    assert beam
    return heading_towards(*beam.path[:2])
