"""Says where each thing of a grid problem is, in each frame of a replay."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from heapq import nsmallest
from itertools import cycle
from typing import Any, NamedTuple, cast

from statemaze.core.compass import HEADINGS, Cell, Heading
from statemaze.core.scene import COST_SHADES, FOREVER, MAX_MARKS, Actor, Kind, Mark, Sprite, Tag
from statemaze.problems.cells import Cells
from statemaze.problems.grids import Look, look_of
from statemaze.problems.problem import AnyProblem, layout_of

ACTORS = "player", "patrol", "red_marble", "blue_marble"  # These glide from cell to cell.
GROUND = "floor", "wall"
LETTERED = "key", "taken_key", "door", "open"  # These wear their symbol as a badge.
COLOURS = "amber", "violet", "teal", "pink", "orange", "olive"
Pose = tuple[Cell, Heading | None]


class Spell(NamedTuple):
    """A thing stands on a cell from one frame until another."""

    look: Look
    cell: Cell
    since: int
    until: int = FOREVER


def drawn(case: AnyProblem, state: object) -> dict[Look, Collection[Cell]]:
    return {
        look_of(look): cells if isinstance(cells, Collection) else list(cells)
        for look, cells in case.draw(state).items()
    }


class Film:
    def __init__(self, case: AnyProblem, board: Cells[Any], states: Sequence[object]) -> None:
        """There is one state for each frame."""
        self.board, self.frames = board, len(states)
        grid = layout_of(type(case)).grid
        self.looks: Mapping[Any, Look] = grid.by_content if grid else {}
        self.legend: dict[Kind, str] = {}
        self.notes: list[str] = []
        self.poses: dict[tuple[Kind, int], list[Pose | None]] = {}
        self.spells: list[Spell] = []
        shown: defaultdict[Look, dict[Cell, int]] = defaultdict(dict)  # It says since which frame.
        for frame, state in enumerate(states):
            things = drawn(case, state)
            for look in {**shown, **things}:
                if look.icon in ACTORS:
                    self._pose(look, things[look], frame, getattr(state, "heading", None))
                    continue
                since, now = shown[look], set(things.get(look, ()))
                self.spells += (Spell(look, at, since.pop(at), frame) for at in since.keys() - now)
                since.update(dict.fromkeys(now - since.keys(), frame))
        for look, since in shown.items():
            self.spells += (Spell(look, cell, frame) for cell, frame in since.items())

    def _pose(self, look: Look, cells: Collection[Cell], frame: int, heading: Any) -> None:
        facing = heading if look.icon == "player" and heading in HEADINGS else None
        for index, cell in enumerate(filter(self.board.__contains__, cells)):
            if (self._kind(look), index) not in self.poses:
                self.poses[self._kind(look), index] = [None] * self.frames
            self.poses[self._kind(look), index][frame] = cell, facing

    def _kind(self, look: Look) -> Kind:
        """Return the icon as a scene calls it, and list it in the legend."""
        self.legend.setdefault(kind := cast(Kind, look.icon), look.words)
        return kind

    def actors(self) -> list[Actor]:
        return [Actor(kind, poses) for (kind, _), poses in self.poses.items()]

    def terrain(self, reached: Collection[Cell]) -> list[str]:
        """Return the rows as a scene has them. A grid of numbers is shaded from low to high."""
        walls = {at: self._kind(look) for at, look in self.looks.items() if look.icon == "wall"}
        if isinstance(self.board.rows[0], str):
            table = {code: "#" if chr(code) in walls else "0" for code in range(128)}
            rows = [str(row).translate(table) for row in self.board.rows]
        else:
            codes = dict.fromkeys(self.looks, "0") | dict.fromkeys(walls, "#") | self._shades()
            rows = ["".join(map(codes.__getitem__, row)) for row in self.board.rows]
        shades = str.maketrans("0123", "abcd")
        for row, column in filter(self.board.__contains__, reached):
            line, self.legend["reached"] = rows[row], "can be reached"
            rows[row] = line[:column] + line[column].translate(shades) + line[column + 1 :]
        return rows

    def _shades(self) -> dict[int, str]:
        """Share out the numbers that have no icon among the floor and three darker shades."""
        numbers = sorted(set().union(*self.board.rows).difference(self.looks))
        has_floor = any(look.icon == "floor" for look in self.looks.values())
        darkest = max(len(numbers) - 1 + has_floor, 3)
        shades = {number: -(-3 * at // darkest) for at, number in enumerate(numbers, has_floor)}
        for shade, kind in enumerate(COST_SHADES, 1):
            if shaded := [number for number in numbers if shades[number] == shade]:
                self.legend[kind] = " to ".join(map(str, dict.fromkeys([shaded[0], shaded[-1]])))
        self.notes += [
            f"Plain floor stands for {number}." for number in numbers if not shades[number]
        ]
        return {number: str(shade) for number, shade in shades.items()}

    def marks(self, focus: Cell) -> list[Mark]:
        """Return what was drawn and the grid's own things; of too many, those near `focus`."""

        def remoteness(spell: Spell) -> int:
            distance = max(abs(spell.cell[0] - focus[0]), abs(spell.cell[1] - focus[1]))
            return -1 if spell.look.icon in ("start", "goal") else distance

        spells = [*self.spells, *self._own_things()]
        if len(spells) > MAX_MARKS:
            spells = nsmallest(MAX_MARKS, spells, key=remoteness)
            self.notes.append(
                f"Only the {MAX_MARKS:,} things nearest to the route's end are shown."
            )
        letters = sorted(
            {str(at).lower() for at, look in self.looks.items() if look.icon in LETTERED}
        )
        colours = enumerate(zip(letters, cycle(COLOURS)))
        tags = {letter: Tag(number, letter, letter, colour) for number, (letter, colour) in colours}
        marks = []
        for look, cell, since, until in sorted(spells):
            if cell in self.board and since < until and look.icon not in GROUND:
                mark, symbol = (
                    Mark(self._kind(look), cell, since=since, until=until),
                    self.board[cell],
                )
                if look.icon in LETTERED and (tag := tags.get(str(symbol).lower())):
                    sprite = Sprite(mark.kind, f"{look.words} {symbol}", (tag,))
                    mark = mark._replace(label=str(symbol)[0], sprite=sprite)
                marks.append(mark)
        return marks

    def _own_things(self) -> Iterator[Spell]:
        """Yield the grid's things, each until something is drawn in its place, and broken walls."""
        covered: dict[Cell, int] = {}
        for _, cell, since, _ in self.spells:
            covered[cell] = min(since, covered.get(cell, since))
        for symbol, look in self.looks.items():
            for cell in () if look.icon in (*GROUND, *ACTORS) else self.board.find_all(symbol):
                is_end = look.icon in ("start", "goal")
                yield Spell(look, cell, 0, FOREVER if is_end else covered.get(cell, FOREVER))
        broken: dict[Cell, int] = {}
        for frame, pose in enumerate(self.poses.get(("player", 0), ())):
            if pose and (here := self.looks.get(self.board[pose[0]])) and here.icon == "wall":
                broken.setdefault(pose[0], frame)
        yield from (Spell(Look("crumbled", "broken wall"), *each) for each in broken.items())
