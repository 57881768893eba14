"""A grid of numbers in which one number, outside the limits, marks the start."""

from statemaze.problems import Move, Number, NumberGrid, Search


class Pond(Search):
    """Swim from the 9 to the bottom right cell. Entering a cell costs its number."""

    title = "Pond"
    side = Number(2, 20)
    grid = NumberGrid(side, side, 0, 6, {0: "floor", 9: "start"}, exactly={9: 1})
    layout = "side / grid"
    samples = {"2\n9 3\n1 2\n": 3}

    def first_state(self):
        return self.grid.find(9)

    def moves_from(self, state):
        for heading, cell in self.grid.neighbours(state):
            yield Move(heading, cell, self.grid[cell])

    def is_goal(self, state):
        return state == self.grid.last
