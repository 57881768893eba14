"""Laser as the judge set it, and how to make a board simpler."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from statemaze.core.compass import HEADINGS, Cell, ahead
from statemaze.core.judge_spec import (
    JudgeSpec,
    Reduction,
    programs_in,
    stretches,
    without,
)
from statemaze.laser import PUZZLE, cases
from statemaze.laser.growths import GROWTHS
from statemaze.laser.mistakes import mistakes
from statemaze.laser.rules import Board
from statemaze.laser.solver import solve
from statemaze.laser.text import write

HERE = Path(__file__).parent


def broken_limit(board: Board) -> str | None:
    if max(board.height, board.width) > cases.SIDE:
        return f"a board has at most {cases.SIDE} cells a side"
    return None if solve(board) else "a route exists"


def measures(board: Board) -> dict[str, int]:
    return {
        "{} rows": board.height,
        "{} columns": board.width,
        "{} cells": board.height * board.width,
        "{} walls": size(board)[1],
    }


def size(board: Board) -> tuple[int, ...]:
    span = sum(abs(a - b) for a, b in zip(board.source, board.target, strict=True))
    return board.height * board.width, "".join(board.rows).count("*"), span


def reductions(board: Board) -> Iterator[Reduction[Board]]:
    beam = solve(board)
    corners = beam.path[1:-1] if beam else ()
    for end in board.source, board.target:
        nearer = [corners[part.start] for part in stretches(len(corners))][:8]
        for cell in [*nearer, *(ahead(end, heading) for heading in HEADINGS)]:
            if board.symbol(cell) == ".":
                yield partial(_moved, board, end, cell)
    for gone in stretches(board.height):
        yield partial(Board, without(board.rows, gone))
    for gone in stretches(board.width):
        yield partial(_without_columns, board, gone)
    walls = [(r, c) for r, row in enumerate(board.rows) for c, at in enumerate(row) if at == "*"]
    for gone in stretches(len(walls)):
        yield partial(_edited, board, dict.fromkeys(walls[gone.start : gone.stop], "."))


def _without_columns(board: Board, gone: range) -> Board:
    return Board(without(row, gone) for row in board.rows)


def _moved(board: Board, end: Cell, cell: Cell) -> Board:
    return _edited(board, {end: ".", cell: "C"})


def _edited(board: Board, changes: dict[Cell, str]) -> Board:
    grid = [list(row) for row in board.rows]
    for (row, column), symbol in changes.items():
        grid[row][column] = symbol
    return Board(grid)


SPEC: JudgeSpec[Board] = JudgeSpec(
    name="laser",
    title="Laser",
    teaches="the heading is part of the state; 0-1 search",
    statement=(HERE / "statement.txt").read_text("utf-8"),
    puzzle=PUZZLE,
    write=write,
    broken_limit=broken_limit,
    seconds=1,
    megabytes=128,
    site="Baekjoon",
    function=None,
    kattis_programs=partial(programs_in, HERE / "kattis"),
    generate=cases.generate,
    sizes={"width": "columns", "height": "rows", "walls": "per cent of cells that are walls"},
    aimed=cases.aimed,
    edge_cases=cases.edge_cases,
    chosen=HERE / "chosen.json",
    extreme_cases=cases.extreme_cases,
    slow_cases=cases.slow_cases,
    mistakes=mistakes,
    growths=GROWTHS,
    measures=measures,
    size=size,
    reductions=reductions,
)
