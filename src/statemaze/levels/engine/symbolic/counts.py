"""How many of an item are held, as a condition on the variables."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from statemaze.levels.engine.compile.bit_layout import NO_BIT, BitLayout
from statemaze.levels.engine.compile.padded_grid import PaddedGrid
from statemaze.levels.engine.symbolic.diagrams import Diagrams, StateSet

ItemName = str | None


def gains_by_item(
    grid: PaddedGrid, layout: BitLayout, cells: Iterable[int]
) -> dict[ItemName, Counter[int]]:
    """For each item whose count the one-time bits of these cells decide: what each bit adds."""
    gains: dict[ItemName, Counter[int]] = {item: Counter() for item in layout.items}
    trades: defaultdict[int, set[tuple[ItemName, ItemName]]] = defaultdict(
        set
    )  # by bit: taken, and given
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
                if len(pairs) > 1:  # an object whose cells differ
                    gains.pop(item, None)
                elif item in gains:
                    gains[item][bit] += gain
    return gains


def number_at_least(digits: Sequence[StateSet], count: int, diagrams: Diagrams) -> StateSet:
    """The digits are binary, and lowest first."""
    enough = diagrams.all
    for power, digit in enumerate(digits):
        enough = digit & enough if count >> power & 1 else digit | enough
    return diagrams.none if count >> len(digits) else enough


def sum_at_least(terms: Sequence[tuple[StateSet, int]], count: int, diagrams: Diagrams) -> StateSet:
    """A term is a variable and what it adds if it is on. They are in the diagrams' order."""
    # From the top down: what may still be lacking at each term, while the rest can decide it.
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
