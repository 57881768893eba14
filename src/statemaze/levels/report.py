"""Moves and audits in a designer's words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from statemaze.core.compass import Cell, ahead, spoken
from statemaze.core.errors import printable
from statemaze.core.scene import counted
from statemaze.levels.engine.audit import Audit, SoftLock
from statemaze.levels.level import Level
from statemaze.levels.rules import Action, Game, State

MAX_LISTED = 8
MAX_RUNS = 60


def events(game: Game, before: State, action: Action, after: State) -> Iterator[str]:
    """What an action did besides moving, in the past tense."""
    if action == "wait":
        return
    cell = ahead(before.cell, action)
    tile = game.level.tile(cell)
    spent = game.price(before, cell)
    yield from (
        f"spent {'the' if count == 1 else 'two of the'} {item}" for item, count in spent.items()
    )
    if Counter(dict(after.items)) + spent != Counter(dict(before.items)):
        yield f"picked up the {tile.pickup}"
    yield from (f"turned {flag} on" for flag in sorted(after.flags - before.flags))
    yield from (f"turned {flag} off" for flag in sorted(before.flags - after.flags))
    if tile.once:
        yield "used up the crumbling floor"
    if tile.one_way:
        yield "entered a one-way passage"
    if tile.teleport:
        yield "took the teleport"
    if game.forced(after) and not game.forced(before):
        yield "began to slide"


def lock_in_words(level: Level, lock: SoftLock) -> str:
    if not lock.actions:
        return "the level cannot be won even from the start"
    game = Game(level)
    before = after = game.start
    for state, _ in game.replay(lock.actions):
        before, after = after, state
    last = lock.actions[-1]
    done = " and ".join(events(game, before, last, after))
    if last == "wait":
        done = f"waited at {spoken(after.cell)}"
    else:
        done = f"{done} at" if done else f"went {last} to"
        done += f" {spoken(ahead(before.cell, last))}"
    if len(lock.actions) == 1:
        return f"after this one move the level cannot be won; it {done}"
    return f"after these {len(lock.actions):,} moves the level cannot be won; the last one {done}"


def in_brief(audit: Audit) -> str:
    parts = ["cannot be won" if audit.answer is None else f"cost {audit.answer:,}"]
    if audit.answer is not None:
        stuck = audit.stuck
        parts.append(
            f"soft-lock after {counted(len(stuck.actions), 'move')}" if stuck else "no soft-lock"
        )
    return ", ".join(
        [*parts, f"{len(audit.unreached):,} unreached", f"{len(audit.skippable):,} skippable"]
    )


def in_full(level: Level, audit: Audit) -> str:
    lines = [level.name] if level.name else []
    if audit.solution:
        moves = counted(len(audit.solution.actions), "move")
        lines.append(f"It can be won: the least cost is {audit.solution.answer:,}, in {moves}.")
    else:
        lines.append("It cannot be won.")
    if audit.stuck:
        lines.append(f"Soft-lock: {lock_in_words(level, audit.stuck)}.")
        lines += [f"  {_runs(audit.stuck.actions)}"] if audit.stuck.actions else []
    else:
        lines.append("There is no soft-lock.")
    for heading, cells in ("Never reached", audit.unreached), ("Can be skipped", audit.skippable):
        lines.append(f"{heading}: {counted(len(cells), 'cell') if cells else 'nothing'}.")
        lines += [f"  {spoken(cell)}: {_role(level, cell)}" for cell in cells[:MAX_LISTED]]
        if len(cells) > MAX_LISTED:
            lines.append(f"  and {len(cells) - MAX_LISTED:,} more, which --json lists")
    return "\n".join(map(printable, lines))


def _runs(actions: Sequence[Action]) -> str:
    runs = [(action, len(list(run))) for action, run in groupby(actions)]
    words = [action if count == 1 else f"{action} x{count}" for action, count in runs]
    if len(words) > MAX_RUNS:
        words[MAX_RUNS // 2 : -MAX_RUNS // 2] = ["... (--json lists them all)"]
    return ", ".join(words)


def _role(level: Level, cell: Cell) -> str:
    tile = level.tile(cell)
    roles = {
        f"the {tile.pickup}": tile.pickup,
        f"a door that takes the {tile.unlock}": tile.unlock,
        f"a switch for {', '.join([*tile.sets, *tile.clears, *tile.toggles])}": tile.changes_flags,
        "a goal": tile.goal,
    }
    name = level.name_at(cell)
    plain = "floor" if name.strip() in ("", ".") else f"tile {name}"
    return " and ".join(role for role, applies in roles.items() if applies) or plain
