"""How zombies programs go wrong. mistaken_play.py has a switch for each of these names."""

from collections.abc import Sequence
from functools import partial
from itertools import product

from statemaze.core.compass import HEADINGS
from statemaze.core.judge_spec import KnownMistake
from statemaze.zombies.mistaken_play import MistakenPlay
from statemaze.zombies.rules import Hall

CAUSES = {
    "left-is-right": "L and R are swapped: they are Ari's own left and right",
    "ari-turns-wrongly": "L or R does not turn Ari by a quarter from every heading",
    "ari-stops-short": "Ari cannot enter the last row or column",
    "ari-at-the-border": "Ari does not just stay where she is at the border: "
    "she leaves, wraps or turns round",
    "no-check-after-ari": "there is no check between Ari's move and the zombies' step",
    "no-check-after-zombies": "there is no check after the zombies' step",
    "zombies-first": "the zombies step before Ari acts",
    "no-last-check": "there is no check after the zombies' last step",
    "last-command": "the last command is not played, or nothing is checked after it",
    "checks-only-on-f": "Ari is checked only when the command is F",
    "one-zombie-checked": "Ari is checked against one zombie only: "
    "a loop may end too soon, or overwrite what it has found",
    "zombies-rest-on-turns": "the zombies step only when the command is F",
    "zombies-rest-on-bumps": "a command at the border skips the zombies' step",
    "zombies-start-up": "the zombies start facing up",
    "zombies-wrap": "a zombie at the border comes back on the other side",
    "zombies-never-turn": "a zombie does not turn round at the top, or at the bottom",
    "turn-timing": "a zombie turns round too soon or too late: once it faces the border, it "
    "spends exactly one step turning, and does not move in that step",
    "shared-direction": "all zombies share one direction, so when one turns, all do",
    "zombies-merge": "zombies are kept by cell, so two that meet merge or erase each other",
    "row-and-column": "it swaps the row and the column of a switch's light",
    "all-switches-on": "a switch gives light before Ari has stepped on it",
    "four-neighbours": "a switch lights four neighbours, not eight",
    "dark-neighbour": "a switch misses some of its nine cells",
    "light-too-wide": "a switch lights more than its eight neighbours",
    "light-wraps": "light at the border comes back on the other side, as index -1 does",
    "light-misses-border": "light misses the first or the last row and column",
    "light-goes-out": "light does not stay on, in the cells around a switch",
    "later-switches": "only the first few switches that Ari steps on give light",
    "light-wipes-switch": "lighting a cell, the first time or a later one, "
    "erases a switch that is on it",
    "zombie-wipes-switch": "a zombie that walks over a switch erases it",
    "light-comes-late": "a switch takes effect after the check, not before",
    "switch-stops-zombie": "a switch stops a zombie",
    "light-stops-zombie": "light stops or removes a zombie",
}
NINE = list(product((-1, 0, 1), (-1, 0, 1)))
SIDES = [[step for step in NINE if step[axis] == end] for axis in (0, 1) for end in (-1, 1)]
MERGES = "first", "last", "downward", "upward", "neither", "all, with marks"
# A mistake that is not listed here can be made in just one way.
WAYS: dict[str, Sequence[object]] = {
    "ari-turns-wrongly": list(product("LR", HEADINGS)),
    "ari-at-the-border": ["wraps", "turns round", *HEADINGS],  # She leaves by that one side.
    "one-zombie-checked": [slice(1), slice(-1, None)],
    "zombies-never-turn": [1, -1],
    "turn-timing": ["on arrival", "and steps"],
    # This says which zombie is kept, and whether they step in the order of their cells.
    "zombies-merge": list(
        product([*MERGES, "first clears its old cell", "last clears its old cell"], (False, True))
    ),
    "four-neighbours": [list(product((-1, 1), (-1, 1)))],
    # These are the cells left dark. A loop that stops one short misses one or two whole sides.
    "dark-neighbour": [*([step] for step in NINE), *SIDES, SIDES[1] + SIDES[3], NINE],
    "light-misses-border": [[0], [-1]],
    "light-goes-out": ["at once", "at the next switch"],
    "later-switches": [1, 2],
    "light-wipes-switch": [1, 2, 3],  # A switch is erased once it has been lit this many times.
    "light-stops-zombie": ["blocks it", "removes it", "removes it at once"],
}


def mistakes() -> list[KnownMistake[Hall]]:
    def output(name: str, way: object, hall: Hall) -> str:
        return MistakenPlay(hall, name, way).output()

    return [
        *(
            KnownMistake(
                name, cause, [partial(output, name, way) for way in WAYS.get(name, [True])]
            )
            for name, cause in CAUSES.items()
        ),
        KnownMistake(
            "no-zombies",
            "it goes wrong when there is no zombie",
            only_when=lambda hall: "Z" not in "".join(hall.rows),
        ),
    ]
