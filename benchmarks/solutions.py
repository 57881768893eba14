"""Finds other people's solutions, which the project cannot hold.

The variable STATEMAZE_SOLUTIONS names a folder with a subfolder for each problem's number. The
programs are run without a sandbox.
"""

import os
from pathlib import Path


def published(number):
    folder = os.environ.get("STATEMAZE_SOLUTIONS")
    return sorted(Path(folder, number).glob("*.*")) if folder else []
