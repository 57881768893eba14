"""A level being played: to its goal, or into its soft-lock."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from statemaze.core.compass import Cell
from statemaze.core.scene import COST_SHADES, FLOOR, REACHED, GridScene, Kind, Mark, Story
from statemaze.core.words import counted, shortened
from statemaze.levels.engine.queries import cells_reached
from statemaze.levels.findings import Audit, Found
from statemaze.levels.level import Level
from statemaze.levels.picture.film import Film
from statemaze.levels.picture.sprites import LEGEND, Sprites
from statemaze.levels.report.areas import Areas
from statemaze.levels.report.moves import lock_in_words
from statemaze.levels.report.obstacles import REACH_IS_UNKNOWN, Obstacles
from statemaze.levels.rules import Action, Game, Solution

MAX_SENTENCE = 600
MAX_MARGIN = 4  # A margin of solid wall that is wider than this many cells is cut down to one.


def scene(
    level: Level, result: Solution | Audit | None, max_states: int | None = None
) -> GridScene:
    """Make a level's scene. An audit is drawn as its soft-lock, or else as its solution."""
    game, sprites = Game(level), Sprites(level)
    aliases = sprites.tags.aliases
    solution = (result.found or result.solution) if isinstance(result, Audit) else result
    lock = result.stuck if isinstance(result, Audit) and solution else None
    actions: Sequence[Action] = ()
    if lock:
        actions, summary = lock.actions, f"Soft-lock: {lock_in_words(game, lock, aliases)}."
    elif level.rules.open_ended:
        summary = "The level has no exit."
        if isinstance(result, Audit):
            summary += " Play can always get back to the start."
    elif solution:
        actions, summary = solution.actions, _won(solution)
    else:
        summary = "No route: the level cannot be won."

    film, details = Film(game, sprites, actions), sprites.to_win()
    last = len(film.frames.ticks) - 1
    is_lost = lock or not (solution or level.rules.open_ended)
    reached = cells_reached(level, actions, max_states) if is_lost else []
    if reached:
        areas = Areas(level, reached, are_reached=True)
        reasons = Obstacles(game, actions, areas, aliases).sentences()
        # In such a level the reasons already say what is needed to win.
        details = [] if level.is_won_anywhere else details
        details += [shortened(reason, MAX_SENTENCE) for reason in reasons]
    elif is_lost:
        film.notes.append(REACH_IS_UNKNOWN)

    shades = _cost_shades(level)
    legend = {**LEGEND, **_cost_legend(shades)}
    if lock:
        legend["reached"] = "can still be reached"
    title = level.name or level.file or f"Level, {level.width:,} × {level.height:,}"
    story = Story(
        title[:200],
        shortened(summary, MAX_SENTENCE),
        film.frames.captions,
        legend,
        film.notes,
        details,
        film.frames.status,
        events=film.events(),
    )
    marks = film.frames.marks + [Mark("alarm", film.route[-1], since=last)] * bool(lock)
    rows, origin = _cropped(level, _rows(level, shades, reached or ()))
    return GridScene(story, rows, marks, list(film.trail()), film.actors(), origin, last)


def _won(solution: Solution | Found) -> str:
    cost = (
        f"{solution.cost:,}, which may not be the least"
        if isinstance(solution, Found)
        else f"{solution.answer:,}"
    )
    return f"Won in {counted(len(solution.actions), 'move')}, at a cost of {cost}."


def _cost_shades(level: Level) -> dict[int, int]:
    """Return a shade from 1 to 3 for each cost that the floor has."""
    tiles = (level.tiles[name] for name in set[str]().union(*level.rows))
    costs = sorted({tile.cost for tile in tiles if tile.cost and not tile.wall})
    return {cost: 1 + (6 * rank + 3) // (2 * len(costs)) for rank, cost in enumerate(costs)}


def _cost_legend(shades: Mapping[int, int]) -> dict[Kind, str]:
    costs = defaultdict(list)
    for cost, shade in shades.items():
        costs[COST_SHADES[shade - 1]].append(f"{cost:,}")
    spans = {kind: " to ".join([*each[:1], *each[1:][-1:]]) for kind, each in costs.items()}
    return {kind: f"costs {span} more" for kind, span in spans.items()}


def _rows(level: Level, shades: Mapping[int, int], reached: Sequence[Cell]) -> list[str]:
    symbols = {
        name: ord("#") if tile.wall else FLOOR + shades.get(tile.cost, 0)
        for name, tile in level.tiles.items()
    }
    rows = [bytearray(map(symbols.__getitem__, row)) for row in level.rows]
    for row, column in reached:
        rows[row][column] += REACHED - FLOOR
    return [row.decode().ljust(level.width, "#") for row in rows]


def _cropped(level: Level, rows: list[str]) -> tuple[list[str], Cell]:
    """Return the rows without a wide margin of wall, and the cell at their top left."""
    # A patrol may walk into the walls, and must stay in view.
    cells = [cell for patrol in level.patrols for cell in patrol]
    for number, row in enumerate(rows):
        if end := len(row.rstrip("#")):
            cells += (number, len(row) - len(row.lstrip("#"))), (number, end - 1)
    (top, bottom), (left, right) = map(_span, zip(*cells, strict=True), (len(rows), level.width))
    return [row[left:right] for row in rows[top:bottom]], (top, left)


def _span(used: Sequence[int], size: int) -> tuple[int, int]:
    first, end = min(used), max(used) + 1
    return first - 1 if first > MAX_MARGIN else 0, end + 1 if size - end > MAX_MARGIN else size
