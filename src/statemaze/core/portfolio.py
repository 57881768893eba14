"""Runs a *portfolio*: an ordered table of methods that can each answer the same question.

The methods are tried in turn, each within its share of the budget, until one has the answer. A
solver therefore states its choices as data, and never steers by catching BudgetError.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from statemaze.core.errors import BudgetError

Task = TypeVar("Task")
Answer = TypeVar("Answer")
WHOLE_BUDGET = 1 << 62  # With this share, only the budget itself limits a method.


@dataclass(frozen=True, repr=False)
class Unknown:
    """Stands for an answer that could not be found. `states` is the budget that ran out."""

    states: int = field(compare=False)

    def __repr__(self) -> str:
        return repr("unknown")


class Method(NamedTuple, Generic[Task, Answer]):
    """One row of a portfolio. Rows that run the same algorithm have the same name.

    `run` is given the task and the share. To pass the task on to the next row, it raises
    BudgetError or returns an Unknown. It may leave what it has learnt on the task, for later rows.
    """

    name: str
    applies: Callable[[Task], object]
    share: int | Callable[[Task], int]
    run: Callable[[Task, int], Answer | Unknown]


class _Choice(NamedTuple):
    use: Collection[str]
    skip: Collection[str]
    answered: Counter[str]


_choice: ContextVar[_Choice | None] = ContextVar("choice", default=None)


def attempt(portfolio: Sequence[Method[Task, Answer]], task: Task) -> Answer | Unknown:
    """Return the answer of the first method that has one, or else the last method's Unknown."""
    choice = _choice.get()
    outcome: Answer | Unknown = Unknown(0)
    for name, applies, share, run in _chosen(portfolio, task, choice) if choice else portfolio:
        if applies(task):
            try:
                outcome = run(task, share if isinstance(share, int) else share(task))
            except BudgetError as error:
                # The error itself is dropped, since its traceback holds the search's memory.
                outcome = Unknown(error.states)
            if not isinstance(outcome, Unknown):
                if choice:
                    choice.answered[name] += 1
                break
    return outcome


def require(portfolio: Sequence[Method[Task, Answer]], task: Task) -> Answer:
    """Return the answer of the first method that has one, or else raise BudgetError."""
    outcome = attempt(portfolio, task)
    if isinstance(outcome, Unknown):
        raise BudgetError(outcome.states)
    return outcome


def always(_: object) -> bool:
    return True


@contextmanager
def choosing(*use: str, skip: Collection[str] = ()) -> Iterator[Counter[str]]:
    """Tell the runner which methods to use, so that a test can try each of them on small inputs.

    Wherever a method named in `use` applies, it runs alone, with the whole budget. Those named in
    `skip` never run. The counter says how often each method has given the answer.
    """
    answered: Counter[str] = Counter()
    token = _choice.set(_Choice(use, skip, answered))
    try:
        yield answered
    finally:
        _choice.reset(token)


def _chosen(
    portfolio: Sequence[Method[Task, Answer]], task: Task, choice: _Choice
) -> list[Method[Task, Answer]]:
    allowed = [method for method in portfolio if method.name not in choice.skip]
    for method in allowed:
        if method.name in choice.use and method.applies(task):
            return [method._replace(share=WHOLE_BUDGET)]
    return allowed
