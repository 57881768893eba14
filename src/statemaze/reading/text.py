"""Reads text as people really have it: any usual encoding and line ending, pasted or saved.

Streams are read a block at a time, so input that is wrong or too large is refused early.
"""

import codecs
import io
import re
from collections.abc import Iterator
from itertools import chain

from statemaze.core.errors import InputError
from statemaze.core.progress import report
from statemaze.core.puzzle import Source

BLOCK = 1 << 18
MAX_CHARACTERS = 1 << 30
MAX_LINE = 1 << 28
BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_all(source: Source, limit: int) -> str:
    """The whole text, with every line ending as "\\n"; at most `limit` characters."""
    return _repaired("".join(_decoded(source, limit)))


def error_at(text: str, index: int, cause: str) -> InputError:
    """An error at this index of a whole text."""
    return InputError(cause, text.count("\n", 0, index) + 1, index - text.rfind("\n", 0, index))


def read_lines(source: Source) -> Iterator[str]:
    """Each line as it arrives, without its ending."""
    pending: list[str] = []
    length = number = 0
    for block in _decoded(source, MAX_CHARACTERS):
        start = 0
        while (end := block.find("\n", start)) >= 0:
            pending.append(block[start:end])
            line = "".join(pending)
            pending.clear()
            yield _repaired(line)
            start, length, number = end + 1, 0, number + 1
        pending.append(block[start:])
        length += len(block) - start
        if length > MAX_LINE:
            cause = f"the line is longer than the limit of {MAX_LINE:,} characters"
            raise InputError(cause, number + 1, 1)
    yield _repaired("".join(pending))


def _decoded(source: Source, limit: int) -> Iterator[str]:
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    total = 0
    for block in _blocks(source):
        text = newlines.decode(block if total else block.removeprefix("\ufeff"))
        if "\0" in text and total < BLOCK:
            raise error_at(text, text.index("\0"), "this is not text: it holds a zero byte")
        total += len(text)
        if total > limit:
            raise InputError(f"the input is longer than the limit of {limit:,} characters", 1, 1)
        report("characters read", total)
        yield text
    yield newlines.decode("", final=True)


def _blocks(source: Source) -> Iterator[str]:
    if isinstance(source, str):
        yield from (source[start : start + BLOCK] for start in range(0, len(source), BLOCK))
        return
    if isinstance(source, bytes | bytearray | memoryview):
        source = io.BytesIO(source)
    if not hasattr(source, "read") or isinstance(source, io.TextIOBase):
        kind = type(source).__name__
        raise InputError(f"expected str, bytes or a file opened with 'rb', not {kind}")
    read = getattr(source, "read1", source.read)  # read1 does not wait for a full block
    head = source.read(4)
    encoding = _encoding(head)
    errors = "surrogateescape" if encoding == "utf-8" else "replace"
    rest = iter(lambda: read(BLOCK), b"") if len(head) == 4 else ()
    yield from codecs.iterdecode(chain([head], rest), encoding, errors)


def _encoding(head: bytes) -> str:
    for mark, encoding in BYTE_ORDER_MARKS:
        if head.startswith(mark):
            return encoding
    if any(head[0::2]) and 0 in head[1::2]:
        return "utf-16-le"
    if any(head[1::2]) and 0 in head[0::2]:
        return "utf-16-be"
    return "utf-8"


def _repaired(text: str) -> str:
    """Text that was not UTF-8 after all, read as Korean or else Western Windows text."""
    if text.isascii() or not re.search("[\udc80-\udcff]", text):
        return text
    try:
        raw = text.encode("utf-8", "surrogateescape")
    except UnicodeEncodeError:  # a str that its caller filled with other surrogates
        return text
    # A lone non-breaking space could pair up with the next letter as a Korean syllable.
    if not raw.replace(b"\xa0", b"").isascii():
        try:
            return raw.decode("cp949")
        except UnicodeDecodeError:
            pass
    return raw.decode("cp1252", "replace")
