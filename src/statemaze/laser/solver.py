"""Runs the laser kernel on a board, and turns its corners into mirrors."""

from array import array
from collections.abc import Iterator, Sequence

from statemaze.core.compass import Cell
from statemaze.kernels.runtime import warn_if_slow
from statemaze.laser.bitboard_bfs import BitboardBfs
from statemaze.laser.rules import Beam, Board, Mirror

OPEN_BIT = 2  # Of the bytes ".", "*" and "C", only "." has this bit set.


def solve(board: Board) -> Beam | None:
    """Return a beam with the fewest mirrors, or None if none arrives. O(cells)."""
    path = bfs_of(board).search(array("q", board.source), array("q", board.target))
    return None if path is None else Beam(len(path) - 2, tuple(_mirrors(path)), tuple(path))


def bfs_of(board: Board) -> BitboardBfs:
    warn_if_slow(board.height * board.width)
    bands = ("".join(board.rows[top : top + 8]).encode() for top in range(0, board.height, 8))
    return BitboardBfs(board.height, board.width, bands, OPEN_BIT)


def _mirrors(path: Sequence[Cell]) -> Iterator[Mirror]:
    for before, at, after in zip(path, path[1:], path[2:], strict=False):
        # A "\" keeps the beam going down and right, or up and left.
        yield Mirror(at, "\\" if (before < at) == (at < after) else "/")
