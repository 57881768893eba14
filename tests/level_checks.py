"""Holds an audit against the brute force."""

import brute_levels
from support import answer_of

from statemaze import levels


def assert_audited_right(level, like=None, objects=()):
    ours, truth = levels.audit(level), brute_levels.audit(like or level, objects)
    assert ours.answer == truth["answer"], level
    assert not ours.solution or levels.verify(level, ours.solution)
    assert (ours.stuck and len(ours.stuck.actions)) == truth["depth"], level
    assert not ours.stuck or truth["locks"](ours.stuck.actions)
    assert list(ours.unreached) == truth["unreached"], level
    assert list(ours.skippable) == truth["skippable"], level
    assert answer_of(levels.solve(level)) == ours.answer
    return ours
