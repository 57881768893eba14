"""Guesses from a designer's names whether something is a wall.

Only warnings and draft legends use these guesses. They never change how a map is read.
"""

import re
from collections.abc import Iterator
from functools import lru_cache

from statemaze.levels.formats.editors.things import Properties, Value, text_of

WALLS = r"\b(?:walls?|colli[sd]\w*|solids?|obstacles?|block(?:ed|ers?|ing)|barriers?|impassable)\b"
FLOORS = r"\b(?:walkable|passable)\b"
# A name with one of these words is about something else: how walls look, what stops someone other
# than the player, or a thing on a wall.
NOT_WALLS = (
    r"\b(?:no|non|not|deco\w*|tops?|shadows?|back\w*|bg|details?|overlay|enem\w+|npcs?|monsters?"
    r"|camera|bullets?|projectiles?|light\w*|torch\w*|lamps?|switch\w*|levers?|buttons?|signs?"
    r"|secret|fake)\b|\b(?:floors?|ground) and\b|\band (?:floors?|ground)\b"
)


def words_of(name: str) -> str:
    """Return the name in lower case, with spaces between its words, however they were joined."""
    return " ".join(re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", name[:200])).lower()


@lru_cache(4096)
def sounds_like_walls(name: str) -> bool:
    words = words_of(name)
    return bool(re.search(WALLS, words)) and not re.search(NOT_WALLS, words)


def wall_properties(properties: Properties) -> Iterator[tuple[str, Value]]:
    """Yield the properties that seem to make a thing a wall, such as collides = true."""
    for name, values in properties.items():
        text = text_of(values[0]).lower() if len(values) == 1 else ""
        if (text in ("true", "1") and sounds_like_walls(name)) or (
            text in ("false", "0") and re.search(FLOORS, words_of(name))
        ):
            yield name, values[0]
