"""Searches as people write them by mistake, for any puzzle that is a graph of states.

What such a search answers depends on details in which right programs differ too, such as the order
of the moves and the ties in a heap. So each mistake comes in many versions.
"""

from collections import Counter, deque
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cache, lru_cache, partial
from heapq import heappop, heappush
from itertools import count, permutations, product
from typing import Any, Generic, Literal, NamedTuple

from statemaze.core.compass import HEADINGS
from statemaze.core.judge_spec import KnownMistake, Version
from statemaze.core.puzzle import Instance
from statemaze.core.work import LIGHT, spend

Arc = tuple[str, Any, int]  # This is a move's name, the state after it, and its cost.
Order = Callable[[Sequence[Arc]], Sequence[Arc]]
Queue = Literal["plain", "stack", "deque", "heap", "heap by place", "heap by newest"]
HEAPS: tuple[Queue, ...] = "heap", "heap by place", "heap by newest"


class Space(NamedTuple):
    """One instance as a graph."""

    start: Any
    moves: Callable[[Any], Sequence[Arc]]
    is_goal: Callable[[Any], bool]
    output: Callable[[int | None], str]  # This is given the least cost, or None for no route.
    mark: Callable[[Any], Hashable]  # This is what the search remembers of a state.
    place: Callable[[Any], Any]  # A heap may break its ties by this.


class Style(NamedTuple):
    """With the defaults, the search is Dijkstra's, and right."""

    queue: Queue = "heap"
    # A state is passed over if its mark was "queued" or "taken" before. Or it is queued again only
    # at a cost that is "lower", or "not higher".
    marks: Literal["queued", "taken", "lower", "not higher"] = "lower"
    stops: Literal["queued", "taken", "never"] = "taken"  # This says when a goal ends the search.
    # An entry is stale if its mark has got a lower cost since. It is then "skipped", "used" as it
    # is, or "updated" to that cost. Or it "ends" the search.
    stale: Literal["skipped", "used", "updated", "ends"] = "skipped"
    visits: int = 1  # With the marks "taken", a mark may be taken this many times.
    # If this is false, the marks "taken" only stop a state from being queued, not from being used.
    rechecks: bool = True
    closes_free: bool = False  # If so, a move of cost 0 takes its mark as soon as it is queued.
    priority: Callable[[Any, int], Any] | None = None  # A heap orders by this, and not by the cost.


def styles(**choices: Sequence[Any]) -> list[Style]:
    """Return a style for each combination of these choices."""
    combinations = product(*choices.values())
    return [Style(**dict(zip(choices, each, strict=True))) for each in combinations]


def output_of(space: Space, style: Style, order: Order) -> str | None:
    """Run one search. Return its output, or None if it goes on for too long."""
    best, taken = {space.mark(space.start): 0}, Counter[Hashable]()
    put, take = _queue(space, style)
    put(space.start, 0, 0)
    found, used = list[int](), set[tuple[Any, int]]()
    for _ in range(LIGHT):
        if not (entry := take()):
            return space.output(min(found, default=None))
        spend(1)
        state, cost = entry
        mark = space.mark(state)
        if style.marks == "taken":
            taken[mark] += 1
            if taken[mark] > style.visits and (style.rechecks or entry in used):
                continue
            used.add(entry)
        elif cost > best[mark]:
            if style.stale == "ends":
                return space.output(min(found, default=None))
            if style.stale == "skipped":
                continue
            cost = best[mark] if style.stale == "updated" else cost
        if space.is_goal(state):
            if style.stops != "never":
                return space.output(cost)
            found.append(cost)
            continue
        for _, following, price in order(space.moves(state)):
            if style.stops == "queued" and space.is_goal(following):
                return space.output(cost + price)
            mark = space.mark(following)
            if style.marks == "taken":
                is_new = taken[mark] < style.visits
                if style.closes_free and not price:
                    taken[mark] += 1
            elif not (is_new := mark not in best) and style.marks != "queued":
                is_new = cost + price < best[mark] + (style.marks == "not higher")
            if is_new:
                best[mark] = cost + price
                put(following, cost + price, price)
    return None


def _queue(
    space: Space, style: Style
) -> tuple[Callable[[Any, int, int], None], Callable[[], tuple[Any, int] | None]]:
    """Return functions that put a state in, with its cost and its last move's, and take one out."""
    if style.queue in HEAPS:
        heap: list[tuple[Any, Any, int, tuple[Any, int]]] = []
        ages = count(0, -1 if style.queue == "heap by newest" else 1)

        def push(state: Any, cost: int, _: int) -> None:
            first = style.priority(state, cost) if style.priority else cost
            second = space.place(state) if style.queue == "heap by place" else 0
            heappush(heap, (first, second, next(ages), (state, cost)))

        return push, lambda: heappop(heap)[-1] if heap else None
    line: deque[tuple[Any, int]] = deque()

    def append(state: Any, cost: int, price: int) -> None:
        is_first = style.queue == "stack" or (style.queue == "deque" and not price)
        (line.appendleft if is_first else line.append)((state, cost))

    return append, lambda: line.popleft() if line else None


def orders_of(names: Iterable[str]) -> list[Order]:
    """Return the orders in which programs try moves that have these names."""
    names = set(names)
    if names.isdisjoint(HEADINGS):
        return [list, lambda moves: moves[::-1]]
    # Moves that are not the four plain steps come either before those or after them.
    others = [4] if names.issubset(HEADINGS) else [4, -1]
    ranks = (dict(zip(HEADINGS, each, strict=True)) for each in permutations(range(4)))
    return [partial(_ranked, *pair) for pair in product(ranks, others)]


def _ranked(ranks: dict[Any, int], other: int, moves: Sequence[Arc]) -> Sequence[Arc]:
    return sorted(moves, key=lambda move: ranks.get(move[0], other))


def remembered(build: Callable[[Instance], Space]) -> Callable[[Instance], Space]:
    """Keep the moves of the last few hundred instances, since every version asks for them."""

    @lru_cache(maxsize=400)
    def space_of(instance: Any) -> Space:
        space = build(instance)
        return space._replace(moves=cache(space.moves), is_goal=cache(space.is_goal))

    return space_of


class Searches(NamedTuple, Generic[Instance]):
    """Makes the versions of mistakes in a search of these spaces, in each of these orders."""

    spaces: Sequence[Callable[[Instance], Space]]
    orders: Sequence[Order]
    has_costs: bool  # If not, every move costs 1.

    def versions(
        self, kinds: Iterable[Style], mark: Callable[[Any], Hashable] | None = None
    ) -> list[Version[Instance]]:
        def run(
            order: Order, space_of: Callable[[Instance], Space], style: Style, instance: Instance
        ) -> str | None:
            space = space_of(instance)
            return output_of(space._replace(mark=mark or space.mark), style, order)

        return [partial(run, *each) for each in product(self.orders, self.spaces, kinds)]

    def forgetting(self, mark: Callable[[Any], Hashable]) -> list[Version[Instance]]:
        """Return searches that would be right, but for remembering only this of a state."""
        if not self.has_costs:
            return self.versions([Style("plain", "queued")], mark)
        lowering: Any = {"marks": ["lower", "not higher"], "stale": ["used", "updated", "skipped"]}
        return self.versions(
            styles(queue=[*HEAPS, "deque"], marks=["taken"], rechecks=[True, False])
            + styles(queue=HEAPS[:2], marks=["taken"], rechecks=[False], closes_free=[True])
            + styles(queue=["plain", "stack", "deque"], stops=["never"], **lowering)
            + styles(queue=HEAPS[:2], **lowering),
            mark,
        )

    def usual_mistakes(self) -> list[KnownMistake[Instance]]:
        """Return the mistakes that can be made in any such search."""
        mistakes = [
            KnownMistake(
                "depth-first",
                "it goes depth first, with visited marks that stay: the first route to a state "
                "is not always the best",
                self.versions(
                    styles(queue=["stack"], marks=["queued", "taken"], stops=["taken", "never"])
                ),
            )
        ]
        if not self.has_costs:
            return mistakes
        plain = styles(
            queue=["plain"],
            marks=["queued", "lower"],
            stops=["taken", "queued"],
            stale=["used", "skipped"],
        )
        backward = styles(
            queue=HEAPS[:2], marks=["taken", "lower"], priority=[lambda _, cost: -cost]
        )
        by_place = styles(
            queue=["heap by place"], marks=["taken", "lower"], priority=[lambda *_: 0]
        )
        return [
            *mistakes,
            KnownMistake(
                "first-arrival",
                "it takes the first arrival of a plain queue: that has the fewest moves, "
                "not the least cost",
                self.versions(plain),
            ),
            KnownMistake(
                "marked-when-queued",
                "a state is marked as visited when it is queued, before its least cost is known",
                self.versions([Style(queue, "queued") for queue in (*HEAPS, "deque")]),
            ),
            KnownMistake(
                "stops-when-end-is-queued",
                "it stops when the end is queued, before its least cost is known",
                self.versions(
                    styles(queue=[*HEAPS, "deque"], marks=["lower", "taken"], stops=["queued"])
                ),
            ),
            KnownMistake(
                "search-order",
                "its queue does not give the cheapest state first: it is ordered by something "
                "else, or the wrong way round",
                self.versions(backward + by_place),
            ),
        ]
