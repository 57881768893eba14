"""Halls to test a solution on.

The answer is one bit, so a random hall hides most mistakes: some other zombie decides it anyway.
These halls are built around the walk instead. Every zombie only just misses Ari, or meets her in
the light, except perhaps one that catches her at a single check.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from random import Random

from statemaze.core.compass import Cell
from statemaze.core.errors import whole_number
from statemaze.core.judge_spec import Case
from statemaze.zombies.rules import MAX_COMMANDS, MAX_SIZE, Hall, homes_on, lights, walk

SIZES, COMMANDS = range(10, 16), range(10, 51)  # These are the judge's limits.
SPARED = 200_000  # Zombies are kept out of Ari's way for only this many commands.


def generate(
    rng: Random,
    size: int | None = None,
    commands: int | None = None,
    zombies: int | None = None,
    switches: int | None = None,
) -> Hall:
    """Return a random hall.

    Half of the time, the zombies are placed so that they miss Ari. Without that, she would faint in
    nearly every hall.
    """
    n = rng.choice(SIZES) if size is None else whole_number(size, "--size", 1, MAX_SIZE)
    free = n * n - 1
    if commands is None:
        commands = rng.choice(COMMANDS)
    if zombies is None:
        zombies = rng.randint(0, max(min(2 * n, free - (switches or 0)), 0))
    whole_number(commands, "--commands", 1, MAX_COMMANDS)
    whole_number(zombies, "--zombies", 0, min(free, 20_000_000))
    if switches is None:
        switches = rng.randint(0, min(2 * n, free - zombies))
    whole_number(switches, "--switches", 0, min(free - zombies, 20_000_000))
    batches = (min(commands - done, 1 << 20) for done in range(0, commands, 1 << 20))
    letters = "".join(rng.randbytes(count).translate(b"FFLR" * 64).decode() for count in batches)
    deadly = _deadly(Hall(["O" * n] * n, letters[:SPARED])) if rng.random() < 0.5 else set()
    places = rng.sample(range(1, n * n), min(free, zombies + switches + len(deadly)))
    places.sort(key=deadly.__contains__)
    cells = bytearray(b"O" * (n * n))
    for count, at in enumerate(places[: zombies + switches]):
        cells[at] = b"ZS"[count >= zombies]
    return Hall((cells[start : start + n].decode() for start in range(0, n * n, n)), letters)


def _deadly(hall: Hall) -> set[int]:
    """Return the places, in reading order, from which a zombie would meet Ari."""
    return {
        row * hall.size + column
        for number, (cell, _) in enumerate(walk(hall), 1)
        for row, column in homes_on(hall, cell, number - 1) + homes_on(hall, cell, number)
    }


def aimed(rng: Random) -> Hall:
    size = rng.choice([SIZES[0], SIZES[-1], rng.choice(SIZES)])
    length = rng.choice([COMMANDS[-1], rng.choice(COMMANDS)])
    commands = ""
    while len(commands) < length:
        run = rng.choice([0, 1, 2, 3, rng.randint(1, size), size])
        commands += "F" * run + rng.choice(["L", "L", "R", "LL", "RL"])
    return _around(rng, size, commands[:length], rng.random() < 0.5, rng.choice([1, 3, 2 * size]))


def edge_cases() -> Iterator[Case[Hall]]:
    stand, block = "LR" * 5, [(1, 0), (2, 0), (2, 1), (1, 1)]
    for name, commands, zombies, switches in (
        ("sample-1", "FFFFLFRFFF", [(4, 0), (6, 1)], [(2, 3)]),
        ("sample-2", "FFFFLFRFFF", [(4, 0), (6, 1)], [(2, 3), (4, 1)]),
        ("empty-hall", stand, [], []),
        ("zombie-elsewhere", stand, [(5, 5)], []),
        ("walks-into-a-turning-zombie", "F" * 10, [(9, 0)], []),
        ("caught-by-the-last-step", stand, [(9, 0)], []),
        ("one-step-short", stand, [(8, 0)], []),
        ("caught-in-the-second-column", "LF" + "LR" * 4, [(9, 1)], []),
        ("where-a-zombie-was", "LRLRFF" + "LR" * 2, [(2, 0)], []),
        ("safe-on-a-switch", "F" + "LR" * 5, [(9, 0)], [(1, 0)]),
        ("switch-not-stepped-on", stand, [(9, 0)], [(1, 0)]),
        ("safe-on-a-diagonal", "FLFLF" + "LR" * 3, [(9, 1)], [(1, 0)]),
        ("switch-beside-a-switch", "FFF" + "LR" * 4, [(9, 0)], [(1, 0), (2, 0)]),
        ("switch-lit-three-times", "FFLFLFFRF" + "LR" * 6, [(5, 2)], block),
    ):
        yield Case(name, hall_of(SIZES[0], commands, zombies, switches))


def extreme_cases() -> Iterator[Case[Hall]]:
    rng = Random(0)
    for size in SIZES[0], SIZES[-1]:
        side = "F" * size
        for name, commands in {
            "down-and-round": f"{side}L" * 5,
            "across-and-round": "L" + f"{side}R" * 5,
            "top-and-left-borders": "RFFRFF" + "RF" * 2 + "LLF" * 14,
            "waits-in-the-far-corner": f"{side}L{side}" + "F" * 50,
            "never-moves": "L" * 50,
        }.items():
            for faints in False, True:
                hall = _around(rng, size, commands[: COMMANDS[-1]], faints, 2 * size)
                yield Case(f"{name}-{size}-{'b' if faints else 'a'}", hall)
        yield Case(f"full-hall-{size}", generate(rng, size, COMMANDS[-1], 2 * size, 2 * size))
        yield from _decided_by_one_of_the_most(size)


def _decided_by_one_of_the_most(size: int) -> Iterator[Case[Hall]]:
    """Yield halls with the most zombies and switches, of which only the first or last matters."""
    last = size - 1
    idle = [(row, column) for row in range(3, last) for column in range(1, last)]
    zombies, switches = idle[: 2 * size], idle[-2 * size :]
    to_the_corner = "F" * last + "L" + "F" * last
    for place, walked, cell in ("first", "F", (1, 0)), ("last", to_the_corner, (last, last)):
        commands = walked.ljust(COMMANDS[-1], "L")
        fatal = sorted(_deadly(hall_of(size, commands, [], [])), reverse=place == "last")
        homes = [divmod(at, size) for at in fatal if at and at % size == cell[1]]
        hall = hall_of(size, commands, [homes[0], *zombies[1:]], switches)
        yield Case(f"{place}-zombie-decides-{size}", hall)
        home = next(home for home in homes if home != cell)
        hall = hall_of(size, commands, [home, *zombies[1:]], [cell, *switches[1:]])
        yield Case(f"{place}-switch-decides-{size}", hall)


def hall_of(size: int, commands: str, zombies: Iterable[Cell], switches: Iterable[Cell]) -> Hall:
    marks = dict.fromkeys(zombies, "Z") | dict.fromkeys(switches, "S")
    return Hall(([marks.get((r, c), "O") for c in range(size)] for r in range(size)), commands)


def marked(hall: Hall, mark: str) -> list[Cell]:
    return [(r, c) for r, c in product(range(hall.size), repeat=2) if hall.rows[r][c] == mark]


def _around(rng: Random, size: int, commands: str, faints: bool, crowd: int) -> Hall:
    """Return a hall of up to `crowd` zombies that just miss Ari. If she `faints`, one just hits."""
    empty = hall_of(size, commands, [], [])
    cells = [cell for cell, _ in walk(empty)]
    hall = hall_of(size, commands, [], _switches(rng, empty, cells))
    lit: set[Cell] = set()
    # For each starting cell, these are the commands at which a zombie from it would catch her.
    in_dark: defaultdict[Cell, list[int]] = defaultdict(list)
    in_light = set()
    for number, cell in enumerate(cells, 1):
        lit.update(lights(hall, cell))
        for home in homes_on(hall, cell, number - 1) + homes_on(hall, cell, number):
            if cell in lit:
                in_light.add(home)
            else:
                in_dark[home].append(number)

    columns = sorted({column for _, column in cells})
    homes = [(r, c) for c in columns for r in range(size) if hall.rows[r][c] == "O" and (r or c)]
    rng.shuffle(homes)
    chosen = []
    if faints and (deadly := [home for home in homes if home in in_dark]):
        prefers_late = rng.random() < 0.4
        chosen = [
            min(deadly, key=lambda home: -in_dark[home][0] if prefers_late else len(in_dark[home]))
        ]
    harmless = [home for home in homes if home not in in_dark]
    # If one zombie is to catch her, the harmless zombies in its column are usually preferred, since
    # they will pass it on their way. Otherwise those that meet her in the light are preferred.
    if chosen and rng.random() < 0.7:
        harmless.sort(key=lambda home: home[1] != chosen[0][1])
    else:
        harmless.sort(key=lambda home: home not in in_light)
    switches = marked(hall, "S")
    zombies = (chosen + harmless)[:crowd]
    # Some halls are filled to the limit with switches that she never steps on.
    if rng.random() < 0.25:
        taken = {*cells, *zombies, *switches, (0, 0)}
        spare = [cell for cell in product(range(size), range(size)) if cell not in taken]
        switches += rng.sample(spare, 2 * size - len(switches))
    return hall_of(size, commands, zombies, switches)


def _switches(rng: Random, hall: Hall, walked: Sequence[Cell]) -> list[Cell]:
    """Choose switches on the walk, some of them next to each other, and some just beside it."""
    chosen = []
    for _ in range(rng.choice([0, 1, 2, 4, 8])):
        at = rng.randrange(len(walked))
        row, column = walked[at]
        if rng.random() < 0.25:
            chosen.append((row + rng.randint(-1, 1), column + rng.randint(-1, 1)))
        else:
            chosen += walked[at : at + rng.choice([1, 1, 2, 3])]
    return [cell for cell in chosen if hall.holds(cell) and cell != (0, 0)][: 2 * hall.size]
