"""Signs that a legend reads a map otherwise than its designer meant."""

from collections import Counter
from collections.abc import Iterator

from statemaze.core.errors import quote
from statemaze.levels.formats.assembly import Layout
from statemaze.levels.formats.editors import shapes
from statemaze.levels.formats.editors.legend import Legend
from statemaze.levels.formats.editors.limits import MAX_LAYER_CELLS
from statemaze.levels.formats.editors.things import EditorMap, Thing, TileLayer
from statemaze.levels.formats.editors.words import sounds_like_walls, wall_properties
from statemaze.levels.tiles import FLOOR


def doubts_of_things(editor_map: EditorMap, legend: Legend) -> Iterator[str]:
    """Each cause once, with the first thing that shows it."""
    things = list(dict.fromkeys(editor_map.things()))
    said = set()
    for thing in things:
        for cause in _doubts(thing, legend):
            if cause not in said:
                said.add(cause)
                yield f"{thing.label} {cause}"
    yield from legend.idle_placeholders(things)
    if not any((legend.entry(thing) or FLOOR).wall for thing in things):
        for name in filter(sounds_like_walls, dict.fromkeys(editor_map.picture_layers)):
            cause = "looks like walls, but only IntGrid layers and entities are read"
            yield f"the tile layer {quote(name)} {cause}"
    layers = (part for part in editor_map.parts if isinstance(part, TileLayer))
    for name in {t.layer: 0 for each in filter(_is_squeezed, layers) for t in each.things.values()}:
        cause = "has a finer grid than the project's default, and a cell takes all that is in it"
        yield f"layer {quote(name)} {cause}; a narrow way may be closed"


def _doubts(thing: Thing, legend: Legend) -> Iterator[str]:
    entry, class_ = legend.entry(thing), legend.class_of(thing)
    advice = _advice(legend)
    if thing.is_oversize and entry not in (None, FLOOR):
        yield "is drawn larger than its cell, and covers only that cell; an object covers its size"
    if thing in legend.rule_of:
        return
    for other in thing.shape_classes:
        if other and other != class_ and not (entry and entry.wall):
            cause = f"has a collision shape of Class {quote(other)}, which is not read"
            yield f"{cause}; give the tile itself that Class"
    if class_:
        return
    if thing.class_:
        cause = f"is in a layer of Class {quote(thing.class_)}, which format 1 does not read"
        yield f"{cause}; with format = 2 in the legend, a layer gives its Class to its things"
    for other in filter(legend.tiles.__contains__, thing.group_classes):
        yield f"is in a group of Class {quote(other)}, which is not read; {advice} its layer"
    if thing.name in legend.tiles:
        yield f"has the Name {quote(thing.name)}, but only a Class counts; {advice} a Name"
    for name in thing.properties:
        if name != "type" and name.strip().lower() in ("type", "class"):
            yield f"has a property spelt {quote(name)}; only 'type', in lower case, gives a class"


def unread_walls(editor_map: EditorMap, legend: Legend, layout: Layout) -> Iterator[str]:
    """What looks like a wall and is not one. A rule that takes part of a layer has read it all."""
    read = {thing.path for thing in legend.rule_of}
    read_properties = {name for rule in legend.rules for name in rule.properties}
    signs = {}
    for thing in set(editor_map.things()) - legend.rule_of.keys():
        entry = legend.entry(thing)
        names = [name for name, _ in wall_properties(thing) if name not in read_properties]
        if names and entry in (None, FLOOR):
            signs[thing] = f"the property {quote(names[0])}"
        elif not (entry or thing.path in read) and sounds_like_walls(thing.path):
            signs[thing] = f"layer {quote(thing.path)}"
        elif not (entry or thing.path in read) and "" in thing.shape_classes:
            signs[thing] = f"a collision shape in the tileset {quote(thing.tileset)}"
    open_cells: Counter[str] = Counter()
    for row, column, thing in _cells_of(editor_map, signs):
        open_cells[signs[thing]] += not layout.tiles[layout.rows[row][column]].wall
    for sign, count in (+open_cells).items():
        cause = f"{sign} looks like walls, but nothing reads it, so {count:,} of its cells"
        yield f"{cause} can be walked on; {_advice(legend)} it"


def _cells_of(editor_map: EditorMap, things: dict[Thing, str]) -> Iterator[tuple[int, int, Thing]]:
    work = 0
    for part in editor_map.parts:
        if isinstance(part, TileLayer):
            if not things.keys().isdisjoint(part.things.values()):
                yield from (cell for cell in part.cells() if cell[2] in things)
        elif part.thing in things:
            work += shapes.work_to_place(part.shape, part.rows, part.columns)
            if work > MAX_LAYER_CELLS:  # a warning is worth no more
                return
            cells = shapes.cells_covered(part.shape, part.rows, part.columns)
            yield from ((*cell, part.thing) for cell in cells)


def _is_squeezed(layer: TileLayer) -> bool:
    """Whether several of its cells fall on one of the map's, and only some of them hold a thing."""
    rows, columns = Counter(layer.rows), Counter(layer.columns)
    del rows[None], columns[None]
    if max([1, *rows.values(), *columns.values()]) == 1:
        return False
    held = Counter((row, column) for row, column, _ in layer.cells())
    return any(count < rows[row] * columns[column] for (row, column), count in held.items())


def _advice(legend: Legend) -> str:
    newer = "" if legend.format > 1 else "with format = 2 in the legend, "
    return f"{newer}a [[things]] rule can ask for"
