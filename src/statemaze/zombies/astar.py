"""A* over Ari's commands, for the planner.

A *site* is a cell, a heading and the zombies' place in their lap. A state adds a bit for each cell
whose light is remembered. More light never hurts, and a site's states come up in order of time,
so a state is *dominated*, and dropped, if an earlier one at its site had all of its lights.

A site's key is ((cell × lap + place in the lap) × 4 + heading), and headings are as in `compass`.
"""

from __future__ import annotations

from statemaze.core.compass import Cell
from statemaze.kernels import bits
from statemaze.kernels.budget import Budget, Effort
from statemaze.kernels.buffers import item_bytes, zeros
from statemaze.kernels.radix_heap import RadixHeap
from statemaze.kernels.state_table import StateTable

# To find out which switches Ari can reach, the planner writes them all in lower case. Such a switch
# is not assumed to give light. The search changes it to upper case when she steps on it.
ZOMBIE, SWITCH, UNPROVEN_SWITCH = b"ZSs"
NORTH, EAST, SOUTH, WEST = range(4)
# Work is counted in steps. One step is a look at one cache line of an earlier state's lights, and
# takes 10 to 20 ns. Queuing a state counts as STEPS_TO_QUEUE steps, since in a large search it
# misses the cache several times.
STEPS_TO_QUEUE = 24
STEPS_PER_CHECK = 1 << 20


class CommandAStar:
    """One search of a hall's `cells`.

    The light of the `remembered` cells is tracked exactly. Any other cell near a switch is assumed
    to be lit.
    """

    def __init__(
        self, cells: bytearray, size: int, remembered: list[Cell], budget: Budget, effort: Effort
    ) -> None:
        self.cells = cells
        self.size = size
        self.budget = budget
        self.most_states = budget.states
        # This is each remembered cell's bit plus one, or 0 for any other cell.
        self.bit_of = zeros("i", size * size)
        self.remember(remembered)
        self.words = (len(remembered) + 63) // 64
        self.sites = StateTable(budget)
        self.heap = RadixHeap(budget)
        # This is the last state that was expanded at each site, or 0.
        self.latest = zeros("i", 1024)
        # These are indexed by state, from 1. `earlier` links the states that were expanded at one
        # site.
        self.site, self.parents, self.earlier = zeros("i", 1024), zeros("i", 1024), zeros("i", 1024)
        self.lights = zeros("Q", 1024 * self.words)
        self.count = 0
        self.effort, self.steps = effort, 0

    def remember(self, cells: list[Cell]) -> None:
        for bit, (row, column) in enumerate(cells, 1):
            self.bit_of[row * self.size + column] = bit

    def run(self, goal_row: int, goal_column: int) -> str | None:
        """Return the fewest commands that reach the goal, or None. Raises BudgetError."""
        self.goal_row, self.goal_column = goal_row, goal_column
        self.queue(0, 0, 0, SOUTH, 0)
        while self.heap.size:
            state = self.heap.pop()
            site = self.site[state]
            if self.is_dominated(state):
                continue
            self.earlier[state], self.latest[site] = self.latest[site], state
            cell = self.sites.keys[site] // 4 // (2 * self.size)
            row, column, heading = cell // self.size, cell % self.size, self.sites.keys[site] & 3
            if row == goal_row and column == goal_column:
                return self.commands_to(state)
            done = self.heap.floor - self.at_least(row, column, heading) + 1
            self.act(state, row, column, (heading + 1) & 3, done)
            self.act(state, row, column, (heading + 3) & 3, done)
            row = min(max(row + (heading == SOUTH) - (heading == NORTH), 0), self.size - 1)
            column = min(max(column + (heading == EAST) - (heading == WEST), 0), self.size - 1)
            self.act(state, row, column, heading, done)
            if self.steps >= STEPS_PER_CHECK or self.count > self.most_states:
                self.budget.check(self.count, self.footprint())
                self.effort.spend(self.steps)
                self.steps = 0
        return None

    def act(self, parent: int, row: int, column: int, heading: int, done: int) -> None:
        """Queue the state that command number `done` leads to, if Ari survives it."""
        state = self.count + 1
        if state + 1 == len(self.site):
            self.grow()
        for word in range(self.words):
            self.lights[state * self.words + word] = self.lights[parent * self.words + word]
        if self.cells[row * self.size + column] in (SWITCH, UNPROVEN_SWITCH):
            self.press(state, row, column)
        if not self.meets_zombie(row, column, done) or self.is_lit(state, row, column):
            self.queue(parent, row, column, heading, done)

    def queue(self, parent: int, row: int, column: int, heading: int, done: int) -> None:
        state, lap = self.count + 1, 2 * self.size
        site = self.sites.number(((row * self.size + column) * lap + done % lap) * 4 + heading)
        self.site[state], self.parents[state] = site, parent
        self.steps += STEPS_TO_QUEUE + self.words // 8
        if not self.is_dominated(state):
            self.count = state
            self.heap.push(done + self.at_least(row, column, heading), state)

    def press(self, state: int, row: int, column: int) -> None:
        self.cells[row * self.size + column] = SWITCH
        for near_row in range(max(row - 1, 0), min(row + 2, self.size)):
            for near_column in range(max(column - 1, 0), min(column + 2, self.size)):
                bit = self.bit_of[near_row * self.size + near_column] - 1
                if bit >= 0:
                    self.lights[state * self.words + (bit >> 6)] |= bits.bit(bit & 63)

    def is_lit(self, state: int, row: int, column: int) -> bool:
        bit = self.bit_of[row * self.size + column] - 1
        if bit >= 0:
            return self.lights[state * self.words + (bit >> 6)] >> (bit & 63) & 1 != 0
        for near_row in range(max(row - 1, 0), min(row + 2, self.size)):
            for near_column in range(max(column - 1, 0), min(column + 2, self.size)):
                if self.cells[near_row * self.size + near_column] == SWITCH:
                    return True
        return False

    def meets_zombie(self, row: int, column: int, done: int) -> bool:
        lap = 2 * self.size
        for steps in range(done - 1, done + 1):
            going_down = (row + lap - steps % lap) % lap
            going_up = (2 * lap - 1 - row - steps % lap) % lap
            if self.starts_zombie(going_down, column) or self.starts_zombie(going_up, column):
                return True
        return False

    def starts_zombie(self, place: int, column: int) -> bool:
        return place < self.size and self.cells[place * self.size + column] == ZOMBIE

    def is_dominated(self, state: int) -> bool:
        other = self.latest[self.site[state]]
        while other:
            self.steps += 1 + self.words // 8
            extra = 0
            for word in range(self.words):
                mine = self.lights[state * self.words + word]
                extra |= mine & ~self.lights[other * self.words + word]
            if not extra:
                return True
            other = self.earlier[other]
        return False

    def at_least(self, row: int, column: int, heading: int) -> int:
        """Return the commands that an empty hall would need: the steps, and the turns for them."""
        down, right = self.goal_row - row, self.goal_column - column
        along = (right if heading & 1 else down) * (1 if heading in (EAST, SOUTH) else -1)
        steps = max(down, -down) + max(right, -right)
        return steps + (2 if along < 0 else along < steps)

    def commands_to(self, state: int) -> str:
        commands = []
        while self.parents[state]:
            after, state = self.sites.keys[self.site[state]], self.parents[state]
            commands.append("FR-L"[(after - self.sites.keys[self.site[state]]) & 3])
        return "".join(reversed(commands))

    def grow(self) -> None:
        grown, room = self.budget.grown, 2 * len(self.site)
        self.site = grown("i", self.site, room)
        self.parents = grown("i", self.parents, room)
        self.latest = grown("i", self.latest, room)
        self.earlier = grown("i", self.earlier, room)
        self.lights = grown("Q", self.lights, room * self.words)

    def footprint(self) -> int:
        tables = self.sites.footprint() + self.heap.footprint() + len(self.cells)
        by_state = item_bytes(self.site, self.parents, self.latest, self.earlier)
        return tables + (by_state + self.words * item_bytes(self.lights)) * self.count
