"""Every state that play can reach, numbered breadth first, and every action between them."""

from statemaze.kernels.adjacency import MAX_ARCS, Adjacency
from statemaze.kernels.buffers import item_bytes, zeros
from statemaze.levels import rules
from statemaze.levels.engine.search.moves import SearchTree

ACTIONS = len(rules.ACTIONS)
MOST_STATES = MAX_ARCS // ACTIONS


class StateGraph:
    def __init__(self, tree: SearchTree) -> None:
        self.tree = tree
        self.count = 0
        self.first_win = -1
        self.is_won = zeros("B", len(self.tree.parents))
        # This is where each action leads from each state, or -1 if it is not allowed.
        self.successors = zeros("i", ACTIONS * len(self.is_won))

    def explore(self, spare_bytes: int) -> None:
        """Find every state. Keep `spare_bytes` for each free in the budget, for later questions."""
        tree = self.tree
        stepper, states = tree.stepper, tree.states
        while self.count < states.size:
            state = self.count
            count = stepper.expand(states.keys[state], True)
            if count < 0 or stepper.cell_of(states.keys[state]) == stepper.home:
                self.is_won[state] = 1
                self.first_win = state if self.first_win < 0 else self.first_win
            for action in range(ACTIONS):
                self.successors[ACTIONS * state + action] = -1
            for move in range(count):
                # The successor gets this parent only if it turns out to be new.
                tree.parents[states.size] = state
                following = states.number(stepper.keys[move])
                self.successors[ACTIONS * state + stepper.actions[move]] = following
            self.count += 1
            if stepper.work >= tree.work_due or states.size >= tree.size_due:
                tree.checkpoint(self.state_bytes() + spare_bytes, 0)
                if len(self.is_won) < len(tree.parents):
                    self.grow(len(tree.parents))

    def grow(self, count: int) -> None:
        self.is_won = self.tree.budget.grown("B", self.is_won, count)
        self.successors = self.tree.budget.grown("i", self.successors, ACTIONS * count)

    def state_bytes(self) -> int:
        return item_bytes(self.is_won) + ACTIONS * item_bytes(self.successors)

    def predecessors(self) -> Adjacency:
        """Return, for each state, the indexes in `successors` of the actions that lead to it."""
        return Adjacency(self.count, self.successors[: ACTIONS * self.count])
