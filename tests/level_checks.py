"""Holds an audit against the brute force."""

from contextlib import ExitStack, contextmanager
from unittest import mock

import brute_levels
from support import answer_of

from statemaze import levels
from statemaze.levels.engine import method, solver
from statemaze.levels.engine.symbolic import diagrams


@contextmanager
def as_if_large(fits=True):
    """Even the smallest level is then audited in sets, and solved by hops or by pushes.

    Unless it `fits`, a plain audit counts as hopeless, so a finding may be less than exact.
    """
    settings = [
        (method, "FEW_STATES", -(10**9)),
        (method, "LEAST_STATE_BYTES", 64 if fits else 10**12),
        (method, "TURNS", [(10**8, 0)]),
        (solver, "FEW_STATES", 0),
        (solver, "CELLS_PER_STATE", 10**12),
        (solver, "MANY_ERRANDS", 0),
        (diagrams, "CACHE_ENTRIES", 1 << 12),
        (diagrams, "MOST_NODES", 1 << 21),
    ]
    with ExitStack() as stack:
        for setting in settings:
            stack.enter_context(mock.patch.object(*setting))
        yield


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
