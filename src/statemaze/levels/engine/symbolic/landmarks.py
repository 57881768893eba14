"""The *landmarks* among some things: those that every solution enters."""

from collections import defaultdict
from collections.abc import Iterator

from statemaze.levels.engine.patches import Patches
from statemaze.levels.engine.skippable import Thing
from statemaze.levels.engine.symbolic.diagrams import Memories
from statemaze.levels.engine.symbolic.fixpoint import Fixpoint
from statemaze.levels.engine.symbolic.model import Arc, Model, Sets
from statemaze.levels.engine.symbolic.places import Places
from statemaze.levels.engine.symbolic.reach import MOST_STOPS, Reach


def landmarks_among(reach: Reach, wins: Sets, things: list[Thing]) -> Iterator[Thing]:
    """Most things leave a mark in the memory, so the wins show whether they were entered."""
    model, variables = reach.model, reach.variables
    markers: defaultdict[int, set[int]] = defaultdict(set)  # by bit: the cells that turn it on
    entered = {arc.entered for arc in model.arcs}
    for cell in entered:
        for bit in model.changes.lasting_bits(cell):
            markers[bit].add(cell)
    marks = {
        frozenset(cells): variables.bit(bit)
        for bit, cells in markers.items()
        if not (variables.start & variables.bit(bit)).satisfiable()
    }
    any_win, unmarked = reach.diagrams.some(wins.values()), []
    for thing in things:
        mark = marks.get(frozenset(thing))
        if mark is None:
            unmarked.append(thing)
        elif not (any_win & ~mark).satisfiable():
            yield thing
    if unmarked:
        yield from _by_banning(reach, unmarked)


def _by_banning(reach: Reach, things: list[Thing]) -> list[Thing]:
    """One more search, in which new variables number the one thing that may not be entered."""
    diagrams, model = reach.diagrams, reach.model
    digits = diagrams.variables((len(things) - 1).bit_length())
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
        reach.budget.capped(MOST_STOPS).check(len(patches.stops), 0)
        model = Model(Places(reach.grid, patches, reach.cell, reach.heading), model.changes)

    def guarded(arc: Arc) -> Arc:
        return arc._replace(
            change=arc.change._replace(guard=arc.change.guard & ~banned[arc.entered])
        )

    start = reach.variables.start & diagrams.some(bans.values())
    search = Fixpoint(model, map(guarded, model.arcs), {model.places.start: start})
    while things and not search.is_done:
        search.sweep()
        any_win = diagrams.some(search.sets[place] & won for place, won in model.won.items())
        things = [thing for thing in things if not (any_win & bans[thing]).satisfiable()]
    return things
