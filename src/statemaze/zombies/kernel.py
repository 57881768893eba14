"""Follows commands in constant time each, by never moving the zombies.

A zombie's lap has 2N places: N going down, N going up. One is on (row, column) after t steps
exactly if its column started with one at place row − t or place 2N − 1 − row − t of the lap. So
each column is laid out as its lap, and Ari looks up two places in it. Columns are laid out as she
first comes near them, so the cost is O(N × columns visited + commands).
"""

from collections.abc import Sequence

from statemaze.core.buffers import zeros

LIT, SWITCH = 1, 2
FORWARD, LEFT, RIGHT = b"FLR"
ZOMBIE_BYTE, SWITCH_BYTE = b"ZS"


class Walker:
    def __init__(self, rows: Sequence[str]) -> None:
        self.rows = rows
        self.size = len(rows)
        self.row = self.column = self.done = 0
        self.heading = 2  # as in compass.HEADINGS
        self.fainted = False
        self.columns = 0  # how many are laid out
        self.floor = zeros("B", self.size * self.size)  # LIT and SWITCH, column by column
        # For each place of each column's lap: whether a zombie starts there or one place on,
        # which covers both of a command's checks at once.
        self.laps = zeros("B", 2 * self.size * self.size)
        # By command: how it turns her. By 4 × command + heading: how it moves her.
        self.turns = zeros("i", 256)
        self.turns[RIGHT], self.turns[LEFT] = 1, 3
        self.downs, self.rights = zeros("i", 1024), zeros("i", 1024)
        self.downs[4 * FORWARD], self.downs[4 * FORWARD + 2] = -1, 1
        self.rights[4 * FORWARD + 1], self.rights[4 * FORWARD + 3] = 1, -1
        self.lay_out()

    def lay_out(self) -> None:
        """Lay out the next 64 columns."""
        size, first = self.size, self.columns
        self.columns = min(first + 64, size)
        for row in range(size):
            cells = self.rows[row][first : self.columns].encode()
            before = row - 1 if row else 2 * size - 1
            for column in range(first, self.columns):
                symbol = cells[column - first]
                self.floor[column * size + row] = SWITCH * (symbol == SWITCH_BYTE)
                self.laps[2 * column * size + row] |= symbol == ZOMBIE_BYTE
                self.laps[2 * column * size + before] |= symbol == ZOMBIE_BYTE

    def follow(self, commands: bytes) -> None:
        """Carry out these commands, or as many as it takes for Ari to faint."""
        size, lap = self.size, 2 * self.size
        row, column, heading = self.row, self.column, self.heading
        rewind = lap - 1 - self.done % lap  # −t modulo the lap, for the command at hand
        count = 0
        for command in commands:
            count += 1
            heading = (heading + self.turns[command]) & 3
            row = min(max(row + self.downs[4 * command + heading], 0), size - 1)
            column = min(max(column + self.rights[4 * command + heading], 0), size - 1)
            if self.floor[column * size + row] != LIT:
                if column + 1 >= self.columns and self.columns < size:
                    self.lay_out()
                if self.floor[column * size + row] & SWITCH:
                    self.light(row, column)
                elif self.meets_zombie(row, column, rewind):
                    self.fainted = True
                    break
            rewind = rewind - 1 if rewind else lap - 1
        self.row, self.column, self.heading = row, column, heading
        self.done += count

    def meets_zombie(self, row: int, column: int, rewind: int) -> int:
        lap = 2 * self.size
        going_down, going_up = rewind + row, rewind - 1 - row
        going_down -= lap * (going_down >= lap)
        going_up += lap * (going_up < 0)
        return self.laps[column * lap + going_down] | self.laps[column * lap + going_up]

    def light(self, row: int, column: int) -> None:
        for near_column in range(max(column - 1, 0), min(column + 2, self.size)):
            for near_row in range(max(row - 1, 0), min(row + 2, self.size)):
                self.floor[near_column * self.size + near_row] |= LIT
        self.floor[column * self.size + row] = LIT  # this switch has done all it can

    def is_lit(self, row: int, column: int) -> bool:
        return self.floor[column * self.size + row] & LIT != 0
