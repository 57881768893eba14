"""Signs that a legend does not read a map as its designer meant it."""

from collections import Counter
from collections.abc import Iterator

from statemaze.core.errors import quote
from statemaze.levels.formats.editors import shapes
from statemaze.levels.formats.editors.legend import Legend
from statemaze.levels.formats.editors.limits import MAX_LAYER_CELLS
from statemaze.levels.formats.editors.things import EditorMap, Thing, TileLayer, text_of
from statemaze.levels.formats.editors.words import sounds_like_walls, wall_properties
from statemaze.levels.formats.level_file import MapFields
from statemaze.levels.tiles import FLOOR


def likely_misreadings(editor_map: EditorMap, legend: Legend) -> Iterator[str]:
    """Yield each sign of a misreading once, with the first thing that shows it."""
    things = list(dict.fromkeys(editor_map.things()))
    said = set()
    for thing in things:
        for cause in _signs(thing, legend):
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


def _signs(thing: Thing, legend: Legend) -> Iterator[str]:
    entry, class_ = legend.entry(thing), legend.class_of(thing)
    advice = _advice(legend)
    if thing.is_oversize and entry not in (None, FLOOR):
        yield "is drawn larger than its cell, and covers only that cell; an object covers its size"
    rule = legend.rule_of.get(thing)
    # The legend has made it a wall, or plain floor on purpose, so nothing else about it matters.
    if entry and (entry.wall or (rule and entry == FLOOR)):
        return
    for other in thing.shape_classes:
        if other and other != class_:
            cause = f"has a collision shape of Class {quote(other)}, which is not read"
            yield f"{cause}; give the tile itself that Class"
    if rule or thing.format_1_class:
        return
    for name in thing.properties:
        if name != "type" and name.strip().lower() in ("type", "class"):
            yield f"has a property spelled {quote(name)}; only 'type', in lower case, gives a class"
    if class_:
        return
    if thing.class_:
        cause = f"is in a layer of Class {quote(thing.class_)}, which format 1 does not read"
        yield f"{cause}; with format = 2 in the legend, a layer gives its Class to its things"
    for label, other, _ in thing.holders:
        if other in legend.tiles:
            yield f"does not get the Class {quote(other)} of {label}; give it to the layer or tile"
    if thing.name in legend.tiles:
        yield f"has the Name {quote(thing.name)}, but only a Class counts; {advice} things by Name"


def unread_walls(editor_map: EditorMap, legend: Legend, map_fields: MapFields) -> Iterator[str]:
    """Warn of things that look like walls, but can be walked on and are not in the legend."""
    layers = {
        t.path for t, rule in legend.rule_of.items() if rule.tile.wall or "layer" in rule.tests
    }
    tests = (test for rule in legend.rules for test in rule.properties.items())
    values = {(name, text_of(choice)) for name, choices in tests for choice in choices}
    signs = {}
    for thing in set(editor_map.things()) - legend.rule_of.keys():
        entry, is_unread = legend.entry(thing), thing.path not in layers
        if entry not in (None, FLOOR):
            continue
        found = [
            f"the property {quote(name)}"
            for name, value in wall_properties(thing.properties)
            if (name, text_of(value)) not in values
        ]
        if is_unread and not entry:
            for label, _, properties in thing.holders:
                names = (name for name, _ in wall_properties(properties))
                found += (f"the property {quote(name)} of {label}" for name in names)
            if sounds_like_walls(thing.path):
                found.append(f"layer {quote(thing.path)}")
            if "" in thing.shape_classes:
                found.append(f"a collision shape in the tileset {quote(thing.tileset)}")
        if found:
            signs[thing] = found[0]
    open_cells: Counter[str] = Counter()
    for row, column, thing in _cells_of(editor_map, signs):
        open_cells[signs[thing]] += not map_fields.tiles[map_fields.rows[row][column]].wall
    for sign, count in (+open_cells).items():
        cause = f"{sign} looks like walls, but nothing reads it, so {count:,} of its cells"
        yield f"{cause} can be walked on; {_advice(legend)} those things"


def _cells_of(editor_map: EditorMap, things: dict[Thing, str]) -> Iterator[tuple[int, int, Thing]]:
    work = 0
    for part in editor_map.parts:
        if isinstance(part, TileLayer):
            if not things.keys().isdisjoint(part.things.values()):
                yield from (cell for cell in part.cells() if cell[2] in things)
        elif part.thing in things:
            work += shapes.work_to_place(part.shape, part.rows, part.columns)
            if work > MAX_LAYER_CELLS:  # A mere warning is not worth more work than this.
                return
            cells = shapes.cells_covered(part.shape, part.rows, part.columns)
            yield from ((*cell, part.thing) for cell in cells)


def _is_squeezed(layer: TileLayer) -> bool:
    """Say whether a fine layer has things on only a part of one of the map's larger cells."""
    rows, columns = Counter(layer.rows), Counter(layer.columns)
    del rows[None], columns[None]
    if max([1, *rows.values(), *columns.values()]) == 1:
        return False
    held = Counter((row, column) for row, column, _ in layer.cells())
    return any(count < rows[row] * columns[column] for (row, column), count in held.items())


def _advice(legend: Legend) -> str:
    newer = "" if legend.format > 1 else "with format = 2 in the legend, "
    return f"{newer}a [[things]] rule can pick out"
