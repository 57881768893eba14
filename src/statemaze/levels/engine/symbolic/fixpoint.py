"""Grows a set of memories at each place until no arc adds to any: along the arcs, or against them.

Each sweep follows the tour, so what one place gains reaches many others in the same sweep. That is
*chaining*: Roig, Cortadella and Pastor, "Verification of asynchronous circuits by BDD-based model
checking of Petri nets", 1995.
"""

from collections import defaultdict
from collections.abc import Iterable

from statemaze.levels.engine.symbolic.diagrams import Memories
from statemaze.levels.engine.symbolic.model import Arc, Model, Sets
from statemaze.levels.engine.symbolic.places import Place


class Fixpoint:
    """If the budget stops `run`, every set is still right as far as it goes, and it can go on."""

    def __init__(
        self, model: Model, arcs: Iterable[Arc], seeds: Sets, within: Sets | None = None
    ) -> None:
        """With `within`, it goes backward, and stays inside those sets."""
        self.model, self.within, self.sets = model, within, model.nothing() | seeds
        self.tour = model.places.tour[:: -1 if within else 1]
        # For each undoable arc: each time that it added something, and the set that it was given.
        self.history: defaultdict[Arc, list[tuple[int, Memories]]] = defaultdict(list)
        self._time = 0
        self._feeds: defaultdict[Place, list[tuple[Place, Arc]]] = defaultdict(list)
        for arc in arcs:
            near, far = (arc.target, arc.source) if within else (arc.source, arc.target)
            self._feeds[near].append((far, arc))
        self._due: defaultdict[Place, dict[Arc, Place]] = defaultdict(dict)
        for place, memories in seeds.items():
            if memories.satisfiable():
                self._announce(place)

    @property
    def is_done(self) -> bool:
        return not self._due

    def run(self) -> Sets:
        while self._due:
            self.sweep()
        return self.sets

    def sweep(self) -> None:
        diagrams = self.model.diagrams
        diagrams.work += len(self.tour) // 4
        for place in self.tour:
            for arc, other in list(self._due.get(place, {}).items()):
                self._fire(arc, self.sets[other], place)
                diagrams.step(self.sets[place])

    def _fire(self, arc: Arc, given: Memories, place: Place) -> None:
        if self.within:
            grown = self.sets[place] | arc.change.preimage(given) & self.within[place]
        else:
            grown = self.sets[place] | arc.change.image(given)
        del self._due[place][arc]
        if not self._due[place]:
            del self._due[place]
        if grown != self.sets[place]:
            self.sets[place] = grown
            self._announce(place)
            if arc.change.is_undoable and not self.within:
                self._time += 1
                self.history[arc].append((self._time, given))

    def _announce(self, place: Place) -> None:
        for far, arc in self._feeds[place]:
            self._due[far][arc] = place
