"""A way into a soft-lock. With no patrols play always goes on, so any lost state is one."""

from statemaze.kernels.budget import Budget
from statemaze.levels.engine import bfs
from statemaze.levels.engine.aim import Aim
from statemaze.levels.engine.hop_search import HopSearch
from statemaze.levels.engine.patches import Patches
from statemaze.levels.engine.search_tree import SearchTree
from statemaze.levels.engine.symbolic.diagrams import contains
from statemaze.levels.engine.symbolic.fixpoint import Trapped
from statemaze.levels.engine.symbolic.landmarks import errands_before
from statemaze.levels.engine.symbolic.model import Sets
from statemaze.levels.engine.symbolic.reach import Reach
from statemaze.levels.engine.symbolic.witness import Witness
from statemaze.levels.engine.tables import Tables


def dead_ends(reach: Reach) -> Sets:
    """The states that can neither win nor make progress.

    Progress cannot go on for ever, so there is a soft-lock just if there is one of these. They are
    far quicker to find than all the states that cannot win.
    """
    idle = _not_won(reach)
    for arc in reach.model.arcs:
        idle[arc.source] &= ~(arc.change.guard & arc.change.is_progress)
        reach.diagrams.step()
    return Trapped(reach.model, idle).run()


def lost_states(reach: Reach) -> Sets:
    return Trapped(reach.model, _not_won(reach)).run()


def _not_won(reach: Reach) -> Sets:
    return {place: reach.sets[place] & ~won for place, won in reach.model.won.items()}


def short_way_in(reach: Reach, lost: Sets) -> list[int]:
    ways = []
    for way, state in Witness(reach).steps_to(lost):
        ways.append(way)
        if (state.memory & lost[state.place]).satisfiable():
            break
    return ways


def shortest_way_in(
    reach: Reach, lost: Sets, budget: Budget, shorter_than: int | None
) -> list[int] | None:
    """By a search of single states, which asks about one only where a move can lose the level.

    With no way to beat, it goes move by move, and so finds the way that a plain audit does.
    """
    places, numbers, watched = reach.model.places, reach.variables.numbers, set[int]()
    for arc, crossings in reach.model.arcs.items():
        losing = arc.change.preimage(lost[arc.target]) & reach.sets[arc.source] & ~lost[arc.source]
        reach.diagrams.step()
        if losing.satisfiable():
            watched.update(crossing.landing for crossing in crossings)
    tables = Tables(reach.grid, counts_actions=True)

    def is_lost(cell: int, heading: int, on: list[int]) -> bool:
        reach.diagrams.work += len(numbers) // 2
        reach.diagrams.step()
        return contains(lost[places.at(cell, heading)], set(map(numbers.get, on)))

    if shorter_than is None:
        tree = SearchTree(tables, budget)
        is_watched = bytes(map(watched.__contains__, range(reach.grid.size)))
        return [way for way, _, _ in tree.steps_to(bfs.nearest(tree, is_watched, is_lost))]
    aim = Aim(sorted(watched), errands_before(reach, lost), is_reached=is_lost)
    return HopSearch(tables, Patches(tables, aim.cells), aim, budget).cheapest(shorter_than)
