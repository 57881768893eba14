"""Puts any problem's states into words."""

from typing import Any, TypeGuard

from statemaze.core.compass import Cell, spoken
from statemaze.core.words import counted, first_few, shortened
from statemaze.problems.problem import Move


def is_cell(value: object) -> TypeGuard[Cell]:
    return type(value) is tuple and len(value) == 2 and all(type(each) is int for each in value)


def parts_of(state: Any) -> dict[str, object]:
    return state._asdict() if hasattr(state, "_asdict") else {"state": state}


def in_words(state: object) -> dict[str, str]:
    return {name.replace("_", " "): _worded(value) for name, value in parts_of(state).items()}


def caption(number: int, move: Move[Any]) -> str:
    state = "; ".join(f"{name}: {words}" for name, words in in_words(move.state).items())
    opening = f"Move {number:,}, {move.name}" if number else "At the start"
    return f"{opening}. {state[0].upper()}{state[1:]}."


def _worded(value: object) -> str:
    if is_cell(value):
        return spoken(value)
    if isinstance(value, tuple | frozenset):
        if any(map(is_cell, value)):
            return counted(len(value), "cell")
        items = value if isinstance(value, tuple) else sorted(map(str, value))
        return " ".join(first_few(map(str, items), len(value), 20)) or "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value is None or value == "" else shortened(str(value), 60)
