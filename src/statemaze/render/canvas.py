"""A grid scene as characters. Colour repeats what the characters already say."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text

from statemaze.core.compass import Cell
from statemaze.core.scene import COST_SHADES, GridScene, Kind
from statemaze.render.ground import SOLID, Ground, ground_of

# A grid of up to this many columns, which is the judges' size, is not scaled down to fit the
# terminal's width. It is still scaled down if it has more than MAX_ROWS rows.
WHOLE = 100
MAX_ROWS = 120


class Look(NamedTuple):
    glyph: str
    style: str


FLOOR = Look("·", "dim")
FILLS: dict[Kind, Look] = {
    "wall": Look("█", "bright_black"),
    "reached": Look("~", "cyan"),
    "costly": Look(",", "yellow"),
    "costlier": Look(";", "yellow"),
    "costliest": Look("&", "yellow"),
    "lit": Look("░", "yellow"),
    "ice": Look("_", "cyan"),
    "fire": Look("^", "bold yellow"),
    "water": Look("~", "blue"),
}
LOOKS: dict[Kind, Look] = FILLS | {
    "start": Look("S", "bold green"),
    "goal": Look("G", "bold green"),
    "slash": Look("/", "bold cyan"),
    "backslash": Look("\\", "bold cyan"),
    "goal_frame": Look("G", "bold green"),
    "bulb": Look("S", "bold yellow"),
    "switch": Look("T", "bold yellow"),
    "switch_off": Look("t", "yellow"),
    "shelter": Look("H", "bold yellow"),
    "shelter_off": Look("h", "yellow"),
    "toll": Look("F", "bold magenta"),
    "key": Look("k", "bold yellow"),
    "taken_key": Look("k", "yellow"),
    "item": Look("i", "bold yellow"),
    "taken_item": Look("i", "yellow"),
    "door": Look("D", "bold magenta"),
    "open": Look("d", "magenta"),
    "one_way": Look("", "blue"),
    "conveyor": Look("=", "blue"),
    "fragile": Look("o", "yellow"),
    "crumbled": Look("x", "bright_black"),
    "bump": Look("%", "bright_black"),
    "crate": Look("$", "bold yellow"),
    "placed_crate": Look("*", "bold green"),
    "plate": Look("p", "green"),
    "hole": Look("U", "bold"),
    "filled": Look("u", "dim"),
    "portal": Look("O", "magenta"),
    "no_turn": Look("?", "blue"),
    "alarm": Look("!", "bold reverse red"),
    "trail": Look("─", "red"),
    "player": Look("@", "bold blue"),
    "zombie": Look("Z", "bold magenta"),
    "patrol": Look("P", "bold red"),
    "body": Look("o", "bold green"),
    "red_marble": Look("R", "bold red"),
    "blue_marble": Look("B", "bold blue"),
}
ENDS = "start", "goal", "goal_frame"
ROUTES = ("red", "blue", "yellow", "magenta", "green")
ARROWS = {"north": "↑", "east": "→", "south": "↓", "west": "←", None: ""}
# The index of a character is the sum of the sides that it touches: north 1, east 2, south 4, west
# 8.
LINES = "•│─└││┌├─┘─┴┐┤┬┼"
SIDES = {(-1, 0): 1, (0, 1): 2, (1, 0): 4, (0, -1): 8}
SHADES = "·░▒▓█"
ASCII_CELLS = str.maketrans("·░▒▓█↑→↓←↕•│─└┌├┘┴┐┤┬┼", ".:%X#^>v<|*|-+++++++++")


class Canvas:
    """The last frame of a grid scene, with one to three characters for each square."""

    def __init__(self, scene: GridScene, width: int, ascii_only: bool) -> None:
        self.scene = scene
        self.spelling = ASCII_CELLS if ascii_only else {}
        self.margin = len(str(scene.origin[0] + len(scene.rows) - 1)) + 1
        room = max(width - self.margin, 20)
        columns = len(scene.rows[0])
        self.ground: Ground = ground_of(
            scene, MAX_ROWS, columns if columns <= max(WHOLE, room) else room // 2
        )
        # An actor's heading needs a second character, and the mark that it stands on needs a third.
        wanted = 3 if any(actor.kind != "spark" for actor in scene.actors) else 2
        least = 2 if wanted == 3 else 1
        self.size = max(least, min(wanted, room // self.ground.width))
        self.squares = [
            [[FLOOR] for _ in range(self.ground.width)] for _ in range(self.ground.height)
        ]
        self.used: defaultdict[Kind, set[str]] = defaultdict(set)
        self._draw_ground()
        self._draw_marks(fills=True)
        self._draw_trail()
        self._draw_marks(fills=False)
        self._draw_actors()

    def lines(self) -> Iterator[Text]:
        top, left = self.scene.origin
        scale = self.ground.scale
        digits = len(str(left + scale * self.ground.width))
        every = next(step for step in (1, 2, 5, 10) if step * self.size > digits)
        numbers = (left + scale * column for column in range(0, self.ground.width, every))
        ruler = "".join(str(number).ljust(every * self.size) for number in numbers)
        yield Text(" " * (self.margin + self.size // 3) + ruler, "dim")
        for row, squares in enumerate(self.squares):
            line = Text()
            line.append(str(top + scale * row).rjust(self.margin - 1) + " ", "dim")
            looks = (look for square in squares for look in square)
            for style, run in groupby(looks, lambda look: look.style):
                line.append("".join(look.glyph for look in run).translate(self.spelling), style)
            yield line

    def legend(self) -> list[tuple[Kind, str]]:
        kinds = (kind for kind in self.scene.story.legend if kind in self.used)
        return [
            (kind, "".join(sorted(self.used[kind])[:8]).translate(self.spelling)) for kind in kinds
        ]

    def _square(self, cell: Cell) -> Cell:
        top, left = self.scene.origin
        return (cell[0] - top) // self.ground.scale, (cell[1] - left) // self.ground.scale

    def _put(
        self,
        square: Cell,
        glyphs: str,
        kind: Kind,
        start: int | None = None,
        style: str | None = None,
    ) -> None:
        """Write as many glyphs as fit, from the square's centre or from index `start`."""
        looks = self.squares[square[0]][square[1]]
        first = self.size // 3 if start is None else start
        for index, glyph in zip(range(first, self.size), glyphs, strict=False):
            looks[index] = Look(glyph, style or LOOKS[kind].style)

    def _draw_ground(self) -> None:
        for row, squares in enumerate(self.squares):
            for column, looks in enumerate(squares):
                looks[:] = [Look(" ", FLOOR.style)] * self.size
                looks[self.size // 3] = FLOOR
                levels = {kind: rows[row][column] for kind, rows in self.ground.cover.items()}
                walls = levels.pop("wall", 0)
                kind: Kind = max(levels, key=lambda each: levels[each], default="wall")
                if not levels.get(kind) or (walls > SOLID // 2 and kind != "reached"):
                    kind = "wall"
                if kind != "wall" or walls:
                    glyph = SHADES[walls] if kind == "wall" else FILLS[kind].glyph
                    self._put((row, column), glyph * self.size, kind, 0)
                    self.used[kind].add(glyph)
                if kind in COST_SHADES and levels.get("reached") and self.size > 1:
                    self._put((row, column), FILLS["reached"].glyph, "reached", self.size - 1)
                    self.used["reached"].add(FILLS["reached"].glyph)

    def _draw_trail(self) -> None:
        sides: defaultdict[Cell, int] = defaultdict(int)
        styles: dict[Cell, str] = {}
        for stroke in self.scene.trail:
            for here, there in pairwise(map(self._square, stroke.points)):
                while here != there:
                    down, right = ((b > a) - (b < a) for a, b in zip(here, there, strict=True))
                    sides[here] |= SIDES.get((down, right), 0)
                    here = here[0] + down, here[1] + right
                    styles[here] = ROUTES[stroke.route % len(ROUTES)]
                    sides[here] |= SIDES.get((-down, -right), 0)
        for square, touched in sides.items():
            self._put(
                square,
                LINES[touched] + ("─" if touched & 2 else ""),
                "trail",
                style=styles.get(square),
            )
            leftmost = self.squares[square[0]][square[1]][0]
            if touched & 8 and self.size == 3 and leftmost.glyph == " ":
                self._put(square, "─", "trail", 0)
            self.used["trail"].add("─")

    def _draw_marks(self, fills: bool) -> None:
        last = len(self.scene.story.captions) - 1
        # In a picture that is scaled down, a crowd of marks would hide the route.
        few = self.ground.scale > 1
        for mark in sorted(self.scene.marks, key=lambda mark: mark.kind in ENDS):
            if (mark.kind in FILLS) != fills or not mark.since <= last < mark.until:
                continue
            if few and mark.kind not in (*ENDS, "alarm"):
                continue
            fits = mark.label.isascii() or (cell_len(mark.label) == 1 and not self.spelling)
            glyph = mark.label.strip() if fits and mark.label.isprintable() else ""
            glyph = glyph or LOOKS[mark.kind].glyph
            self.used[mark.kind].add(glyph or ARROWS[mark.heading])
            if fills:
                self._put(self._square(mark.at), glyph * self.size, mark.kind, 0)
            elif mark.kind == "alarm":
                self._put(self._square(mark.at), glyph, mark.kind, 0)
            else:
                self._put(self._square(mark.at), glyph + ARROWS[mark.heading], mark.kind)

    def _draw_actors(self) -> None:
        arrows: dict[tuple[Cell, Kind], str] = {}
        for kind, poses in self.scene.actors:
            if kind in LOOKS and (pose := poses[-1]):
                square, arrow = self._square(pose[0]), ARROWS[pose[1]]
                if arrows.setdefault((square, kind), arrow) != arrow:
                    arrow = "↕"  # Two actors in this square are passing each other.
                self._put(square, LOOKS[kind].glyph + arrow, kind)
                self.used[kind].add(LOOKS[kind].glyph)
