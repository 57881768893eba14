"""A level being played, cut into as many frames as a page has room for."""

import math
from collections.abc import Iterator, Mapping, Sequence
from html import escape
from itertools import chain, pairwise
from typing import NamedTuple

from statemaze.core.compass import Cell, ahead, heading_towards, spoken
from statemaze.core.errors import printable
from statemaze.core.scene import (
    MAX_FRAMES,
    MAX_MARKS,
    MAX_POINTS,
    MAX_POSES,
    Actor,
    Mark,
    Sprite,
    Stroke,
    Toggles,
    sample,
)
from statemaze.core.words import shortened
from statemaze.levels.patrols import Track
from statemaze.levels.picture.marks import MAX_LISTED, crate_marks, marks_of, status_of
from statemaze.levels.picture.sprites import Sprites
from statemaze.levels.report.moves import events
from statemaze.levels.rules import Action, Game, State

MAX_PATROLS = 2000
# A page may spend the first of these on the marks of its first frame, and the second on all its
# marks, captions and status together.
FIRST_BYTES, MOST_BYTES = 900_000, 2_400_000


class Frames(NamedTuple):
    ticks: list[int]
    states: list[State]
    captions: list[str]
    marks: list[Mark]
    status: Mapping[str, Mapping[Sprite, Toggles]]


class Film:
    def __init__(self, game: Game, sprites: Sprites, actions: Sequence[Action]) -> None:
        self.game, self.level, self.sprites, self.actions = game, game.level, sprites, actions
        self.notes: list[str] = []
        self.route, self.eventful = [game.start.cell], list[int]()
        for tick, ((before, _), (after, _)) in enumerate(pairwise(game.replay(actions)), 1):
            self.route.append(after.cell)
            has_jumped = math.dist(before.cell, after.cell) > 1
            if has_jumped or _possessions(before) != _possessions(after):
                self.eventful.append(tick)
        self.cells = self._special_cells()
        patrols = [(track, start) for track in self.level.tracks for start in sorted(track.starts)]
        self.patrols = [patrols[index] for index in sample(len(patrols), MAX_PATROLS)]
        self._note(len(self.patrols), len(patrols), "patrols")

        most = min(MAX_FRAMES, MAX_POSES // (len(self.patrols) + 1))
        while not (frames := self._frames(self._ticks(most))):
            # The page is too large, perhaps since a switch changes many cells often. So try fewer
            # frames.
            most = min(most, len(self.route)) // 3
        self.frames = frames
        self._note(len(frames.ticks) - 1, len(actions), "moves")
        tags = sprites.tags
        for noun, known in ("items", tags.items), ("flags", tags.flags):
            self._note(MAX_LISTED, len(known), noun)

    def events(self) -> list[int]:
        eventful = set(self.eventful)
        return [frame for frame, tick in enumerate(self.frames.ticks) if tick in eventful]

    def actors(self) -> list[Actor]:
        patrols = [_patrol(track, start, self.frames.ticks) for track, start in self.patrols]
        return [*patrols, Actor("player", [(s.cell, s.heading) for s in self.frames.states])]

    def trail(self) -> Iterator[Stroke]:
        """Yield the route as strokes, frame by frame. A teleport breaks a stroke."""
        cells, stride = self.route, len(self.route) // MAX_POINTS + 1
        for frame, (first, last) in enumerate(pairwise(self.frames.ticks), 1):
            points = [cells[first]]
            for tick in range(first, last):
                action = self.actions[tick]
                if action == "wait" or self.level.tile(ahead(cells[tick], action)).bump:
                    continue
                if tick % stride == 0 or tick == last - 1:
                    points.append(ahead(cells[tick], action))
                    if points[-1] != cells[tick + 1] and stride == 1:
                        yield Stroke(points, frame)
                        points = [cells[tick + 1]]
            if len(points) > 1:
                yield Stroke(points, frame)

    def _note(self, shown: int, count: int, noun: str) -> None:
        if shown < count:
            self.notes.append(f"Sampled: {shown:,} of the {count:,} {noun} are shown.")

    def _special_cells(self) -> list[Cell]:
        level, ends, on_route = self.level, (self.route[0], self.route[-1]), set(self.route)
        cells = list(dict.fromkeys([level.start, *level.cells_where(lambda tile: not tile.wall)]))
        cells.sort(key=lambda c: (c not in ends, level.tile(c).is_terrain, c not in on_route))
        chosen, room = cells[: MAX_MARKS // 2], FIRST_BYTES
        for mark in marks_of(self.game, self.sprites, chosen, [self.game.start]):
            if (room := room - _mark_bytes(mark)) < 0:
                chosen = chosen[: chosen.index(mark.at)]
                break
        self._note(len(chosen), len(cells), "special tiles")
        return chosen

    def _ticks(self, most: int) -> list[int]:
        """Choose at most `most` ticks. Up to half of them are ticks in which something happens."""
        count = len(self.route)
        if count <= most or most < 4:
            return sample(count, max(most, 2))
        eventful = [self.eventful[index] for index in sample(len(self.eventful), most // 2)]
        return sorted({*eventful, *sample(count, most - len(eventful))})

    def _frames(self, ticks: list[int]) -> Frames | None:
        """Make the frames of these ticks, or return None if they are too large and can be fewer."""
        game, shown = self.game, set(ticks)
        states, captions = [game.start], [f"Starts at {spoken(game.start.cell)}."]
        for tick, ((before, _), (after, cost)) in enumerate(pairwise(game.replay(self.actions)), 1):
            if tick in shown:
                done = shortened(self._deeds(before, self.actions[tick - 1], after), 300)
                states.append(after)
                captions.append(f"Move {tick:,}: {done}. Cost so far: {cost:,}.")
        status = status_of(self.sprites, states)
        room = MOST_BYTES - sum(map(_text_bytes, captions))
        for spells in status.values():
            room -= sum(_sprite_bytes(sprite) + 5 * len(spells[sprite]) for sprite in spells)
        marks = []
        for mark in chain(
            marks_of(game, self.sprites, self.cells, states), crate_marks(game, self.cells, states)
        ):
            if (room := room - _mark_bytes(mark)) < 0 and len(ticks) > 2:
                return None
            marks.append(mark)
        return Frames(ticks, states, captions, marks, status)

    def _deeds(self, before: State, action: Action, after: State) -> str:
        went = "waited" if action == "wait" else f"went {action} to {spoken(after.cell)}"
        if action != "wait" and self.level.tile(cell := ahead(before.cell, action)).bump:
            went = f"bumped {action} into {spoken(cell)}"
        return ", ".join(
            [went, *events(self.game, before, action, after, self.sprites.tags.aliases)]
        )


def _possessions(state: State) -> object:
    return state.flags, state.items, state.used, state.crates


def _patrol(track: Track, start: int, ticks: Sequence[int]) -> Actor:
    cells, poses = track.cells, []
    for tick in ticks:
        before, here, after = (cells[(start + tick + step) % len(cells)] for step in (-1, 0, 1))
        # A patrol faces its next step. If that is not to a neighbouring cell, as when the patrol
        # turns round or wraps, it keeps the direction of its last step.
        steps = [(a, b) for a, b in ((here, after), (before, here)) if math.dist(a, b) == 1]
        poses.append((here, heading_towards(*steps[0]) if steps else None))
    return Actor("patrol", poses)


def _text_bytes(text: str) -> int:
    return len(escape(printable(text)).encode())


def _sprite_bytes(sprite: Sprite) -> int:
    return 100 + 180 * len(sprite.tags[:3]) + _text_bytes(sprite.words)


def _mark_bytes(mark: Mark) -> int:
    return 200 + (_sprite_bytes(mark.sprite) if mark.sprite else 0) + _text_bytes(mark.remark)
