"""Bytes to text. chardet tells the encodings apart. It is slow to load, so UTF-8 does without."""

import codecs
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice

# chardet is shown only the words that are not ASCII, since a map's rows would drown them.
WORD = rb"""[A-Za-z"']{0,20}+[\x80-\xff][A-Za-z"'\x80-\xff]*+"""
# It takes a letter or two of Korean for accents, and a tile's name is one letter.
PLAINLY_KOREAN = rb"""(?x)
    \A (?: [\0-\x7f] | [\xa1-\xc8][\xa1-\xfe] )*+ \Z               # only the common letters
    | (?<![a-z\x80-\xff]) (?:[\xa1-\xfe]{2})++ (?![a-z])           # not within a lower-case word
    | (["']) [\x81-\xfe]. \1                                       # one letter in quotes
"""


def decode(head: bytes, rest: Iterable[bytes]) -> Iterator[str]:
    """Text as it arrives, after its first four bytes. Pass each part of it through `redecoded`."""
    if head.startswith((codecs.BOM_LE, codecs.BOM_BE, codecs.BOM_UTF32_BE)):
        encoding = _detect(head, "utf-32", "utf-16")
    elif 0 in head:  # without a mark, chardet knows UTF-16 only by its words, and a map has none
        encoding = "utf-16-le" if 0 in head[1::2] else "utf-16-be"
    else:
        encoding = "utf-8"
    errors = "surrogateescape" if encoding == "utf-8" else "replace"
    return codecs.iterdecode(chain([head], rest), encoding, errors)


def redecoded(text: str) -> str:
    """Text that was not UTF-8 after all, read as Korean or Western Windows text."""
    if text.isascii() or not re.search("[\udc80-\udcff]", text):
        return text
    try:
        data = text.encode("utf-8", "surrogateescape")
    except UnicodeEncodeError:  # a str that its caller filled with other surrogates
        return text
    if data.replace(b"\xa0", b"").isascii():  # non-breaking spaces, perhaps on a million lines
        return data.decode("cp1252")
    words = b" ".join(word[0] for word in islice(re.finditer(WORD, data), 10_000))
    with suppress(UnicodeDecodeError):
        korean = data.decode("cp949")
        if re.search(PLAINLY_KOREAN, words) or _detect(words, "cp949", "cp1252") == "cp949":
            return korean
    return data.decode("cp1252", "replace")


def _detect(data: bytes, *encodings: str) -> str:
    """The likeliest of these encodings, or else the last."""
    import chardet

    found = chardet.detect(
        data, include_encodings=encodings, no_match_encoding=encodings[-1], compat_names=False
    )
    return found["encoding"] or encodings[-1]
