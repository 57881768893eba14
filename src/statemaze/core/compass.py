"""Cells and headings. A cell is (row, column) from zero, and north is up."""

from typing import Any, Literal

from statemaze.core.errors import InputError, quote, whole_number

Cell = tuple[int, int]
Heading = Literal["north", "east", "south", "west"]

HEADINGS: tuple[Heading, ...] = ("north", "east", "south", "west")  # They go clockwise.
STEPS: dict[str, Cell] = {"north": (-1, 0), "east": (0, 1), "south": (1, 0), "west": (0, -1)}


def ahead(cell: Cell, heading: str) -> Cell:
    """Return the next cell in this direction."""
    down, right = STEPS[heading]
    return cell[0] + down, cell[1] + right


def turned(heading: Heading, quarters: int) -> Heading:
    """Return the heading after this many quarter turns clockwise."""
    if heading not in HEADINGS:
        raise ValueError(f"{quote(heading)} is not one of the headings {', '.join(HEADINGS)}")
    return HEADINGS[(HEADINGS.index(heading) + quarters) % 4]


def heading_towards(cell: Cell, other: Cell) -> Heading:
    """Return the heading that leads from a cell to another one in its row or column."""
    if cell[0] == other[0]:
        return "east" if other[1] > cell[1] else "west"
    return "south" if other[0] > cell[0] else "north"


def spoken(cell: Cell) -> str:
    return f"row {cell[0]}, column {cell[1]}"


def checked_cell(value: Any, name: str, height: int, width: int) -> Cell:
    """Return the value as a cell of a grid, or raise an InputError that calls it `name`."""
    try:
        row, column = (whole_number(part, name, -(2**63), 2**63) for part in value)
    except (TypeError, ValueError):
        cause = f"{name} must be two whole numbers, row and column, not {quote(value)}"
        raise InputError(cause) from None
    if not (0 <= row < height and 0 <= column < width):
        raise InputError(
            f"{name} ({row}, {column}) is off the grid: rows run from 0 to {height - 1}, "
            f"columns from 0 to {width - 1}"
        )
    return row, column
