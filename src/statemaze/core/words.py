"""Small parts of the sentences in reports and pictures."""

from collections.abc import Iterable, Sequence
from itertools import islice


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def in_a_list(words: Sequence[str], most: int = 8) -> str:
    """Join words as "a, b and c". If there are too many, end with a count of the rest."""
    if len(words) > most:
        words = first_few(words, len(words), most - 1, "{:,} more")
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def first_few(
    words: Iterable[str], count: int, most: int, rest: str = "and {:,} more"
) -> list[str]:
    """Return at most `most` of `count` words, and then `rest` with the number that is left out."""
    return [*islice(words, most), *[rest.format(count - most)] * (count > most)]


def shortened(text: str, most: int = 140) -> str:
    return text if len(text) <= most else f"{text[: most - 3]}..."
