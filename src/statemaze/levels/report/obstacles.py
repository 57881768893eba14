"""Why play cannot win from a state: what is in the way, and what it lacks."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice

from statemaze.core.compass import Cell, heading_towards, spoken
from statemaze.levels.report.areas import SEEN, UNREACHED, Areas
from statemaze.levels.report.lacks import Lacks
from statemaze.levels.report.names import AS_TYPED, Aliases, place
from statemaze.levels.rules import Action, Game

REACH_IS_UNKNOWN = "What can be reached is unknown: the search ran out of its budget."
MAX_BARRIERS = 4
# When a key or a switch is out of reach, the report also says what blocks the way to it, which may
# name another one. It does so for at most this many keys and switches.
MAX_LINKS = 3


class Obstacles:
    """Explains why play cannot win after some actions. `areas` knows what it can still reach."""

    def __init__(
        self, game: Game, actions: Sequence[Action], areas: Areas, aliases: Aliases = AS_TYPED
    ) -> None:
        self.game, self.level, self.areas = game, game.level, areas
        # This copy is kept, since finding an area changes the original.
        self.status = bytes(areas.status)
        walked = set()
        for state, _ in game.replay(actions):
            walked.add(areas.grid.index(state.cell))
        self.state = state
        areas.around(index for index in walked if self.status[index] == UNREACHED)
        behind = bytes(areas.status)
        self.lacks = Lacks(
            game,
            areas.grid,
            self.state,
            self.can_reach,
            lambda cell: behind[areas.grid.index(cell)] == SEEN,
            aliases,
        )

    def can_reach(self, cell: Cell) -> bool:
        is_unreached = self.status[self.areas.grid.index(cell)] == UNREACHED
        return not (is_unreached or self.level.tile(cell).wall)

    def sentences(self) -> Iterator[str]:
        yield from self.about_the_goal()
        # This list grows during the loop, as more keys are found to be out of reach.
        for cell in islice(self.lacks.missed, MAX_LINKS):
            yield from self.barriers([cell], spoken(cell))

    def about_the_goal(self) -> Iterator[str]:
        level, rules = self.level, self.level.rules
        goals = [level.start] if rules.open_ended else level.goals
        is_cut_off = goals and not any(map(self.can_reach, goals))
        if is_cut_off:
            yield from self.barriers(goals, "the start" if rules.open_ended else "the goal")
        subject = "The goal" if goals else "To win, the player"
        if lacks := self.lacks.sure(rules.goal_needs, level.demand(rules.goal_holds), "needs"):
            yield from (f"{subject} {lack}." for lack in lacks)
        elif rules.has_goal_conditions and not is_cut_off:
            wanted = self.lacks.wanted(rules.goal_needs, rules.goal_holds)
            yield f"{subject} needs {wanted}, and no sequence of moves ends with that."
        elif not is_cut_off:
            yield "The goal can be entered, but the player can never stop on it."

    def barriers(self, goals: Sequence[Cell], noun: str) -> Iterator[str]:
        level, grid = self.level, self.areas.grid
        seeds = [grid.index(cell) for cell in goals if not level.tile(cell).wall]
        if not seeds:
            yield f"There is a wall, or no floor, at {place(level, goals[0])}."
            return
        self.areas.status[:] = self.status
        teleports_to = defaultdict(list)
        for cell, end in level.teleports.items():
            teleports_to[grid.index(end)].append(grid.index(cell))
        cells, contacts = [], []
        while seeds:
            area = self.areas.around(seeds)
            cells += area.cells
            contacts += area.contacts
            seeds = [cell for end in area.cells for cell in teleports_to.pop(end, ())]
        if not contacts:
            contacts = self.areas.around(cells, through_walls=True).contacts[:1]
        # A wide door has one label and one cause, and so counts as one barrier.
        causes: dict[tuple[str, str], Cell] = {}
        for stood, entered in contacts[: 25 * MAX_BARRIERS]:
            cell = grid.cell(entered)
            causes.setdefault((level.label(cell), self.cause(grid.cell(stood), cell)), cell)
            if len(causes) == MAX_BARRIERS:
                break
        for (_, cause), cell in causes.items():
            yield f"The way to {noun} is blocked at {place(level, cell)}: {cause}."

    def cause(self, stood: Cell, cell: Cell) -> str:
        """Say why the player cannot go from the cell `stood` on through `cell`."""
        game, state, tile = self.game, self.state, self.level.tile(cell)
        if tile.wall:
            return "there are walls all around it, and this is the nearest one"
        if self.can_reach(cell):
            return "it can only be bumped" if tile.bump else "the teleport takes the player away"
        if tile.once and game.is_used(state, cell, "once"):
            return "the floor there has crumbled"
        if tile.hole and not game.is_used(state, cell, "hole"):
            lack = self.lacks.crate_lack({cell})
            return f"the hole needs a crate, and {lack or 'none can be pushed in'}"
        lacks = self.lacks.sure((), game.price(state, cell), "takes")
        lacks += self.lacks.sure(tile.needs, self.level.demand(tile.holds), "needs")
        if lacks:
            return f"it {'; it '.join(lacks)}"
        return ", or ".join(self.possible_causes(stood, cell)) or "a crate is in the way"

    def possible_causes(self, stood: Cell, cell: Cell) -> list[str]:
        """List everything that can sometimes stop this move. At least one of them is the cause."""
        level, way = self.level, heading_towards(stood, cell)
        left, tile, price = level.tile(stood), level.tile(cell), self.game.price(self.state, cell)
        for each, name in (tile, "it is a"), (left, "the cell before it is a"):
            if each.one_way not in (None, way) and not each.reversed_by:
                return [f"{name} one-way passage that points {each.one_way}"]
        wanted, taken = self.lacks.wanted(tile.needs, tile.holds), self.lacks.wanted((), price)
        end = stood if tile.bump else level.teleports.get(cell, cell)
        causes = {
            f"it takes {taken}, and the player never arrives with that": taken,
            f"it needs {wanted}, and that is never true when the player arrives": wanted,
            "a one-way passage points elsewhere": tile.reversed_by or left.reversed_by,
            "the slide before it carries the player past": left.slide,
            "the player cannot turn before it": left.no_turn,
            "the teleport before it takes the player away": left.teleport,
            "play ends on the goal before it": left.goal,
            "a crate is in the way": cell in self.state.crates,
            "a patrol catches whoever goes there": any(end in each.cells for each in level.tracks),
        }
        return [cause for cause, applies in causes.items() if applies]
