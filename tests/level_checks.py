"""Holds an audit against the brute force."""

import brute_levels
from support import answer_of

from statemaze import levels
from statemaze.core.portfolio import choosing

ROOMY = 2_000_000  # Diagrams with this budget are quick to set up, and hold any small level.


def as_if_large(fits=True, skip=()):
    """Even the smallest level is then audited in sets, and solved by hops or by pushes.

    Unless it `fits`, it is treated as too large to store, so a finding may be less than exact.
    """
    return choosing("exact sets" if fits else "sets", "hops", "pushes", skip=skip)


def assert_audited_right(level, like=None, objects=(), max_states=None):
    ours, truth = levels.audit(level, max_states), brute_levels.audit(like or level, objects)
    assert ours.answer == truth["answer"], level
    assert not ours.solution or levels.verify(level, ours.solution)
    assert (ours.stuck and len(ours.stuck.actions)) == truth["depth"], level
    assert not ours.stuck or truth["locks"](ours.stuck.actions)
    assert list(ours.unreached) == truth["unreached"], level
    assert list(ours.skippable) == truth["skippable"], level
    assert answer_of(levels.solve(level)) == ours.answer
    return ours
