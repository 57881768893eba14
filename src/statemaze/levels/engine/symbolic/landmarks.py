"""What cannot be avoided: errands, and the *landmarks*, which every solution enters."""

from collections import defaultdict

from statemaze.levels.engine.compile.patches import Patches
from statemaze.levels.engine.search.lower_bound import Errands
from statemaze.levels.engine.skippable import Thing
from statemaze.levels.engine.symbolic.diagrams import Memories
from statemaze.levels.engine.symbolic.fixpoint import Reached
from statemaze.levels.engine.symbolic.model import Arc, Model, Sets
from statemaze.levels.engine.symbolic.places import Places
from statemaze.levels.engine.symbolic.reach import Reach, check_stops


def errands_before(reach: Reach, ends: Sets) -> Errands:
    """The bits that are on for good in all these states, and the cells that turn each on."""
    at_an_end = reach.diagrams.some(ends.values())
    return {
        bit: cells
        for bit, cells in _marks(reach).items()
        if not (at_an_end & ~reach.variables.bit(bit)).satisfiable()
    }


def landmarks_among(reach: Reach, errands: Errands, things: list[Thing]) -> list[Thing]:
    """Most things leave a mark of their own in the memory, so the errands of a win settle them."""
    marked, needed = (set(map(frozenset, each.values())) for each in (_marks(reach), errands))
    unmarked = [thing for thing in things if frozenset(thing) not in marked]
    landmarks = [thing for thing in things if frozenset(thing) in needed]
    return landmarks + _by_banning(reach, unmarked) if unmarked else landmarks


def _marks(reach: Reach) -> Errands:
    """The bits that start off and never go off again, with the cells that turn each on."""
    variables, marks = reach.variables, defaultdict(list)
    for cell in dict.fromkeys(arc.entered for arc in reach.model.arcs):
        for bit in reach.model.changes.lasting_bits(cell):
            marks[bit].append(cell)
    return {bit: cells for bit, cells in marks.items() if bit not in variables.on}


def _by_banning(reach: Reach, things: list[Thing]) -> list[Thing]:
    """One more search, for all the things at once: the digits number the one that is banned."""
    diagrams, model = reach.diagrams, reach.model
    check_stops(len(things), reach.budget)
    digits = reach.variables.digits[: (len(things) - 1).bit_length()]
    bans = {
        thing: diagrams.cube({each: bool(number >> i & 1) for i, each in enumerate(digits)})
        for number, thing in enumerate(things)
    }
    banned: defaultdict[int, Memories] = defaultdict(lambda: diagrams.none)  # by cell
    for thing, ban in bans.items():
        for cell in thing:
            banned[cell] |= ban
    patches = Patches(reach.tables, banned)
    if len(patches.stops) > len(model.places.patches.stops):
        check_stops(len(patches.stops), reach.budget)
        model = Model(Places(reach.grid, patches, reach.cell, reach.heading), model.changes)

    def guarded(arc: Arc) -> Arc:
        return arc._replace(
            change=arc.change._replace(guard=arc.change.guard & ~banned[arc.entered])
        )

    start = reach.variables.start & diagrams.some(bans.values())
    search = Reached(model, map(guarded, model.arcs), start)
    while things and not search.is_done:
        search.sweep()
        search.history.clear()  # no witness is wanted
        any_win = diagrams.some(search.sets[place] & won for place, won in model.won.items())
        things = [thing for thing in things if not (any_win & bans[thing]).satisfiable()]
    return things
