"""The cells that the player might stand on, by a flood fill that forgets every loss. O(cells).

It is the *delete relaxation* of planning: a condition that has once held, or an item that has once
been given, counts from then on. Crates, holes and `holds` stop nobody, and a plate may be on or
off. So the flood covers every cell that real play can reach. A patrol that stays outside the flood
can never catch the player, so a search can leave it out, and need not track its position.
"""

from collections import defaultdict

from statemaze.core.progress import report
from statemaze.kernels.buffers import zeros
from statemaze.kernels.throttle import Throttle
from statemaze.levels.engine.compile.padded_grid import PaddedGrid, number_of
from statemaze.levels.tiles import Tile

Fact = tuple[str, str]  # A fact is ("on", flag), ("off", flag) or ("held", item).


class RelaxedReach:
    def __init__(self, grid: PaddedGrid) -> None:
        self.grid, rules = grid, grid.level.rules
        self.kinds, self.landings, self.offsets = grid.kinds, grid.landings, grid.offsets
        self.is_tried, self.is_stood_on = zeros("B", grid.size), zeros("B", grid.size)
        self.queue = zeros("i", grid.size)  # This is the queue of the cells that have been entered.
        self.size = 0
        # For each kind of cell, these hold a bit for each direction in and out, the number of facts
        # that it still needs, and whether it has acted.
        count = len(grid.tiles)
        self.ways_in, self.ways_out = zeros("B", count), zeros("B", count)
        self.lacks, self.has_acted = zeros("i", count), zeros("B", count)
        # For each kind that still needs facts, these are its cells that the flood has come to.
        self.waiting: defaultdict[int, list[int]] = defaultdict(list)
        self.wanted_by: defaultdict[Fact, list[int]] = defaultdict(list)
        for kind, tile in enumerate(grid.tiles[1:], 1):
            self.describe(kind, tile)
        self.facts: set[Fact] = set()
        read = {flag for tile in grid.tiles for flag in tile.flags_read}
        self.learn([("on", flag) for flag in (*rules.flags, *grid.level.plates)])
        self.learn([("off", flag) for flag in read.difference(rules.flags)])
        self.learn([("held", item) for item in rules.items if rules.items[item]])
        self.flood(grid.index(grid.level.start))

    def describe(self, kind: int, tile: Tile) -> None:
        is_fixed = tile.one_way and not tile.reversed_by
        self.ways_in[kind] = 1 << number_of(tile.one_way) if is_fixed else 0b1111
        always_ends = tile.goal and not tile.slide and not self.grid.level.rules.has_goal_conditions
        self.ways_out[kind] = 0 if always_ends else self.ways_in[kind]
        wanted = [_fact(condition, True) for condition in tile.needs]
        wanted += [("held", item) for item in (tile.unlock, tile.toll) if item]
        self.lacks[kind] = len(wanted)
        for fact in wanted:
            self.wanted_by[fact].append(kind)

    def flood(self, start: int) -> None:
        self.stand_on(start)
        throttle, done = Throttle(), 0
        while done < self.size:
            cell = self.queue[done]
            done += 1
            if not self.has_acted[self.kinds[cell]]:
                self.has_acted[self.kinds[cell]] = 1
                self.learn(_effects(self.grid.tiles[self.kinds[cell]]))
            self.stand_on(self.landings[cell] or cell)
            if throttle.is_due(1):
                report("cells", done)

    def stand_on(self, cell: int) -> None:
        self.is_stood_on[cell] = 1
        for way in range(4):
            onward = cell + self.offsets[way]
            kind = self.kinds[onward]
            ways = self.ways_out[self.kinds[cell]] & self.ways_in[kind]
            if ways >> way & 1 and not self.is_tried[onward]:
                self.is_tried[onward] = 1
                if self.lacks[kind]:
                    self.waiting[kind].append(onward)
                else:
                    self.enter(onward)

    def enter(self, cell: int) -> None:
        self.queue[self.size] = cell
        self.size += 1

    def learn(self, facts: list[Fact]) -> None:
        self.facts.update(facts)
        for fact in facts:
            for kind in self.wanted_by.pop(fact, ()):
                self.lacks[kind] -= 1
                for cell in () if self.lacks[kind] else self.waiting.pop(kind, ()):
                    self.enter(cell)

    def may_be_caught_on(self, cell: int) -> bool:
        if not self.is_stood_on[cell]:
            return False
        safe = self.grid.tiles[self.kinds[cell]].safe
        return safe is None or not self.facts.isdisjoint([_fact(each, False) for each in safe])


def _fact(condition: str, holds: bool) -> Fact:
    """Return the fact that makes a condition hold or, if `holds` is false, fail."""
    return "on" if holds != condition.startswith("!") else "off", condition.removeprefix("!")


def _effects(tile: Tile) -> list[Fact]:
    facts = [("on", flag) for flag in (*tile.sets, *tile.toggles)]
    facts += [("off", flag) for flag in (*tile.clears, *tile.toggles)]
    return [*facts, ("held", tile.pickup)] if tile.pickup else facts
