"""Makes a scene of any problem's solution: on its grid, or else as a chain of states."""

from collections.abc import Mapping, Sequence
from itertools import islice, pairwise
from typing import Any

from statemaze.core.compass import Cell
from statemaze.core.scene import (
    MAX_FRAMES,
    Edge,
    GraphScene,
    GridScene,
    Kind,
    Node,
    Scene,
    Story,
    sample,
    trail_through,
)
from statemaze.core.words import counted, shortened
from statemaze.problems.captions import caption, in_words, is_cell, parts_of
from statemaze.problems.cells import Cells
from statemaze.problems.film import Film, drawn
from statemaze.problems.problem import AnyProblem, Move, Solution
from statemaze.problems.searches import Search, reachable_moves

MAX_DRAWN = 3_000_000  # Frames are left out if they would have more things than this in all.
FEWEST_FRAMES = 8
MAX_EVENTS = 12  # The changes of the state are listed under the summary, if there are no more.
MAX_NAMED = 12  # The moves are listed too, if there are no more than this.
MAX_EXPLORED = 200_000  # Where there is no route, what can be reached is shown if it is this small.
MAX_CHAIN = 30  # A solution that has no grid shows this many states.
CHAIN_LEGEND: Mapping[Kind, str] = {
    "room": "state, by its number",
    "trail": "move",
    "walker": "now",
}


def scene(case: AnyProblem, solution: Solution) -> Scene:
    moves = [Move("", case.first_state()), *case.replay(solution.moves)]
    answer = f"The answer is {shortened(' '.join(str(solution.answer).split())) or 'empty'}"
    summary = f"{answer}, after {counted(len(solution.moves), 'move')}."
    if not solution.has_route:
        summary = f"{answer}: there is no route."
    if board := case.drawn_on():
        return _on_a_grid(case, board, moves, summary, solution.has_route)
    return _as_a_chain(case.title, moves, summary)


def _on_a_grid(
    case: AnyProblem, board: Cells[Any], moves: Sequence[Move[Any]], summary: str, has_route: bool
) -> GridScene:
    crowd = sum(map(len, drawn(case, moves[-1].state).values()))
    numbers = sample(len(moves), max(min(MAX_FRAMES, MAX_DRAWN // (crowd + 1)), FEWEST_FRAMES))
    states = [moves[number].state for number in numbers]
    film, route = Film(case, board, states), _cells_of(board, moves)
    marks = film.marks(route[-1] if route else (0, 0))
    terrain = film.terrain(() if has_route else _reached(case, board))
    if len(numbers) < len(moves):
        film.notes.append(f"Sampled: {len(numbers):,} of the {len(moves):,} states are shown.")
    captions = [caption(number, moves[number]) for number in numbers]
    events = _events(case, states)
    listed = events if len(events) <= MAX_EVENTS else []
    details = [captions[frame] for frame in dict.fromkeys([*listed, len(captions) - 1])]
    if 1 < len(moves) <= MAX_NAMED + 1:
        details.insert(0, f"Moves: {', '.join(move.name for move in moves[1:])}.")
    story = Story(
        f"{case.title}, {board.height:,} × {board.width:,}",
        summary,
        captions,
        film.legend | {"trail": "route"},
        film.notes,
        details,
        events=events,
    )
    trail = trail_through(route, numbers) if route else []
    return GridScene(story, terrain, marks, trail, film.actors())


def _cells_of(board: Cells[Any], moves: Sequence[Move[Any]]) -> list[Cell]:
    """Return the first field of each state, if it is a cell, moved onto the grid if need be."""
    cells = [move.state if is_cell(move.state) else _first_part(move.state) for move in moves]
    if not all(map(is_cell, cells)):
        return []
    bottom, right = board.last
    return [(min(max(row, 0), bottom), min(max(column, 0), right)) for row, column in cells]


def _first_part(state: object) -> Any:
    return state[0] if isinstance(state, tuple) and state else None


def _reached(case: AnyProblem, board: Cells[Any]) -> set[Cell]:
    moves = list(islice(reachable_moves(case), MAX_EXPLORED)) if isinstance(case, Search) else []
    return set(_cells_of(board, moves)) if len(moves) < MAX_EXPLORED else set()


def _events(case: AnyProblem, states: Sequence[object]) -> list[int]:
    """Return the frames in which something changes that is not a place, a heading or a counter."""
    plain = {"heading", *getattr(case, "counters", ())}
    carried = (
        [value for name, value in parts_of(state).items() if not (name in plain or is_cell(value))]
        for state in states
    )
    return [frame for frame, (old, new) in enumerate(pairwise(carried), 1) if old != new]


def _as_a_chain(title: str, moves: Sequence[Move[Any]], summary: str) -> GraphScene:
    if len(moves) > MAX_CHAIN:
        summary += f" Only the first {MAX_CHAIN} states are shown."
    shown = list(enumerate(moves[:MAX_CHAIN]))
    story = Story(title, summary, [caption(*each) for each in shown], CHAIN_LEGEND)
    nodes = [Node("room", str(at), "" if at else "start", (), True) for at, _ in shown]
    edges = [Edge(at - 1, at, shortened(move.name, 12), (), [at]) for at, move in shown[1:]]
    table = [["", "move", *in_words(moves[0].state)]]
    table += ([str(at), move.name, *in_words(move.state).values()] for at, move in shown)
    return GraphScene(story, nodes, edges, range(len(shown)), table)
