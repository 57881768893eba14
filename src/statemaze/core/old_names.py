"""Lets the pickles of releases 0.1.0 and 0.2.0 load.

Those releases pickled a class under the name of the file that defined it. For each such file that
is gone, a stand-in module finds the class where it is today. Later pickles use public names only.
"""

import sys
from functools import partial
from importlib import import_module
from types import ModuleType

_SYMBOLS = {"Alphabet": "reading.symbols.Alphabet", "Rows": "reading.symbols.Rows"}
_FINDINGS = {name: f"levels.{name}" for name in ("Audit", "Found", "SoftLock")}
MOVED = {
    "core.frozen": {"FrozenDict": "core.records.FrozenDict"},
    "core.symbols": _SYMBOLS,
    "grid.rules": {"Rules": "grid.movement.Movement"},
    "levels.engine.findings": _FINDINGS | {"Unknown": "core.portfolio.Unknown"},
    "levels.objects": {"MapObject": "levels.level.MapObject"},
    "levels.solver": _FINDINGS,
}


def install() -> None:
    for module, names in MOVED.items():
        stand_in = ModuleType(f"statemaze.{module}")
        vars(stand_in)["__getattr__"] = partial(_moved_class, names)
        sys.modules[stand_in.__name__] = stand_in


def _moved_class(names: dict[str, str], name: str) -> object:
    if name not in names:
        raise AttributeError(name)
    module, _, new_name = f"statemaze.{names[name]}".rpartition(".")
    return getattr(import_module(module), new_name)
