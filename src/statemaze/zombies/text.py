"""Reads and writes the judge's text: N, the commands, and then N rows."""

from statemaze.core.errors import InputError
from statemaze.core.puzzle import Source
from statemaze.reading.lines import Lines
from statemaze.reading.symbols import Rows, read_header, read_rows
from statemaze.zombies.rules import CELLS, COMMANDS, MAX_SIZE, Hall


def parse(text: Source) -> Hall:
    """Read a hall from str, bytes or a binary file. Raises InputError."""
    lines = Lines(text)
    [size] = read_header(lines.take("the size of the hall"), ("size of the hall",), MAX_SIZE)
    line = lines.take("the commands")
    try:
        commands = COMMANDS.read(line)
    except InputError as error:
        cause = f"{error.cause} (the commands come before the rows of the hall)"
        raise InputError(cause, error.line, error.column) from None
    rows = Rows.trusted((row for _, row in read_rows(lines, CELLS, size, size)), CELLS)
    lines.finish(f"the input goes on after the {size} rows that the header gives")
    try:
        return Hall(rows, commands)
    except InputError as error:
        raise line.error(error.cause) from None


def write(hall: Hall) -> str:
    return "\n".join([str(hall.size), hall.commands, *hall.rows, ""])
