"""A search on a grid of numbers, whose start and goal are numbers of the input."""

from statemaze.problems import Move, Number, NumberGrid, Search


class Rover(Search[tuple[int, int]]):
    """Drive from the start to the goal, which count from 1. A cell with -1 is a rock."""

    title = "Rover"
    side = Number(1, 30)
    ground = NumberGrid(side, side, -1, 0, {0: "floor", -1: "wall"})
    start_row, start_column = Number(1, side), Number(1, side)
    goal_row, goal_column = Number(1, side), Number(1, side)
    layout = "side / ground / start_row start_column goal_row goal_column"
    samples = {"2 \n 0 -1 \n 0 0 \n 1 1 2 2": 2}

    def first_state(self):
        return self.start_row - 1, self.start_column - 1

    def moves_from(self, state):
        return [Move(*step) for step in self.ground.neighbours(state) if self.ground[step[1]] == 0]

    def is_goal(self, state):
        return state == (self.goal_row - 1, self.goal_column - 1)
