"""A level as the flat arrays that the stepper reads, with all that cannot matter left out."""

from array import array
from collections.abc import Callable
from dataclasses import replace

from statemaze.levels.engine.compile.bit_layout import NO_COUNTER, BitLayout
from statemaze.levels.engine.compile.padded_grid import NO_HEADING, PaddedGrid, number_of
from statemaze.levels.engine.compile.relaxed_reach import RelaxedReach
from statemaze.levels.engine.compile.timetable import Timetable
from statemaze.levels.patrols import Track
from statemaze.levels.tiles import ACTS, CHANGES_FLAGS, STEERS, Tile, keys_with

# The column `slide` holds this for ice, where the player keeps their heading.
ALONG_HEADING = NO_HEADING + 1
NEVER_SAFE = -1


class Tables:
    """Most attributes are columns, which hold one tile key as a number for each kind of cell."""

    def __init__(self, grid: PaddedGrid, counts_actions: bool = False) -> None:
        """With `counts_actions`, every action costs 1, whatever the level says."""
        self.grid, level = grid, grid.level
        rules = replace(level.rules, step=1, turn=0, wait=1) if counts_actions else level.rules
        self.rules = rules
        self.layout = layout = BitLayout(grid)
        self.timetable = Timetable(grid, _tracks_that_matter(grid))

        def column(value_of: Callable[[Tile], int]) -> "array[int]":
            return array("i", map(value_of, grid.tiles))

        self.goal = column(lambda tile: tile.goal or level.is_won_anywhere)
        self.cost = column(lambda tile: 0 if counts_actions else tile.cost)
        self.once = column(lambda tile: tile.once)
        self.no_turn = column(lambda tile: tile.no_turn)
        self.bump = column(lambda tile: tile.bump)
        self.hole = column(lambda tile: tile.hole)
        self.stops_crates = column(lambda tile: tile.stops_crates)
        self.one_way = column(lambda tile: number_of(tile.one_way))
        self.slide = column(
            lambda tile: ALONG_HEADING if tile.slide is True else number_of(tile.slide or None)
        )
        self.pickup = column(lambda tile: layout.items.get(tile.pickup, NO_COUNTER))
        self.unlock = column(lambda tile: layout.items.get(tile.unlock, NO_COUNTER))
        self.toll = column(lambda tile: layout.items.get(tile.toll, NO_COUNTER))
        self.plate = column(lambda tile: layout.plates.get(tile.plate, NO_COUNTER))
        # These refer to the layout's demand lists.
        self.goal_holds = layout.demand_list(level.demand(rules.goal_holds))
        self.holds = column(lambda tile: layout.demand_list(level.demand(tile.holds)))
        # These refer to the layout's mask lists.
        self.goal_needs = layout.conditions(rules.goal_needs)
        self.needs = column(lambda tile: layout.conditions(tile.needs))
        self.safe = column(lambda t: NEVER_SAFE if t.safe is None else layout.conditions(t.safe))
        self.reversed_by = column(lambda tile: layout.mask_list(toggled=tile.reversed_by))
        self.effects = column(lambda tile: layout.mask_list(tile.sets, tile.clears, tile.toggles))

        # Most cells do nothing to the move that enters them, or to the one that leaves them. The
        # stepper looks no further at a cell unless it `acts` or `steers`.
        self.acts = array("i", map(self._acts, range(len(grid.tiles))))
        self.steers = column(lambda tile: tile.has(STEERS) or level.is_won_anywhere)
        self.keeps_heading = column(lambda tile: bool(rules.turn or tile.reads_heading))

    def _acts(self, kind: int) -> bool:
        """Say whether a kind acts. Giving an item or a flag that nothing reads does not count."""
        idle = [] if self.pickup[kind] else ["pickup"]
        idle += () if self.effects[kind] else keys_with(CHANGES_FLAGS)
        tile = self.grid.tiles[kind]
        return any(getattr(tile, key) for key in keys_with(ACTS) if key not in idle)

    @property
    def has_one_cost(self) -> bool:
        """Whether every useful action costs the same, so that breadth-first search is enough."""
        costs = {self.rules.step + cost for cost in self.cost[1:]}
        if self.timetable.has_patrols:
            costs.add(self.rules.wait)
        return not self.rules.turn and len(costs) == 1


def _tracks_that_matter(grid: PaddedGrid) -> list[Track]:
    if not grid.level.tracks:
        return []
    may_be_caught_on = RelaxedReach(grid).may_be_caught_on
    return [t for t in grid.level.tracks if any(map(may_be_caught_on, map(grid.index, t.cells)))]
