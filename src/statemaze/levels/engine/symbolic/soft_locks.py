"""Finds a way into a soft-lock, from the sets of states.

Without patrols the player is never caught, so every state that cannot win is a soft-lock.
"""

from functools import partial

from statemaze.kernels.budget import Budget
from statemaze.levels.engine.compile.regions import Regions
from statemaze.levels.engine.compile.tables import Tables
from statemaze.levels.engine.search.hops import HopSearch
from statemaze.levels.engine.search.lower_bound import Objective
from statemaze.levels.engine.search.moves import SearchTree, nearest
from statemaze.levels.engine.symbolic.fixpoint import BackwardFixpoint
from statemaze.levels.engine.symbolic.landmarks import subgoals_before
from statemaze.levels.engine.symbolic.model import SetsByPlace
from statemaze.levels.engine.symbolic.reach import Reachability
from statemaze.levels.engine.symbolic.witness import Witness


def dead_ends(reach: Reachability) -> SetsByPlace:
    """Return the states from which play can neither win nor make an irreversible move.

    Play can make only so many irreversible moves. So a level has a soft-lock just if it has one of
    these states, and they are far quicker to find than all the states that cannot win.
    """
    idle = _not_won(reach)
    for arc in reach.model.arcs:
        idle[arc.source] &= ~(arc.change.guard & arc.change.is_irreversible)
        reach.diagrams.step()
    return BackwardFixpoint(reach.model, idle).run()


def lost_states(reach: Reachability) -> SetsByPlace:
    return BackwardFixpoint(reach.model, _not_won(reach)).run()


def _not_won(reach: Reachability) -> SetsByPlace:
    return {place: reach.sets[place] & ~won for place, won in reach.model.won.items()}


def short_way_in(reach: Reachability, lost: SetsByPlace) -> list[int]:
    ways = []
    for way, state in Witness(reach).steps_to(lost):
        ways.append(way)
        if (state.valuation & lost[state.place]).satisfiable():
            break
    return ways


def first_way_in(reach: Reachability, lost: SetsByPlace) -> list[int]:
    """Return the fewest actions that lead to a *lost* state, which is one that cannot win.

    If several ways are equally short, this gives the same one as an explicit audit does.
    """
    tree = SearchTree(Tables(reach.grid, counts_actions=True), reach.budget)
    is_watched = bytes(map(_losing_cells(reach, lost).__contains__, range(reach.grid.size)))
    state = nearest(tree, is_watched, partial(_is_lost, reach, lost))
    return [way for way, _, _ in tree.steps_to(state)]


def shorter_way_in(
    reach: Reachability, lost: SetsByPlace, than: int, budget: Budget
) -> list[int] | None:
    """Return a shortest way into a lost state, or None if that takes `than` actions or more."""
    tables, cells = Tables(reach.grid, counts_actions=True), sorted(_losing_cells(reach, lost))
    objective = Objective(
        cells, subgoals_before(reach, lost), is_reached=partial(_is_lost, reach, lost)
    )
    return HopSearch(tables, Regions(tables, cells), objective, budget).cheapest(than)


def _losing_cells(reach: Reachability, lost: SetsByPlace) -> set[int]:
    """Return the cells on which a move that loses the level can end.

    A search for a lost state then needs to consult the sets only on these cells.
    """
    cells = set[int]()
    for arc, crossings in reach.model.arcs.items():
        losing = arc.change.preimage(lost[arc.target]) & reach.sets[arc.source] & ~lost[arc.source]
        reach.diagrams.step()
        if losing.satisfiable():
            cells.update(crossing.landing for crossing in crossings)
    return cells


def _is_lost(
    reach: Reachability, lost: SetsByPlace, cell: int, heading: int, on: list[int]
) -> bool:
    return reach.variables.contains(lost[reach.model.places.at(cell, heading)], on)
