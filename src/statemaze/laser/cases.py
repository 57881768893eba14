"""Boards to test a solution on."""

import math
from collections.abc import Callable, Iterator, Sequence
from random import Random

from statemaze.core.compass import Cell
from statemaze.core.errors import InputError, whole_number
from statemaze.core.judge_spec import Case
from statemaze.laser.rules import MAX_SIDE, Board, check_size

SIDE = 100  # This is the judge's limit.
# Some programs allow each cell only a fixed number of visits. On this board, two beams reach one
# cell with equally many mirrors. The worse one comes first, by eight routes, and uses them up.
CROWDED_TIE = """
**...*...*...*******
C..*...*...*......**
.*...*...*...**....C
.**************.****
..*...*...*****.****
*...*...*.......****
"""


def generate(
    rng: Random, width: int | None = None, height: int | None = None, walls: int | None = None
) -> Board:
    """Return a board of random walls, with a winding way cleared between the two C."""
    width, height = (
        rng.randint(2, SIDE) if side is None else whole_number(side, name, 1, MAX_SIDE)
        for side, name in ((width, "--width"), (height, "--height"))
    )
    walls = rng.randint(5, 40) if walls is None else whole_number(walls, "--walls", 0, 100)
    check_size(height, width)
    if width * height < 2:
        raise InputError("a board needs at least two cells")
    symbols = (b"*" * (256 * walls // 100)).ljust(256, b".")
    grid = [bytearray(rng.randbytes(width).translate(symbols)) for _ in range(height)]
    (row, column), end = ends = _far_ends(rng, height, width, 6)
    while (row, column) != end:
        if rng.randrange(abs(end[0] - row) + abs(end[1] - column)) < abs(end[0] - row):
            row += 1 if end[0] > row else -1
        else:
            column += 1 if end[1] > column else -1
        grid[row][column] = ord(".")
    for row, column in ends:
        grid[row][column] = ord("C")
    return Board(line.decode() for line in grid)


def aimed(rng: Random) -> Board:
    """Return a small board with far ends and enough walls for many ties. It may have no route."""
    most = rng.choice([4, 6, 6, 10, 10, 16, 30])
    height, width, share = rng.randint(2, most), rng.randint(2, most), rng.uniform(0.1, 0.38)
    ends = _far_ends(rng, height, width, rng.choice([1, 6]))
    return _drawn(height, width, lambda r, c: rng.random() < share, ends)


def edge_cases() -> Iterator[Case[Board]]:
    for name, rows in {
        "sample-1": "C..*. **... C..*.",
        "sample-2": "..... .***. C.**. *..*. **..C",
        "neighbours": "CC",
        "straight": "C . . C",
        "one-mirror": "C. *C",
        "round-a-wall": "C*C ...",
    }.items():
        yield Case(name, Board(rows.split()))
    for name, rows in {
        "no-wrap-at-the-border": "C*C .*. ...",
        "tie-in-a-cell": "C. .. *C",
        "tie-at-both-ends": "C.* ... *.C",
        "crowded-tie": CROWDED_TIE,
    }.items():
        for number, board in enumerate(symmetries(rows), 1):
            yield Case(f"{name}-{number}", board)


def extreme_cases() -> Iterator[Case[Board]]:
    rng, last = Random(0), SIDE - 1
    names = "one-row", "one-column", "last-row-and-column"
    yield from map(Case, names, along_the_sides(SIDE))
    yield Case("open-field", open_field(SIDE))
    border = _drawn(SIDE, SIDE, lambda r, c: 0 < r < last and 0 < c < last, [(0, last), (last, 0)])
    yield Case("along-the-border", border)
    yield Case("longest-beam", snake(SIDE))
    yield Case("most-mirrors", staircases(SIDE))
    for height, width, walls in (SIDE, SIDE, 20), (SIDE, SIDE, 35), (SIDE, 7, 30), (7, SIDE, 30):
        yield Case(f"random-{width}x{height}-{walls}", generate(rng, width, height, walls))


def slow_cases() -> Iterator[Case[Board]]:
    chain = diamonds(SIDE // 4)
    yield Case("ties-in-a-chain", chain)
    yield Case("ties-in-a-column", Board(zip(*chain.rows, strict=True)))
    ends = [(0, 0), (SIDE - 1, SIDE - 1)]
    lattice = _drawn(SIDE, SIDE, lambda r, c: (r + 2 * c) % 5 == 4, ends)
    yield Case("ties-in-a-lattice", lattice)
    yield Case("open-field-then-a-snake", _drawn(SIDE, SIDE, _around_a_snake, ends))


def along_the_sides(side: int) -> list[Board]:
    """Return three boards: one row, one column, and the last row and column of a square."""
    line, last = "C" + "." * (side - 2) + "C", side - 1
    square = _drawn(side, side, lambda r, c: max(r, c) < last, [(0, last), (last, 0)])
    return [Board([line]), Board(list(line)), square]


def open_field(side: int) -> Board:
    return _drawn(side, side, lambda r, c: False, [(0, 0), (side - 1, side - 1)])


def snake(side: int) -> Board:
    """Return one corridor that winds through the whole square."""
    last = side - 1

    def is_wall(row: int, column: int) -> bool:
        return row % 2 == 1 and row < last and column != (last if row % 4 == 1 else 0)

    return _drawn(side, side, is_wall, [(0, 0), (last, last)])


def staircases(side: int) -> Board:
    """Return a board of diagonal walls three apart, with gaps at alternate ends."""

    def is_wall(row: int, column: int) -> bool:
        wall, remainder = divmod(row - column, 3)
        gap = min(row, column) == 0 if wall % 2 else max(row, column) == side - 1
        return remainder == 2 and not gap

    return _drawn(side, side, is_wall, [(0, side - 1), (side - 1, 0)])


def diamonds(count: int) -> Board:
    """Return a chain of pillars, each of which doubles the number of equally good beams."""
    return chained("...* .*.. ...*", count)


def chained(link: str, count: int) -> Board:
    """Return copies of a link side by side, with a C at each end of the row that joins them."""
    rows = (row * count for row in link.split())
    return Board(f"C{row[1:-1]}C" if row.endswith(".") else row for row in rows)


def symmetries(*drawings: str) -> list[Board]:
    """Return each board in all its distinct turns and reflections. Spaces part its rows."""
    boards = []
    for rows in map(str.split, drawings):
        for _ in range(4):
            rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
            boards += [Board(rows), Board(reversed(rows))]
    return list(dict.fromkeys(boards))


def _far_ends(rng: Random, height: int, width: int, tries: int) -> list[Cell]:
    pairs = (
        [divmod(at, width) for at in rng.sample(range(width * height), 2)] for _ in range(tries)
    )
    return max(pairs, key=lambda pair: math.dist(*pair))


def _around_a_snake(row: int, column: int) -> bool:
    """Say whether a cell is a wall, if the last six rows are one corridor entered at the left."""
    if row <= SIDE - 7:
        return row == SIDE - 7 and column > 0
    return column % 2 == 1 and row != (SIDE - 6 if column % 4 == 1 else SIDE - 1)


def _drawn(
    height: int, width: int, is_wall: Callable[[int, int], bool], ends: Sequence[Cell]
) -> Board:
    return Board(
        ["C" if (r, c) in ends else "*" if is_wall(r, c) else "." for c in range(width)]
        for r in range(height)
    )
