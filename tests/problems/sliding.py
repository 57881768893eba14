"""A search whose limits no random case keeps, and whose short inputs have many states."""

from statemaze.problems import STEPS, Mistake, Move, NumberGrid, Search, require

SOLVED = (1, 2, 3, 4, 5, 6, 7, 8, 0)


class Sliding(Search[tuple[int, ...]]):
    """Move the gap, which is 0, until the tiles are in order and the gap is last."""

    title = "Sliding"
    tiles = NumberGrid(3, 3, 0, 8)
    layout = "tiles"
    samples = {"1 0 3 \n 4 2 5 \n 7 8 6": 3}

    joins_rows = Mistake("the gap may move from the end of a row to the start of the next")

    def check_limits(self):
        require(len(set(self.first_state())) == 9, "each tile occurs once", "tiles")

    def first_state(self):
        return tuple(self.tiles[cell] for cell in self.tiles)

    def moves_from(self, state):
        gap = state.index(0)
        for heading, (down, right) in STEPS.items():
            other = gap + 3 * down + right
            if 0 <= other < 9 and (0 <= gap % 3 + right < 3 or self.joins_rows):
                tiles = list(state)
                tiles[gap], tiles[other] = tiles[other], 0
                yield Move(heading, tuple(tiles))

    def is_goal(self, state):
        return state == SOLVED

    @classmethod
    def generate(cls, rng):
        solved, state = cls(tiles=[SOLVED[:3], SOLVED[3:6], SOLVED[6:]]), SOLVED
        for _ in range(rng.randint(0, 20)):
            state = rng.choice(list(solved.moves_from(state))).state
        return cls(tiles=[state[:3], state[3:6], state[6:]])
