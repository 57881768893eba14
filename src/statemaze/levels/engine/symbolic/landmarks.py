"""Finds what no solution can avoid: the subgoals that it meets and the things that it enters."""

from collections import defaultdict

from statemaze.levels.engine.compile.regions import Regions
from statemaze.levels.engine.search.lower_bound import Subgoals
from statemaze.levels.engine.skippable import CellGroup
from statemaze.levels.engine.symbolic.diagrams import StateSet
from statemaze.levels.engine.symbolic.fixpoint import ForwardFixpoint
from statemaze.levels.engine.symbolic.model import Arc, Model, SetsByPlace
from statemaze.levels.engine.symbolic.places import Places
from statemaze.levels.engine.symbolic.reach import Reachability, check_stops


def subgoals_before(reach: Reachability, ends: SetsByPlace) -> Subgoals:
    """Return the bits that are on for good in all these states, each with the cells that set it."""
    at_an_end = reach.diagrams.some(ends.values())
    return {
        bit: cells
        for bit, cells in _marks(reach).items()
        if not (at_an_end & ~reach.variables.bit(bit)).satisfiable()
    }


def landmarks_among(
    reach: Reachability, subgoals: Subgoals, things: list[CellGroup]
) -> list[CellGroup]:
    """Return those of the things that every solution enters.

    Most things turn on a bit of their own for good, and are landmarks just if that bit is a subgoal
    of winning. Only the other things need a search.
    """
    marked, needed = (set(map(frozenset, each.values())) for each in (_marks(reach), subgoals))
    unmarked = [thing for thing in things if frozenset(thing) not in marked]
    landmarks = [thing for thing in things if frozenset(thing) in needed]
    return landmarks + _by_banning(reach, unmarked) if unmarked else landmarks


def _marks(reach: Reachability) -> Subgoals:
    """Return the bits that start off and once on stay on, each with the cells that set it."""
    variables, marks = reach.variables, defaultdict(list)
    for cell in dict.fromkeys(arc.entered for arc in reach.model.arcs):
        for bit in reach.model.changes.lasting_bits(cell):
            marks[bit].append(cell)
    return {bit: cells for bit, cells in marks.items() if bit not in variables.on}


def _by_banning(reach: Reachability, things: list[CellGroup]) -> list[CellGroup]:
    """Return the things without which the level cannot be won.

    One search tests them all at once. Extra variables, the digits, hold the number of the one thing
    that may not be entered, and the search starts with every such number.
    """
    diagrams, model = reach.diagrams, reach.model
    check_stops(len(things), reach.budget)
    digits = reach.variables.digits[: (len(things) - 1).bit_length()]
    bans = {
        thing: diagrams.cube({each: bool(number >> i & 1) for i, each in enumerate(digits)})
        for number, thing in enumerate(things)
    }
    # For each cell, these are the values of the digits that ban it.
    banned: defaultdict[int, StateSet] = defaultdict(lambda: diagrams.none)
    for thing, ban in bans.items():
        for cell in thing:
            banned[cell] |= ban
    regions = Regions(reach.tables, banned)
    if len(regions.stops) > len(model.places.regions.stops):
        check_stops(len(regions.stops), reach.budget)
        model = Model(Places(reach.grid, regions, reach.cell, reach.heading), model.changes)

    def guarded(arc: Arc) -> Arc:
        return arc._replace(
            change=arc.change._replace(guard=arc.change.guard & ~banned[arc.entered])
        )

    start = reach.variables.start & diagrams.some(bans.values())
    search = ForwardFixpoint(model, map(guarded, model.arcs), start)
    while things and not search.is_done:
        search.sweep()
        # The history only serves to find a witness, and none is wanted here.
        search.history.clear()
        any_win = diagrams.some(search.sets[place] & won for place, won in model.won.items())
        things = [thing for thing in things if not (any_win & bans[thing]).satisfiable()]
    return things
