"""A* search of a Sokoban level for the fewest moves. Only a push looks anything up.

Each *crate_set* of the crates has a board of one byte a cell, on which the player's walks spread. A
byte is a wall, a crate, or the move that first led there. The bound is the sum of each crate's
pushes to the nearest plate. No crate goes to a dead square, or into a block of four that is stuck.

A *round* holds the states whose moves and bound have one sum. A push towards a plate stays in the
round, a step leads to the next, and any other push waits for a later one.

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
FREE, WALL, CRATE, START, STEPPED, PUSHED = 0, 1, 2, 3, 4, 8  # the last two, plus the way


class PushSearch:
    """Cell 0 is every wall, and dead squares come last. A state is a crate_set above a cell."""

    def __init__(self, grid: PaddedGrid, to_plates: Mapping[int, int], budget: Budget) -> None:
        """No crate starts on a dead square."""
        self.budget, self.most_states, self.throttle = budget, budget.states, Throttle()
        dead = [index for index, kind in enumerate(grid.kinds) if kind and index not in to_plates]
        cells = {index: cell for cell, index in enumerate([*to_plates, *dead], 1)}
        self.live, self.size = len(to_plates), len(cells) + 1
        self.to_plate = array("i", [0, *to_plates.values()])
        beside = [cells.get(index + offset, 0) for index in cells for offset in grid.offsets]
        self.beside = array("i", [0, 0, 0, 0, *beside])  # by cell and way
        self.pushable = zeros("i", 4 * self.size)  # the same, where a crate could go on from there
        for cell in range(self.size):
            self.note_pushes(cell)

        self.bitsets = BitsetPool(self.live // 32 + 1, budget)
        self.crate_sets = StateTable(budget, is_sparse=True)
        self.boards = zeros("B", 1024 * self.size)
        # This round's states, and then the next's. A push that waits is its state, way and delay.
        self.queue, self.waiting = zeros("q", 4096), zeros("q", 1024)
        self.queued = self.waits = self.states = 0
        self.won = -1  # the crate_set with every crate on a plate, once it is known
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
        """The ways of a shortest solution, if there is one."""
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
        for way in range(4):  # with no branch, which would often be guessed wrong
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
        """Whether a crate that is pushed here fills a block of four, with one off its plate."""
        ahead = self.beside[4 * cell + way]
        if self.is_blocked(board + ahead):
            for side in range(1 - way % 2, 4, 2):
                flank = self.beside[4 * cell + side]
                # Between two walls the corner cannot matter, and this gives a wall for it.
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
        """The crate_set in which a crate has gone between this cell and the next."""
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
        """Replace the round by the cells that are a step further."""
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
