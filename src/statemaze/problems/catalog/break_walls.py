"""Baekjoon 14442. The rules and the mistakes are those of 2206, with K walls in place of one."""

from random import Random
from typing import Self

from statemaze.problems import Number
from statemaze.problems.catalog.break_one_wall import BreakOneWall


class BreakWalls(BreakOneWall):
    """Walk from the top left cell of a grid to the bottom right one. Each move goes to the cell
    above, below, left or right. On the way you may break up to `k` walls, by walking into them.

    # Output

    Print the fewest cells on such a route, counting the first and the last, or -1 if there is none.
    """

    title = "Break K walls"
    teaches = "a counter in the state, and a layer for each of its values"
    memory_limit = 512

    k = Number(1, 10)
    layout = "rows columns k / grid"
    samples = {
        "3 5 2 \n 01110 \n 01010 \n 01110": 7,
        "1 5 2 \n 01110": -1,
    }

    def allowed(self) -> int:
        return self.k

    @classmethod
    def generate(cls, rng: Random) -> Self:
        # With more walls to break than this, nearly every small grid has a straight way.
        return cls.random(rng, k=rng.choice([1, 1, 2, 2, 3]))

    @classmethod
    def extra_cases(cls) -> dict[str, Self]:
        return {f"{walls}-walls": cls(k=10, grid=["0" + "1" * walls + "0"]) for walls in (10, 11)}
