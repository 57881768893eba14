"""Searches over any hashable states, in plain Python.

A goal test such as `"exit".__eq__` returns NotImplemented for a state of another type. That value
is true in Python, but here it means that the state is not a goal.
"""

import warnings
from collections import deque
from collections.abc import Callable, Hashable, Iterable, Mapping
from heapq import heappop, heappush
from itertools import count
from math import inf
from types import GenericAlias
from typing import (
    TYPE_CHECKING,
    Any,
    Generic,
    NamedTuple,
    SupportsFloat,
    TypeVar,
    cast,
)

from statemaze.core.errors import BudgetError, InputError, quote, whole_number
from statemaze.core.progress import report
from statemaze.core.records import public_in

State = TypeVar("State", bound=Hashable)
if TYPE_CHECKING:  # Python has defaults for type variables only from 3.13, but type checkers do.
    import typing_extensions

    Cost = typing_extensions.TypeVar("Cost", bound=SupportsFloat, default=float, covariant=True)
else:
    Cost = TypeVar("Cost")

MAX_STATES = 3_000_000  # They take about 1 GB if a state is a tuple of a few numbers.
STATES_PER_REPORT = 4096
PLAIN = (int, float)


@public_in("statemaze")
class Found(NamedTuple, Generic[State, Cost]):
    """A cost, and the states of a path that has it, both ends included."""

    cost: Cost
    path: tuple[State, ...]


if not TYPE_CHECKING:  # With this, Found[State] can be written without the type of its cost.
    Found.__class_getitem__ = classmethod(GenericAlias)


def search(
    starts: Iterable[State],
    successors: Callable[[State], Iterable[tuple[State, Cost]]],
    is_goal: Callable[[State], bool],
    heuristic: Callable[[State], SupportsFloat] | None = None,
    max_states: int | None = MAX_STATES,
) -> Found[State, Cost] | None:
    """Return the cheapest path from any start to a goal, or None if there is none.

    `successors` gives (next state, cost) pairs, with costs from zero up. `heuristic` must never
    overestimate the cost that remains; it need not be consistent. Raises BudgetError rather than
    store more than `max_states` states. Dijkstra's search or A*: O(moves × log(states)).
    """
    limit = _limit(max_states)
    _warn_of_text(starts)
    costs: dict[State, float] = {}
    parents: dict[State, State] = {}
    queue: list[tuple[float, float, int, State]] = []
    order = count()  # This breaks ties in the queue, since states need not be comparable.

    def reach(state: State, cost: float) -> None:
        costs[state] = cost
        _check(len(costs), limit)
        estimate = cost + _checked_bound(heuristic(state), state) if heuristic else cost
        # Among equal estimates, the state that has come furthest goes first.
        heappush(queue, (estimate, -cost, next(order), state))

    for start in starts:
        if start not in costs:
            reach(start, 0)
    while queue:
        _, negated, _, state = heappop(queue)
        cost = costs[state]
        if -negated > cost:
            continue
        if (verdict := is_goal(state)) is not NotImplemented and verdict:
            return Found(cast(Cost, cost), _path_to(state, parents))
        for move in successors(state):
            following, price = _checked(move, state)
            if cost + price < costs.get(following, inf):
                parents[following] = state
                reach(following, cost + price)
    return None


def find_soft_lock(
    starts: Iterable[State],
    successors: Callable[[State], Iterable[tuple[State, SupportsFloat]]],
    is_goal: Callable[[State], bool],
    max_states: int | None = MAX_STATES,
) -> Found[State, int] | None:
    """Return the path of fewest moves to a soft-lock, or None. Its cost counts moves.

    A soft-lock is a state from which no goal can be reached although play can go on for ever. Play
    ends at a goal, and at a state with no successors, which is a loss and not a lock: where the
    player may stand still, make the state its own successor. O(moves).
    """
    limit = _limit(max_states)
    _warn_of_text(starts)
    # This lists each state's predecessors. Its keys are in breadth-first order.
    sources: dict[State, list[State]] = {start: [] for start in starts}
    parents: dict[State, State] = {}
    ways_on: dict[State, int] = {}  # This counts each state's moves that are not known to lose.
    queue = deque(sources)
    winning = []
    while queue:
        state = queue.popleft()
        if (verdict := is_goal(state)) is not NotImplemented and verdict:
            winning.append(state)
            continue
        ways_on[state] = 0
        for move in successors(state):
            following, _ = _checked(move, state)
            if following not in sources:
                sources[following] = []
                parents[following] = state
                queue.append(following)
                _check(len(sources), limit)
            sources[following].append(state)
            ways_on[state] += 1

    winnable = set(winning)
    for state in winning:
        for source in sources[state]:
            if source not in winnable:
                winnable.add(source)
                winning.append(source)
    doomed = [state for state in sources if state not in winnable and not ways_on[state]]
    for state in doomed:
        for source in sources[state]:
            ways_on[source] -= 1
            if not ways_on[source]:
                doomed.append(source)
    for state in sources:
        if state not in winnable and ways_on[state]:
            path = _path_to(state, parents)
            return Found(len(path) - 1, path)
    return None


def _warn_of_text(starts: object) -> None:
    if isinstance(starts, str | bytes | bytearray):
        cause = f"starts is the text {quote(starts)}, so each of its characters is a start"
        warnings.warn(f"{cause}; for one start, give [{quote(starts)}]", stacklevel=3)


def _limit(max_states: int | None) -> int:
    return MAX_STATES if max_states is None else whole_number(max_states, "max_states", 1, 2**100)


def _check(states: int, limit: int) -> None:
    if states > limit:
        raise BudgetError(limit)
    if states % STATES_PER_REPORT == 0:
        report("states", states)


def _checked(move: tuple[State, Any], state: State) -> tuple[State, float]:
    try:
        following, price = move
        if price >= 0:
            return following, price if type(price) in PLAIN else _plain(price)
    except (TypeError, ValueError):
        pass
    raise InputError(
        f"successors({quote(state)}) gave {quote(move)}; "
        "it must give (next state, cost) pairs, with costs from zero up"
    )


def _checked_bound(bound: Any, state: object) -> float:
    try:
        if bound >= 0:
            return bound if type(bound) in PLAIN else _plain(bound)
        # A negative estimate is legal, but it would let a goal leave the queue too soon.
        if bound < 0:
            return 0
    except (TypeError, ValueError):
        pass
    raise InputError(f"heuristic({quote(state)}) gave {quote(bound)}; it must give a number")


def _plain(number: float) -> float:
    """Turn a NumPy scalar into a Python number, whose sums neither overflow nor lose digits."""
    plain: float = number.item() if hasattr(number, "item") else number
    return plain


def _path_to(state: State, parents: Mapping[State, State]) -> tuple[State, ...]:
    path = [state]
    while path[-1] in parents:
        path.append(parents[path[-1]])
    return tuple(reversed(path))
