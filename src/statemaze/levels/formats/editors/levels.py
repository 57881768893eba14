"""Makes the levels of an editor's file."""

from functools import partial
from itertools import islice
from pathlib import Path

from statemaze.core.compass import spoken
from statemaze.core.errors import BadValue, InputError, ValuePath, quote_all
from statemaze.levels.formats.editors.files import OtherFiles, damage_in, decoded
from statemaze.levels.formats.editors.ldtk import is_ldtk, read_ldtk
from statemaze.levels.formats.editors.legend import Legend
from statemaze.levels.formats.editors.misreadings import likely_misreadings, unread_walls
from statemaze.levels.formats.editors.piles import Piles
from statemaze.levels.formats.editors.stack import Stack
from statemaze.levels.formats.editors.things import EditorMap, Project
from statemaze.levels.formats.editors.tiled.reader import read_tiled
from statemaze.levels.formats.level_file import MAX_WARNINGS, LevelFile, MapFields, Warn, assembled
from statemaze.levels.formats.toml import Document
from statemaze.levels.level import Level, MissingTile, StartInWall
from statemaze.levels.lint import lint
from statemaze.levels.tiles import FLOOR

DRAFT = "`statemaze legend MAP` prints one to start from"


def read_editor_levels(
    text: str, path: Path, document: Document | None, legend_guess: str | None
) -> tuple[LevelFile, set[int]]:
    """Return the levels, and the numbers of the legend's rules that fit something."""
    project = read_project(text, path.parent, legend_guess)
    if document is None:
        names = sorted({thing.class_ for each in project.maps for thing in each.things()} - {""})
        cause = f"this {project.editor} map needs --legend, to say what its things do"
        raise InputError(f"{cause}{': ' * bool(names)}{quote_all(names)}; {DRAFT}")
    if project.editor == "LDtk" and document.format == 1:
        raise InputError(f"an LDtk project needs a legend with format = 2; {DRAFT}")
    legend = Legend(document, project)
    starts = sum(
        any((legend.entry(thing) or FLOOR).start for thing in each.things())
        for each in project.maps
    )
    maps = project.maps if starts > 1 else [project.joined()]
    file = "" if path.name == "-" else path.name  # Standard input has no file name.
    makers = ((each.name, partial(_level, each, file, legend, document)) for each in maps)
    return LevelFile(makers), legend.fitted


def _level(
    editor_map: EditorMap, file: str, legend: Legend, document: Document, warn: Warn
) -> Level:
    for cause in likely_misreadings(editor_map, legend):
        warn(cause)
    if document.format == 1:
        map_fields = Stack(editor_map, legend, warn).map_fields()
    else:
        map_fields = Piles(
            editor_map, legend, document.rules.get("empty", "wall"), warn
        ).map_fields()
    for cause in unread_walls(editor_map, legend, map_fields):
        warn(cause)
    try:
        level = assembled(map_fields, [document], editor_map.name, file)
    except BadValue as error:
        raise _placed(document, error.path, _explained(error, editor_map, map_fields)) from None
    entries = *legend.tiles.values(), *(rule.tile for rule in legend.rules)
    if level.is_won_anywhere and any(tile.goal for tile in entries):
        warn("the legend has a goal and this map has none, so it is won on any cell")
    for path, cause in islice(lint(level), MAX_WARNINGS + 1):
        # In format 2 a tile is the sum of several legend entries, so a cell is named instead.
        if path[0] == "tiles" and document.format > 1:
            cell = level.places[str(path[1])][0]
            path, cause = (), f"{level.label(cell)}, at {spoken(cell)}: {cause}"
        warn(str(_placed(document, path, cause)))
    return level


def _placed(document: Document, path: ValuePath, cause: str) -> InputError:
    return document.error(path, cause) if document.gives(path) else InputError(cause)


def _explained(error: BadValue, editor_map: EditorMap, map_fields: MapFields) -> str:
    if isinstance(error, MissingTile):
        return error.message(error.key, "give a thing")
    cause = error.cause
    match error.path:
        case "map", int(row), int(column):
            cause += f"; the cell holds {map_fields.rows[row][column]}"
        case "tiles", name, _:
            cause += f"; {name} does"
    if isinstance(error, StartInWall) and not editor_map.floors:
        cause += '; a cell with no tile is wall, unless a format 2 legend has empty = "floor"'
    return cause


def read_project(text: str, folder: Path, legend_guess: str | None = None) -> Project:
    """Read a Tiled map or an LDtk project. Files that it refers to are sought from `folder`."""
    with damage_in("this map"):
        root = decoded(text)
        read = read_ldtk if is_ldtk(root) else read_tiled
        return read(root, folder, OtherFiles(legend_guess))
