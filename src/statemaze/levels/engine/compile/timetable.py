"""Says whether a patrol is on a cell at a given tick, without moving any patrol.

A track is the cycle of cells that a patrol walks. Each cell lists the positions at which tracks
pass through it. A patrol is on the cell at tick t if it began t positions before one of those.
"""

import math
from array import array
from collections.abc import Sequence

from statemaze.kernels.adjacency import Adjacency
from statemaze.levels.engine.compile.padded_grid import PaddedGrid
from statemaze.levels.patrols import Track

# No search has the budget to reach this tick, so a longer period can be cut to it.
MAX_PERIOD = 1 << 31


class Timetable:
    def __init__(self, grid: PaddedGrid, tracks: Sequence[Track]) -> None:
        self.has_patrols = bool(tracks)
        self.swap_is_safe = grid.level.rules.swap_is_safe
        self.period = min(math.lcm(*[len(track.cells) for track in tracks]), MAX_PERIOD)
        # These have an entry for each position of each track, one track after another.
        cells, onward, starts, lengths = array("i"), array("i"), array("i"), array("i")
        is_taken = bytearray()
        for track in tracks:
            cycle = list(map(grid.index, track.cells))
            starts.extend([len(cells)] * len(cycle))
            lengths.extend([len(cycle)] * len(cycle))
            cells.extend(cycle)
            onward.extend(cycle[1:] + cycle[:1])
            is_taken.extend([place in track.starts for place in range(len(cycle))])
        self.onward, self.track_start, self.track_length = onward, starts, lengths
        self.is_taken = is_taken  # This says whether a patrol is at each position at tick 0.
        self.places = Adjacency(grid.size if tracks else 0, memoryview(cells))

    def meets(self, origin: int, cell: int, tick: int) -> bool:
        """Say whether a move from `origin` to `cell`, which ends at this tick, meets a patrol."""
        for entry in range(self.places.first[cell], self.places.first[cell + 1]):
            place = self.places.arcs[entry]
            start, length = self.track_start[place], self.track_length[place]
            # A patrol that is here now began at this position of the track.
            began = (place - start + length - tick % length) % length
            swaps = self.onward[place] == origin and not self.swap_is_safe
            if self.is_taken[start + began] or (
                swaps and self.is_taken[start + (began + 1) % length]
            ):
                return True
        return False
