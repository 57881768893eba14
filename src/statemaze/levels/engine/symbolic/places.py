"""A level's places, the crossings between them, and the order in which to visit them."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from statemaze.levels.engine.compile.padded_grid import NO_HEADING, PaddedGrid, number_of
from statemaze.levels.engine.compile.regions import Regions

WAYS = range(NO_HEADING)
DOORS_PER_STAGE, MOST_STAGES = 6, 12


class Place(NamedTuple):
    """A region, whose cell is 0, or a stop, whose region is 0.

    A stop has a heading only if the heading decides where the player may go next.
    """

    region: int
    cell: int
    heading: int


class Crossing(NamedTuple):
    """A move that does not stay within one region."""

    source: Place
    origin: int  # This is the cell that the move leaves.
    way: int
    entered: int
    landing: int
    target: Place


class Places:
    """The places that can be reached from a start, if only walls and fixed arrows bar the way."""

    def __init__(self, grid: PaddedGrid, regions: Regions, start: int, heading: int) -> None:
        self.grid, self.regions = grid, regions
        self.start = self.at(start, heading)
        # For each region, these are the cells and directions of the moves that leave it.
        self._exits: defaultdict[int, list[tuple[int, int]]] = defaultdict(list)
        for stop in sorted(regions.stops):
            for way, offset in enumerate(grid.offsets):
                self._exits[regions.region_of[stop - offset]].append((stop - offset, way))

        # These are the crossings that leave each place.
        self.crossings: dict[Place, list[Crossing]] = {}
        children: dict[Place, list[Place]] = {self.start: []}
        queue = [self.start]
        for place in queue:
            self.crossings[place] = list(self._crossings_from(place))
            for crossing in self.crossings[place]:
                if crossing.target not in children:
                    children[place].append(crossing.target)
                    children[crossing.target] = []
                    queue.append(crossing.target)
        self.tour = _tour(queue, children)
        self.in_order = list(dict.fromkeys(self.tour))
        self.crate_rooms = self._crate_rooms()

    def at(self, cell: int, heading: int) -> Place:
        if (region := self.regions.region_of[cell]) > 0:
            return Place(region, 0, NO_HEADING)
        tile = self.grid.tile_at(cell)
        return Place(0, cell, heading if tile.reads_heading else NO_HEADING)

    def stages(self) -> list[list[Place]]:
        """Return ever longer parts of the tour, each of which goes through a few more doors."""
        tiles = (self.grid.tile_at(place.cell) for place in self.in_order)
        doors = [rank for rank, tile in enumerate(tiles) if tile.unlock or tile.needs or tile.toll]
        step = max(DOORS_PER_STAGE, len(doors) // MOST_STAGES)
        parts = (set(self.in_order[:rank]) for rank in doors[step::step])
        return [*(list(filter(part.__contains__, self.tour)) for part in parts), self.tour]

    def _crate_rooms(self) -> dict[Place, list[Place]]:
        """Group the places that may hold a crate into connected rooms, and map each to its room."""
        on_cell = defaultdict(list)
        for place in self.in_order:
            if place.cell in self.regions.crate_cells:
                on_cell[place.cell].append(place)
        rooms = {}
        while on_cell:
            room = on_cell.popitem()[1]
            for place in room:
                for offset in self.grid.offsets:
                    room += on_cell.pop(place.cell + offset, ())
            room.sort()
            rooms.update(dict.fromkeys(room, room))
        return rooms

    def _crossings_from(self, place: Place) -> Iterator[Crossing]:
        grid = self.grid
        moves = self._exits[place.region] if place.region else [(place.cell, way) for way in WAYS]
        for origin, way in moves:
            entered = origin + grid.offsets[way]
            left, tile = grid.tile_at(origin), grid.tile_at(entered)
            fixed = {number_of(each.one_way) for each in (left, tile) if not each.reversed_by}
            if left.no_turn:
                fixed.add(place.heading)
            if not tile.wall and fixed <= {way, NO_HEADING}:
                landing = origin if tile.bump else grid.landings[entered] or entered
                yield Crossing(place, origin, way, entered, landing, self.at(landing, way))


def _tour(places: list[Place], children: dict[Place, list[Place]]) -> list[Place]:
    """Return a walk round a tree from the first of the places, down each branch and back.

    Small branches come first, so that the keys in them are known before the large branches are
    entered. That keeps the diagrams tens of times smaller than the other order does.
    """
    sizes: dict[Place, int] = {}
    for place in reversed(places):
        sizes[place] = 1 + sum(map(sizes.__getitem__, children[place]))
        children[place].sort(key=sizes.__getitem__, reverse=True)
    tour, path = [], places[:1]
    while path:
        tour.append(path[-1])
        if children[path[-1]]:
            path.append(children[path[-1]].pop())
        else:
            path.pop()
    return tour
