"""An audit's two questions, asked of the map of all states. Each pass is linear in its edges."""

from __future__ import annotations

from statemaze.core.progress import report
from statemaze.kernels import bits
from statemaze.kernels.buffers import zeros
from statemaze.levels.engine.search_tree import Explorer

WINNABLE = 255


class Analysis:
    def __init__(self, explorer: Explorer) -> None:
        self.explorer = explorer
        self.count = explorer.states.size
        self.edges, self.won = self.explorer.edges, self.explorer.won
        self.queue = zeros("i", self.count + 1)
        self.work = 0
        self.reverse()

    def beat(self) -> None:
        self.work += 1
        if self.work & 0xFFFFF == 0:
            report("steps of analysis", self.work)

    def reverse(self) -> None:
        """Count each state's ways on, and list its predecessors other than itself."""
        self.first, self.exits = zeros("q", self.count + 2), zeros("B", self.count)
        for state in range(self.count):
            for action in range(5):
                following = self.edges[5 * state + action] - 1
                self.exits[state] += following >= 0
                if following >= 0 and following != state:
                    self.first[following + 2] += 1
            self.beat()
        for state in range(self.count):
            self.first[state + 2] += self.first[state + 1]
        self.sources = zeros("i", self.first[self.count + 1])
        for state in range(self.count):
            for action in range(5):
                following = self.edges[5 * state + action] - 1
                if following >= 0 and following != state:
                    self.sources[self.first[following + 1]] = state
                    self.first[following + 1] += 1
            self.beat()

    def first_soft_lock(self) -> int:
        """The nearest state that cannot win and can go on for ever, or -1."""
        self.spread(True)
        self.spread(False)
        for state in range(self.count):
            if 0 < self.exits[state] < WINNABLE:
                return state
        return -1

    def spread(self, winning: bool) -> None:
        """Walk back from the wins, marking all; or from the dead ends, using up each way on."""
        size = 0
        for state in range(self.count):
            if self.won[state] if winning else not self.exits[state]:
                self.exits[state] = WINNABLE * winning
                self.queue[size] = state
                size += 1
        done = 0
        while done < size:
            state = self.queue[done]
            done += 1
            for edge in range(self.first[state], self.first[state + 1]):
                source = self.sources[edge]
                if self.exits[source] != WINNABLE:
                    self.exits[source] = WINNABLE if winning else self.exits[source] - 1
                    if winning or not self.exits[source]:
                        self.queue[size] = source
                        size += 1
            self.beat()

    def avoidable(self, cells: list[int]) -> int:
        """Of up to 63 cells, those that some solution never enters, as bits.

        Each state gathers the cells that some way to it avoids, until nothing changes. Only
        winnable states matter, so `first_soft_lock` comes first.
        """
        stepper, states = self.explorer.stepper, self.explorer.states
        mask = zeros("Q", len(stepper.kinds))
        for index, cell in enumerate(cells):
            mask[cell] = bits.bit(index)
        avoided, waiting = zeros("Q", self.count), zeros("B", self.count)
        avoided[0] = bits.bit(len(cells)) - 1
        self.queue[0] = head = found = 0
        tail = 1
        while head != tail:
            state = self.queue[head]
            head = head + 1 if head < self.count else 0
            waiting[state] = 0
            found |= avoided[state] * self.won[state]
            cell = stepper.cell_of(states.keys[state])
            for action in range(5):
                following = self.edges[5 * state + action] - 1
                if following < 0 or self.exits[following] != WINNABLE:
                    continue
                entered = mask[cell + stepper.offsets[action]] if action < 4 else 0
                news = avoided[state] & ~entered & ~avoided[following] & ~found
                if news:
                    avoided[following] |= news
                    if not waiting[following]:
                        waiting[following] = 1
                        self.queue[tail] = following
                        tail = tail + 1 if tail < self.count else 0
            self.beat()
        return found
