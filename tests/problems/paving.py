"""A function of a graph, with a limit that its fields do not state."""

from typing import NamedTuple

from statemaze.problems import Lines, Mistake, Move, Number, Row, Search, require


class State(NamedTuple):
    town: int
    passes: int


class Paving(Search[State]):
    """Drive from town 1 to town n. Each of k passes makes one road free. Some towns are closed."""

    title = "Paving"
    n = Number(2, 30)
    k = Number(0, 3)
    m = Number(1, 60)
    roads = Lines(m, Number(1, n), Number(1, n), Number(1, 1000))
    count = Number(0, n - 2)
    closed = Row(count, Number(2, n - 1), distinct=True)
    layout = "solution(n, k, roads, closed)"
    samples = {'{"n": 3, "k": 1, "roads": [[1, 2, 5], [3, 2, 7]], "closed": []}': 5}

    one_way = Mistake("the roads are one-way")

    def check_limits(self):
        for index, (a, b, _) in enumerate(self.roads):
            require(a != b, "a road joins two towns", "roads", index)

    def first_state(self):
        return State(1, self.k)

    def moves_from(self, state):
        for a, b, time in self.roads:
            for source, target in [(a, b), (b, a)][: 1 if self.one_way else 2]:
                if source == state.town and target not in self.closed:
                    yield Move(f"to {target}", State(target, state.passes), time)
                    if state.passes:
                        yield Move(f"free to {target}", State(target, state.passes - 1), 0)

    def is_goal(self, state):
        return state.town == self.n
