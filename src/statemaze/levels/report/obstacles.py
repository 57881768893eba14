"""Why play cannot win from a state: what is in the way, and what it lacks."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence, Set
from itertools import chain, islice

from statemaze.core.compass import HEADINGS, Cell, ahead, heading_towards, spoken
from statemaze.levels.report.areas import UNREACHED, Areas
from statemaze.levels.report.moves import is_cornered
from statemaze.levels.report.names import flag_name, place
from statemaze.levels.rules import Game, State, are_met
from statemaze.levels.tiles import Counts

MAX_BARRIERS, MAX_LACKS = 4, 3
MAX_LINKS = 3  # of the chain from a door to its key, and on to the door before that key


class Obstacles:
    """`areas` knows what play can reach from `state`, and `never` what it can from no state."""

    def __init__(self, game: Game, state: State, areas: Areas, never: Set[Cell]) -> None:
        self.game, self.level, self.state = game, game.level, state
        self.areas, self.never = areas, never
        self.status = bytes(areas.status)  # as it is before any area is given out
        self.missed: list[Cell] = []  # the keys and switches that were said to be out of reach

    def sentences(self) -> Iterator[str]:
        yield from self.about_the_goal()
        for cell in islice(self.missed, MAX_LINKS):  # which grows meanwhile
            yield from self.barriers([cell], spoken(cell))

    def about_the_goal(self) -> Iterator[str]:
        level, rules = self.level, self.level.rules
        goals = [level.start] if rules.open_ended else level.goals
        is_cut_off = goals and not any(map(self.can_reach, goals))
        if is_cut_off:
            yield from self.barriers(goals, "the start" if rules.open_ended else "the goal")
        subject = "The goal" if goals else "To win, the player"
        lacks = self.lacks(rules.goal_needs, level.demand(rules.goal_holds), "needs")
        if lacks:
            yield from (f"{subject} {lack}." for lack in lacks)
        elif rules.has_goal_conditions and not is_cut_off:
            when = "that is never so when it is reached" if goals else "no moves lead to that"
            yield f"{subject} needs {self.wanted(rules.goal_needs, rules.goal_holds)}, and {when}."
        elif not is_cut_off:
            yield "The goal can be entered, but the player can never stop on it."

    def can_reach(self, cell: Cell) -> bool:
        return (
            not self.level.tile(cell).wall and self.status[self.areas.grid.index(cell)] != UNREACHED
        )

    def barriers(self, goals: Sequence[Cell], noun: str) -> Iterator[str]:
        grid = self.areas.grid
        self.areas.status[:] = self.status
        teleports_to = defaultdict(list)
        for cell, end in self.level.teleports.items():
            teleports_to[grid.index(end)].append(grid.index(cell))
        seeds, cells, contacts = list(map(grid.index, goals)), [], []
        while seeds:
            area = self.areas.around(seeds)
            cells += area.cells
            contacts += area.contacts
            seeds = [cell for end in area.cells for cell in teleports_to.pop(end, ())]
        if not contacts:
            contacts = self.areas.around(cells, through_walls=True).contacts[:1]
        causes: dict[tuple[str, str], Cell] = {}  # a wide door is one barrier
        for stood, entered in contacts:
            cell = grid.cell(entered)
            causes.setdefault((self.level.label(cell), self.cause(grid.cell(stood), cell)), cell)
            if len(causes) == MAX_BARRIERS:
                break
        for (_, cause), cell in causes.items():
            yield f"The way to {noun} is shut at {place(self.level, cell)}: {cause}."

    def cause(self, stood: Cell, cell: Cell) -> str:
        game, state = self.game, self.state
        left, tile, way = (
            self.level.tile(stood),
            self.level.tile(cell),
            heading_towards(stood, cell),
        )
        if tile.is_solid or self.can_reach(cell):
            return "walls close it off, and come nearest here"
        if tile.once and game.is_used(state, cell, "once"):
            return "the floor there has crumbled"
        if tile.hole and not game.is_used(state, cell, "hole"):
            lack = self.crate_lack({cell})
            return f"the hole needs a crate, and {lack or 'none can be pushed in'}"
        price = game.price(state, cell)
        lacks = self.lacks((), price, "takes")
        lacks += self.lacks(tile.needs, self.level.demand(tile.holds), "needs")
        if lacks:
            return f"it {'; it '.join(lacks)}"
        wanted = self.wanted(tile.needs, tile.holds)
        guesses = {
            "it is a one-way passage that points elsewhere": tile.one_way
            and (tile.one_way != way or tile.reversed_by),
            "the one-way passage next to it points elsewhere": left.one_way
            and (left.one_way != way or left.reversed_by),
            f"it takes the {' and the '.join(price)}, and none is held on arriving": price,
            f"it needs {wanted}, and that is never so on arriving": wanted,
            "the slide next to it carries the player past": left.slide,
            "the player cannot turn next to it": left.no_turn,
            "a crate is in the way": state.crates
            and (cell in state.crates or not self.level.tracks),
        }
        likely = (cause for cause, applies in guesses.items() if applies)
        return next(likely, "a patrol catches whoever goes there")

    def lacks(self, conditions: Sequence[str], items: Mapping[str, int], verb: str) -> list[str]:
        """Those of these that are surely out of reach, each with its cause."""
        found = []
        for wanted in [*items, *conditions][: 100 * MAX_LACKS]:
            if wanted in items and (cause := self.item_lack(wanted, items[wanted])):
                found.append(f"{verb} {_amount(items[wanted], wanted)}, and {cause}")
            elif wanted in conditions and (cause := self.flag_lack(wanted)):
                found.append(f"{verb} {self.condition(wanted)}, and {cause}")
            if len(found) == MAX_LACKS:
                break
        return found

    def item_lack(self, item: str, count: int) -> str:
        level, held = self.level, dict(self.state.items).get(item, 0)
        sources = defaultdict(list)
        for cell in level.cells_where(lambda tile: tile.pickup == item):
            if not self.game.is_used(self.state, cell, "pickup"):
                sources[level.owner(cell, "pickup")].append(cell)
        away = [cells[0] for cells in sources.values() if not any(map(self.can_reach, cells))]
        if held + len(sources) - len(away) >= count:
            return ""
        if away:
            more = f", as are {len(away) - 1:,} more" if len(away) > 1 else ""
            return f"the one at {self.out_of_reach(away)}{more}"
        if level.supply[item] < count:
            return (
                f"the level has {f'only {level.supply[item]:,}' if level.supply[item] else 'none'}"
            )
        return "too many have been spent" if count > 1 else "the last one has been spent"

    def flag_lack(self, condition: str) -> str:
        level, flag = self.level, condition.removeprefix("!")
        wants_on = flag == condition
        if are_met([condition], self.state.flags):
            return ""
        if flag in level.plates:
            return self.crate_lack(level.plates[flag]) if wants_on else ""
        switches = level.cells_where(
            lambda tile: flag in (*tile.toggles, *(tile.sets if wants_on else tile.clears))
        )
        if any(map(self.can_reach, switches)):
            return ""
        return f"the switch at {self.out_of_reach(switches)}" if switches else "nothing does that"

    def crate_lack(self, targets: Set[Cell]) -> str:
        """Too few crates could get to these cells, even if each were the only one."""
        game, crates = self.game, self.state.crates
        live, queue = set(targets), list(targets)
        for cell in queue:
            for way in HEADINGS if game.admits_crate(cell) else ():
                before = ahead(cell, way)
                if before not in live and not self.level.tile(ahead(before, way)).is_solid:
                    live.add(before)
                    queue.append(before)
        if len(crates & live) >= len(targets):
            return ""
        if len(crates) < len(targets):
            return f"the level has {f'only {len(crates):,}' if crates else 'no crate'} left"
        # A crate that has been moved is the likelier cause.
        cell = min(crates - live, key=lambda cell: (cell in self.level.crates, cell))
        fate = "is stuck in a corner" if is_cornered(game, cell) else "can never be pushed there"
        return f"the crate at {spoken(cell)} {fate}"

    def wanted(self, conditions: Sequence[str], counts: Counts) -> str:
        items = (_amount(count, item) for item, count in self.level.demand(counts).items())
        return " and ".join(islice(chain(map(self.condition, conditions), items), MAX_LACKS))

    def condition(self, condition: str) -> str:
        flag = condition.removeprefix("!")
        if flag in self.level.plates:
            count = len(self.level.plates[flag])
            plates = "its plate" if count == 1 else f"each of {count:,} plates"
            return f"a crate on {plates}" if flag == condition else "a plate with no crate"
        return f"{flag_name(self.level, flag)} turned {'on' if flag == condition else 'off'}"

    def out_of_reach(self, cells: Sequence[Cell]) -> str:
        behind = [c for c in cells if c not in self.never and not self.level.tile(c).wall]
        cell = (behind or cells)[0]
        self.missed += [cell] * (cell not in self.missed)
        return f"{place(self.level, cell)} {'is left behind' if behind else 'is never reached'}"


def _amount(count: int, item: str) -> str:
    return f"the {item}" if count == 1 else f"{count:,} of the {item}"
