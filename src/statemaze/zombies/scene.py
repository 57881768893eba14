"""Makes a scene of the hall up to the deciding moment.

Each command gets one frame, or two if Ari steps onto a zombie in a lit cell.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import partial
from itertools import accumulate, pairwise, product
from typing import NamedTuple

from statemaze.core.compass import HEADINGS, Cell, spoken
from statemaze.core.scene import (
    MAX_POSES,
    Actor,
    GridScene,
    Kind,
    Mark,
    Story,
    Stroke,
    Tape,
)
from statemaze.core.words import counted
from statemaze.zombies.rules import Hall, Outcome, Pose, act, lights, zombie_pose, zombies_on
from statemaze.zombies.solver import walked

MIN_SIDE, MAX_SIDE, MARGIN = 25, 60, 4  # These are measured in cells.
MAX_COMMANDS = 200
MAX_UNPLAYED = 20  # The tape shows at most this many commands that are never played.
LEGEND: Mapping[Kind, str] = {
    "player": "Ari",
    "zombie": "zombie",
    "bulb": "switch",
    "lit": "lit",
    "trail": "her walk",
    "alarm": "she faints here",
}


class Frame(NamedTuple):
    command: int  # Ari has followed this many commands.
    pose: Pose
    steps: int  # The zombies have taken this many steps.
    caption: str


def scene(hall: Hall, outcome: Outcome) -> GridScene:
    last = outcome.caught.command if outcome.caught else len(hall.commands)
    first, (top, left), side = _window(hall, last)
    view = dict.fromkeys(product(range(top, top + side), range(left, left + side)))
    pose, is_lit = _after(hall, first)
    frames = [Frame(first, pose, first, _opening(first))]
    lit = {cell: 0 for cell in view if is_lit(*cell)}
    for _ in range(first, last):
        pose = act(hall, frames[-1].pose, hall.commands[frames[-1].command])
        newly_lit = {cell: len(frames) for cell in lights(hall, pose[0]) if cell not in lit}
        lit |= newly_lit
        frames += _frames(hall, frames[-1], pose, bool(newly_lit), pose[0] in lit)

    marks = [Mark("lit", cell, since=frame) for cell, frame in lit.items()]
    marks += [Mark("bulb", cell) for cell in view if hall.rows[cell[0]][cell[1]] == "S"]
    ending = f"Ari is safe after {counted(last, 'command')}."
    if outcome.caught:
        ending = _fainting(hall, frames[-1])
        marks.append(Mark("alarm", outcome.caught.at, since=len(frames) - 1))
    notes = [f"Cropped to the last {last - first:,} of {last:,} commands."] if first else []
    if side < hall.size:
        notes.append(f"Cropped to the {side} × {side} cells around the walk.")
    story = Story(
        f"Zombies, {hall.size:,} × {hall.size:,}",
        f"{outcome.answer} {ending}",
        [frame.caption for frame in frames],
        LEGEND,
        notes,
        tape=_tape(hall, frames),
    )
    poses = [frame.pose for frame in frames]
    moves = enumerate(pairwise(cell for cell, _ in poses), 1)
    trail = [Stroke(ends, frame) for frame, ends in moves if ends[0] != ends[1]]
    actors = [*_zombies(hall, view, frames), Actor("player", poses)]
    return GridScene(story, ["." * side] * side, marks, trail, actors, (top, left))


def _after(hall: Hall, commands: int) -> tuple[Pose, Callable[[int, int], bool]]:
    """Return Ari's pose after some commands, and a test of whether a row and column are lit."""
    walk = walked(hall, commands)
    return ((walk.row, walk.column), HEADINGS[walk.heading]), walk.is_lit


def _window(hall: Hall, last: int) -> tuple[int, Cell, int]:
    """Return the command after which the replay begins, and the corner and side of its view."""
    earliest = max(last - MAX_COMMANDS, 0)
    pose, _ = _after(hall, earliest)
    poses = accumulate(hall.commands[earliest:last], partial(act, hall), initial=pose)
    cells = [cell for cell, _ in poses]
    zombies_in: dict[int, int] = {}  # This counts the zombies of each column.
    while True:
        spans = [(min(each), max(each) + 1) for each in zip(*cells, strict=True)]
        side = min(max(MIN_SIDE, *(high - low + 2 * MARGIN for low, high in spans)), hall.size)
        top, left = (min(max((sum(span) - side) // 2, 0), hall.size - side) for span in spans)
        columns = range(left, left + side)
        if side <= MAX_SIDE:
            for column in set(columns) - zombies_in.keys():
                zombies_in[column] = sum(row[column] == "Z" for row in hall.rows)
            # In a cropped view, one or two of a column's zombies can come into view in each step.
            crowd = sum(min(zombies_in[column], 2 * (side + len(cells))) for column in columns)
            if crowd * len(cells) <= MAX_POSES or len(cells) == 1:
                return last + 1 - len(cells), (top, left), side
        del cells[0]


def _frames(
    hall: Hall, before: Frame, pose: Pose, switches_on: bool, is_lit: bool
) -> Iterator[Frame]:
    """Yield the one or two frames of the next command."""
    number, cell = before.command + 1, pose[0]
    caption = f"Command {number:,}, {_action(hall.commands[number - 1], before.pose, pose)}."
    if switches_on:
        caption += " The switch lights its cell and the eight around it."
    fate = ", but the cell is lit." if is_lit else " in the dark, and faints."
    if (number == 1 or cell != before.pose[0]) and zombies_on(hall, cell, number - 1):
        yield Frame(number, pose, number - 1, f"{caption} She meets a zombie{fate}")
        if not is_lit:
            return
        caption = f"Still command {number:,}: the zombies take their step."
    if zombies_on(hall, cell, number):
        caption += f" She meets a zombie{fate}"
    yield Frame(number, pose, number, caption)


def _opening(first: int) -> str:
    if first:
        return f"The hall after command {first:,}."
    return "Ari starts in the top-left cell. She and the zombies face south."


def _action(command: str, before: Pose, after: Pose) -> str:
    if command != "F":
        return f"{command}: Ari turns {'left' if command == 'L' else 'right'}, to face {after[1]}"
    if before == after:
        return "F: Ari faces the border and stays"
    return f"F: Ari steps {after[1]} to {spoken(after[0])}"


def _fainting(hall: Hall, frame: Frame) -> str:
    cell = frame.pose[0]
    _, heading = zombie_pose(hall, zombies_on(hall, cell, frame.steps)[0], frame.steps)
    how = "walks into" if frame.steps < frame.command else "is reached by"
    return (
        f"Ari faints at command {frame.command:,}: she {how} a zombie that is heading {heading}, "
        f"in the dark at {spoken(cell)}."
    )


def _tape(hall: Hall, frames: Sequence[Frame]) -> Tape | None:
    first = frames[0].command
    commands = hall.commands[first : frames[-1].command + MAX_UNPLAYED]
    title = "Commands"
    if len(commands) < len(hall.commands):
        title += f" {first + 1:,} to {first + len(commands):,} of {len(hall.commands):,}"
    current = [frame.command - first - 1 for frame in frames]
    return Tape(title, commands, current) if commands else None


def _zombies(hall: Hall, view: Collection[Cell], frames: Sequence[Frame]) -> list[Actor]:
    steps = [frame.steps for frame in frames]
    homes = {home for step in steps for cell in view for home in zombies_on(hall, cell, step)}
    walks = ([zombie_pose(hall, home, step) for step in steps] for home in sorted(homes))
    return [Actor("zombie", [pose if pose[0] in view else None for pose in walk]) for walk in walks]
