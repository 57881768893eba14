"""Reads and writes the judge's text: a line `W H`, and then H rows."""

from statemaze.core.errors import InputError
from statemaze.core.puzzle import Source
from statemaze.laser.rules import CELLS, MAX_SIDE, Board, check_size
from statemaze.reading.lines import Lines
from statemaze.reading.symbols import Rows, index_of_symbol, read_header, read_rows


def parse(text: Source) -> Board:
    """Read a board from str, bytes or a binary file. Raises InputError."""
    lines = Lines(text)
    header = lines.take("the width and the height")
    width, height = read_header(header, ("width", "height"), MAX_SIDE)
    try:
        check_size(height, width)
    except InputError as error:
        raise header.error(error.cause) from None
    rows = []
    ends = 0
    for line, row in read_rows(lines, CELLS, height, width):
        column = -1
        while (column := row.find("C", column + 1)) >= 0:
            ends += 1
            if ends == 3:
                cause = "this is a third C; the board needs exactly two"
                raise line.error(cause, index_of_symbol(line, column))
        rows.append(row)
    lines.finish(f"the input goes on after the {height} rows that the header gives")
    try:
        return Board(Rows.trusted(rows, CELLS))
    except InputError as error:
        raise header.error(error.cause) from None


def write(board: Board) -> str:
    return "\n".join([f"{board.width} {board.height}", *board.rows, ""])
