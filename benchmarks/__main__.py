"""Runs the named benchmarks, or all, and prints their tables as Markdown."""

import sys
from importlib import import_module

from statemaze.kernels.runtime import is_compiled

NAMES = ("laser", "traps", "zombies", "startup", "levels", "dungeons", "route", "router")
NAMES += ("judge", "family", "faults", "published", "scaling", "refusals")

if unknown := set(sys.argv[1:]) - set(NAMES):
    sys.exit(f"unknown benchmark {', '.join(unknown)}; there are {', '.join(NAMES)}")
if not is_compiled():
    sys.exit("the kernels are not compiled, so there is nothing worth measuring")
for name in sys.argv[1:] or NAMES:
    import_module(f"benchmarks.{name}").main()
