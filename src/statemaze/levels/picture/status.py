"""The items that are held and the flags that are on, frame by frame."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import islice, pairwise
from typing import TypeVar

from statemaze.core.scene import Thing, Toggles
from statemaze.levels.picture.things import Things
from statemaze.levels.rules import State

MAX_LISTED = 400  # of a level's items, and of its flags

T = TypeVar("T")


def status_of(things: Things, states: Sequence[State]) -> dict[str, dict[Thing, Toggles]]:
    status: dict[str, dict[Thing, Toggles]] = {}
    if items := set(islice(things.tags.items, MAX_LISTED)):
        held = sorted(toggles_of(state.items for state in states).items())
        status["Items held"] = {things.item(*each): when for each, when in held if each[0] in items}
    if flags := set(islice(things.tags.flags, MAX_LISTED)):
        on = sorted(toggles_of(state.flags for state in states).items())
        status["Flags on"] = {things.flag(flag): when for flag, when in on if flag in flags}
    return status


def toggles_of(sets: Iterable[frozenset[T]]) -> defaultdict[T, list[int]]:
    """From a set for each frame: by member, the frames in which it comes and goes."""
    toggles = defaultdict(list)
    for frame, (before, after) in enumerate(pairwise([frozenset[T](), *sets])):
        for member in () if before is after else before ^ after:
            toggles[member].append(frame)
    return toggles
