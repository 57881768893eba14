"""Turns bytes into text, and never replaces a byte, since that could make two names equal.

Text is taken to be UTF-8, unless it begins like UTF-16 or UTF-32. Whatever then turns out not to be
UTF-8 is read as Korean or Western Windows text if it can be, and otherwise as chardet guesses.
chardet is slow to import, so it is imported only for such text.
"""

import codecs
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from typing import NamedTuple

from statemaze.core.errors import InputError

# These two patterns decide how released files are read, and they stay for that reason alone.
# The first finds the words that are not ASCII, which a map's rows would otherwise outweigh.
WORD = rb"""[A-Za-z"']{0,20}+[\x80-\xff][A-Za-z"'\x80-\xff]*+"""
# chardet takes a letter or two of Korean for accents, and a tile's name is often just one letter.
PLAINLY_KOREAN = rb"""(?x)
    \A (?: [\0-\x7f] | [\xa1-\xc8][\xa1-\xfe] )*+ \Z               # only the common letters
    | (?<![a-z\x80-\xff]) (?:[\xa1-\xfe]{2})++ (?![a-z])           # not within a lower-case word
    | (["']) [\x81-\xfe]. \1                                       # one letter in quotes
"""


class Decoded(NamedTuple):
    text: str
    guess: str | None = None  # This is the encoding that was taken, if it had to be guessed.


def decode(head: bytes, rest: Iterable[bytes]) -> Iterator[str]:
    """Decode a stream piece by piece, given its first four bytes and then the rest.

    A byte that is not UTF-8 is kept as a surrogate, so the text must then go through `redecoded`.
    """
    blocks = chain([head], rest)
    if head.startswith((codecs.BOM_LE, codecs.BOM_BE, codecs.BOM_UTF32_BE)):
        return _strictly(blocks, _detect(head, "utf-32", "utf-16"))
    if 0 in head:  # Without a mark, chardet knows UTF-16 only by its words, and a map has none.
        return _strictly(blocks, "utf-16-le" if 0 in head[1::2] else "utf-16-be")
    return codecs.iterdecode(blocks, "utf-8", "surrogateescape")


def redecoded(text: str, legend_guess: str | None = None) -> Decoded:
    """Decode the text again, in another encoding, if it has turned out not to be UTF-8.

    `legend_guess` is the encoding that was guessed for the legend of this map. The two must be read
    alike, or a name that they share would be spelt in two ways.
    """
    if text.isascii() or not re.search("[\udc80-\udcff]", text):
        return Decoded(text)
    try:
        data = text.encode("utf-8", "surrogateescape")
    except UnicodeEncodeError:  # The caller gave a str that holds other surrogates too.
        return Decoded(text)
    # Non-breaking spaces may be on each of a million lines, which are too many to ask chardet
    # about.
    if data.replace(b"\xa0", b"").isascii():
        return Decoded(data.decode("cp1252"))
    for encoding in _guesses(data, legend_guess):
        with suppress(UnicodeDecodeError):
            return Decoded(data.decode(encoding), encoding)
    # Five bytes have no character in cp1252. As in a browser, each becomes a control character.
    controls = {0xDC00 + byte: byte for byte in range(0x80, 0xA0)}
    return Decoded(data.decode("cp1252", "surrogateescape").translate(controls), "cp1252")


def _guesses(data: bytes, legend_guess: str | None) -> Iterator[str]:
    if legend_guess and legend_guess not in ("cp949", "cp1252"):
        yield legend_guess
    words = b" ".join(word[0] for word in islice(re.finditer(WORD, data), 10_000))
    if re.search(PLAINLY_KOREAN, words) or _detect(words, "cp949", "cp1252") == "cp949":
        yield "cp949"
    yield "cp1252"
    if legend_guess == "cp1252":
        return
    import chardet

    lines = b"\n".join(line for line in data.splitlines() if not line.isascii())
    found = chardet.detect(lines, encoding_era=chardet.EncodingEra.MODERN_WEB, compat_names=False)
    yield found["encoding"] or "cp1252"


def _detect(data: bytes, *encodings: str) -> str:
    """Return the likeliest of these encodings, or the last one if none fits."""
    import chardet

    found = chardet.detect(
        data, include_encodings=encodings, no_match_encoding=encodings[-1], compat_names=False
    )
    return found["encoding"] or encodings[-1]


def _strictly(blocks: Iterable[bytes], encoding: str) -> Iterator[str]:
    line = 1
    try:
        for text in codecs.iterdecode(blocks, encoding):
            line += text.count("\n")
            yield text
    except UnicodeDecodeError as error:
        line += error.object[: error.start].decode(error.encoding).count("\n")
        cause = f"this begins like {encoding[:6].upper()} text, but is not; save it as UTF-8"
        raise InputError(cause, line, 1) from None
