"""Exact shortest paths and simulations in mazes with state.

Every name is loaded on first use, so a command pays only for what it touches.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from statemaze.core import old_names as _old_names

if TYPE_CHECKING:
    from statemaze import laser, levels, problems, traps, zombies
    from statemaze.api.drawing import draw
    from statemaze.api.turns import fewest_turns
    from statemaze.core.errors import BudgetError, InputError
    from statemaze.core.search import Found, find_soft_lock, search
    from statemaze.grid.path import Route
    from statemaze.grid.router import Router, route
    from statemaze.render.picture import Picture

__version__ = "0.2.0"
__all__ = [
    "BudgetError",
    "Found",
    "InputError",
    "Picture",
    "Route",
    "Router",
    "draw",
    "fewest_turns",
    "find_soft_lock",
    "laser",
    "levels",
    "problems",
    "route",
    "search",
    "traps",
    "zombies",
]

_HOMES = {
    "BudgetError": "core.errors",
    "Found": "core.search",
    "InputError": "core.errors",
    "Picture": "render.picture",
    "Route": "grid.path",
    "Router": "grid.router",
    "draw": "api.drawing",
    "fewest_turns": "api.turns",
    "find_soft_lock": "core.search",
    "route": "grid.router",
    "search": "core.search",
}

_old_names.install()

# The lazy lookup is hidden from type checkers, so that they still flag a misspelt name.
if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name in _HOMES:
            return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
        if name in __all__:
            return import_module(f"{__name__}.{name}")
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
