"""What a designer's names suggest. These guesses serve warnings and drafts, never a reading."""

import re
from collections.abc import Iterator
from functools import lru_cache

from statemaze.levels.formats.editors.things import Thing, Value, text_of

WALLS = r"\b(?:walls?|colli[sd]\w*|solids?|obstacles?|block(?:ed|ers?|ing)|barriers?|impassable)\b"
FLOORS = r"\b(?:walkable|passable)\b"
# With one of these, the name is about the look of walls, or about what stops someone else.
NOT_THE_PLAYERS = (
    r"\b(?:no|non|not|deco\w*|tops?|shadows?|back\w*|bg|details?|overlay|enem\w+|npcs?|monsters?"
    r"|camera|bullets?|projectiles?|light\w*)\b"
)


def words_of(name: str) -> str:
    """The name in lower case, with spaces between its words, however they were joined."""
    return " ".join(re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", name[:200])).lower()


@lru_cache(4096)
def sounds_like_walls(name: str) -> bool:
    words = words_of(name)
    return bool(re.search(WALLS, words)) and not re.search(NOT_THE_PLAYERS, words)


def wall_properties(thing: Thing) -> Iterator[tuple[str, Value]]:
    """Those of its properties that seem to make it a wall, such as collides = true."""
    for name, values in thing.properties.items():
        text = text_of(values[0]).lower() if len(values) == 1 else ""
        if (text in ("true", "1") and sounds_like_walls(name)) or (
            text in ("false", "0") and re.search(FLOORS, words_of(name))
        ):
            yield name, values[0]
