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
from statemaze.kernels.budget import Budget
from statemaze.problems.cells import REACH, Cells, Walker, Way
from statemaze.problems.problem import Answer, Move, Problem, Solution, State, altered, layout_of

MAX_LAYERS = 1000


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
        """Return a cheapest way. A quicker method may replace this one, and is tested against it."""
        return plain_way(self, max_states)

    def search_by_table(self, goals: Iterable[Cell], max_states: int | None) -> Way | None:
        """Find the way with a compiled search, for `find_way`.

        The state must be a NamedTuple with a field `cell`. Each move must cost 1, and depend only
        on the other fields and on the symbol that it enters.
        """
        return _way_by_table(self, goals, Budget(max_states))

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


def plain_way(case: Search[State], max_states: int | None) -> Way | None:
    mark_of, expanded = visited_mark(case), set()

    def successors(state: State) -> list[tuple[State, int]]:
        if (mark := mark_of(state)) in expanded:
            return []
        expanded.add(mark)
        return [(move.state, move.cost) for move in case.moves_from(state)]

    if not (found := search([case.first_state()], successors, case.is_goal, None, max_states)):
        return None
    return Way(found.cost, tuple(_name_of_move(case, *pair) for pair in pairwise(found.path)))


def _name_of_move(case: Search[State], state: State, following: State) -> str:
    moves = list(case.moves_from(state))
    name = min((move for move in moves if move.state == following), key=itemgetter(2)).name
    if any(move.name == name and move.state != following for move in moves):
        raise ValueError(f"two moves from {state} have the name {quote(name)}, but differ")
    return name


def _way_by_table(case: Search[Any], goals: Iterable[Cell], budget: Budget) -> Way | None:
    """Learn the rules by trying them in the middle of a small grid of each symbol, and search."""
    cells, field, first = case.drawn_on(), layout_of(type(case)).grid, case.first_state()
    if not (cells and field and isinstance(cells.rows[0], str)):
        raise ValueError("search_by_table needs a Grid")
    side, middle, text = 2 * REACH + 3, (REACH + 1, REACH + 1), "".join(map(str, cells.rows))
    samples = {
        symbol: altered(case, **{field.name: Cells([chr(symbol) * side] * side)})
        for symbol in range(128)
        if chr(symbol) in text
    }
    layers = {first._replace(cell=middle): 0}
    steps: dict[tuple[str, Cell], int] = {}
    arcs = []
    for state in (found := list(layers)):
        for symbol, sample in samples.items():
            for name, following, cost in sample.moves_from(state):
                step = following.cell[0] - middle[0], following.cell[1] - middle[1]
                if cost != 1 or max(map(abs, step)) > REACH or len(found) > MAX_LAYERS:
                    raise ValueError(
                        f"search_by_table needs moves that cost 1 and go at most {REACH} cells, "
                        f"and at most {MAX_LAYERS:,} states for each cell"
                    )
                if (memory := following._replace(cell=middle)) not in layers:
                    layers[memory] = len(found)
                    found.append(memory)
                move = steps.setdefault((name, step), len(steps))
                arcs.append((layers[state], move, symbol, layers[memory]))
    walker = Walker(cells, list(steps), len(layers), budget)
    for arc in arcs:
        walker.bfs.allow(*arc)
    return walker.way([first.cell], goals)
