"""Reads text as people really have it: any usual encoding and line ending, pasted or saved.

Streams are read a block at a time, so input that is wrong or too large is refused early.
"""

import io
from collections.abc import Iterator

from statemaze.core.errors import InputError, name_in_messages
from statemaze.core.progress import note, report
from statemaze.core.puzzle import Source
from statemaze.reading.encodings import Decoded, decode, redecoded

BLOCK = 1 << 18
MAX_CHARACTERS = 1 << 30
MAX_LINE = 1 << 28
# A file whose CRLF was translated to CRLF again ends its lines with "\r\r\n".
MOST_RETURNS = 4


def read_all(source: Source, limit: int) -> str:
    """Return the whole text, of at most `limit` characters, with every line ending as "\\n"."""
    return read_decoded(source, limit).text


def read_decoded(source: Source, limit: int, legend_guess: str | None = None) -> Decoded:
    """Return what `read_all` does, and also the encoding if that had to be guessed."""
    return redecoded("".join(_decoded(source, limit)), legend_guess)


def note_guess(file: object, guess: str | None, names: str) -> None:
    """Say which encoding was guessed for a file, if it makes a difference to these names."""
    if guess and not names.isascii():
        name = name_in_messages(file)
        note(f"{name}: this is not UTF-8, so it was read as {guess}; to be sure, save it as UTF-8")


def error_at(text: str, index: int, cause: str) -> InputError:
    """Return an error at this index of a whole text."""
    return InputError(cause, text.count("\n", 0, index) + 1, index - text.rfind("\n", 0, index))


def read_lines(source: Source) -> Iterator[str]:
    """Yield each line as it arrives, without its ending."""
    pending: list[str] = []
    length = number = 0
    for block in _decoded(source, MAX_CHARACTERS):
        start = 0
        while (end := block.find("\n", start)) >= 0:
            pending.append(block[start:end])
            line = "".join(pending)
            pending.clear()
            yield line if line.isascii() else redecoded(line).text
            start, length, number = end + 1, 0, number + 1
        pending.append(block[start:])
        length += len(block) - start
        if length > MAX_LINE:
            cause = f"the line is longer than the limit of {MAX_LINE:,} characters"
            raise InputError(cause, number + 1, 1)
    yield redecoded("".join(pending)).text


def _decoded(source: Source, limit: int) -> Iterator[str]:
    total, returns = 0, ""
    for block in _blocks(source):
        text = returns + (block if total or returns else block.removeprefix("\ufeff"))
        # Returns at the end of a block are held back, since the next block may begin with "\n".
        if "\r" in text:
            end = max(len(text.rstrip("\r")), len(text) - MOST_RETURNS)
            text, returns = _with_newlines(text[:end]), text[end:]
        if "\0" in text and total < BLOCK:
            raise error_at(text, text.index("\0"), "this is not text: it holds a zero byte")
        total += len(text)
        if total > limit:
            raise InputError(f"the input is longer than the limit of {limit:,} characters", 1, 1)
        report("characters read", total)
        yield text
    yield "\n" * len(returns)


def _with_newlines(text: str) -> str:
    for _ in range(MOST_RETURNS):
        text = text.replace("\r\n", "\n")
    return text.replace("\r", "\n")


def _blocks(source: Source) -> Iterator[str]:
    if isinstance(source, str):
        yield from (source[start : start + BLOCK] for start in range(0, len(source), BLOCK))
        return
    if isinstance(source, bytes | bytearray | memoryview):
        source = io.BytesIO(source)
    if not hasattr(source, "read") or isinstance(source, io.TextIOBase):
        kind = type(source).__name__
        raise InputError(f"expected str, bytes or a file opened with 'rb', not {kind}")
    # Unlike read, read1 does not wait for a full block.
    read = getattr(source, "read1", source.read)
    head = source.read(4)
    yield from decode(head, iter(lambda: read(BLOCK), b"") if len(head) == 4 else ())
