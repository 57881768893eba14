"""Why play can no longer have an item, a flag or a crate that it needs."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence, Set
from itertools import chain, islice

from statemaze.core.compass import Cell, spoken
from statemaze.levels.engine.compile.crates import pushes_to
from statemaze.levels.engine.compile.padded_grid import PaddedGrid
from statemaze.levels.report.moves import is_cornered
from statemaze.levels.report.names import Aliases, amount, condition_in_words, flag_name, place
from statemaze.levels.rules import Game, State, are_met
from statemaze.levels.tiles import Counts

MAX_LACKS = 3


class Lacks:
    """Explains what play lacks from `state` on.

    `can_reach` says whether play can still get to a cell. `is_behind` says whether a cell is in an
    area where the player has been, but to which they cannot return.
    """

    def __init__(
        self,
        game: Game,
        grid: PaddedGrid,
        state: State,
        can_reach: Callable[[Cell], bool],
        is_behind: Callable[[Cell], bool],
        aliases: Aliases,
    ) -> None:
        self.game, self.level, self.grid, self.state = game, game.level, grid, state
        self.can_reach, self.is_behind, self.aliases = can_reach, is_behind, aliases
        # These are the keys and switches that have been called out of reach so far.
        self.missed: list[Cell] = []

    def sure(self, conditions: Sequence[str], items: Mapping[str, int], verb: str) -> list[str]:
        """Describe those of the flags and items that play can certainly not get, and say why."""
        found = []
        for wanted in [*items, *conditions][: 100 * MAX_LACKS]:
            if wanted in items and (cause := self.item_lack(wanted, items[wanted])):
                found.append(f"{verb} {amount(items[wanted], wanted, self.aliases)}, and {cause}")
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
            more = f", with {len(away) - 1:,} more out of reach" if len(away) > 1 else ""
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
        """Say why too few crates can get to these cells, even one at a time, or else return ""."""
        game, crates = self.game, self.state.crates
        live = set(map(self.grid.cell, pushes_to(self.grid, targets)))
        if len(crates & live) >= len(targets):
            return ""
        if len(crates) < len(targets):
            return f"the level has {f'only {len(crates):,}' if crates else 'no crate'} left"
        # A crate that the player has moved is the likelier cause.
        cell = min(crates - live, key=lambda cell: (cell in self.level.crates, cell))
        fate = "is stuck in a corner" if is_cornered(game, cell) else "can never be pushed there"
        return f"the crate at {spoken(cell)} {fate}"

    def wanted(self, conditions: Sequence[str], counts: Counts) -> str:
        items = (amount(n, item, self.aliases) for item, n in self.level.demand(counts).items())
        return " and ".join(islice(chain(map(self.condition, conditions), items), MAX_LACKS))

    def condition(self, condition: str) -> str:
        """Put a condition into words.

        If the flag is the id of the door that reads it, the words are "its switch". Using the
        door's name would make the door seem to need itself.
        """
        flag = condition.removeprefix("!")
        if flag_name(self.level, flag) != flag:
            return f"its switch turned {'on' if flag == condition else 'off'}"
        return condition_in_words(self.level, condition, self.aliases)

    def out_of_reach(self, cells: Sequence[Cell]) -> str:
        behind = list(filter(self.is_behind, cells))
        cell = (behind or cells)[0]
        self.missed += [cell] * (cell not in self.missed)
        fate = "in a wall" if self.level.tile(cell).wall else "out of reach"
        return f"{place(self.level, cell)} is {'left behind' if behind else fate}"
