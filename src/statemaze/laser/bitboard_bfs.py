"""Fewest turns, by a breadth-first search over straight segments, 64 cells at a time.

The cells within k + 1 straight segments of the source are those in line with a cell within k. So
the search goes in rounds, one a segment, and needs one bit a cell and no headings. The grid is
kept as 8 × 8 tiles, one 64-bit word each, bit 8 × column + row, inside a border of empty tiles.
It is searched from both ends, the *sides* 0 and 1, until they meet: the smaller front goes next.
A cell that was reached along a row shines only along its column, and neighbours are nearly always
reached along the same *axis*, so that halves the work.

For the way back each cell keeps its round modulo 3: cells in line differ by at most one round, so
that is enough to tell the earlier from the later. Time is O(cells), memory six bits a cell.

The rounds are the line search of Mikami and Tabuchi, 1968. A beam crosses a tile by the doubling of
Kogge and Stone, "A parallel algorithm for the efficient solution of a general class of recurrence
equations", 1973.
"""

from array import array
from collections.abc import Iterable, Sequence

from statemaze.core.compass import Cell
from statemaze.core.progress import report
from statemaze.kernels import bits
from statemaze.kernels.buffers import zeros
from statemaze.kernels.throttle import Throttle

# For east, west, south and north, these give a step as a rotation of a tile's bits, and the edge by
# which a beam enters a tile.
STEPS = array("i", [8, 64 - 8, 1, 64 - 1])
ENTRIES = array("Q", [0xFF, 0xFF << 56, 0x0101010101010101, 0x8080808080808080])
# A tile has six words in a row, and its index is that of the first. Words 0 and 1 hold the open
# cells that side 0 and side 1 had not reached before this round.
FRESH = 2  # Words 2 and 3 hold the cells reached in this round, along a row and along a column.
LOW, HIGH = 4, 5  # Words 4 and 5 hold the two bits of each reached cell's mark: 1 + its round % 3.
TILE_WORDS = 6  # This is even, so a tile's index plus an axis of 0 or 1 can be one number.


def slide(seeds: int, through: int, step: int) -> int:
    """Return the seeds, and the cells of `through` that they reach in steps of `step` bits."""
    seeds |= through & bits.rotate(seeds, step)
    through &= bits.rotate(through, step)
    seeds |= through & bits.rotate(seeds, 2 * step)
    through &= bits.rotate(through, 2 * step)
    return seeds | through & bits.rotate(seeds, 4 * step)


class BitboardBfs:
    """One search of a grid.

    The grid is given in bands of 8 rows, with a byte for each cell. The byte of an open cell has
    bit number `open_bit` set.
    """

    def __init__(self, height: int, width: int, bands: Iterable[bytes], open_bit: int) -> None:
        self.height = height
        self.width = width
        across = (width + 7) // 8 + 1
        count = across * ((height + 7) // 8 + 2) + 1
        self.down = TILE_WORDS * across
        self.words = zeros("Q", TILE_WORDS * count)
        self.steps, self.entries = STEPS, ENTRIES
        self.onwards = array("q", [TILE_WORDS, -TILE_WORDS, self.down, -self.down])
        # Each entry of these lists is a tile plus an axis. A side's front is the cells of its last
        # round. Side 0 has the even entries of `fronts`, and side 1 the odd ones.
        self.fronts, self.front_cells = zeros("i", 4 * count), zeros("Q", 4 * count)
        self.touched, self.touched_size = zeros("i", 2 * count), 0
        # Each entry of `beams` is 4 × a tile plus a direction.
        self.beams, self.beam_cells = zeros("q", 4 * count), zeros("Q", 4 * count)
        self.front_sizes, self.rounds = array("q", [0, 0]), array("q", [-1, -1])
        self.throttle = Throttle()
        for number, band in enumerate(bands):
            self.load(8 * number, band, open_bit)
            if self.throttle.is_due(across):
                report("rows", 8 * number, height)

    def load(self, top: int, band: bytes, open_bit: int) -> None:
        tile, width, rows = self.tile_of(top, 0), self.width, min(self.height - top, 8)
        top_row, whole = self.entries[2], width & ~7
        for column in range(0, whole, 8):
            cells = 0
            for row in range(rows):
                cells |= (bits.word_at(band, row * width + column) >> open_bit & top_row) << row
            self.words[tile] = self.words[tile + 1] = cells
            tile += TILE_WORDS
        for column in range(whole, width):
            for row in range(rows):
                if band[row * width + column] >> open_bit & 1:
                    self.open(tile, self.bit_of(row, column))

    def open(self, tile: int, cells: int) -> None:
        self.words[tile] = self.words[tile + 1] = self.words[tile] | cells

    def tile_of(self, row: int, column: int) -> int:
        return ((row >> 3) + 1) * self.down + TILE_WORDS * ((column >> 3) + 1)

    def bit_of(self, row: int, column: int) -> int:
        return bits.bit(8 * (column & 7) + (row & 7))

    def search(self, sources: Sequence[int], targets: Sequence[int]) -> list[Cell] | None:
        """Return the ends and corners of a path of fewest turns from any source to any target.

        Each end is given as a row and then a column, and counts as open. With no targets, the
        search goes on until it has reached all that it can.
        """
        self.open_ends(sources)
        self.open_ends(targets)
        self.begin(sources, 0)
        meeting, side = self.begin(targets, 1), 0
        while not meeting:
            # The sides change only when the other front is clearly smaller, so that a front stays
            # in the cache for a while.
            if len(targets) and 5 * self.front_sizes[1 - side] < 4 * self.front_sizes[side]:
                side = 1 - side
            if not self.front_sizes[side]:
                return None
            self.shine(side)
            meeting = self.settle(side)
            if self.throttle.is_due(4 * self.front_sizes[side]):
                report("turns", self.rounds[0] + self.rounds[1])
        return [*reversed(self.trace(meeting, 0)), self.cell_at(meeting), *self.trace(meeting, 1)]

    def open_ends(self, ends: Sequence[int]) -> None:
        for index in range(0, len(ends), 2):
            row, column = ends[index], ends[index + 1]
            self.open(self.tile_of(row, column), self.bit_of(row, column))

    def begin(self, ends: Sequence[int], side: int) -> int:
        for index in range(0, len(ends), 2):
            row, column = ends[index], ends[index + 1]
            for axis in range(2):
                self.touch(self.tile_of(row, column) + axis, self.bit_of(row, column))
        return self.settle(side)

    def shine(self, side: int) -> None:
        """Send beams sideways from a side's front, and follow those that leave their tiles.

        A beam may stop at a cell of an earlier round, since that cell has already sent a beam
        further.
        """
        # The edges are written out again here, so that the C compiler sees them as constants.
        left, right = 0xFF, 0xFF00000000000000
        top, bottom = 0x0101010101010101, 0x8080808080808080
        beams = 0
        for index in range(side, 2 * self.front_sizes[side], 2):
            tile, seeds = self.fronts[index] & ~1, self.front_cells[index]
            free = self.words[tile + side]
            if self.fronts[index] & 1:
                east, west = slide(seeds, free & ~left, 8), slide(seeds, free & ~right, 64 - 8)
                self.touch(tile, (east | west) & free)
                beams = self.enter(tile + TILE_WORDS, side, 0, east >> 56, beams)
                beams = self.enter(tile - TILE_WORDS, side, 1, (west & left) << 56, beams)
            else:
                south, north = slide(seeds, free & ~top, 1), slide(seeds, free & ~bottom, 64 - 1)
                self.touch(tile + 1, (south | north) & free)
                beams = self.enter(tile + self.down, side, 2, south >> 7 & top, beams)
                beams = self.enter(tile - self.down, side, 3, (north & top) << 7, beams)
        while beams:
            count, beams = beams, 0
            for index in range(count):
                tile, way = self.beams[index] >> 2, self.beams[index] & 3
                step, entry = self.steps[way], self.entries[way]
                lit = slide(self.beam_cells[index], self.words[tile + side] & ~entry, step)
                self.touch(tile + (way >> 1), lit)
                # This moves the cells on the far edge seven steps back, to where they enter the
                # next tile.
                leaving = bits.rotate(lit, (64 - 7) * step) & entry
                beams = self.enter(tile + self.onwards[way], side, way, leaving, beams)

    def enter(self, tile: int, side: int, way: int, cells: int, beams: int) -> int:
        """Add a beam to the list if it lights any cell of the tile, and return the list's size.

        The list grows without a branch, since a processor could not predict it.
        """
        cells &= self.words[tile + side]
        self.beams[beams], self.beam_cells[beams] = 4 * tile + way, cells
        return beams + (cells != 0)

    def touch(self, tile_and_axis: int, cells: int) -> None:
        before = self.words[tile_and_axis + FRESH]
        self.words[tile_and_axis + FRESH] = before | cells
        self.touched[self.touched_size] = tile_and_axis
        self.touched_size += (before == 0) & (cells != 0)

    def settle(self, side: int) -> int:
        """End a round: mark its cells, and make them the front.

        Returns a cell that the other side has reached too, as 64 × tile + bit, or 0 if there is
        none.
        """
        self.rounds[side] += 1
        mark, meeting = self.rounds[side] % 3 + 1, 0
        for index in range(self.touched_size):
            tile_and_axis = self.touched[index]
            tile, cells = tile_and_axis & ~1, self.words[tile_and_axis + FRESH]
            if shared := cells & ~self.words[tile + 1 - side]:
                meeting = 64 * tile + bits.lowest_bit(shared)
            self.words[tile_and_axis + FRESH] = 0
            self.words[tile + side] &= ~cells
            self.words[tile + LOW] |= cells * (mark & 1)
            self.words[tile + HIGH] |= cells * (mark >> 1)
            self.fronts[2 * index + side], self.front_cells[2 * index + side] = tile_and_axis, cells
        self.front_sizes[side], self.touched_size = self.touched_size, 0
        return meeting

    def trace(self, place: int, side: int) -> list[Cell]:
        """Return the corners from the meeting place back to one side's end, and then that end."""
        path = []
        for earlier in range(self.rounds[side] - 1, -1, -1):
            corner = way = 0
            while not corner:
                corner, way = self.look(place, side, way, earlier % 3 + 1), way + 1
            place = corner
            path.append(self.cell_at(place))
        return path

    def look(self, place: int, side: int, way: int, mark: int) -> int:
        """Look in one direction, over this side's cells, for the nearest one with this mark.

        Returns its place, or 0 if there is none.
        """
        tile, seed = place >> 6, bits.bit(place & 63)
        step, entry = self.steps[way], self.entries[way]
        while seed := seed & self.reached(tile, side):
            low, high = self.words[tile + LOW], self.words[tile + HIGH]
            # Both sides write their marks into the same two words, so the mark of a cell that both
            # have reached cannot be trusted. `wanted` is therefore the cells that have this mark
            # and that the other side has not reached.
            wanted = (low if mark & 1 else ~low) & (high if mark & 2 else ~high)
            wanted &= self.words[tile + 1 - side]
            through = self.reached(tile, side) & ~entry & ~bits.rotate(wanted, step)
            lit = slide(seed, through, step)
            if lit & wanted:
                return 64 * tile + bits.lowest_bit(lit & wanted)
            tile, seed = tile + self.onwards[way], bits.rotate(lit, (64 - 7) * step) & entry
            if self.throttle.is_due(1):
                report("turns", self.rounds[0] + self.rounds[1])
        return 0

    def reached(self, tile: int, side: int) -> int:
        return (self.words[tile + LOW] | self.words[tile + HIGH]) & ~self.words[tile + side]

    def cell_at(self, place: int) -> Cell:
        tile = (place >> 6) - self.tile_of(0, 0)
        down, across = tile // self.down, tile % self.down // TILE_WORDS
        return 8 * down + (place & 7), 8 * across + (place >> 3 & 7)

    def painted(self, row: int, cells: bytes, symbol: int) -> bytearray:
        """Return a copy of a row with `symbol` on the cells that were reached from the sources."""
        copy = bytearray(cells)
        for column in range(self.width):
            if self.reached(self.tile_of(row, column), 0) & self.bit_of(row, column):
                copy[column] = symbol
        return copy
