"""A search with no grid, whose state is a plain number."""

from statemaze.problems import Mistake, Move, Number, Search


class HideAndSeek(Search[int]):
    """Get from `here` to `there` on a line. A step takes 1 second, and doubling takes none."""

    title = "Hide & seek_100%"
    here = Number(0, 200)
    there = Number(0, 200)
    layout = "here there"
    samples = {"5 17": 2, "4 4": 0}

    never_goes_back = Mistake("it never steps back")

    def first_state(self):
        return self.here

    def moves_from(self, state):
        if state > 0 and not self.never_goes_back:
            yield Move("back", state - 1)
        if state < 200:
            yield Move("forward", state + 1)
        if 0 < state <= 200:
            yield Move("double", 2 * state, 0)

    def is_goal(self, state):
        return state == self.there
