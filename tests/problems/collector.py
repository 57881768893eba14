"""A simulation on a grid of numbers, with a word of commands and an answer of several lines."""

from typing import NamedTuple

from statemaze.problems import Mistake, Move, Number, NumberGrid, Simulation, Word, ahead

WAYS = {"U": "north", "D": "south", "L": "west", "R": "east"}


class State(NamedTuple):
    cell: tuple[int, int]
    seen: tuple[int, ...]


class Collector(Simulation[State]):
    """Follow the commands, but stay at the border. Print the number under you after each."""

    title = "Collector"
    side = Number(1, 20)
    numbers = NumberGrid(side, side, -5, 99)
    commands = Word("UDLR", 1, 50)
    layout = "side / numbers / commands"
    samples = {"2 \n 1 -2 \n 30 4 \n RRDL": "-2\n-2\n4\n30"}

    wraps_round = Mistake("it comes back on the other side")

    def first_state(self):
        return State((0, 0), ())

    def next_move(self, state):
        if len(state.seen) == len(self.commands):
            return None
        command = self.commands[len(state.seen)]
        cell = ahead(state.cell, WAYS[command])
        if cell not in self.numbers:
            cell = (cell[0] % self.side, cell[1] % self.side) if self.wraps_round else state.cell
        return Move(command, State(cell, (*state.seen, self.numbers[cell])))

    def answer_for(self, state):
        return "\n".join(map(str, state.seen))
