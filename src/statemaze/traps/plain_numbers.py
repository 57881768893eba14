"""Quickly reads and checks the long, plainly written lists of a maze. Slower code does the rest."""

from __future__ import annotations

from array import array

from statemaze.kernels.buffers import zeros

BATCH = 60_000  # One call of `scan` reads about this many numbers at most.
MOST_DIGITS = 18


class Scanner:
    def __init__(self, text: str) -> None:
        # This keeps one byte for each character, so indexes stay the same.
        self.text = text.encode("ascii", "replace")
        self.at = 0
        self.found = zeros("q", BATCH)

    def scan(self, start: int, are_roads: bool, numbers: array[int]) -> int:
        """Read a batch of items, each followed by a comma, and add their numbers to `numbers`.

        Returns the index of the last comma, or `start` if no such item begins there.
        """
        self.at, count, end = start, 0, start
        while (
            count < BATCH
            and (self.takes_road(count) if are_roads else self.takes_number(count))
            and self.takes(ord(","))
        ):
            count, end = count + (3 if are_roads else 1), self.at - 1
        numbers.frombytes(memoryview(self.found[:count]).cast("B") if count else b"")
        return end

    def takes_road(self, place: int) -> bool:
        if self.takes(ord("[")):
            return self.takes_three(place) and self.takes(ord("]"))
        if self.takes(ord("{")):
            return self.takes_three(place) and self.takes(ord("}"))
        return self.takes(ord("(")) and self.takes_three(place) and self.takes(ord(")"))

    def takes_three(self, place: int) -> bool:
        return (
            self.takes_number(place)
            and self.takes(ord(","))
            and self.takes_number(place + 1)
            and self.takes(ord(","))
            and self.takes_number(place + 2)
        )

    def takes_number(self, place: int) -> bool:
        self.skip_spaces()
        first, at, number = self.at, self.at, 0
        last = min(first + MOST_DIGITS, len(self.text))
        while at < last and ord("0") <= self.text[at] <= ord("9"):
            number = 10 * number + self.text[at] - ord("0")
            at += 1
        self.at, self.found[place] = at, number
        return at > first

    def takes(self, symbol: int) -> bool:
        self.skip_spaces()
        if self.at < len(self.text) and self.text[self.at] == symbol:
            self.at += 1
            return True
        return False

    def skip_spaces(self) -> None:
        at = self.at
        while at < len(self.text) and self.text[at] in b" \t\n":
            at += 1
        self.at = at


def are_within(roads: memoryview, rooms: int, most_time: int) -> bool:
    """Say whether all rooms and times are in range. Each road is three numbers in a row."""
    for at in range(0, len(roads), 3):
        source, target, time = roads[at], roads[at + 1], roads[at + 2]
        if not (0 < source <= rooms and 0 < target <= rooms and 0 <= time <= most_time):
            return False
    return True
