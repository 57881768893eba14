"""The runner of the tables that choose an engine."""

import weakref

import pytest

from statemaze import BudgetError
from statemaze.core.portfolio import (
    WHOLE_BUDGET,
    Method,
    Unknown,
    always,
    attempt,
    choosing,
    require,
)


def needing(states):
    def run(task, share):
        if share < states:
            raise BudgetError(share)
        return task, share

    return run


TABLE = (
    Method("short", always, 10, needing(50)),
    Method("odd", lambda task: task % 2, 100, needing(50)),
    Method("passes", always, 1, lambda task, share: Unknown(share)),
    Method("long", always, lambda task: 10 * task, needing(50)),
)


def test_the_first_method_that_applies_and_has_enough_gives_the_answer():
    assert [require(TABLE, task) for task in (7, 8)] == [(7, 100), (8, 80)]


def test_without_an_answer_the_last_budget_is_reported():
    assert attempt(TABLE, 2).states == 20
    with pytest.raises(BudgetError, match="20 states"):
        require(TABLE, 2)


def test_none_is_an_answer():
    assert attempt([Method("none", always, 1, lambda *_: None), *TABLE], 7) is None


def test_a_test_can_choose_and_skip_methods():
    with choosing("odd") as answered:
        assert [require(TABLE, task) for task in (7, 8)] == [(7, WHOLE_BUDGET), (8, 80)]
    assert answered == {"odd": 1, "long": 1}
    with choosing(skip=["odd"]):
        assert require(TABLE, 7) == (7, 70)
    assert require(TABLE, 7) == (7, 100)


def test_the_memory_of_a_failed_method_is_free_for_the_next():
    alive = weakref.WeakSet()

    def fail(*_):
        memory = Unknown(0)
        alive.add(memory)
        raise BudgetError(len(alive))

    count = Method("count", always, 1, lambda *_: len(alive))
    assert require([Method("fail", always, 1, fail), count], 0) == 0
