"""Feeds a hall's commands to the zombies kernel."""

from statemaze.core.progress import report
from statemaze.kernels.runtime import warn_if_slow
from statemaze.zombies.rules import FAINTS, SAFE, Caught, Hall, Outcome
from statemaze.zombies.simulator import Simulator

BATCH = 1 << 16


def solve(hall: Hall) -> Outcome:
    """Find whether, when and where Ari faints. O(cells + commands), for any number of zombies."""
    simulator = walked(hall, len(hall.commands))
    if simulator.fainted:
        return Outcome(FAINTS, Caught(simulator.done, (simulator.row, simulator.column)))
    return Outcome(SAFE, None)


def walked(hall: Hall, count: int) -> Simulator:
    """Return the simulator after `count` commands, or when Ari faints if that is sooner."""
    warn_if_slow(count)
    simulator = Simulator(hall.rows)
    while simulator.done < count and not simulator.fainted:
        report("commands", simulator.done, count)
        simulator.follow(
            hall.commands[simulator.done : min(simulator.done + BATCH, count)].encode()
        )
    return simulator
