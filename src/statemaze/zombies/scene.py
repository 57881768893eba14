"""The hall up to the deciding moment, one frame a command."""

from collections.abc import Mapping
from itertools import pairwise, product

from statemaze.core.compass import HEADINGS, Cell, spoken
from statemaze.core.scene import (
    MAX_POSES,
    Actor,
    GridScene,
    Kind,
    Mark,
    Story,
    Stroke,
    counted,
)
from statemaze.zombies.rules import (
    Hall,
    Outcome,
    Pose,
    act,
    lights,
    meets_zombie,
    zombie_pose,
    zombies_on,
)
from statemaze.zombies.solver import walked

MAX_SIDE = 25
MAX_COMMANDS = 200
LEGEND: Mapping[Kind, str] = {
    "player": "Ari",
    "zombie": "zombie",
    "switch": "switch",
    "lit": "lit",
    "trail": "her walk",
    "alarm": "she faints here",
}


def scene(hall: Hall, outcome: Outcome) -> GridScene:
    last = outcome.caught.command if outcome.caught else len(hall.commands)
    end = walked(hall, last)
    side = min(hall.size, MAX_SIDE)
    top, left = (min(max(at - side // 2, 0), hall.size - side) for at in (end.row, end.column))
    view = dict.fromkeys(product(range(top, top + side), range(left, left + side)))
    # In a cropped view a column's zombies come and go, one or two a step.
    crowd = sum(row[left : left + side].count("Z") for row in hall.rows)
    length = next(
        length
        for length in range(min(last, MAX_COMMANDS), -1, -1)
        if min(crowd, side * (side + 2 * length)) * length <= MAX_POSES
    )
    first = last - length

    begin = walked(hall, first)
    poses: list[Pose] = [((begin.row, begin.column), HEADINGS[begin.heading])]
    lit = {cell: 0 for cell in view if begin.is_lit(*cell)}
    captions = [_opening(first)]
    steps = list(range(first, last + 1))  # that the zombies have taken, by frame
    for frame, number in enumerate(steps[1:], 1):
        poses.append(act(hall, poses[-1], hall.commands[number - 1]))
        cell = poses[-1][0]
        newly_lit = {near: frame for near in lights(hall, cell) if near in view and near not in lit}
        lit |= newly_lit
        caption = f"Command {number:,}, {_action(hall.commands[number - 1], *poses[-2:])}."
        if newly_lit:
            caption += " The switch lights its cell and the eight around it."
        if cell in lit and meets_zombie(hall, cell, number):
            caption += " She meets a zombie, but the cell is lit."
        captions.append(caption)

    marks = [Mark("lit", cell, since=frame) for cell, frame in lit.items()]
    marks += [Mark("switch", cell) for cell in view if hall.rows[cell[0]][cell[1]] == "S"]
    ending = f"Ari is safe after {counted(last, 'command')}."
    if outcome.caught:
        at = outcome.caught.at
        walks_into = bool(zombies_on(hall, at, last - 1))
        steps[-1] -= walks_into  # she faints before the zombies move
        heading = zombie_pose(hall, zombies_on(hall, at, steps[-1])[0], steps[-1])[1]
        how = "she walks into a zombie" if walks_into else "she is reached by a zombie"
        ending = f"Ari faints at command {last:,}: {how}, heading {heading}, in the dark at "
        ending += f"{spoken(at)}."
        marks.append(Mark("alarm", at, since=length))
    captions[-1] += f" {ending}"

    notes = [f"Cropped to the last {length:,} of {last:,} commands."] if first else []
    if side < hall.size:
        notes.append(f"Cropped to the {side} × {side} cells where the walk ends.")
    title = f"Zombies, {hall.size:,} × {hall.size:,}"
    story = Story(title, f"{outcome.answer} {ending}", captions, LEGEND, notes)
    trail = [
        Stroke([before, after], frame)
        for frame, ((before, _), (after, _)) in enumerate(pairwise(poses), 1)
        if before != after and before in view and after in view
    ]
    ari = Actor("player", [pose if pose[0] in view else None for pose in poses])
    actors = [*_zombies(hall, view, steps), ari]
    return GridScene(story, ["." * side] * side, {}, marks, trail, actors, (top, left))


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


def _zombies(hall: Hall, view: Mapping[Cell, None], steps: list[int]) -> list[Actor]:
    homes = {home for step in steps for cell in view for home in zombies_on(hall, cell, step)}
    walks = ([zombie_pose(hall, home, step) for step in steps] for home in sorted(homes))
    return [Actor("zombie", [pose if pose[0] in view else None for pose in walk]) for walk in walks]
