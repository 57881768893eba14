"""A* search of a Sokoban level for the fewest moves. Only a push needs a look-up in a table.

A *crate set* is the cells that hold crates. Each one has its own board, of one byte a cell, on
which the player's walks spread. A byte says that its cell is a wall, holds a crate, or which move
first led there. The lower bound is the sum of each crate's pushes to its nearest plate. No crate is
pushed to a dead square, or into a block of four cells from which nothing can move.

A *round* holds the states that have the same sum of moves and lower bound. A push towards a plate
stays in the round, a step leads into the next round, and any other push waits for a later one.

Junghanns and Schaeffer, "Sokoban: enhancing general single-agent search methods using domain
knowledge", 2001.
"""

from array import array
from collections.abc import Mapping
from itertools import accumulate

from statemaze.kernels import bits
from statemaze.kernels.bitset_pool import BitsetPool
from statemaze.kernels.budget import Budget
from statemaze.kernels.buffers import item_bytes, zeros
from statemaze.kernels.state_table import StateTable
from statemaze.kernels.throttle import Throttle
from statemaze.levels.engine.compile.padded_grid import PaddedGrid
from statemaze.levels.engine.search.moves import solution_of
from statemaze.levels.rules import Solution

SOKOBAN_KEYS = {"wall", "start", "crate", "plate"}
CELL_BITS = 12
MOST_CELLS = LAST_CELL = (1 << CELL_BITS) - 1
# These are a board's bytes. STEPPED and PUSHED have the direction of the move added.
FREE, WALL, CRATE, START, STEPPED, PUSHED = 0, 1, 2, 3, 4, 8


class PushSearch:
    """One search. A state is numbered as its crate set << CELL_BITS | the player's cell.

    The cells are numbered anew: 0 stands for every wall, and the dead squares come last.
    """

    def __init__(self, grid: PaddedGrid, to_plates: Mapping[int, int], budget: Budget) -> None:
        """The caller has checked that no crate starts on a dead square."""
        self.budget, self.most_states, self.throttle = budget, budget.states, Throttle()
        dead = [index for index, kind in enumerate(grid.kinds) if kind and index not in to_plates]
        cells = {index: cell for cell, index in enumerate([*to_plates, *dead], 1)}
        self.live, self.size = len(to_plates), len(cells) + 1
        self.to_plate = array("i", [0, *to_plates.values()])
        beside = [cells.get(index + offset, 0) for index in cells for offset in grid.offsets]
        # This gives each cell's neighbour in each direction.
        self.beside = array("i", [0, 0, 0, 0, *beside])
        # This gives the same neighbour if a crate there could be pushed one cell further in that
        # direction, and still reach a plate. Otherwise it is 0.
        self.pushable = zeros("i", 4 * self.size)
        for cell in range(self.size):
            self.note_pushes(cell)

        self.bitsets = BitsetPool(self.live // 32 + 1, budget)
        self.crate_sets = StateTable(budget, is_sparse=True)
        self.boards = zeros("B", 1024 * self.size)
        # The queue holds this round's states, and then the next round's. A waiting push is packed
        # as its state, its direction, and the number of rounds that it still has to wait.
        self.queue, self.waiting = zeros("q", 4096), zeros("q", 1024)
        self.queued = self.waits = self.states = 0
        self.won = -1  # This is the crate set with every crate on a plate, once that has been seen.
        crates = 0
        for index in map(grid.index, grid.level.crates):
            crates = self.bitsets.toggle(crates, cells[index])
        self.arrive(
            self.crate_set_of(crates) << CELL_BITS | cells[grid.index(grid.level.start)], START
        )

    def note_pushes(self, player: int) -> None:
        for way in range(4):
            crate = self.beside[4 * player + way]
            if 0 < self.beside[4 * crate + way] <= self.live:
                self.pushable[4 * player + way] = crate

    def fewest_moves(self) -> list[int] | None:
        """Return the directions of a shortest solution, or None if there is none."""
        while self.queued or self.waits:
            done = 0
            while done < self.queued:
                if self.queue[done] >> CELL_BITS == self.won:
                    return self.ways_to(self.queue[done])
                self.push_from(self.queue[done])
                done += 1
                if not done & 1023 and self.throttle.is_due(1024):
                    self.check_budget()
            self.step_on()
            self.admit_waiting()
        return None

    def push_from(self, state: int) -> None:
        crate_set, player = state >> CELL_BITS, state & LAST_CELL
        board = crate_set * self.size
        ways = 0
        # This avoids a branch, which the processor would often predict wrongly.
        for way in range(4):
            ways |= (self.boards[board + self.pushable[4 * player + way]] == CRATE) << way
        while ways:
            way = bits.lowest_bit(ways)
            ways &= ways - 1
            crate = self.beside[4 * player + way]
            beyond = self.beside[4 * crate + way]
            if self.boards[board + beyond] != CRATE and not self.freezes(board, beyond, way):
                self.push(crate_set, crate, way)

    def is_blocked(self, place: int) -> bool:
        return self.boards[place] == WALL or self.boards[place] == CRATE

    def freezes(self, board: int, cell: int, way: int) -> bool:
        """Say whether a crate pushed here would complete a stuck block of four cells.

        The block is of walls and crates. It does no harm if all its crates are on plates.
        """
        ahead = self.beside[4 * cell + way]
        if self.is_blocked(board + ahead):
            for side in range(1 - way % 2, 4, 2):
                flank = self.beside[4 * cell + side]
                # `corner` is the fourth cell of the block. If `ahead` and `flank` are both walls,
                # it comes out as a wall too. That is harmless, since the crate is stuck anyway.
                corner = self.beside[4 * ahead + side] or self.beside[4 * flank + way]
                if self.is_blocked(board + flank) and self.is_blocked(board + corner):
                    loose = self.to_plate[cell] | self.to_plate[ahead] | self.to_plate[flank]
                    if loose | self.to_plate[corner]:
                        return True
        return False

    def push(self, crate_set: int, crate: int, way: int) -> None:
        state = self.moved(crate_set, crate, way) << CELL_BITS | crate
        delay = 1 + self.to_plate[self.beside[4 * crate + way]] - self.to_plate[crate]
        if not delay:
            self.arrive(state, PUSHED + way)
        else:
            if self.waits == len(self.waiting):
                self.waiting = self.budget.grown("q", self.waiting, 2 * self.waits)
            self.waiting[self.waits] = (state << 2 | way) << CELL_BITS | delay
            self.waits += 1

    def moved(self, crate_set: int, cell: int, way: int) -> int:
        """Return the crate set after a crate moves between `cell` and its neighbour towards `way`.

        The crate may be on either of the two cells, so this both makes a push and undoes one.
        """
        crates = self.bitsets.toggle(self.crate_sets.keys[crate_set], cell)
        return self.crate_set_of(self.bitsets.toggle(crates, self.beside[4 * cell + way]))

    def crate_set_of(self, crates: int) -> int:
        known = self.crate_sets.size
        crate_set = self.crate_sets.number(crates)
        if crate_set == known:
            board, bound = crate_set * self.size, 0
            if board == len(self.boards):
                self.check_budget()
                self.boards = self.budget.grown("B", self.boards, 2 * board)
            self.boards[board] = WALL
            for member in range(self.bitsets.members(crates)):
                self.boards[board + self.bitsets.found[member]] = CRATE
                bound += self.to_plate[self.bitsets.found[member]]
            self.won = self.won if bound else crate_set
        return crate_set

    def arrive(self, state: int, mark: int) -> None:
        place = (state >> CELL_BITS) * self.size + (state & LAST_CELL)
        if self.boards[place] == FREE:
            self.make_room(1)
            self.boards[place], self.queue[self.queued] = mark, state
            self.queued += 1

    def step_on(self) -> None:
        """Replace the round's states by those that are one step further, without a push."""
        count = size = self.queued
        self.states += count
        if self.throttle.is_due(count + self.waits) or self.states > self.most_states:
            self.check_budget()
        self.make_room(4 * count + 1)
        for done in range(count):
            crate_set, player = self.queue[done] >> CELL_BITS, self.queue[done] & LAST_CELL
            board = crate_set * self.size
            for way in range(4):
                onward = self.beside[4 * player + way]
                is_new = self.boards[board + onward] == FREE
                self.boards[board + onward] |= is_new * (STEPPED + way)
                self.queue[size] = crate_set << CELL_BITS | onward
                size += is_new
        self.queued = size - count
        for done in range(self.queued):
            self.queue[done] = self.queue[count + done]

    def admit_waiting(self) -> None:
        count, self.waits = self.waits, 0
        for done in range(count):
            push = self.waiting[done] - 1
            if push & LAST_CELL:
                self.waiting[self.waits] = push
                self.waits += 1
            else:
                self.arrive(push >> CELL_BITS + 2, PUSHED + (push >> CELL_BITS & 3))

    def make_room(self, count: int) -> None:
        if self.queued + count > len(self.queue):
            self.queue = self.budget.grown("q", self.queue, 2 * self.queued + count)

    def ways_to(self, state: int) -> list[int]:
        ways, crate_set, player = [], state >> CELL_BITS, state & LAST_CELL
        while (mark := self.boards[crate_set * self.size + player]) != START:
            ways.append(mark & 3)
            if mark >= PUSHED:
                crate_set = self.moved(crate_set, player, mark & 3)
            player = self.beside[4 * player + (mark & 3 ^ 2)]
        ways.reverse()
        return ways

    def check_budget(self) -> None:
        tables = (
            self.crate_sets.footprint()
            + self.bitsets.footprint()
            + self.crate_sets.size * self.size
        )
        queues = (len(self.queue) + len(self.waiting)) * item_bytes(self.queue)
        self.budget.check(self.states, tables + queues)


def is_sokoban(grid: PaddedGrid) -> bool:
    level, rules = grid.level, grid.level.rules
    return (
        bool(level.crates)
        and level.is_won_anywhere
        and grid.size - grid.kinds.count(0) <= MOST_CELLS
        and not (rules.turn or rules.goal_holds or level.patrols)
        and all(flag in level.plates for flag in rules.goal_needs)
        and all(tile.given.keys() <= SOKOBAN_KEYS for tile in grid.tiles)
        and all(grid.kinds[grid.index(cell)] for cell in level.crates)
    )


def by_pushes(grid: PaddedGrid, to_plates: dict[int, int], budget: Budget) -> Solution | None:
    if not all(grid.index(cell) in to_plates for cell in grid.level.crates):
        return None
    ways = PushSearch(grid, to_plates, budget).fewest_moves()
    if ways is None:
        return None
    cells = accumulate(map(grid.offsets.__getitem__, ways), initial=grid.index(grid.level.start))
    next(cells)
    step = grid.level.rules.step
    return solution_of(grid, [(way, step, cell) for way, cell in zip(ways, cells, strict=True)])
