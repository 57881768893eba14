"""Every patrol walks round a cycle of cells. Those that share a corridor share the cycle."""

from collections.abc import Callable, Iterable, Sequence, Set
from typing import NamedTuple

from statemaze.core.compass import Cell, Heading, ahead, turned
from statemaze.levels.tiles import Tile


class Track(NamedTuple):
    cells: Sequence[Cell]
    starts: Set[int]  # A patrol that starts at position p is on cells[(p + tick) % len(cells)].

    def is_occupied(self, place: int, tick: int) -> bool:
        return (place - tick) % len(self.cells) in self.starts


def tracks_of(
    tile: Callable[[Cell], Tile], homes: Iterable[Cell], scripted: Iterable[Sequence[Cell]]
) -> tuple[Track, ...]:
    tracks = [(cells, {0}) for cells in scripted]
    known: dict[tuple[Cell, Heading, str], tuple[set[int], int]] = {}
    for home in homes:
        heading, edge = tile(home).patrol, tile(home).edge
        assert heading
        if (home, heading, edge) not in known:
            back = turned(heading, 2)
            run = [*reversed(_beyond(tile, home, back)), home, *_beyond(tile, home, heading)]
            poses = [(cell, heading) for cell in run]
            if edge == "bounce":
                poses += [(cell, back) for cell in reversed(run)]
            starts: set[int] = set()
            tracks.append(([cell for cell, _ in poses], starts))
            known |= {(*pose, edge): (starts, place) for place, pose in enumerate(poses)}
        starts, place = known[home, heading, edge]
        starts.add(place)
    return tuple(Track(tuple(cells), frozenset(starts)) for cells, starts in tracks)


def _beyond(tile: Callable[[Cell], Tile], cell: Cell, heading: Heading) -> list[Cell]:
    cells = []
    while not tile(cell := ahead(cell, heading)).is_solid:
        cells.append(cell)
    return cells
