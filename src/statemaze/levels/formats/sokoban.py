"""Reads Sokoban's usual notation, and writes solutions in its letters."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby, pairwise
from typing import NamedTuple

from statemaze.core.errors import BadValue, InputError, quote
from statemaze.levels.formats.level_file import LevelFile, Warn
from statemaze.levels.formats.sokoban_titles import titles_of
from statemaze.levels.level import Level
from statemaze.levels.map_text import MAX_CELLS
from statemaze.levels.rules import Game, Solution
from statemaze.levels.tiles import Rules, Tile

TARGETS = "targets"
TILES = {
    "@": Tile(start=True),
    "+": Tile(start=True, plate=TARGETS),
    "$": Tile(crate=True),
    "*": Tile(crate=True, plate=TARGETS),
    ".": Tile(plate=TARGETS),
}
RULES = Rules(goal_needs=[TARGETS])
LETTERS = {"north": "u", "east": "r", "south": "d", "west": "l"}
MAX_LINES, MAX_LEVELS, MAX_NESTING = 2_000_000, 200_000, 20

SYMBOLS = re.compile(r"[-_ #@+$*.0-9()|]+").fullmatch
# This matches a row that has no wall in it, but not a dotted line or a similar ornament.
PIECES = re.compile(r"(?!([+$.])\1{3,}$)[-_ ]*+[@+$*.][-_ @+$*.]*+").fullmatch
NUMBERED_TITLE = re.compile(r"#+ *[0-9]+").fullmatch
BEGINS_WITH_WALL = re.compile(r"[-_ \t0-9(]*+#").match
TOKEN = re.compile(r"([0-9]++)(.?)|([-_ #@+$*.|]++|.)")
COMMENT_BLOCK = re.compile(
    r"(?im)^comment:[ \t]*+\n(?:(?!comment:|comment[-_ ]end).*+\n)*+(?=comment[-_ ]end)"
)


class BoardText(NamedTuple):
    line: int  # This is the number of the line of its first row, counted from 0.
    lines: Sequence[str]


Board = BoardText  # Levels that release 0.2.0 pickled refer to this class by its old name.


def read_sokoban(text: str) -> LevelFile:
    if text.count("\n") > MAX_LINES:
        raise InputError(f"the file is past the limit of {MAX_LINES:,} lines", 1, 1)
    # A long comment may hold anything, so each of its lines is made an ordinary note.
    lines = COMMENT_BLOCK.sub(lambda block: "::\n" * block[0].count("\n"), text).split("\n")
    boards = list(_boards(lines))
    if not boards:
        raise InputError("there is no Sokoban level here: no row of #, @, $ and .", 1, 1)
    if len(boards) > MAX_LEVELS:
        raise InputError(f"the file is past the limit of {MAX_LEVELS:,} levels", 1, 1)
    edges = [0, *(at for line, rows in boards for at in (line, line + len(rows))), len(lines)]
    titles = titles_of([lines[begin:end] for begin, end in pairwise(edges)][::2])
    names = [title or str(place) for place, title in enumerate(titles, 1)]
    pairs = zip(names, boards, strict=True)
    return LevelFile(((name, partial(_level, board, name)) for name, board in pairs), True)


def lurd(level: Level, solution: Solution) -> str:
    """Write a solution with a small letter for each move, and a capital for each push."""
    states = pairwise(state for state, _ in Game(level).replay(solution.actions))
    return "".join(
        LETTERS[action].upper() if after.cell in before.crates else LETTERS[action]
        for action, (before, after) in zip(solution.actions, states, strict=True)
    )


def _boards(lines: Sequence[str]) -> Iterator[BoardText]:
    bodies = (line.partition(";")[0].rstrip() for line in lines)
    end = 0
    for is_inside, run in groupby(bodies, _may_be_row):
        rows = list(run)
        begin, end = end, end + len(rows)
        sure = [
            at for at, row in enumerate(rows if is_inside else ()) if _is_row(row) or PIECES(row)
        ]
        rows = rows[sure[0] : sure[-1] + 1] if sure else []
        text = "".join(rows)
        is_banner = len(rows) == 1 and not text.strip("#")
        if ("#" in text and not is_banner) or (re.search("[@+]", text) and re.search("[$*]", text)):
            yield BoardText(begin + sure[0], rows)


def _is_row(line: str) -> bool:
    """Say whether a line is a row of a board.

    A row with a typing mistake counts too. It then gives an error, and does not split its board in
    two.
    """
    word = r"[^\W\d_]{3}" if BEGINS_WITH_WALL(line) else r"[^\W\d_]{2}"
    return "#" in line and not re.search(word, line)


def _may_be_row(line: str) -> bool:
    is_note = not line or line.startswith("::") or NUMBERED_TITLE(line)
    return bool(not is_note and (SYMBOLS(line) or BEGINS_WITH_WALL(line) or _is_row(line)))


def _level(board: BoardText, name: str, _: Warn) -> Level:
    rows, lines, room = [], [], MAX_CELLS
    for number, line in enumerate(board.lines, board.line + 1):
        cells = _expanded(line, number, room)
        room -= len(cells)
        new = cells.removesuffix("|").replace("-", " ").replace("_", " ").split("|")
        rows += [row.rstrip() for row in new]
        lines += [number] * len(new)
    text = "".join(rows)
    for symbols, noun in ("@+", "player"), (".*+", "target"):
        if not any(symbol in text for symbol in symbols):
            cause = f"the level has no {noun}: none of {' '.join(symbols)}"
            raise InputError(cause, lines[0], 1)
    try:
        return Level(rows, TILES, RULES, name=name)
    except BadValue as error:
        row = int(error.path[1]) if len(error.path) == 3 else 0
        raise InputError(error.cause, lines[row]) from None


def _expanded(line: str, number: int, room: int) -> str:
    """Expand the run lengths of a line. Refuse it if that takes more than `room` characters."""
    parts: list[str] = []
    size = 0  # This is the length of all the parts, including those within open brackets.
    # Each open bracket has its count, and the index of its first part.
    groups: list[tuple[int, int]] = []
    for token in TOKEN.finditer(line):
        count = int(token[1].lstrip("0")[:9] or 0) if token[1] else 1
        symbols, cause = token[2] or token[3], ""
        if not symbols or not count or (token[1] and symbols == ")"):
            cause = "a count must be 1 or more, and come before a symbol or a ("
        elif not SYMBOLS(symbols):
            cause = f"{quote(symbols)} is not one of Sokoban's symbols: # @ + $ * . - _ and space"
        elif symbols == "(":
            groups.append((count, len(parts)))
            if len(groups) > MAX_NESTING:
                cause = f"the brackets are nested past the limit of {MAX_NESTING}"
        elif symbols == ")" and not groups:
            cause = "this ) has no ("
        else:
            if symbols == ")":
                count, first = groups.pop()
                symbols, parts[first:] = "".join(parts[first:]), []
                size -= len(symbols)
            size += count * len(symbols)
            if size > room:
                cause = f"the level is past the limit of {MAX_CELLS:,} cells"
            else:
                parts.append(symbols * count)
        if cause:
            raise InputError(cause, number, token.end(1) + 1 if token[2] else token.start() + 1)
    if groups:
        raise InputError("a ( is not closed on its line", number, len(line))
    return "".join(parts)
