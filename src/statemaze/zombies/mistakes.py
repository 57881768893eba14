"""Wrong zombies simulators, as people write them."""

from itertools import product

from statemaze.core.judge_spec import Mistake
from statemaze.zombies.mutant import Quirks, erasing, merging
from statemaze.zombies.rules import Hall

FIRST_STAYS = merging(lambda zombies: zombies[::-1])
LAST_STAYS = merging(lambda zombies: zombies)
DOWNWARD_STAYS = merging(lambda zombies: sorted(zombies, key=lambda zombie: zombie[2]))
UPWARD_STAYS = merging(lambda zombies: sorted(zombies, key=lambda zombie: zombie[2])[::-1])


def _mistake(name: str, cause: str, *ways: Quirks) -> Mistake[Hall]:
    return Mistake(name, cause, [quirks.play for quirks in ways])


MISTAKES = (
    _mistake(
        "no-last-check",
        "there is no check after the zombies' last step",
        Quirks(no_last_check=True),
    ),
    _mistake(
        "no-check-after-ari",
        "there is no check between Ari's move and the zombies' step",
        Quirks(no_check_after_ari=True),
    ),
    _mistake(
        "no-check-after-zombies",
        "there is no check after the zombies' step",
        Quirks(no_check_after_zombies=True),
    ),
    _mistake(
        "checks-only-on-f",
        "Ari is checked only when the command is F",
        Quirks(checks_only_on_f=True),
    ),
    _mistake("zombies-first", "the zombies step before Ari acts", Quirks(zombies_first=True)),
    _mistake(
        "zombies-merge",
        "zombies are kept by cell, so two that meet merge or erase each other",
        Quirks(survivors=FIRST_STAYS),
        Quirks(survivors=LAST_STAYS),
        Quirks(survivors=erasing(backward=True)),
        Quirks(survivors=erasing(backward=False)),
        Quirks(survivors=DOWNWARD_STAYS),
        Quirks(survivors=UPWARD_STAYS),
        Quirks(survivors=erasing(backward=False), zombies_step_in_reading_order=True),
        Quirks(survivors=FIRST_STAYS, zombies_step_in_reading_order=True),
        Quirks(survivors=LAST_STAYS, zombies_step_in_reading_order=True),
    ),
    _mistake(
        "zombie-turns-and-steps",
        "a zombie at the border turns and steps at once",
        Quirks(zombies_turn_and_step=True),
    ),
    _mistake(
        "zombie-turns-on-arrival",
        "a zombie turns as it arrives at the border, not a step later",
        Quirks(zombies_turn_on_arrival=True),
    ),
    _mistake(
        "zombie-stays-at-the-top",
        "a zombie does not turn round at the top",
        Quirks(zombies_stay_at_the_top=True),
    ),
    _mistake(
        "zombies-wrap",
        "a zombie at the border comes back on the other side",
        Quirks(zombies_wrap=True),
    ),
    _mistake("zombies-start-up", "the zombies start facing up", Quirks(zombies_start_up=True)),
    _mistake(
        "zombies-rest-on-turns",
        "the zombies step only when the command is F",
        Quirks(zombies_rest_on_turns=True),
    ),
    _mistake(
        "zombies-rest-on-bumps",
        "a command at the border skips the zombies' step",
        Quirks(zombies_rest_on_bumps=True),
    ),
    _mistake("zombies-avoid-switches", "a switch blocks a zombie", Quirks(switches_block=True)),
    _mistake(
        "zombies-avoid-light",
        "light stops or removes a zombie",
        Quirks(light_blocks=True),
        Quirks(light_kills=True),
    ),
    _mistake(
        "zombie-wipes-switch",
        "a zombie that walks over a switch wipes it",
        Quirks(zombies_wipe_switches=True),
    ),
    _mistake(
        "light-wipes-switch",
        "lighting a cell wipes a switch that is on it",
        Quirks(light_wipes_switches=True),
    ),
    _mistake(
        "four-neighbours",
        "a switch lights four neighbours, not eight",
        Quirks(dark_offsets=tuple(product((-1, 1), (-1, 1)))),
    ),
    _mistake(
        "one-neighbour-dark",
        "a switch misses one of its nine cells",
        *(Quirks(dark_offsets=(offset,)) for offset in product((-1, 0, 1), (-1, 0, 1))),
    ),
    _mistake(
        "light-too-wide", "a switch lights more than its eight neighbours", Quirks(light_reach=2)
    ),
    _mistake(
        "light-wraps",
        "light at the border comes back on the other side, as index -1 does",
        Quirks(light_wraps=True),
    ),
    _mistake(
        "light-misses-border",
        "light does not reach the first or last row or column",
        Quirks(dark_first_lines=True),
        Quirks(dark_last_lines=True),
    ),
    _mistake(
        "light-goes-out",
        "light does not stay on for good",
        Quirks(light_only_on_switch=True),
        Quirks(light_only_latest=True),
    ),
    _mistake(
        "light-comes-late",
        "a switch takes effect after the check, not before",
        Quirks(light_comes_late=True),
    ),
    _mistake("all-switches-on", "every switch is on from the start", Quirks(all_switches_on=True)),
    _mistake(
        "left-is-right",
        "L and R are swapped: they are Ari's own left and right",
        Quirks(left_is_right=True),
    ),
    _mistake("ari-wraps", "Ari comes back on the other side of the hall", Quirks(ari_wraps=True)),
    _mistake(
        "ari-turns-at-border",
        "Ari turns round at the border, as a zombie does",
        Quirks(ari_turns_at_border=True),
    ),
    _mistake(
        "ari-stops-short", "Ari cannot enter the last row or column", Quirks(ari_stops_short=True)
    ),
)
