"""Problems that ask for the cheapest way from a first state to a goal."""

from abc import abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import pairwise
from operator import itemgetter
from typing import Any, ClassVar

from statemaze.core.compass import Cell
from statemaze.core.errors import InputError, quote
from statemaze.core.records import public_in
from statemaze.core.search import search
from statemaze.core.work import spend
from statemaze.kernels.budget import Budget
from statemaze.problems.cells import Way
from statemaze.problems.problem import Answer, Move, Problem, Solution, State
from statemaze.problems.tables import way_by_table


@public_in("statemaze.problems")
class Search(Problem[State]):
    """A problem whose answer is the least cost of reaching a goal."""

    # This is the answer if no goal can be reached. None means that every legal case has a route.
    no_route: ClassVar[Answer | None] = -1
    # These fields of the state only count time or cost, so a state that is reached later with more
    # of them is no better, and is not searched again.
    counters: ClassVar[Sequence[str]] = ()

    @abstractmethod
    def moves_from(self, state: State) -> Iterable[Move[State]]: ...

    @abstractmethod
    def is_goal(self, state: State) -> bool: ...

    def answer_for(self, cost: int) -> Answer:
        return cost

    def find_way(self, max_states: int | None) -> Way | None:
        """Return a cheapest way. A quicker method that replaces this one is tested against it."""
        return plain_way(self, max_states)

    def search_by_table(self, goals: Iterable[Cell], max_states: int | None) -> Way | None:
        """Find the way with a compiled search, for `find_way`.

        The state must be a NamedTuple with a field `cell`. Each move must cost 1, and depend only
        on the other fields and on the symbol that it enters.
        """
        return way_by_table(self, goals, Budget(max_states))

    def unmet_promise(self) -> str | None:
        return "a route exists" if self.no_route is None and not self.find_way(None) else None

    def solve(self, max_states: int | None = None) -> Solution:
        way = self.find_way(max_states)
        answer = printed(self, way and way.cost)
        return Solution(answer, way.moves) if way else Solution(answer, (), has_route=False)

    def replay(self, moves: Iterable[str]) -> Iterator[Move[State]]:
        state = self.first_state()
        for number, name in enumerate(moves, 1):
            named = [move for move in self.moves_from(state) if move.name == name]
            if not named:
                raise InputError(f"move {number:,}, {quote(name)}, is not allowed")
            yield (move := min(named, key=itemgetter(2)))
            state = move.state


def printed(case: Search[Any], cost: int | None) -> Answer:
    if cost is None:
        return -1 if case.no_route is None else case.no_route
    return case.answer_for(cost)


def visited_mark(case: Search[Any], without: Sequence[str] = ()) -> Callable[[Any], Hashable]:
    """Return a function that gives what a search remembers of a state."""
    if not (case.counters or without):
        return lambda state: state
    fields = enumerate(case.first_state()._fields)
    return itemgetter(*(at for at, name in fields if name not in (*case.counters, *without)))


def reachable_moves(case: Search[State]) -> Iterator[Move[State]]:
    """Yield the moves from each state that can be reached, the nearest first."""
    mark_of, states = visited_mark(case), [case.first_state()]
    seen = {mark_of(states[0])}
    for state in states:
        for move in () if case.is_goal(state) else case.moves_from(state):
            yield move
            if mark_of(move.state) not in seen:
                seen.add(mark_of(move.state))
                states.append(move.state)


def plain_way(case: Search[State], max_states: int | None) -> Way | None:
    mark_of, expanded = visited_mark(case), set()

    def successors(state: State) -> list[tuple[State, int]]:
        if (mark := mark_of(state)) in expanded:
            return []
        expanded.add(mark)
        spend(1)
        return [(move.state, move.cost) for move in case.moves_from(state)]

    found = search([case.first_state()], successors, case.is_goal, None, max_states)
    if not found:
        return None
    return Way(found.cost, tuple(_name_of_move(case, *pair) for pair in pairwise(found.path)))


def _name_of_move(case: Search[State], state: State, following: State) -> str:
    moves = list(case.moves_from(state))
    name = min((move for move in moves if move.state == following), key=itemgetter(2)).name
    if any(move.name == name and move.state != following for move in moves):
        raise ValueError(f"two moves from {state} have the name {quote(name)}, but differ")
    return name
