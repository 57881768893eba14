"""Lays an editor's things on cells as format 1 does: only the topmost named thing counts."""

from statemaze.core.compass import Cell, spoken
from statemaze.core.errors import quote
from statemaze.levels.formats.editors.legend import Legend
from statemaze.levels.formats.editors.placing import (
    NO_TILE,
    UNNAMED,
    cells_of,
    check_work,
    warn_of_lost_tiles,
)
from statemaze.levels.formats.editors.things import EditorMap, Figure, Thing
from statemaze.levels.formats.level_file import MapFields, Warn
from statemaze.levels.level import MapObject
from statemaze.levels.tiles import FLOOR, SHARED, WALL, Tile

NEWER = "with format = 2 in the legend,"
MAX_NAMED_CELLS = 100  # A report names a larger object only by its class.


class Stack:
    def __init__(self, editor_map: EditorMap, legend: Legend, warn: Warn) -> None:
        self.map, self.legend, self.warn = editor_map, legend, warn
        self.rows = [[NO_TILE] * editor_map.width for _ in range(editor_map.height)]
        self.turned_tiles: dict[Cell, Tile] = {}
        # These are the cells whose top thing is an object that is more than terrain.
        self.objects: dict[Cell, Thing] = {}
        # For each thing that has been laid, this holds its tile if that is turned, or else None.
        self.laid: dict[Thing, Tile | None] = {}
        # This holds the first cell at which each thing hid a tile of each name.
        self.pairs: dict[tuple[Thing, str], Cell] = {}

    def map_fields(self) -> MapFields:
        figures = self.map.figures()
        check_work(
            each for each in figures if each.thing.format_1_class or each.thing.tile is not None
        )
        for part in self.map.parts:
            if isinstance(part, Figure):
                self.lay_figure(part)
                continue
            for row, column, thing in part.cells():
                if thing.format_1_class:
                    self.put((row, column), thing)
                elif not self.rows[row][column]:
                    self.rows[row][column] = UNNAMED
            warn_of_lost_tiles(part, self.legend.class_of, self.warn)
        self.legend.check_classes(self.laid)
        self.warn_of_hidden_things()
        tiles = {**self.legend.tiles, NO_TILE: WALL, UNNAMED: FLOOR}
        # In format 1 each cell of an object acts alone, so each becomes an object of its own.
        objects = [MapObject(t.label, t.id, cell, (cell,)) for cell, t in self.objects.items()]
        return MapFields(self.rows, tiles, self.turned_tiles, objects)

    def lay_figure(self, figure: Figure) -> None:
        thing = figure.thing
        tile = self.legend.entry(thing)
        if not thing.format_1_class:
            for row, column in cells_of(figure, False) if thing.tile is not None else ():
                self.rows[row][column] = self.rows[row][column] or UNNAMED
            return
        if figure.shape.kind == "polyline" and tile in (None, FLOOR):
            self.laid[thing] = None
            return
        cells = cells_of(figure, thin_too=False)
        for cell in cells:
            self.put(cell, thing)
        if tile and not tile.is_terrain and len(cells) <= MAX_NAMED_CELLS:
            self.objects |= dict.fromkeys(cells, thing)
        if not cells:
            cause = f"{thing.label} covers the centre of no cell, so it does nothing"
            self.warn(f"{cause}; {NEWER} a thin object covers the cell that it lies in")
        elif len(cells) > 1 and tile and tile.has(SHARED):
            does = "takes a key" if tile.unlock else "gives an item"
            cause = f"{thing.label} covers {len(cells):,} cells, and each of them {does}"
            self.warn(f"{cause}; {NEWER} an object does that once")

    def put(self, cell: Cell, thing: Thing) -> None:
        if thing not in self.laid:
            tile = self.legend.tile(thing)
            self.laid[thing] = tile if tile != self.legend.entry(thing) else None
        row, column = cell
        if (under := self.rows[row][column]) not in (NO_TILE, UNNAMED):
            self.pairs.setdefault((thing, under), cell)
            self.turned_tiles.pop(cell, None)
            self.objects.pop(cell, None)
        self.rows[row][column] = thing.format_1_class
        if turned := self.laid[thing]:
            self.turned_tiles[cell] = turned

    def warn_of_hidden_things(self) -> None:
        said = set()
        for (thing, name), cell in self.pairs.items():
            top, under = self.legend.tiles[thing.format_1_class], self.legend.tiles[name]
            bars = under.wall or under.unlock or under.toll or under.needs
            is_decoration = top == FLOOR and thing.id and under != FLOOR
            is_new = (thing.format_1_class, name) not in said
            if (bars or is_decoration) and not top.wall and top != under and is_new:
                said.add((thing.format_1_class, name))
                does = "makes floor of" if top == FLOOR else "hides"
                cause = f"{thing.label} {does} the {quote(name)} under it, at {spoken(cell)}"
                self.warn(f"{cause}; {NEWER} the things on a cell add up")
