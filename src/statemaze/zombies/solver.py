"""Feeds a hall's commands to the zombies kernel."""

from statemaze.core.progress import report
from statemaze.core.runtime import warn_if_slow
from statemaze.zombies.kernel import Walker
from statemaze.zombies.rules import FAINTS, SAFE, Caught, Hall, Outcome

BATCH = 1 << 16


def solve(hall: Hall) -> Outcome:
    """Whether, when and where Ari faints. O(cells + commands), however many zombies there are."""
    walker = walked(hall, len(hall.commands))
    if walker.fainted:
        return Outcome(FAINTS, Caught(walker.done, (walker.row, walker.column)))
    return Outcome(SAFE, None)


def walked(hall: Hall, count: int) -> Walker:
    """The state after the first `count` commands, or when Ari faints, if that is sooner."""
    warn_if_slow(count)
    walker = Walker(hall.rows)
    while walker.done < count and not walker.fainted:
        report("commands", walker.done, count)
        walker.follow(hall.commands[walker.done : min(walker.done + BATCH, count)].encode())
    return walker
