"""Breadth-first search over a grid and a small memory, with the rules given as a table.

A state is a square and a layer, which stands for all that the walker carries: its keys, or the
walls that it may still break. The table gives the layer that follows each layer, move and entered
symbol. A state's visited mark is the layer and move that first reached it, so the marks also hold
the route. The grid has a margin that no move may enter, so no index is ever checked.

One layer *covers* another if it allows every walk that the other does, as holding more keys does.
Reaching a state marks the states that it covers too, so on most grids few layers are searched.

The time is at most O(squares × layers × moves), and a state takes 6 bytes.
"""

from collections.abc import Iterable, Sequence

from statemaze.core.errors import BudgetError
from statemaze.kernels.budget import Budget
from statemaze.kernels.buffers import zeros
from statemaze.kernels.throttle import Throttle

# A square's byte is its ASCII symbol, plus GOAL if it is a goal. The margin's symbol is 0.
SYMBOLS, GOAL = 128, 128
# A mark is one more than the number of an arc, or else SOURCE or COVERED. It has the bit ODD if its
# state was reached at an odd time, and the bit IDLE if that state was covered while in the queue.
SOURCE, COVERED, ARC, ODD, IDLE = 0x3FFF, 0x3FFE, 0x3FFF, 0x4000, 0x8000


class TableBfs:
    def __init__(
        self, squares: bytearray, steps: Sequence[int], layers: int, budget: Budget
    ) -> None:
        """Each step is the change that one move makes to a square's index."""
        self.squares = memoryview(squares)
        self.budget = budget
        self.moves, self.layers, self.bits = len(steps), layers, (layers - 1).bit_length()
        if len(squares) << self.bits >= 1 << 32 or layers * len(steps) >= COVERED:
            raise BudgetError(budget.room_for(6))
        self.steps = zeros("i", len(steps))
        for move, step in enumerate(steps):
            self.steps[move] = step
        self.table = zeros("i", layers * len(steps) * SYMBOLS)  # 0 forbids a move.
        # Row i lists the other layers that layer i covers, each plus 1, and then zeros.
        self.covered = zeros("i", layers * layers)
        budget.take(2 * len(squares) * layers)
        self.marks = zeros("H", len(squares) * layers)
        self.queue = zeros("I", len(squares) * layers)
        # This holds one more than the time at which each square was last reached, or 0 for never.
        self.times = zeros("i", len(squares))

    def allow(self, layer: int, move: int, symbol: int, following: int) -> None:
        self.table[(layer * self.moves + move) * SYMBOLS + symbol] = following + 1

    def cover(self, layer: int, others: Iterable[int]) -> None:
        for place, other in enumerate(others, layer * self.layers):
            self.covered[place] = other + 1

    def add_goal(self, square: int) -> None:
        self.squares[square] |= GOAL

    def search(self, sources: Iterable[int], deadlines: memoryview) -> list[int] | None:
        """Search from these squares in layer 0. Return the moves to the nearest goal, if any.

        `deadlines` is the `times` of another search, or all zeros. A square can be entered only
        before that search reached it.
        """
        tail = 0
        for square in sources:
            if not self.marks[square * self.layers]:
                self.marks[square * self.layers] = SOURCE
                self.queue[tail] = square << self.bits
                tail += 1
        throttle, head, level_end, time = Throttle(), 0, tail, 1
        while head < tail:
            if head == level_end:
                level_end, time = tail, time + 1
            square, layer = self.queue[head] >> self.bits, self.queue[head] & ~(-1 << self.bits)
            head += 1
            if self.marks[square * self.layers + layer] & IDLE:
                continue
            self.times[square] = time
            if self.squares[square] & GOAL:
                self.budget.check(tail, 0)
                return self.moves_to(square, layer)
            for move in range(self.moves):
                target, arc = square + self.steps[move], layer * self.moves + move
                following = self.table[arc * SYMBOLS + (self.squares[target] & ~GOAL)] - 1
                if following < 0 or self.marks[target * self.layers + following]:
                    continue
                if not 0 < deadlines[target] <= time + 1:
                    self.marks[target * self.layers + following] = arc + 1 | ODD * (time & 1)
                    self.queue[tail] = target << self.bits | following
                    tail += 1
                    self.mark_covered(target, following, ODD * (time & 1))
            if throttle.is_due(self.moves):
                self.budget.check(tail, 2 * len(self.marks) + 4 * tail)
        self.budget.check(tail, 0)
        return None

    def mark_covered(self, square: int, layer: int, oddness: int) -> None:
        place = layer * self.layers
        while self.covered[place]:
            state = square * self.layers + self.covered[place] - 1
            if not self.marks[state]:
                self.marks[state] = COVERED
            # A state that was reached one step earlier may still be queued, and is not outdone.
            elif self.marks[state] & ODD == oddness:
                self.marks[state] |= IDLE
            place += 1

    def moves_to(self, square: int, layer: int) -> list[int]:
        moves = []
        while (mark := self.marks[square * self.layers + layer] & ARC) != SOURCE:
            layer, move = (mark - 1) // self.moves, (mark - 1) % self.moves
            square -= self.steps[move]
            moves.append(move)
        return moves[::-1]
