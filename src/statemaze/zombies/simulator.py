"""Follows commands in constant time each, by never moving the zombies.

A zombie's lap has 2N places: N going down, and N going up. One that starts in row h is going down
through row r after t steps if r − t = h, and up through it if r + t = −1 − h, modulo 2N. So each
column gets 3N bytes, which are marked at those two values for each of its zombies, and Ari looks up
r − t and r + t there. A second mark beside each stands for step t − 1, so one look covers both
checks of a command.

The columns are prepared 64 at a time, when she first comes to one of them. The time is
O(N × columns prepared + commands).
"""

from collections.abc import Sequence

from statemaze.core.progress import report
from statemaze.kernels.buffers import zeros

LIT, GOING_DOWN, GOING_UP, SWITCH, PENDING = 1, 2, 4, 8, 16
FORWARD, LEFT, RIGHT = b"FLR"
ZOMBIE_BYTE, SWITCH_BYTE = b"ZS"


class Simulator:
    def __init__(self, rows: Sequence[str]) -> None:
        self.rows = rows
        self.size = len(rows)
        self.stride = 3 * self.size
        self.marks = zeros("B", self.stride * self.size)
        self.row = self.column = self.done = 0
        self.heading = 2  # This is south, as numbered in compass.HEADINGS.
        self.fainted = False
        self.columns = 0  # This many columns have been laid out.
        # `turns` says how each command turns her. `downs` and `rights` say how it moves her, at the
        # index 4 × command + heading.
        self.turns = zeros("i", 256)
        self.turns[RIGHT], self.turns[LEFT] = 1, 3
        self.downs, self.rights = zeros("i", 1024), zeros("i", 1024)
        self.downs[4 * FORWARD], self.downs[4 * FORWARD + 2] = -1, 1
        self.rights[4 * FORWARD + 1], self.rights[4 * FORWARD + 3] = self.stride, -self.stride
        self.lay_out()

    def index(self, row: int, column: int) -> int:
        return column * self.stride + row

    def lay_out(self) -> None:
        """Lay out the next 64 columns, and mark the one after them as pending."""
        size, first = self.size, self.columns
        report("columns laid out", first, size)
        self.columns = min(first + 64, size)
        for row in range(size):
            self.marks[self.index(row, first)] &= LIT
            if self.columns < size:
                self.marks[self.index(row, self.columns)] |= PENDING
            cells = self.rows[row][first : self.columns].encode()
            for column in range(first, self.columns):
                if cells[column - first] == SWITCH_BYTE:
                    self.marks[self.index(row, column)] |= SWITCH
                elif cells[column - first] == ZOMBIE_BYTE:
                    self.mark_lap(column, row, GOING_DOWN)
                    self.mark_lap(column, row - 1, GOING_DOWN)
                    self.mark_lap(column, -1 - row, GOING_UP)
                    self.mark_lap(column, -row, GOING_UP)

    def mark_lap(self, column: int, place: int, mark: int) -> None:
        """Mark a place from −N to N, and the same place a lap later."""
        if place >= 0:
            self.marks[self.index(place, column)] |= mark
        self.marks[self.index(place + 2 * self.size, column)] |= mark

    def follow(self, commands: bytes) -> None:
        """Carry out these commands, or as many as it takes for Ari to faint."""
        marks, turns, downs, rights = self.marks, self.turns, self.downs, self.rights
        row, top, heading = self.row, self.index(0, self.column), self.heading
        last_row, last_top, lap = self.size - 1, self.index(0, self.size - 1), 2 * self.size
        time = self.done % lap
        count = 0
        for command in commands:
            count += 1
            time = time + 1 if time < lap else 1
            heading = (heading + turns[command]) & 3
            row = min(max(row + downs[4 * command + heading], 0), last_row)
            top = min(max(top + rights[4 * command + heading], 0), last_top)
            at = top + row
            if marks[at] & (SWITCH | PENDING):
                self.arrive(row, top // self.stride)
            zombies = marks[at + lap - time] & GOING_DOWN | marks[at + time] & GOING_UP
            # Zombies and light are checked in one test, which the processor can predict.
            if zombies & ((marks[at] & LIT) - 1):
                self.fainted = True
                break
        self.row, self.column, self.heading = row, top // self.stride, heading
        self.done += count

    def arrive(self, row: int, column: int) -> None:
        at = self.index(row, column)
        if self.marks[at] & PENDING:
            self.lay_out()
        if self.marks[at] & SWITCH:
            self.marks[at] ^= SWITCH  # The switch is removed, since its light stays on for ever.
            for near_column in range(max(column - 1, 0), min(column + 2, self.size)):
                for near_row in range(max(row - 1, 0), min(row + 2, self.size)):
                    self.marks[self.index(near_row, near_column)] |= LIT

    def is_lit(self, row: int, column: int) -> bool:
        return self.marks[self.index(row, column)] & LIT != 0
