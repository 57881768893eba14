"""Learns a search's rules as a table, so that the compiled search can follow them.

The rules are tried in the middle of a small grid that is filled with one symbol, for each symbol.
A *layer* is a state without its cell.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from statemaze.core.compass import Cell
from statemaze.kernels.budget import Budget
from statemaze.problems.cells import REACH, Cells, Walker, Way
from statemaze.problems.problem import altered, layout_of

if TYPE_CHECKING:
    from statemaze.problems.searches import Search

MAX_LAYERS = 1000
SIDE, MIDDLE = 2 * REACH + 3, (REACH + 1, REACH + 1)
Step = tuple[str, Cell]  # This is a move's name, and how far it goes down and to the right.
Row = dict[tuple[Step, str], int]  # This gives the layer that follows each step onto each symbol.


def way_by_table(case: "Search[Any]", goals: Iterable[Cell], budget: Budget) -> Way | None:
    grid = layout_of(type(case)).grid
    if not (grid and isinstance((cells := getattr(case, grid.name)).rows[0], str)):
        raise ValueError("search_by_table needs a Grid")
    text = "".join(cells.rows)
    table = _table(case, grid.name, filter(text.__contains__, map(chr, range(128))))
    steps = list({step: None for row in table for step, _ in row})
    walker = Walker(cells, steps, len(table), budget)
    for layer, row in enumerate(table):
        for (step, symbol), following in row.items():
            walker.bfs.allow(layer, steps.index(step), ord(symbol), following)
    # Comparing the layers pays only on a grid that is large beside the table.
    if len(text) > 100 * len(table) ** 2:
        for layer, covered in enumerate(_covered(table)):
            walker.bfs.cover(layer, covered)
    return walker.way([case.first_state().cell], goals)


def _table(case: "Search[Any]", grid: str, symbols: Iterable[str]) -> list[Row]:
    filled = {symbol: altered(case, **{grid: Cells([symbol * SIDE] * SIDE)}) for symbol in symbols}
    states = [case.first_state()._replace(cell=MIDDLE)]
    layers, table = {states[0]: 0}, []
    for state in states:
        table.append(row := Row())
        for symbol, sample in filled.items():
            for name, following, cost in sample.moves_from(state):
                down, right = following.cell[0] - MIDDLE[0], following.cell[1] - MIDDLE[1]
                if cost != 1 or max(abs(down), abs(right)) > REACH or len(states) > MAX_LAYERS:
                    raise ValueError(
                        f"search_by_table needs moves that cost 1 and go at most {REACH} cells, "
                        f"and at most {MAX_LAYERS:,} states for each cell"
                    )
                if (following := following._replace(cell=MIDDLE)) not in layers:
                    layers[following] = len(states)
                    states.append(following)
                row[(name, (down, right)), symbol] = layers[following]
    return table


def _covered(table: Sequence[Row]) -> Iterator[set[int]]:
    """Yield, for each layer, the others whose every walk it can follow (a simulation preorder)."""
    layers = range(len(table))
    covers = [{other for other in layers if table[other].keys() <= row.keys()} for row in table]
    while lost := [
        (layer, other)
        for layer, row in enumerate(table)
        for other in covers[layer]
        if any(following not in covers[row[move]] for move, following in table[other].items())
    ]:
        for layer, other in lost:
            covers[layer].remove(other)
    return (covers[layer] - {layer} for layer in layers)
