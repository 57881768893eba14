"""Two searches that update the set of states at each place, until no arc changes any set.

Each sweep follows the tour from `places.py`, so a change at one place reaches many others in the
same sweep. That is *chaining*: Roig, Cortadella and Pastor, "Verification of asynchronous circuits
by BDD-based model checking of Petri nets", 1995. Half-finished sets are far larger than finished
ones, so parts of the map are finished first where that pays, as in *saturation*: Ciardo, Lüttgen
and Siminiceanu, 2001.
"""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable

from statemaze.levels.engine.symbolic.diagrams import StateSet
from statemaze.levels.engine.symbolic.model import Arc, Model, SetsByPlace
from statemaze.levels.engine.symbolic.places import Place


class Fixpoint(ABC):
    """A search that can be run again after a BudgetError, and then goes on where it stopped."""

    def __init__(self, model: Model, sets: SetsByPlace, tours: list[list[Place]]) -> None:
        """Each of the `tours` lists places in the order in which a sweep visits them.

        A sweep follows the first tour that has a place still to update. The last tour must include
        every place.
        """
        self.model, self.sets, self._tours = model, sets, tours
        self._feeds: defaultdict[Place, list[tuple[Place, Arc]]] = defaultdict(list)
        self._due: defaultdict[Place, dict[Arc, None]] = defaultdict(dict)

    @abstractmethod
    def _updated(self, arc: Arc) -> StateSet:
        """Return the new set of the place that this arc updates."""

    @property
    def is_done(self) -> bool:
        return not self._due

    def run(self) -> SetsByPlace:
        while self._due:
            self.sweep()
        return self.sets

    def sweep(self) -> None:
        tour = next(tour for tour in self._tours if not self._due.keys().isdisjoint(tour))
        self.model.diagrams.work += len(tour) // 4
        for place in filter(self._due.__contains__, tour):
            self._visit(place)
            room = self.model.places.crate_rooms.get(place, ())
            while not self._due.keys().isdisjoint(room):
                for each in filter(self._due.__contains__, (*room, *reversed(room))):
                    self._visit(each)

    def _visit(self, place: Place) -> None:
        for arc in list(self._due[place]):
            updated = self._updated(arc)
            del self._due[place][arc]
            if not self._due[place]:
                del self._due[place]
            if updated != self.sets[place]:
                self.sets[place] = updated
                self._announce(place)
            self.model.diagrams.step(updated)

    def _announce(self, place: Place) -> None:
        for fed, arc in self._feeds[place]:
            self._due[fed][arc] = None


class ForwardFixpoint(Fixpoint):
    """Grows the sets to all the states that these arcs lead to, from some states at the start."""

    def __init__(
        self, model: Model, arcs: Iterable[Arc], start: StateSet, in_stages: bool = False
    ) -> None:
        places = model.places
        sets = dict.fromkeys(places.in_order, model.diagrams.none) | {places.start: start}
        super().__init__(model, sets, places.stages() if in_stages else [places.tour])
        # For each arc that can be undone, this lists when it added states, and the set that it
        # started from then. A witness uses that to find its way back.
        self.history: defaultdict[Arc, list[tuple[int, StateSet]]] = defaultdict(list)
        self._time = 0
        for arc in arcs:
            self._feeds[arc.source].append((arc.target, arc))
        self._announce(places.start)

    def _updated(self, arc: Arc) -> StateSet:
        grown = self.sets[arc.target] | arc.change.image(self.sets[arc.source])
        if arc.change.is_undoable and grown != self.sets[arc.target]:
            self._time += 1
            self.history[arc].append((self._time, self.sets[arc.source]))
        return grown


class BackwardFixpoint(Fixpoint):
    """Shrinks some sets to the states from which no series of moves can leave those sets."""

    def __init__(self, model: Model, sets: SetsByPlace) -> None:
        super().__init__(model, sets, [model.places.tour[::-1]])
        for arc in model.arcs:
            self._feeds[arc.target].append((arc.source, arc))
            self._due[arc.source][arc] = None

    def _updated(self, arc: Arc) -> StateSet:
        return self.sets[arc.source] & ~arc.change.preimage(~self.sets[arc.target])
