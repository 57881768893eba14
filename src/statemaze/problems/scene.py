"""Makes a scene of any problem's solution, from its grid's icons and from its `draw`."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from heapq import nsmallest
from itertools import cycle, pairwise
from typing import Any, NamedTuple, TypeGuard, cast

from statemaze.core.compass import HEADINGS, Cell, Heading, spoken
from statemaze.core.scene import (
    FOREVER,
    MAX_FRAMES,
    MAX_MARKS,
    Actor,
    Edge,
    GraphScene,
    GridScene,
    Kind,
    Mark,
    Node,
    Scene,
    Sprite,
    Story,
    Tag,
    sample,
    trail_through,
)
from statemaze.core.words import counted, first_few, shortened
from statemaze.problems.cells import Cells
from statemaze.problems.grids import Grid, Look, look_of
from statemaze.problems.problem import AnyProblem, Solution, layout_of

ACTORS = "player", "patrol", "red_marble", "blue_marble"  # These glide from cell to cell.
LETTERED = "key", "taken_key", "door", "open"  # These wear their symbol as a badge.
COLOURS = "amber", "violet", "teal", "pink", "orange", "olive"
MAX_DRAWN = 3_000_000  # Frames are left out if they would have more cells than this in all.
FEWEST_FRAMES = 8
MAX_EVENTS = 12  # This many changes of the state are listed under the summary.
MAX_STEPS = 30  # A solution that has no grid shows this many states.


class Step(NamedTuple):
    move: str
    state: Any


def scene(case: AnyProblem, solution: Solution) -> Scene:
    steps = [
        Step("", case.first_state()),
        *(Step(*move[:2]) for move in case.replay(solution.moves)),
    ]
    summary = f"The answer is {solution.answer}, after {counted(len(solution.moves), 'move')}."
    if not solution.has_route:
        summary = f"The answer is {solution.answer}: there is no route."
    board = case.drawn_on()
    return _Film(case, board, steps).scene(summary) if board else _chain(case, steps, summary)


def _is_cell(value: object) -> TypeGuard[Cell]:
    return type(value) is tuple and len(value) == 2 and all(type(each) is int for each in value)


def _worded(value: object) -> str:
    if _is_cell(value):
        return spoken(value)
    if isinstance(value, tuple | frozenset):
        if any(map(_is_cell, value)):
            return counted(len(value), "cell")
        items = value if isinstance(value, tuple) else sorted(map(str, value))
        return " ".join(first_few(map(str, items), len(value), 20)) or "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value is None or value == "" else shortened(str(value), 60)


def _fields(state: Any) -> dict[str, str]:
    """Return each part of a state in words."""
    parts = state._asdict() if hasattr(state, "_asdict") else {"state": state}
    return {name.replace("_", " "): _worded(value) for name, value in parts.items()}


def _caption(number: int, step: Step) -> str:
    state = "; ".join(f"{name}: {words}" for name, words in _fields(step.state).items())
    opening = f"Move {number:,}, {step.move}" if number else "At the start"
    return f"{opening}. {state[0].upper()}{state[1:]}."


class _Film:
    def __init__(self, case: AnyProblem, board: Cells[Any], steps: Sequence[Step]) -> None:
        self.case, self.board, self.steps = case, board, steps
        grid = layout_of(type(case)).grid
        entries = grid.looks.items() if isinstance(grid, Grid) else ()
        self.looks: dict[object, Look] = {
            each: look for symbols, look in entries for each in symbols
        }
        self.legend: dict[Kind, str] = {}
        self.notes: list[str] = []
        crowd = sum(map(len, self.drawn(steps[-1]).values()))
        most = max(min(MAX_FRAMES, MAX_DRAWN // (crowd + 1)), FEWEST_FRAMES)
        self.numbers = sample(len(steps), most)  # This is the step that each frame shows.
        if len(self.numbers) < len(steps):
            self.notes.append(f"Sampled: {most:,} of the {len(steps):,} states are shown.")

    def drawn(self, step: Step) -> dict[Look, Collection[Cell]]:
        return {
            look_of(look): cells if isinstance(cells, Collection) else list(cells)
            for look, cells in self.case.draw(step.state).items()
        }

    def scene(self, summary: str) -> GridScene:
        poses: dict[tuple[Kind, int], list[tuple[Cell, Heading | None] | None]]
        poses = defaultdict(lambda: [None] * len(self.numbers))
        spells: list[tuple[Look, Cell, int, int]] = []
        since: defaultdict[Look, dict[Cell, int]] = defaultdict(dict)
        for frame, number in enumerate(self.numbers):
            drawn = self.drawn(self.steps[number])
            heading = getattr(self.steps[number].state, "heading", None)
            for look in {**since, **drawn}:
                cells, shown = drawn.get(look, ()), since[look]
                if look.icon in ACTORS:
                    for index, cell in enumerate(filter(self.board.__contains__, cells)):
                        facing = heading if look.icon == "player" and heading in HEADINGS else None
                        poses[self.kind(look), index][frame] = cell, facing
                    continue
                now = set(cells)
                spells += ((look, cell, shown.pop(cell), frame) for cell in shown.keys() - now)
                shown.update(dict.fromkeys(now - shown.keys(), frame))
        for look, shown in since.items():
            spells += ((look, cell, frame, FOREVER) for cell, frame in shown.items())
        actors = [Actor(kind, track) for (kind, _), track in poses.items()]
        route = self.route()
        marks, terrain = self.marks(spells, route), self.terrain()
        captions = [_caption(number, self.steps[number]) for number in self.numbers]
        events = self.events(captions)
        details = first_few((captions[frame] for frame in events), len(events), MAX_EVENTS)
        story = Story(
            f"{self.case.title}, {self.board.height:,} × {self.board.width:,}",
            summary,
            captions,
            self.legend | {"trail": "route"},
            self.notes,
            [*(details if len(events) <= MAX_EVENTS else ()), *captions[-1:]] if route else (),
            events=events,
        )
        trail = trail_through(route, self.numbers) if route else []
        return GridScene(story, terrain, marks, trail, actors)

    def kind(self, look: Look) -> Kind:
        self.legend.setdefault(kind := cast(Kind, look.icon), look.words)
        return kind

    def terrain(self) -> list[str]:
        """Return the rows as a scene has them. A grid of numbers is shaded from low to high."""
        if not isinstance(self.board.rows[0], str):
            least, most = (pick(map(pick, self.board.rows)) for pick in (min, max))
            self.legend |= {"costly": "higher", "costlier": "still higher", "costliest": "highest"}
            shades = (
                (-(3 * (least - each) // max(most - least, 1)) for each in row)
                for row in self.board.rows
            )
            return ["".join(map(str, row)) for row in shades]
        walls = {
            symbol: self.kind(look) for symbol, look in self.looks.items() if look.icon == "wall"
        }
        table = {code: "#" if chr(code) in walls else "." for code in range(128)}
        return [str(row).translate(table) for row in self.board.rows]

    def route(self) -> list[Cell]:
        """Return the cell of the state's first field at each step, if that is a cell."""
        cells = [
            next(iter(step.state), None) if isinstance(step.state, tuple) else None
            for step in self.steps
        ]
        cells = [
            step.state if _is_cell(step.state) else cell
            for step, cell in zip(self.steps, cells, strict=True)
        ]
        if not all(map(_is_cell, cells)):
            return []
        last_row, last_column = self.board.last
        return [
            (min(max(r, 0), last_row), min(max(c, 0), last_column))
            for r, c in cast(list[Cell], cells)
        ]

    def events(self, captions: Sequence[str]) -> list[int]:
        """Return the frames, but the last, in which something that is carried changes."""
        skipped = {"heading", *getattr(self.case, "counters", ())}
        carried = [
            [
                _worded(value)
                for name, value in state._asdict().items()
                if name not in skipped and not _is_cell(value)
            ]
            if hasattr(state, "_asdict")
            else []
            for state in (self.steps[number].state for number in self.numbers[:-1])
        ]
        return [frame for frame, (old, new) in enumerate(pairwise(carried), 1) if old != new]

    def marks(self, spells: list[tuple[Look, Cell, int, int]], route: Sequence[Cell]) -> list[Mark]:
        """Return the grid's own things, each until something is drawn in its place, and then those."""
        covered: dict[Cell, int] = {}
        for _, cell, frame, _ in spells:
            covered[cell] = min(frame, covered.get(cell, frame))
        for symbol, look in self.looks.items():
            if look.icon not in ("floor", "wall", *ACTORS):
                cells = self.board.find_all(symbol)
                spells += ((look, cell, 0, covered.get(cell, FOREVER)) for cell in cells)
        if len(spells) > MAX_MARKS:
            spells = _near(spells, route)
            self.notes.append(f"Only {len(spells):,} things near the route are shown.")
        letters = sorted(
            {str(s).lower() for s, look in self.looks.items() if look.icon in LETTERED}
        )
        tags = {
            letter: Tag(number, letter, letter, colour)
            for number, (letter, colour) in enumerate(zip(letters, cycle(COLOURS)))
        }
        marks = []
        for look, cell, since, until in sorted(spells):
            if cell in self.board and since < until and look.icon not in ("floor", "wall"):
                mark, symbol = (
                    Mark(self.kind(look), cell, None, "", since, until),
                    str(self.board[cell]),
                )
                if look.icon in LETTERED and symbol.lower() in tags:
                    sprite = Sprite(mark.kind, f"{look.words} {symbol}", (tags[symbol.lower()],))
                    mark = mark._replace(label=symbol, sprite=sprite)
                marks.append(mark)
        return marks


def _near(
    spells: Sequence[tuple[Look, Cell, int, int]], route: Sequence[Cell]
) -> list[tuple[Look, Cell, int, int]]:
    """Keep the starts and goals, and then what lies nearest to the end of the route."""
    row, column = route[-1] if route else (0, 0)

    def remoteness(spell: tuple[Look, Cell, int, int]) -> int:
        look, cell = spell[:2]
        return (
            -1 if look.icon in ("start", "goal") else max(abs(cell[0] - row), abs(cell[1] - column))
        )

    return nsmallest(MAX_MARKS, spells, key=remoteness)


def _chain(case: AnyProblem, steps: Sequence[Step], summary: str) -> GraphScene:
    """Show a solution that has no grid as a chain of its states."""
    notes = [f"Cropped to the first {MAX_STEPS} of {len(steps):,} states."] * (
        len(steps) > MAX_STEPS
    )
    shown = steps[:MAX_STEPS]
    captions = [_caption(number, step) for number, step in enumerate(shown)]
    legend: Mapping[Kind, str] = {"room": "state, by its number", "trail": "move", "walker": "now"}
    nodes = [
        Node("room", str(number), "" if number else "start", (), True)
        for number in range(len(shown))
    ]
    edges = [
        Edge(at - 1, at, shortened(shown[at].move, 12), (), [at]) for at in range(1, len(shown))
    ]
    table = [["", "move", *_fields(shown[0].state)]]
    table += (
        [str(number), step.move, *_fields(step.state).values()] for number, step in enumerate(shown)
    )
    story = Story(case.title, " ".join([summary, *notes]), captions, legend)
    return GraphScene(story, nodes, edges, range(len(shown)), table)
