"""Baekjoon 1194."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import NamedTuple, Self

from statemaze.problems import Cell, Grid, Icon, Look, Mistake, Move, Number, Search, Way

KEYS, DOORS = "abcdef", "ABCDEF"


class State(NamedTuple):
    cell: Cell
    keys: frozenset[str]


class KeysAndDoors(Search[State]):
    """Get from the start of a maze to any of its exits. Each move goes to the cell above, below,
    left or right, but not into a wall.

    You take a key by walking onto it, and keep it for good. A door can be entered only with the key
    of its letter. There may be several keys or doors of one letter, and some may have no partner.

    # Output

    Print the fewest moves, or -1 if no exit can be reached.
    """

    title = "Keys and doors"
    teaches = "a set in the state, as a bit mask"
    time_limit, memory_limit = 2, 128

    rows = Number(1, 50)
    columns = Number(1, 50)
    grid = Grid(
        rows,
        columns,
        {
            ".": "floor",
            "#": "wall",
            KEYS: "key",
            DOORS: "door",
            "0": "start",
            "1": Look("goal", "exit"),
        },
        exactly={"0": 1},
        at_least={"1": 1},
    )
    layout = "rows columns / grid"
    samples = {
        "3 5 \n a.0#1 \n ##A#B \n b....": 14,
        "1 5 \n 0aB.1": -1,
    }

    last_key_only = Mistake("a new key replaces the keys that it holds")
    key_toggles = Mistake(
        "taking a key for the second time loses it: use | for the mask, not ^ or +"
    )
    key_is_used_up = Mistake("a door uses up its key")
    any_key = Mistake("any key opens any door")
    letter_unknown = Mistake("it does not know the first or the last letter", ways=["a", "f"])
    start_is_closed = Mistake("it never walks over the start again")
    one_exit = Mistake("only one of the exits counts", ways=[slice(1), slice(-1, None)])

    def first_state(self) -> State:
        return State(self.grid.find("0"), frozenset())

    def moves_from(self, state: State) -> Iterator[Move[State]]:
        for heading, cell in self.grid.neighbours(state.cell):
            symbol, keys = self.grid[cell], state.keys
            if symbol == "#" or (symbol == "0" and self.start_is_closed):
                continue
            if symbol in DOORS and symbol.lower() not in keys and not (self.any_key and keys):
                continue
            if symbol in DOORS and self.key_is_used_up:
                keys -= {symbol.lower()}
            if symbol in KEYS and symbol != self.letter_unknown:
                keys = frozenset() if self.last_key_only else keys
                keys = keys ^ {symbol} if self.key_toggles else keys | {symbol}
            yield Move(heading, State(cell, keys))

    def is_goal(self, state: State) -> bool:
        if self.one_exit:
            return state.cell in self.grid.find_all("1")[self.one_exit]
        return self.grid[state.cell] == "1"

    def find_way(self, max_states: int | None) -> Way | None:
        return self.search_by_table(self.grid.find_all("1"), max_states)

    def draw(self, state: State) -> Mapping[Icon | Look, list[Cell]]:
        return {
            Look("taken_key", "held key"): [
                at for key in state.keys for at in self.grid.find_all(key)
            ],
            Look("open", "open door"): [
                at for key in state.keys for at in self.grid.find_all(key.upper())
            ],
            "player": [state.cell],
        }

    @classmethod
    def generate(cls, rng: Random) -> Self:
        """Return a narrow maze, since doors seldom matter in a wide one."""
        sides = [rng.randint(1, 3), rng.randint(5, 12)]
        rng.shuffle(sides)
        return cls.random(rng, rows=sides[0], columns=sides[1])

    @classmethod
    def extra_cases(cls) -> dict[str, Self]:
        gap, field = "." * 18, ["." * 50] * 47
        return {
            "back-and-forth": cls(grid=[f"fEdCbA{gap}0{gap}aBcDeF1"]),
            "every-set-of-keys": cls(
                grid=["0.a.b.c.d.e.f".ljust(50, "."), *field, "#" * 50, "1" * 50]
            ),
        }
