"""How laser programs come to be slow, and the boards on which each way shows."""

from functools import partial

from statemaze.core.judge_spec import Growth
from statemaze.laser import cases
from statemaze.laser.cases import SIDE, chained
from statemaze.laser.rules import Board


def _loops(turn: int, count: int) -> Board:
    """Return a straight way past `count` pillars, with a costlier way round each pillar."""
    board = chained(".... .*.* ...*", count)
    rows = board.rows[::-1] if turn % 2 else board.rows
    return Board(zip(*rows, strict=True) if turn // 2 else rows)


GROWTHS = (
    Growth(
        "ties",
        "it queues a cell again on an equal cost, so its work grows exponentially with the ties: "
        "keep a best cost for each cell and heading, and go on only from a strictly lower one",
        "walls that a beam can pass on both sides",
        range(1, SIDE // 4 + 1),
        cases.diamonds,
        # A depth-first search meets ties even on a control board, unless it happens to try the
        # straight way before the way round a pillar. That depends on the order of its moves, so the
        # control is given in four orientations.
        [partial(_loops, turn) for turn in range(4)],
        "with no equal costs (ties)",
        overflows=True,
    ),
    Growth(
        "every-route",
        "it tries every route, so its work grows exponentially: "
        "keep a best cost for each cell and heading",
        "rows and columns of an open board",
        range(2, 10),
        cases.open_field,
        [cases.snake],
        "as one corridor",
    ),
    Growth(
        "revisits",
        "it visits the same cells again and again, so its work grows much faster than the board: "
        "take the beams in order of their mirrors, and each cell and heading once",
        "rows and columns of an open board",
        [2, *range(10, SIDE + 1, 10)],
        cases.open_field,
        [cases.snake],
        "as one corridor",
    ),
)
