"""Finds why a program is slow, from how its time grows on a family of inputs."""

import math
from collections.abc import Callable

from statemaze.core.judge_spec import Growth
from statemaze.core.puzzle import Instance
from statemaze.judge.causes import Cause
from statemaze.judge.program import SLOW, Trial
from statemaze.judge.trials import Trials

PLAIN_SECONDS = 1  # This much time beyond starting up is too long to be mere noise.
SHOWN = 4  # The evidence gives the times for this many sizes.


def cause_by_growth(trials: Trials[Instance], verdict: str) -> tuple[Cause, Trial[Instance]] | None:
    """Return the first growth that explains the verdict, and one of its smallest failing inputs."""
    for growth in trials.program.spec.growths:
        may_explain = verdict in SLOW or (verdict == "RE" and growth.overflows)
        if may_explain and (found := _climb(trials, growth)):
            return found
    return None


def _climb(
    trials: Trials[Instance], growth: Growth[Instance]
) -> tuple[Cause, Trial[Instance]] | None:
    members = trials.of(map(growth.family, growth.sizes), ahead=1)
    ladder = zip(growth.sizes, members, strict=True)
    _, start = next(ladder)
    plain = max(min(PLAIN_SECONDS, trials.program.limits.seconds / 2), 2 * start.seconds)
    climbed = []
    for size, trial in ladder if start.verdict == "AC" else ():
        climbed.append((size, trial))
        if trial.verdict != "AC" or trial.seconds - start.seconds > plain:
            break
    else:
        return None
    overflows = trial.verdict == "RE" and growth.overflows and len(climbed) >= SHOWN
    if not (overflows or trial.verdict in ("AC", *SLOW)):
        return None
    work = math.inf if overflows else trial.seconds - start.seconds
    controls = (_quick_control(trials, growth, each, size, work) for each in growth.controls)
    if not (control := next(filter(None, controls), None)):
        return None
    times = ", ".join(f"{_cost(trial)} for {size}" for size, trial in climbed[-SHOWN:])
    evidence = f"Its time, by the number of {growth.unit}: {times}. "
    evidence += f"For {size}, but {growth.contrast}, it takes {_cost(control)}."
    # The first input that is over the limit may be only just over, and pass on a second run. So the
    # next larger one is reported.
    while trial.verdict == "AC" and (rung := next(ladder, None)):
        _, trial = rung
    _, trial = next(ladder, (size, trial))
    return Cause(growth.name, growth.cause, evidence), trial


def _quick_control(
    trials: Trials[Instance],
    growth: Growth[Instance],
    control: Callable[[int], Instance],
    size: int,
    work: float,
) -> Trial[Instance] | None:
    start, trial = trials.of([control(growth.sizes[0]), control(size)])
    noise = 0.01 + start.seconds / 10
    is_quick = growth.factor * max(trial.seconds - start.seconds, noise) <= work
    return trial if is_quick and trial.verdict == "AC" else None


def _cost(trial: Trial[Instance]) -> str:
    return f"{trial.seconds:.2f} s" if trial.verdict == "AC" else trial.verdict
