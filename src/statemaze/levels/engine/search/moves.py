"""Searches a level one move at a time: breadth first if all moves cost the same, else by Dijkstra.

Both record their states in a SearchTree, which the other searches and the explicit audit use too.

Dijkstra, "A note on two problems in connexion with graphs", 1959.
"""

from collections.abc import Sequence

from statemaze.core.progress import report
from statemaze.kernels import bits
from statemaze.kernels.budget import Budget
from statemaze.kernels.buffers import item_bytes, zeros
from statemaze.kernels.radix_heap import RadixHeap
from statemaze.kernels.state_table import StateTable
from statemaze.kernels.throttle import STEPS_PER_CALL, Throttle
from statemaze.levels.engine.compile.padded_grid import PaddedGrid
from statemaze.levels.engine.compile.stepper import IsWanted, Stepper
from statemaze.levels.engine.compile.tables import Tables
from statemaze.levels.rules import ACTIONS, Action, Solution


class SearchTree:
    """The states that one search has found, each with its parent on the way from the start.

    States are numbered as they are found. State 0 is the level's start, or the state to which the
    actions `after` lead from there.

    After each expansion, the search must call `checkpoint` if the stepper's work has reached
    `work_due`, or the number of states has reached `size_due`. The search makes that test itself,
    since a call for it would add a tenth to the time.
    """

    def __init__(
        self, tables: Tables, budget: Budget, after: Sequence[Action] = (), is_sparse: bool = False
    ) -> None:
        self.budget = budget
        self.stepper = Stepper(tables, budget)
        self.stepper.play([ACTIONS.index(action) for action in after])
        self.states = StateTable(budget, is_sparse)
        self.states.number(self.stepper.start)
        self.parents = zeros("i", 1024)
        self.checkpoint(0, 0)

    def checkpoint(self, state_bytes: int, other_bytes: int) -> None:
        """Check the budget, and make room in `parents` for the successors of one more state."""
        self.check_budget(state_bytes, other_bytes)
        if self.states.size + len(ACTIONS) >= len(self.parents):
            self.parents = self.budget.grown("i", self.parents, 2 * len(self.parents))
        self.work_due = self.stepper.work + STEPS_PER_CALL
        self.size_due = min(len(self.parents) - len(ACTIONS), self.budget.states + 1)

    def check_budget(self, state_bytes: int, other_bytes: int) -> None:
        """Check the budget, counting the search's own `state_bytes` a state and `other_bytes`."""
        tables = self.states.footprint() + self.stepper.footprint() + other_bytes
        by_state = item_bytes(self.parents) + state_bytes
        self.budget.check(self.states.size, tables + by_state * self.states.size)

    def steps_to(self, state: int) -> list[tuple[int, int, int]]:
        """Return the action, its cost and the cell reached, for each step from the start."""
        stepper, throttle = self.stepper, Throttle()
        steps: list[tuple[int, int, int]] = []
        while state:
            key, state = self.states.keys[state], self.parents[state]
            best, work = -1, stepper.work
            for move in range(stepper.expand(self.states.keys[state], False)):
                if stepper.keys[move] == key and (
                    best < 0 or stepper.costs[move] < stepper.costs[best]
                ):
                    best = move
            steps.append((stepper.actions[best], stepper.costs[best], stepper.cell_of(key)))
            if throttle.is_due(stepper.work - work):
                report("moves traced", len(steps))
        steps.reverse()
        return steps

    def cells_reached(self) -> bytearray:
        """Return a mark for each cell that play has entered or stood on."""
        reached = bytearray(self.stepper.entered)
        for state in range(self.states.size):
            reached[self.stepper.cell_of(self.states.keys[state])] = 1
        return reached


SMALL_KEYS = 1 << 27


def nearest_win(tree: SearchTree) -> int:
    """Return a winning state of fewest actions, or -1 if there is none."""
    return nearest(tree, b"", None)


def nearest(tree: SearchTree, is_watched: bytes, is_wanted: IsWanted | None) -> int:
    """Search breadth first for a state that is on a watched cell and is wanted, or return -1.

    If `is_wanted` is None, the search is for a win. The state table serves as the queue. A small
    key is marked as seen by a single bit, which is more likely to be in the cache than its number.
    """
    stepper, states = tree.stepper, tree.states
    # The table of bits must be cleared, so a short search gets a small one.
    small_keys = min(SMALL_KEYS, tree.budget.states << 8)
    seen = zeros("Q", small_keys // 64 + 1)
    state = 0
    while state < states.size:
        key = states.keys[state]
        count = stepper.expand(key, False)
        if is_wanted is None:
            if count < 0:
                return state
        elif is_watched[stepper.cell_of(key)] and is_wanted(*stepper.unpack(key)):
            return state
        for move in range(count):
            key = stepper.keys[move]
            if key >= small_keys or key == stepper.start:
                # The successor gets this parent only if it turns out to be new.
                tree.parents[states.size] = state
                states.number(key)
            elif not seen[key >> 6] & bits.bit(key & 63):
                seen[key >> 6] |= bits.bit(key & 63)
                tree.parents[states.append(key)] = state
        state += 1
        if stepper.work >= tree.work_due or states.size >= tree.size_due:
            tree.checkpoint(0, 0)
    return -1


def cheapest_win(tree: SearchTree) -> int:
    """Return a winning state of least cost, or -1, by Dijkstra's search."""
    stepper, states = tree.stepper, tree.states
    costs = zeros("q", len(tree.parents))
    heap = RadixHeap(tree.budget)
    heap.push(0, 0)
    while heap.size:
        state = heap.pop()
        cost = heap.floor
        if cost > costs[state]:
            continue
        count = stepper.expand(states.keys[state], False)
        if count < 0:
            return state
        for move in range(count):
            known = states.size
            following, total = states.number(stepper.keys[move]), cost + stepper.costs[move]
            if following == known or total < costs[following]:
                costs[following], tree.parents[following] = total, state
                heap.push(total, following)
        if stepper.work >= tree.work_due or states.size >= tree.size_due:
            tree.checkpoint(item_bytes(costs), heap.footprint())
            if len(costs) < len(tree.parents):
                costs = tree.budget.grown("q", costs, len(tree.parents))
    return -1


def by_single_moves(tables: Tables, budget: Budget) -> Solution | None:
    tree = SearchTree(tables, budget)
    if tables.rules.open_ended:
        return way_to(tables.grid, tree, 0)
    if tables.has_one_cost:
        return way_to(tables.grid, tree, nearest_win(tree))
    return way_to(tables.grid, tree, cheapest_win(tree))


def way_to(grid: PaddedGrid, tree: SearchTree, state: int) -> Solution | None:
    """Return the way from the start to a state, or None if the state is -1."""
    return None if state < 0 else solution_of(grid, tree.steps_to(state))


def solution_of(grid: PaddedGrid, steps: Sequence[tuple[int, int, int]]) -> Solution:
    """Make a Solution from the action, its cost and the cell reached, for each step."""
    return Solution(
        sum(cost for _, cost, _ in steps),
        tuple(ACTIONS[action] for action, _, _ in steps),
        (grid.level.start, *(grid.cell(index) for _, _, index in steps)),
    )
