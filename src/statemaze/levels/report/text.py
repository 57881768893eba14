"""An audit as text: one line, or the whole report."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import groupby

from statemaze.core.compass import Cell
from statemaze.core.errors import printable
from statemaze.core.words import counted, first_few
from statemaze.levels.engine.queries import cells_reached
from statemaze.levels.findings import Audit
from statemaze.levels.level import Level
from statemaze.levels.report.areas import Areas
from statemaze.levels.report.moves import lock_in_words
from statemaze.levels.report.names import described
from statemaze.levels.report.obstacles import REACH_IS_UNKNOWN, Obstacles
from statemaze.levels.report.unreached import summed_up
from statemaze.levels.rules import Action, Game

MAX_LISTED = 8
MORE = "and {:,} more, which --json lists"
MAX_RUNS = 60
IN_A_WALL = "If the player uses a thing in a wall from the next cell, give it bump = true."


def in_brief(level: Level, audit: Audit) -> str:
    parts = ["cannot be won"]
    if audit.is_winnable:
        parts = [f"cost at most {audit.found.cost:,}" if audit.found else f"cost {audit.answer:,}"]
        if stuck := audit.stuck:
            moves = counted(len(stuck.actions), "move")
            parts.append(f"soft-lock {'after' if stuck.fewest else 'within'} {moves}")
        else:
            parts.append("no soft-lock")
    skippable = f"{len(audit.skippable):,}" if audit.knows("skippable") else "unknown"
    things, _, floor_cells, _ = summed_up(level, audit.unreached)
    unreached = len(things) + floor_cells
    return ", ".join([*parts, f"{unreached:,} unreached", f"{skippable} skippable"])


def in_full(level: Level, audit: Audit, max_states: int | None = None) -> str:
    lines = [level.name] if level.name else []
    game = Game(level)
    if level.rules.open_ended:
        lines.append("It has no exit, so play must always be able to get back to the start.")
    elif found := audit.found:
        cost = f"a solution costs {found.cost:,}, in {counted(len(found.actions), 'move')}"
        lines.append(f"It can be won: {cost}. The least cost is unknown.")
    elif audit.solution:
        moves = counted(len(audit.solution.actions), "move")
        lines.append(f"It can be won: the least cost is {audit.solution.answer:,}, in {moves}.")
    else:
        areas = Areas(level, audit.unreached, are_reached=False)
        lines += ["It cannot be won.", *_reasons(game, (), areas)]
    if audit.stuck:
        actions = audit.stuck.actions
        lines.append(f"Soft-lock: {lock_in_words(game, audit.stuck)}.")
        lines += [f"  {_runs(actions)}"] if actions else []
        if audit.is_winnable and (reached := cells_reached(level, actions, max_states)):
            lines += _reasons(game, actions, Areas(level, reached, are_reached=True))
        elif audit.is_winnable:
            lines += _indented([REACH_IS_UNKNOWN])
    else:
        lines.append("There is no soft-lock.")
    lines += _never_reached(level, audit.unreached)
    lines += _skippable(level, audit)
    return "\n".join(map(printable, lines))


def _reasons(game: Game, actions: Sequence[Action], areas: Areas) -> list[str]:
    return _indented(Obstacles(game, actions, areas).sentences())


def _never_reached(level: Level, cells: Sequence[Cell]) -> list[str]:
    things, areas, floor_cells, scenery_cells = summed_up(level, cells)
    parts = [counted(len(things), "thing")] * bool(things)
    parts += [f"{counted(floor_cells, 'cell')} of floor"] * bool(floor_cells)
    aside = f", apart from {counted(scenery_cells, 'cell')} of scenery" if scenery_cells else ""
    listed = first_few(map(partial(described, level), things), len(things), MAX_LISTED, MORE)
    listed += first_few(areas, len(areas), MAX_LISTED, MORE)
    listed += [IN_A_WALL] * any(level.tile(cell).wall for cell in things)
    return [f"Never reached: {' and '.join(parts) or 'nothing'}{aside}.", *_indented(listed)]


def _skippable(level: Level, audit: Audit) -> list[str]:
    if not audit.knows("skippable"):
        return ["Can be skipped: unknown."]
    cells = audit.skippable
    listed = first_few(map(partial(described, level), cells), len(cells), MAX_LISTED, MORE)
    total = counted(len(cells), "thing") if cells else "nothing"
    return [f"Can be skipped: {total}.", *_indented(listed)]


def _indented(lines: Iterable[str]) -> list[str]:
    return [f"  {line}" for line in lines]


def _runs(actions: Sequence[Action]) -> str:
    runs = [(action, len(list(run))) for action, run in groupby(actions)]
    words = [action if count == 1 else f"{action} x{count}" for action, count in runs]
    if len(words) > MAX_RUNS:
        words[MAX_RUNS // 2 : -MAX_RUNS // 2] = ["... (--json lists them all)"]
    return ", ".join(words)
