"""Operations on 64-bit words that a processor does in an instruction or two.

Interpreted kernels use these. Compiled kernels use their twins in bits.pxd.
"""

import struct

WORD = (1 << 64) - 1


def lowest_bit(word: int) -> int:
    """Return the position of the lowest bit of a word that is not zero."""
    return (word & -word).bit_length() - 1


def highest_bit(word: int) -> int:
    """Return the position of the highest bit of a word that is not zero."""
    return word.bit_length() - 1


def bit(position: int) -> int:
    return 1 << position


def low_bits(word: int, count: int) -> int:
    """Return the lowest `count` bits of a word, for a count below 64."""
    return word & (1 << count) - 1


def rotate(word: int, places: int) -> int:
    """Return the word rotated towards its high end, by `places` modulo 64."""
    places &= 63
    return (word << places | word >> (64 - places)) & WORD


def scramble(word: int) -> int:
    """Return a hash of the word, whose high bits depend on all of its bits."""
    return (word ^ word >> 29) * 0x9E3779B97F4A7C15 & WORD


def word_at(data: bytes, start: int) -> int:
    """Return eight bytes as a word, with the first byte lowest."""
    return int.from_bytes(data[start : start + 8], "little")


def float_bits(number: float) -> int:
    """Return a float's bit pattern. From zero up, the patterns sort as the floats do."""
    return int.from_bytes(struct.pack("<d", number), "little")


def funnel(low: int, high: int, places: int) -> int:
    """Return 64 bits of the pair (high, low), starting at bit `places` modulo 64."""
    return (high << 64 | low) >> (places & 63) & WORD


def prefetch(numbers: object, index: int) -> None:
    """In compiled code, ask for an item to be cached. The index may be out of range."""
