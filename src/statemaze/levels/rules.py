"""One tick of a level, stated plainly."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from statemaze.core.compass import HEADINGS, Cell, Heading, ahead, turned
from statemaze.core.records import public_in
from statemaze.core.search import search
from statemaze.levels.level import Level
from statemaze.levels.patrols import Track
from statemaze.levels.tiles import ONE_TIME, Counts, Tile, keys_with

Action = Heading | Literal["wait"]
ACTIONS: tuple[Action, ...] = (*HEADINGS, "wait")
ONE_TIME_KEYS = keys_with(ONE_TIME)


@public_in("statemaze.levels")
@dataclass(frozen=True)
class Solution:
    """The least cost, the actions, and the start followed by the cell after each action."""

    answer: int
    actions: tuple[Action, ...]
    cells: tuple[Cell, ...]

    def as_dict(self) -> dict[str, Any]:
        cells = [list(cell) for cell in self.cells]
        return {"answer": self.answer, "actions": list(self.actions), "cells": cells}


class State(NamedTuple):
    cell: Cell
    heading: Heading | None
    tick: int
    flags: frozenset[str]
    items: frozenset[tuple[str, int]]
    # This has a bit for each of the ONE_TIME_KEYS of each cell or object that has been used.
    used: int
    crates: frozenset[Cell]


def are_met(conditions: Iterable[str], flags: frozenset[str]) -> bool:
    return all(each[1:] not in flags if each[0] == "!" else each in flags for each in conditions)


def one_way(tile: Tile, flags: frozenset[str]) -> Heading | None:
    return tile.one_way and turned(tile.one_way, 2 * sum(f in flags for f in tile.reversed_by))


def is_safe(tile: Tile, flags: frozenset[str]) -> bool:
    return tile.safe is not None and are_met(tile.safe, flags)


class Game:
    def __init__(self, level: Level) -> None:
        self.level = level
        rules = level.rules
        items = frozenset((+Counter(rules.items)).items())
        self.start = State(level.start, rules.facing, 0, level.start_flags, items, 0, level.crates)
        self._period = math.lcm(*(len(track.cells) for track in level.tracks))
        # Each bit of `used` is numbered when it is first needed.
        self._bits: dict[tuple[Cell | int, str], int] = {}
        self._passing: defaultdict[Cell, list[tuple[Track, int]]] = defaultdict(list)
        for track in level.tracks:
            for place, cell in enumerate(track.cells):
                self._passing[cell].append((track, place))

    def is_used(self, state: State, cell: Cell, key: str) -> bool:
        """Say whether the cell has crumbled, or been unlocked, emptied or filled."""
        bit = self._bits.get((self.level.owner(cell, key), key))
        return bit is not None and bool(state.used >> bit & 1)

    def has_items(self, state: State, counts: Counts) -> bool:
        return not counts or Counter(self.level.demand(counts)) <= Counter(dict(state.items))

    def admits_crate(self, cell: Cell) -> bool:
        return not (self.level.tile(cell).stops_crates or cell in self.level.landings)

    def price(self, state: State, cell: Cell) -> Counter[str]:
        """Return the items that entering a cell takes."""
        tile = self.level.tile(cell)
        unlock = None if self.is_used(state, cell, "unlock") else tile.unlock
        return Counter(filter(None, [unlock, tile.toll]))

    def may_move(self, state: State, way: Heading) -> bool:
        """Say whether the tiles left and entered both allow the move. Patrols are not checked."""
        cell = ahead(state.cell, way)
        left, entered = self.level.tile(state.cell), self.level.tile(cell)
        return (
            not entered.wall
            and {one_way(left, state.flags), one_way(entered, state.flags)} <= {None, way}
            and not (left.no_turn and state.heading not in (None, way))
            and are_met(entered.needs, state.flags)
            and self.has_items(state, entered.holds)
            and not (entered.once and self.is_used(state, cell, "once"))
            and not (entered.hole and not self.is_used(state, cell, "hole"))
            and (
                cell not in state.crates
                or (self.admits_crate(beyond := ahead(cell, way)) and beyond not in state.crates)
            )
            and (
                not (entered.unlock or entered.toll)
                or self.price(state, cell) <= Counter(dict(state.items))
            )
        )

    def forced(self, state: State) -> Heading | None:
        slide = self.level.tile(state.cell).slide
        way = state.heading if slide is True else slide
        if not way or self.level.tile(ahead(state.cell, way)).bump:
            return None
        return way if self.may_move(state, way) else None

    def is_won(self, state: State) -> bool:
        level = self.level
        if level.rules.open_ended:
            return state.cell == level.start
        return (
            (level.tile(state.cell).goal or level.is_won_anywhere)
            and are_met(level.rules.goal_needs, state.flags)
            and self.has_items(state, level.rules.goal_holds)
            and not self.forced(state)
        )

    def step(self, state: State, action: Action) -> tuple[State, int] | None:
        """Return the next state and the cost, or None if the action is barred or ends caught."""
        is_over = self.is_won(state) and not self.level.rules.open_ended
        if is_over or self.forced(state) not in (None, action):
            return None
        if action == "wait":
            after, cost = state, self.level.rules.wait
        elif self.may_move(state, action):
            after, cost = self._moved(state, action)
        else:
            return None
        after = after._replace(tick=(state.tick + 1) % self._period)
        return None if self._is_caught(state, after) else (after, cost)

    def replay(self, actions: Iterable[Action]) -> Iterator[tuple[State, int]]:
        """Yield the start and each later state with its cost, until an action is illegal."""
        state, total = self.start, 0
        yield state, total
        for action in actions:
            if action not in ACTIONS or not (outcome := self.step(state, action)):
                return
            state, total = outcome[0], total + outcome[1]
            yield state, total

    def _moved(self, state: State, way: Heading) -> tuple[State, int]:
        rules, cell = self.level.rules, ahead(state.cell, way)
        tile = self.level.tile(cell)
        quarters = 0 if state.heading in (None, way) else 1 + (turned(way, 2) == state.heading)
        if cell in state.crates:
            state = self._pushed(state, cell, ahead(cell, way))
        items, used = state.items, state.used
        if tile.unlock or tile.toll or tile.pickup:
            held = Counter(dict(items)) - self.price(state, cell)
            if tile.pickup and not self.is_used(state, cell, "pickup"):
                held[tile.pickup] += 1
            items = frozenset(held.items())
        for key in ONE_TIME_KEYS:
            if getattr(tile, key):
                used |= self._mask(cell, key)
        flags = state.flags
        if tile.changes_flags:
            toggled = (flag for flag, count in Counter(tile.toggles).items() if count % 2)
            flags = flags.union(tile.sets).difference(tile.clears).symmetric_difference(toggled)
        end = state.cell if tile.bump else self.level.teleports.get(cell, cell)
        after = State(end, way, state.tick, flags, items, used, state.crates)
        return after, rules.step + tile.cost + rules.turn * quarters

    def _pushed(self, state: State, cell: Cell, beyond: Cell) -> State:
        level, crates, used = self.level, state.crates - {cell}, state.used
        if level.tile(beyond).hole and not self.is_used(state, beyond, "hole"):
            used |= self._mask(beyond, "hole")
        else:
            crates |= {beyond}
        plates = set(filter(None, [level.tile(cell).plate, level.tile(beyond).plate]))
        pressed = {flag for flag in plates if level.plates[flag] <= crates}
        return state._replace(flags=state.flags - plates | pressed, used=used, crates=crates)

    def _mask(self, cell: Cell, key: str) -> int:
        return 1 << self._bits.setdefault((self.level.owner(cell, key), key), len(self._bits))

    def _is_caught(self, before: State, after: State) -> bool:
        if is_safe(self.level.tile(after.cell), after.flags):
            return False
        for track, place in self._passing.get(after.cell, ()):
            onward = track.cells[(place + 1) % len(track.cells)]
            swaps = track.is_occupied(place, before.tick) and onward == before.cell
            if track.is_occupied(place, after.tick) or (
                swaps and not self.level.rules.swap_is_safe
            ):
                return True
        return False


def verify(level: Level, solution: Solution | None) -> bool:
    """Say whether the actions are legal, pass through `cells`, win, and cost `answer`.

    That shows the solution to be legal, not best. If `solution` is None, say whether the level
    really cannot be won. That takes a plain search, which may raise BudgetError.
    """
    game = Game(level)
    if solution is None:

        def successors(state: State) -> Sequence[tuple[State, int]]:
            return list(filter(None, (game.step(state, action) for action in ACTIONS)))

        return search([game.start], successors, game.is_won) is None
    played, is_won = _played(game, solution.actions)
    return (
        is_won
        and len(played.cells) == len(solution.actions) + 1
        and (played.answer, list(played.cells)) == (solution.answer, list(solution.cells))
    )


def replayed(level: Level, actions: Sequence[Action], wins: bool) -> Solution:
    """Replay a search's actions by the plain rules, and return their cost and cells.

    They must be legal, and must end in a win just if `wins` is true. Anything else is a bug.
    """
    played, is_won = _played(Game(level), actions)
    if len(played.cells) <= len(actions) or is_won != wins:
        raise AssertionError("a search gave moves that do not replay; this is a bug in statemaze")
    return played


def _played(game: Game, actions: Sequence[Action]) -> tuple[Solution, bool]:
    """Play the actions for as long as they are legal, and say whether they end in a win."""
    cells = []
    for state, cost in game.replay(actions):  # noqa: B007
        cells.append(state.cell)
    return Solution(cost, tuple(actions), tuple(cells)), game.is_won(state)
