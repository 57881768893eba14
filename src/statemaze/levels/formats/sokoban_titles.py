"""Finds the names of Sokoban levels in the notes between them.

Collections differ: `Title:` stands below its level or above it, and a `;` line or a bare title
stands above. A paragraph that touches just one level belongs to that level.
"""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

TITLE = re.compile(r"(?i)[;\s]*+title[ \t]*+:(.*)").match
OTHER_NOTE = re.compile(
    r"(?i)::|[;\s]*+(?:(?:author|collection|comment|copyright|date|e-?mail|moves|pushes|set|solution"
    r"|solver|url)\b[^:]{0,30}:|comment[-_ ]end|solution\b|[\dlurd]{8,}\s*$|\W*+$)"
).match


class Paragraph(NamedTuple):
    lines: Sequence[str]
    touches_above: bool
    touches_below: bool

    @property
    def title(self) -> str:
        return next((found[1].strip() for found in map(TITLE, self.lines) if found), "")


def titles_of(gaps: Sequence[Sequence[str]]) -> list[str]:
    """Return a title, or "", for each level.

    `gaps` holds the lines before each level, and then the lines after the last one.
    """
    notes = [_paragraphs(gap, at > 0, at < len(gaps) - 1) for at, gap in enumerate(gaps)]
    titles_follow = any(paragraph.title for paragraph in notes[-1])

    def is_above_next(paragraph: Paragraph, by_default: bool) -> bool:
        is_clear = paragraph.touches_above != paragraph.touches_below
        return paragraph.touches_below if is_clear else by_default

    titles = []
    for before, after in pairwise(notes):
        above = [each for each in before[-1:] if is_above_next(each, not titles_follow)]
        below = [each for each in after if not is_above_next(each, not titles_follow)]
        headings = [each for each in before[-1:] if is_above_next(each, True)]
        names = [*(each.title for each in below + above), *map(_heading, headings)]
        titles.append(next(filter(None, names), ""))
    return titles


def _paragraphs(gap: Sequence[str], has_above: bool, has_below: bool) -> list[Paragraph]:
    paragraphs, end = [], 0
    for has_text, run in groupby((line.strip() for line in gap), bool):
        lines = list(run)
        begin, end = end, end + len(lines)
        if has_text:
            paragraphs.append(
                Paragraph(lines, has_above and begin == 0, has_below and end == len(gap))
            )
    return paragraphs


def _heading(paragraph: Paragraph) -> str:
    """Return a paragraph's last `;` line, or else its first line unless that is a sentence."""
    lines = [line for line in paragraph.lines if not (OTHER_NOTE(line) or TITLE(line))]
    if comments := [line for line in lines if line.startswith(";")]:
        return comments[-1].lstrip("; \t")
    heads_the_level = paragraph.touches_below and not paragraph.touches_above
    stands_alone = lines == paragraph.lines[:1] and not re.fullmatch(r"(?:\S+ ){4,}\S+\.", lines[0])
    return lines[0] if lines and (heads_the_level or stands_alone) else ""
