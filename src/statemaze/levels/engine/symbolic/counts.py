"""States how many of an item are held, as a condition on the diagrams' variables."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from statemaze.levels.engine.compile.bit_layout import NO_BIT, BitLayout
from statemaze.levels.engine.compile.padded_grid import PaddedGrid
from statemaze.levels.engine.symbolic.diagrams import Diagrams, StateSet

ItemName = str | None


def gains_by_item(
    grid: PaddedGrid, layout: BitLayout, cells: Iterable[int]
) -> dict[ItemName, Counter[int]]:
    """Return what each one-time bit adds to the count of each item.

    An item is left out if those bits do not decide its count, as when a toll takes it.
    """
    gains: dict[ItemName, Counter[int]] = {item: Counter() for item in layout.items}
    trades: defaultdict[int, set[tuple[ItemName, ItemName]]] = defaultdict(
        set
    )  # For each bit, this holds the pairs of an item taken and an item given.
    for cell in cells:
        tile = grid.tile_at(cell)
        gains.pop(tile.toll, None)
        _, unlock, pickup = layout.one_time_bits(cell, tile)
        for bit in {unlock, pickup} - {NO_BIT}:
            taken = tile.unlock if bit == unlock else None
            trades[bit].add((taken, tile.pickup if bit == pickup else None))
    for bit, pairs in trades.items():
        for taken, given in pairs:
            for item, gain in (taken, -1), (given, 1):
                # If cells that share this bit take or give different items, the bit does not say
                # which items changed, so it cannot decide their counts.
                if len(pairs) > 1:
                    gains.pop(item, None)
                elif item in gains:
                    gains[item][bit] += gain
    return gains


def number_at_least(digits: Sequence[StateSet], count: int, diagrams: Diagrams) -> StateSet:
    """Return the states in which a binary number, lowest digit first, is at least `count`."""
    enough = diagrams.all
    for power, digit in enumerate(digits):
        enough = digit & enough if count >> power & 1 else digit | enough
    return diagrams.none if count >> len(digits) else enough


def sum_at_least(terms: Sequence[tuple[StateSet, int]], count: int, diagrams: Diagrams) -> StateSet:
    """Return the states in which a sum is at least `count`.

    Each term is a variable, and what it adds if it is on. The terms are in the diagrams' order.
    """
    # First go from the top down. At each term, list the amounts that the sum may still lack,
    # leaving out those that the remaining terms must reach or cannot reach. Then build from the
    # bottom up.
    least = sum(min(gain, 0) for _, gain in terms)
    most = sum(max(gain, 0) for _, gain in terms)
    lacks, levels = {count}, []
    for variable, gain in terms:
        lacks = {lack for lack in lacks if least < lack <= most}
        least, most = least - min(gain, 0), most - max(gain, 0)
        levels.append((variable, gain, lacks, least))
        lacks = lacks | {lack - gain for lack in lacks}
    below: dict[int, StateSet] = {}
    for variable, gain, lacks, least in reversed(levels):
        left = lacks | {lack - gain for lack in lacks}
        rest = {lack: below.get(lack, diagrams.constant(lack <= least)) for lack in left}
        below = {lack: variable.ite(rest[lack - gain], rest[lack]) for lack in lacks}
        diagrams.step()
    return below.get(count, diagrams.constant(count <= 0))
