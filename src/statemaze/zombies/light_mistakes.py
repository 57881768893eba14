"""How zombies programs get switches and light wrong, and the halls that tell the ways apart."""

from collections.abc import Iterator

from statemaze.core.judge_spec import Mistake, Probe
from statemaze.zombies.probe_halls import BASICS, TURNS, N, hall, steps_in, waits
from statemaze.zombies.rules import Hall

SWITCH, TO_IT = (2, 2), "FFLFF"  # These commands bring Ari to the switch, facing east.
ACROSS = "FFL" + "F" * (N - 1)  # These take her along the switch's row to its end.
# She goes on from the switch to each of its neighbours. Opposite neighbours are listed in pairs.
BESIDE = [waits(TO_IT + onward, SWITCH) for onward in ("F", "LLF", "LF", "RF")]
DIAGONAL = [waits(TO_IT + onward, SWITCH) for onward in ("FLF", "RFRF", "FRF", "LFLF")]
AROUND = BESIDE + DIAGONAL
ON_IT = waits(TO_IT, SWITCH)
# The zombie passes her only once, while she is on the switch.
PASSED_ONCE = hall(TO_IT + "LR" * 4, (6, 2), switches=[SWITCH])
DARK = [waits(TO_IT), waits(TO_IT + "F"), hall(TO_IT + "LR" * 4, (3, 0)), *BASICS, *TURNS]
# These test whether a zombie disturbs a switch, and whether switches or light disturb a zombie.
WALKED_OVER = hall(TO_IT + "LR" * 7, (1, 2), switches=[SWITCH])
BEHIND_A_SWITCH, BESIDE_A_SWITCH = (hall("LR" * N, (6, 0), switches=[(3, at)]) for at in (0, 2))
BEYOND = "FFFFLFLFFFF" + "LR" * 5
BEYOND_THE_LIGHT = [hall(BEYOND, home, switches=[(4, 0)]) for home in ((6, 1), (1, 1))]
UNDISTURBED = [WALKED_OVER, BEHIND_A_SWITCH, *BEYOND_THE_LIGHT]
OFF_THE_DIAGONAL = [waits("FL" + "F" * 5, (1, 5)), waits("FFFFFLF", (5, 1))]
LIGHT_WORKS = [ON_IT, *AROUND, *DARK, *UNDISTURBED, *OFF_THE_DIAGONAL]
NOT_STEPPED_ON = [waits("FF", (2, 1)), waits("FFLF", (3, 2))]
TWO_AWAY = [waits(TO_IT + onward, SWITCH) for onward in ("FF", "RFF")]


def mistakes_in_the_light() -> Iterator[Mistake[Hall]]:
    yield from _in_what_is_lit()
    yield from _in_what_lasts()


def _in_what_is_lit() -> Iterator[Mistake[Hall]]:
    yield Mistake(
        "no-light",
        "a switch gives no light, or light does not keep Ari safe",
        [Probe([PASSED_ONCE, *BESIDE], DARK, fails_all=True)],
    )
    yield Mistake(
        "row-and-column",
        "it swaps the row and the column of a switch, or of its light",
        [Probe(OFF_THE_DIAGONAL, [ON_IT, *AROUND, *DARK], fails_all=True)],
    )
    yield Mistake(
        "all-switches-on",
        "a switch gives light before Ari has stepped on it",
        [Probe(NOT_STEPPED_ON, [waits("FF", (2, 7)), *DARK], fails_all=True)],
    )
    yield Mistake(
        "four-neighbours",
        "a switch lights four neighbours, not eight",
        [Probe(DIAGONAL, [ON_IT, *BESIDE, *DARK], fails_all=True)],
    )
    yield Mistake(
        "dark-neighbour",
        "a switch misses some of its nine cells",
        [
            Probe([PASSED_ONCE, ON_IT], AROUND + DARK, fails_all=True),
            *(Probe([each], [AROUND[at ^ 1], ON_IT, *DARK]) for at, each in enumerate(AROUND)),
        ],
    )
    yield Mistake(
        "light-too-wide",
        "a switch lights more than its eight neighbours",
        [Probe(TWO_AWAY, NOT_STEPPED_ON + LIGHT_WORKS)],
    )
    far_side = {ACROSS: (2, 0), "LFLLFL" + "F" * (N - 1) + "LF": (0, 1)}
    yield Mistake(
        "light-wraps",
        "light at the border comes back on the other side, as index -1 does",
        [
            Probe([waits(walked, switch)], [waits(walked), *TWO_AWAY, *LIGHT_WORKS])
            for walked, switch in far_side.items()
        ],
    )
    to_the_border = {
        "FLFLF": (1, 1),
        "FLFLLF": (1, 1),
        ACROSS: (2, N - 2),
        "F" * (N - 2) + "LFRF": (N - 2, 1),
        "FL" + "F" * (N - 1): (1, N - 1),
    }
    yield Mistake(
        "light-misses-border",
        "light goes wrong in the first or last row or column",
        [
            Probe([waits(walked, switch)], [waits(walked), *LIGHT_WORKS])
            for walked, switch in to_the_border.items()
        ],
    )


def _in_what_lasts() -> Iterator[Mistake[Hall]]:
    away_and_back = TO_IT + "FFFLLFF"
    yield Mistake(
        "light-goes-out",
        "light does not stay on, in the cells around a switch",
        [
            Probe(BESIDE, [ON_IT, *DARK], fails_all=True),
            Probe(
                [waits(away_and_back, SWITCH, (2, 5)), waits(TO_IT + "FLLF", SWITCH)], LIGHT_WORKS
            ),
        ],
    )
    apart = [(2, column) for column in range(0, N, 2)]
    many_apart = waits(ACROSS, *apart)
    yield Mistake(
        "later-switches",
        "only the first few switches that Ari steps on give light",
        [Probe([many_apart], [waits(ACROSS, apart[-1]), *LIGHT_WORKS])],
    )
    # Only the switch at (2, 3) lights the cell where she waits. Before she steps on that switch,
    # she steps on one, two or three switches next to it, each of which lights its cell.
    round_the_block = TO_IT + "RFLFLFFRF"
    crowds = [
        (TO_IT + "FF", [SWITCH]),
        (TO_IT + "LLFLLFFF", [SWITCH]),
        (round_the_block, [SWITCH, (3, 2)]),
        (round_the_block, [SWITCH, (3, 2), (3, 3)]),
    ]
    yield Mistake(
        "light-wipes-switch",
        "lighting a cell, the first time or a later one, erases a switch that is on it",
        [
            Probe([waits(walked, *others, (2, 3))], [waits(walked, (2, 3)), many_apart, *DARK])
            for walked, others in crowds
        ],
    )
    yield Mistake(
        "zombie-wipes-switch",
        "a zombie that walks over a switch, or over a lit cell, erases it",
        [
            Probe([WALKED_OVER], [PASSED_ONCE, *DARK]),
            Probe([ON_IT, *BESIDE], [PASSED_ONCE, *DARK], fails_all=True),
        ],
    )
    yield Mistake(
        "light-comes-late",
        "a switch takes effect after the check, not before",
        [Probe([steps_in(10, 6, then="L", switches=[(4, 1)])], LIGHT_WORKS)],
    )
    yield Mistake(
        "switch-stops-zombie",
        "a switch stops or removes a zombie",
        [Probe([BEHIND_A_SWITCH], [BESIDE_A_SWITCH, *DARK])],
    )
    yield Mistake(
        "light-stops-zombie",
        "light stops or removes a zombie, or the zombies wait while Ari is in the light",
        [Probe(BEYOND_THE_LIGHT, [hall(BEYOND, (6, 1)), hall(BEYOND, (1, 1)), TWO_AWAY[0], *DARK])],
    )
