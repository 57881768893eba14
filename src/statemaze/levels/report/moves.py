"""What a move did, in words."""

from collections import Counter, deque
from collections.abc import Iterator

from statemaze.core.compass import HEADINGS, Cell, Heading, ahead, spoken, turned
from statemaze.levels.findings import SoftLock
from statemaze.levels.report.names import AS_TYPED, Aliases, flag_name, place
from statemaze.levels.rules import Action, Game, State


def events(
    game: Game, before: State, action: Action, after: State, aliases: Aliases = AS_TYPED
) -> Iterator[str]:
    """Yield what an action did besides moving, in the past tense."""
    if action == "wait":
        return
    level, cell = game.level, ahead(before.cell, action)
    tile = level.tile(cell)
    spent = game.price(before, cell)
    yield from (
        f"spent {'the' if count == 1 else 'two of the'} {aliases.items.get(item, item)}"
        for item, count in spent.items()
    )
    if tile.pickup and Counter(dict(after.items)) + spent != Counter(dict(before.items)):
        yield f"picked up the {aliases.items.get(tile.pickup, tile.pickup)}"
    for flag in sorted(after.flags ^ before.flags, key=lambda flag: (flag in before.flags, flag)):
        if flag in level.plates:
            yield (
                "put a crate on the last plate"
                if flag in after.flags
                else "took a crate off a plate"
            )
        elif flag in aliases.key_flags:
            yield f"picked up {aliases.flags[flag]}"
        else:
            end = "on" if flag in after.flags else "off"
            yield f"turned {flag_name(level, flag, aliases)} {end}"
    if tile.once:
        yield "used up the crumbling floor"
    if tile.one_way:
        yield "entered a one-way passage"
    if tile.teleport:
        yield "took the teleport"
    if game.forced(after) and not game.forced(before):
        yield "began to slide"
    if cell in before.crates:
        beyond = ahead(cell, action)
        end = " into a corner" if is_cornered(game, beyond) else f" {action}"
        yield f"pushed a crate{end if beyond in after.crates else ' into the hole'}"


def _can_be_pushed(game: Game, cell: Cell, way: Heading) -> bool:
    """Say whether a crate here could go that way, if it were the only one."""
    behind = ahead(cell, turned(way, 2))
    return game.admits_crate(ahead(cell, way)) and not game.level.tile(behind).is_solid


def is_cornered(game: Game, cell: Cell) -> bool:
    """Say whether a crate here is on no plate, and can never leave."""
    is_free = any(_can_be_pushed(game, cell, way) for way in HEADINGS)
    return not (is_free or game.level.tile(cell).plate)


def lock_in_words(game: Game, lock: SoftLock, aliases: Aliases = AS_TYPED) -> str:
    actions, lost = lock.actions, "the level cannot be won"
    if not actions:
        return f"{lost} even from the start"
    if game.level.rules.open_ended:
        lost = "the player cannot get back to the start"
    (before, _), (after, _) = deque(game.replay(actions), 2)
    last = actions[-1]
    if last == "wait":
        done = f"waited at {spoken(after.cell)}"
    else:
        done = " and ".join(events(game, before, last, after, aliases))
        cell = ahead(before.cell, last)
        if cell in before.crates:
            done += f" {'to' if done.endswith(last) else 'at'} {spoken(ahead(cell, last))}"
        else:
            done = f"{f'{done} at' if done else f'went {last} to'} {place(game.level, cell)}"
    if len(actions) == 1:
        return f"after this one move {lost}; it {done}"
    caveat = "" if lock.fewest else ", which may not be the fewest,"
    return f"after these {len(actions):,} moves{caveat} {lost}; the last one {done}"
