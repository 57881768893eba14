"""Searches of a level's states: cheapest first, or breadth first, which can also map them all."""

from statemaze.kernels import bits
from statemaze.kernels.budget import Budget
from statemaze.kernels.buffers import grown, zeros
from statemaze.kernels.radix_heap import RadixHeap
from statemaze.kernels.state_table import StateTable
from statemaze.levels.engine.stepper import Stepper

SMALL_KEYS = 1 << 27


class Explorer:
    """One search. States are numbered as they are found, and the start is state 0."""

    def __init__(self, stepper: Stepper, budget: Budget) -> None:
        self.stepper = stepper
        self.budget = budget
        self.most_states = budget.states
        self.states = StateTable()
        self.states.number(stepper.start)
        self.parents = zeros("i", 1024)
        self.costs = zeros("q", 1024)
        # The map: by 5 × state + action, the next state plus one, or 0; and by state, a win.
        self.edges, self.won = zeros("i", 5 * 1024), zeros("B", 1024)

    def cheapest(self) -> int:
        """A winning state of least cost, or -1: Dijkstra's search."""
        stepper, states = self.stepper, self.states
        heap = RadixHeap()
        heap.push(0, 0)
        settled = 0
        while heap.size:
            state = heap.pop()
            cost = heap.floor
            if cost > self.costs[state]:
                continue
            count = stepper.expand(states.keys[state], False)
            if count < 0:
                return state
            if states.size + 5 > len(self.parents):
                self.parents = grown("i", self.parents, 2 * len(self.parents))
                self.costs = grown("q", self.costs, len(self.parents))
            for move in range(count):
                known = states.size
                following, dearer = states.number(stepper.keys[move]), cost + stepper.costs[move]
                if following == known or dearer < self.costs[following]:
                    self.costs[following], self.parents[following] = dearer, state
                    heap.push(dearer, following)
            settled += 1
            self.check_budget(settled, 12, heap.footprint())
        return -1

    def nearest(self) -> int:
        """A winning state of fewest actions, or -1: breadth first, the numbering as the queue."""
        stepper, states = self.stepper, self.states
        seen = zeros("Q", SMALL_KEYS // 64)  # a bit a key stays in the cache, as a number would not
        state = 0
        while state < states.size:
            count = stepper.expand(states.keys[state], False)
            if count < 0:
                return state
            if states.size + 5 > len(self.parents):
                self.parents = grown("i", self.parents, 2 * len(self.parents))
            for move in range(count):
                key = stepper.keys[move]
                if key >= SMALL_KEYS or key == stepper.start:
                    self.parents[states.size] = state  # in case it is new
                    states.number(key)
                elif not seen[key >> 6] & bits.bit(key & 63):
                    seen[key >> 6] |= bits.bit(key & 63)
                    self.parents[states.append(key)] = state
            state += 1
            self.check_budget(state, 4, 0)
        return -1

    def map_all(self) -> int:
        """As `nearest`, but go on to every state, and record every edge."""
        stepper, states = self.stepper, self.states
        first_win = -1
        state = 0
        while state < states.size:
            if states.size + 5 > len(self.parents):
                self.parents = grown("i", self.parents, 2 * len(self.parents))
                self.edges = grown("i", self.edges, 5 * len(self.parents))
                self.won = grown("B", self.won, len(self.parents))
            count = stepper.expand(states.keys[state], True)
            if count < 0:
                self.won[state] = 1
                first_win = state if first_win < 0 else first_win
            for move in range(count):
                self.parents[states.size] = state
                following = states.number(stepper.keys[move])
                self.edges[5 * state + stepper.actions[move]] = following + 1
            state += 1
            self.check_budget(state, 60, 0)  # 60 includes the audit to come
        return first_win

    def check_budget(self, expanded: int, state_bytes: int, other_bytes: int) -> None:
        if expanded & 0xFFFF == 0 or self.states.size > self.most_states:
            tables = self.states.footprint() + self.stepper.footprint() + other_bytes
            self.budget.check(self.states.size, tables + state_bytes * self.states.size)

    def steps_to(self, state: int) -> list[tuple[int, int, int]]:
        """The action, its cost and the cell reached, for each step from the start."""
        stepper = self.stepper
        steps = []
        while state:
            key, state = self.states.keys[state], self.parents[state]
            best = -1
            for move in range(stepper.expand(self.states.keys[state], False)):
                if stepper.keys[move] == key and (
                    best < 0 or stepper.costs[move] < stepper.costs[best]
                ):
                    best = move
            steps.append((stepper.actions[best], stepper.costs[best], stepper.cell_of(key)))
        steps.reverse()
        return steps

    def cells_reached(self) -> bytearray:
        """For each cell, whether play has entered it or stood on it."""
        reached = bytearray(len(self.stepper.kinds))
        for cell in range(len(reached)):
            reached[cell] = self.stepper.entered[cell]
        for state in range(self.states.size):
            reached[self.stepper.cell_of(self.states.keys[state])] = 1
        return reached
