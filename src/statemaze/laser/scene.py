"""Makes a scene of a board and its beam, with one frame for each straight segment."""

from array import array
from collections.abc import Mapping

from statemaze.core.compass import heading_towards, spoken
from statemaze.core.scene import (
    MAX_FRAMES,
    REACHED,
    Actor,
    GridScene,
    Kind,
    Mark,
    Story,
    sample,
    trail_through,
)
from statemaze.core.words import counted
from statemaze.laser.rules import Beam, Board
from statemaze.laser.solver import bfs_of

LEGEND: Mapping[Kind, str] = {
    "start": "laser",
    "goal": "target",
    "trail": "beam",
    "slash": "mirror",
    "backslash": "mirror",
    "wall": "wall",
    "reached": "a beam can get here",
}


def scene(board: Board, beam: Beam | None) -> GridScene:
    title = f"Laser, {board.width:,} × {board.height:,}"
    marks = [Mark("start", board.source, label="C"), Mark("goal", board.target, label="C")]
    if beam is None:
        summary = "No route: no beam reaches the other C."
        return GridScene(Story(title, summary, [summary], LEGEND), _reached(board), marks)

    frames = sample(len(beam.path), MAX_FRAMES)
    for frame, index in enumerate(frames[1:-1], 1):
        at, shape = beam.mirrors[index - 1]
        marks.append(Mark("slash" if shape == "/" else "backslash", at, since=frame))
    notes = []
    if len(frames) < len(beam.path):
        notes.append(f"Sampled: {len(frames) - 2:,} of the {beam.answer:,} mirrors are shown.")
    summary = f"The beam arrives with {counted(beam.answer, 'mirror')}."
    story = Story(title, summary, [_caption(beam, index) for index in frames], LEGEND, notes)
    spark = Actor("spark", [(beam.path[index], None) for index in frames])
    return GridScene(story, board.rows, marks, trail_through(beam.path, frames), [spark])


def _caption(beam: Beam, index: int) -> str:
    place = spoken(beam.path[index])
    if index == len(beam.path) - 1:
        return f"The beam reaches the other C at {place}."
    onward = heading_towards(beam.path[index], beam.path[index + 1])
    if index == 0:
        return f"The beam leaves the C at {place}, heading {onward}."
    return f"Mirror {index:,}, a {beam.mirrors[index - 1].shape} at {place}, turns it {onward}."


def _reached(board: Board) -> list[str]:
    bfs = bfs_of(board)
    bfs.search(array("q", board.source), array("q"))
    rows = enumerate(board.rows)
    return [bfs.painted(number, row.encode(), REACHED).decode() for number, row in rows]
