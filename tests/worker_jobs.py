"""Jobs for the tests of worker processes, in a module that a newly started worker can import."""

import multiprocessing
import os

from statemaze import BudgetError
from statemaze.kernels.budget import Budget


def search(number, states):
    try:
        Budget(100).check(states, 0)
    except BudgetError:
        return number, "unknown"
    return number, "here" if multiprocessing.parent_process() is None else "in a worker"


def killed(number):
    if multiprocessing.parent_process():
        os._exit(1)
    return number
