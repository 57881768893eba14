"""How zombies programs go wrong, and the halls that tell the ways apart."""

from collections.abc import Callable, Iterator
from itertools import product

from statemaze.core.judge_spec import Mistake, Probe
from statemaze.zombies.cases import COMMANDS, SIZES, marked
from statemaze.zombies.light_mistakes import mistakes_in_the_light
from statemaze.zombies.probe_halls import BASICS, ELSEWHERE, TURNS, N, hall, steps_in, waits
from statemaze.zombies.rules import Hall, faintings

# She walks down into a zombie that comes up. Its row decides which of the two checks finds it.
SHE_STEPS_ON_IT = [hall("F" * N, (row, 0)) for row in (4, 6, 8)]
IT_STEPS_ON_HER = [hall("F" * N, (row, 0)) for row in (5, 7, 9)]
HEAD_ON = SHE_STEPS_ON_IT + IT_STEPS_ON_HER
AT_ONCE = hall("FLF" + "LR" * 4, (1, 0))
BUMPING = hall("R" + "F" * 22, (6, 0))


def mistakes() -> Iterator[Mistake[Hall]]:
    yield from _in_the_walk()
    yield from _in_the_checks()
    yield from _in_the_zombies()
    yield from (each._replace(needs=_has(1, "S")) for each in mistakes_in_the_light())
    yield from _at_the_limits()


def _has(least: int, mark: str) -> Callable[[Hall], bool]:
    return lambda hall: len(marked(hall, mark)) >= least


def _on_time(command: int) -> list[Hall]:
    """Return halls whose zombie has just passed her cell, is on it, or is yet to come."""
    rows = (7, 6, 3) if command % (2 * N) else (6, 5, 2)
    return [steps_in(command, row, then="L") for row in rows]


def _in_the_walk() -> Iterator[Mistake[Hall]]:
    across = [waits("L" + "F" * steps) for steps in (1, N - 2, N - 1)]
    yield Mistake(
        "left-is-right",
        "L and R are swapped: they are Ari's own left and right",
        [Probe([across[0], hall("RF" + "LR" * N, (6, 1))], [*BASICS, AT_ONCE], fails_all=True)],
    )
    yield Mistake(
        "ari-turns-wrongly",
        "L or R does not turn Ari by a quarter from every heading",
        [Probe(TURNS, BASICS + across[:2])],
    )
    yield Mistake(
        "ari-stops-short",
        "Ari cannot enter the last column",
        [Probe(across[2:], BASICS + across[:2])],
    )
    yield Mistake(
        "ari-at-the-border",
        "Ari does not just stay where she is at the border: she leaves, wraps or turns round",
        [
            Probe([waits("RFF"), waits("L" + "F" * (N + 1))], BASICS + across + TURNS),
            Probe([waits("LLFRF")], BASICS + across + TURNS),
            Probe([waits("F" * N + "LF")], [waits("F" * (N - 1) + "LF"), *BASICS, *TURNS]),
        ],
    )


def _in_the_checks() -> Iterator[Mistake[Hall]]:
    yield Mistake(
        "no-check-after-ari",
        "there is no check between Ari's move and the zombies' step",
        [Probe([AT_ONCE, *SHE_STEPS_ON_IT], IT_STEPS_ON_HER + BASICS, fails_all=True)],
    )
    yield Mistake(
        "no-check-after-zombies",
        "there is no check after the zombies' step",
        [Probe(IT_STEPS_ON_HER, [AT_ONCE, *SHE_STEPS_ON_IT, *BASICS], fails_all=True)],
    )
    yield Mistake(
        "zombies-first",
        "the zombies step before Ari acts",
        [Probe([AT_ONCE, steps_in(10, 6)], HEAD_ON + BASICS + TURNS, True)],
    )
    by_her_last_step, by_their_last_step = steps_in(10, 6), steps_in(10, 5)
    with_one_more = [steps_in(10, 5, then="L"), hall("LR" * 5 + "L", (9, 0)), *_on_time(10)]
    yield Mistake(
        "no-last-check",
        "there is no check after the zombies' last step",
        [
            Probe(
                [by_their_last_step, hall("LR" * 5, (9, 0))],
                [by_her_last_step, *with_one_more, *HEAD_ON],
                fails_all=True,
            )
        ],
    )
    yield Mistake(
        "last-command",
        "the last command is not played, or nothing is checked after it",
        [Probe([by_her_last_step, by_their_last_step], with_one_more + HEAD_ON, fails_all=True)],
    )
    yield Mistake(
        "checks-only-on-f",
        "Ari is checked only when the command is F",
        [
            Probe(
                [waits(""), waits("FF")],
                [by_her_last_step, steps_in(30, 6), *ELSEWHERE, *HEAD_ON],
                True,
            )
        ],
    )


def _in_the_zombies() -> Iterator[Mistake[Hall]]:
    yield Mistake(
        "zombies-rest-on-turns",
        "the zombies step only when the command is F",
        [Probe([waits(""), steps_in(10, 6)], [BUMPING, *ELSEWHERE, *HEAD_ON], fails_all=True)],
    )
    yield Mistake(
        "zombies-rest-on-bumps",
        "a command at the border skips the zombies' step, or the checks",
        [Probe([BUMPING], [*BASICS, waits("RFF"), waits("RFFF")])],
    )
    near_the_top, near_the_bottom = (
        [hall("LR" * 5, (row, 0), size=SIZES[-1]) for row in rows] for rows in ((2, 3), (12, 13))
    )
    yield Mistake(
        "zombies-start-up",
        "the zombies start facing up",
        [Probe(near_the_top, near_the_bottom + BASICS, fails_all=True)],
    )
    yield Mistake(
        "zombies-wrap",
        "a zombie at the border comes back on the other side",
        [Probe(near_the_bottom, near_the_top + BASICS, fails_all=True)],
    )
    yield Mistake(
        "zombies-never-return",
        "a zombie never comes back up from the bottom",
        [
            Probe(
                [waits(""), BUMPING, steps_in(10, 6)],
                [AT_ONCE, *ELSEWHERE, *near_the_top, *near_the_bottom],
                True,
            )
        ],
    )
    untimed = [*BASICS, waits("LF"), *HEAD_ON, AT_ONCE, *near_the_top, *near_the_bottom]
    yield Mistake(
        "turn-at-the-bottom",
        "a zombie turns round too soon or too late: once it faces the border, it spends exactly "
        "one step turning, and does not move in that step",
        [Probe(_on_time(10), untimed)],
    )
    yield Mistake(
        "turn-at-the-top",
        "a zombie does not turn round at the top as it does at the bottom",
        [Probe(_on_time(20), untimed + _on_time(10))],
    )
    yield Mistake(
        "later-laps",
        "a zombie goes wrong after its first lap",
        [Probe(_on_time(30) + _on_time(40), untimed + _on_time(10) + _on_time(20))],
    )
    yield Mistake(
        "zombies-merge",
        "zombies are kept by cell, so two that meet merge or erase each other",
        list(_crossings()),
        needs=_has(2, "Z"),
    )


def _crossings() -> Iterator[Probe[Hall]]:
    """Yield probes in which a zombie catches her after meeting another.

    Controls keep them apart.
    """
    for row, gap in product((5, 6), (-4, -3, -2, -1, 1, 2, 3)):
        other = steps_in(10, row + gap)
        if not any(faintings(other)):
            apart = hall(other.commands, (row, 1), (row + gap, 2))
            yield Probe([steps_in(10, row, row + gap)], [steps_in(10, row), other, apart, *BASICS])


def _at_the_limits() -> Iterator[Mistake[Hall]]:
    most = SIZES[-1]
    far, near = (
        [waits("L" + "F" * (size - 1), size=size), waits("F" * (size - 1) + "LF", size=size)]
        for size in (most, N)
    )
    yield Mistake(
        "no-zombies",
        "it goes wrong when there is no zombie",
        [Probe([hall("LR" * N), hall("FLR" * 4)], BASICS, fails_all=True)],
        needs=lambda hall: not marked(hall, "Z"),
    )
    yield Mistake(
        "largest-hall",
        f"it fails only in a large hall: an array or a bound is too small for N = {most}",
        [Probe(far, near + BASICS)],
        needs=lambda hall: hall.size > N,
    )
    yield Mistake(
        "most-commands",
        f"it fails only with many commands: it needs room for {COMMANDS[-1]}",
        [Probe([steps_in(COMMANDS[-1], 6)], [steps_in(30, 6), *_on_time(40), *BASICS])],
        needs=lambda hall: len(hall.commands) > 40,
    )
    # The zombie or switch that matters comes last in reading order, after others that she never
    # meets.
    idle = [(row, column) for row in (0, 2, 4) for column in range(3, most)]
    commands, zombie, switch = "F" * 6 + "LF" + "LR" * most, (10, 1), (6, 1)
    zombies = [hall(commands, *idle[:others], zombie, size=most) for others in (2 * most - 1, 0, 1)]
    switches = [
        hall(commands, zombie, switches=[*idle[:others], switch], size=most)
        for others in (2 * most - 1, 0, 1)
    ]
    for things, mark, halls in ("zombies", "Z", zombies), ("switches", "S", switches):
        cause = f"it fails only with many {things}: it needs room for {2 * most}"
        yield Mistake(
            f"most-{things}", cause, [Probe(halls[:1], halls[1:] + BASICS)], _has(N, mark)
        )
