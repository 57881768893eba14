"""The two tables of a level file, as records that check their own values."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cache
from operator import attrgetter
from typing import Any, Literal, NewType

from statemaze.core.compass import HEADINGS, Cell, Heading
from statemaze.core.errors import BadValue, quote
from statemaze.core.records import FrozenDict, public_in
from statemaze.levels import checks
from statemaze.levels.checks import Checked, declared, record_of

Counts = Mapping[str, int | Literal["all"]]  # This says how many of each item are asked for.
Trait = NewType("Trait", str)

# A trait is a fact about a key of a `[tiles]` entry, such as `wall` or `pickup`. Each field of Tile
# declares its traits, and `keys_with` lists the keys that have a trait.
TERRAIN = Trait("It only makes a kind of wall or floor, so a report does not list it as a thing.")
ACTS = Trait("A move into its cell may be barred, change the state, or end somewhere else.")
STEERS = Trait("It limits which action may come next, or it ends play.")
STOPS_CRATES = Trait("A crate cannot be pushed onto its cell.")
SKIPPABLE = Trait("It gives, opens or switches something, so an audit says if it can be skipped.")
ONE_TIME = Trait("The state remembers whether it has been used.")
SHARED = Trait("In an object of several cells, it acts once for them all.")
AT_OWN_CELL = Trait("In an object of several cells, it is on only one of them.")
DIRECTED = Trait("Its value may be a heading, which turns when an editor rotates the tile.")
READS_FLAGS = Trait("Its value names flags on which it depends.")
CHANGES_FLAGS = Trait("Its value names flags that it turns on or off.")
ASKS_FOR_ITEMS = Trait("Its value names items that the player must hold.")
NAMES_OTHER = Trait("Its value names something else: an item to give, a plate's flag or a far end.")


@public_in("statemaze.levels")
@dataclass(frozen=True, kw_only=True)
class Tile(Checked):
    """What a cell does. The fields are the keys of a `[tiles]` entry."""

    # Each key gives the file format that brought it, its default, its check, and then its traits.
    wall: bool = declared(1, False, checks.boolean, TERRAIN, STOPS_CRATES)
    start: bool = declared(1, False, checks.boolean, AT_OWN_CELL)
    goal: bool = declared(1, False, checks.boolean, STEERS)
    cost: int = declared(1, 0, checks.amount, TERRAIN)
    needs: Sequence[str] = declared(1, (), checks.conditions, ACTS, STOPS_CRATES, READS_FLAGS)
    sets: Sequence[str] = declared(1, (), checks.flags, ACTS, SKIPPABLE, CHANGES_FLAGS)
    clears: Sequence[str] = declared(1, (), checks.flags, ACTS, SKIPPABLE, CHANGES_FLAGS)
    toggles: Sequence[str] = declared(1, (), checks.flags, ACTS, SKIPPABLE, CHANGES_FLAGS)
    pickup: str | None = declared(
        1, None, checks.label, ACTS, SKIPPABLE, ONE_TIME, SHARED, NAMES_OTHER
    )
    unlock: str | None = declared(
        1, None, checks.label, ACTS, STOPS_CRATES, SKIPPABLE, ONE_TIME, SHARED, ASKS_FOR_ITEMS
    )
    toll: str | None = declared(1, None, checks.label, ACTS, STOPS_CRATES, ASKS_FOR_ITEMS)
    one_way: Heading | None = declared(
        1, None, checks.heading, TERRAIN, ACTS, STOPS_CRATES, STEERS, DIRECTED
    )
    reversed_by: Sequence[str] = declared(1, (), checks.flags, TERRAIN, READS_FLAGS)
    no_turn: bool = declared(1, False, checks.boolean, TERRAIN, STEERS, STOPS_CRATES)
    slide: bool | Heading = declared(
        1, False, checks.slide, TERRAIN, STEERS, STOPS_CRATES, DIRECTED
    )
    once: bool = declared(1, False, checks.boolean, TERRAIN, ACTS, STOPS_CRATES, ONE_TIME)
    teleport: str | None = declared(1, None, checks.label, ACTS, STOPS_CRATES, NAMES_OTHER)
    safe: Sequence[str] | None = declared(1, None, checks.conditions, TERRAIN, READS_FLAGS)
    patrol: Heading | None = declared(1, None, checks.heading, TERRAIN, AT_OWN_CELL, DIRECTED)
    edge: Literal["bounce", "wrap"] = declared(
        1, "bounce", checks.one_of("bounce", "wrap"), TERRAIN, AT_OWN_CELL
    )
    holds: Counts = declared(
        2, FrozenDict(), checks.counts_held, ACTS, STOPS_CRATES, ASKS_FOR_ITEMS
    )
    bump: bool = declared(2, False, checks.boolean, ACTS, STOPS_CRATES)
    crate: bool = declared(2, False, checks.boolean, AT_OWN_CELL)
    plate: str | None = declared(2, None, checks.flag, NAMES_OTHER)
    hole: bool = declared(2, False, checks.boolean, ACTS, ONE_TIME)
    no_crate: bool = declared(2, False, checks.boolean, TERRAIN, STOPS_CRATES)
    covers: bool = declared(2, False, checks.boolean, TERRAIN)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.bump:
            vars(self)["wall"] = False
            for key in "start", "goal", "teleport":
                if getattr(self, key):
                    cause = f"bump cannot go with {key}, since nobody stands on a bump tile"
                    raise BadValue.at(("bump",), cause)

    @property
    def given(self) -> dict[str, Any]:
        """The keys that are not at their defaults."""
        return {key: value for key, value in vars(self).items() if value != getattr(Tile, key)}

    @property
    def is_solid(self) -> bool:
        """Whether nobody can stand here."""
        return self.wall or self.bump

    def has(self, trait: Trait) -> bool:
        """Say whether any key with this trait is given."""
        values_of, defaults = _values_with(trait)
        return bool(values_of(self) != defaults)

    def names(self, *traits: Trait) -> list[tuple[str, str]]:
        """List (key, name) for each name in the values of the keys with these traits."""
        values = ((key, getattr(self, key)) for key in keys_with(*traits))
        return [
            (key, name)
            for key, value in values
            if value
            for name in ([value] if isinstance(value, str) else value)
        ]

    @property
    def stops_crates(self) -> bool:
        return self.has(STOPS_CRATES)

    @property
    def is_terrain(self) -> bool:
        """Whether it is only a wall or a kind of floor."""
        values_of, defaults = _values_with(TERRAIN, False)
        return bool(values_of(self) == defaults)

    @property
    def has_effect(self) -> bool:
        """Whether it gives, opens or switches something, so that a solution may skip it."""
        return self.has(SKIPPABLE)

    @property
    def changes_flags(self) -> bool:
        return self.has(CHANGES_FLAGS)

    @property
    def flags_changed(self) -> list[str]:
        return [flag for _, flag in self.names(CHANGES_FLAGS)]

    @property
    def flags_read(self) -> list[str]:
        return [condition.removeprefix("!") for _, condition in self.names(READS_FLAGS)]

    @property
    def items_asked(self) -> list[str]:
        return [item for _, item in self.names(ASKS_FOR_ITEMS)]

    @property
    def reads_heading(self) -> bool:
        """Whether the heading with which the player arrives decides where they may go next."""
        return self.no_turn or self.slide is True

    @property
    def headings(self) -> dict[str, Heading]:
        """The keys that point somewhere, each with its heading."""
        values = ((key, getattr(self, key)) for key in keys_with(DIRECTED))
        return {key: value for key, value in values if value in HEADINGS}

    def redirected(self, turn: Callable[[Heading], Heading]) -> "Tile":
        """Return the tile with each of its headings passed through `turn`."""
        turned: dict[str, Any] = {key: turn(heading) for key, heading in self.headings.items()}
        return replace(self, **turned)


@cache
def keys_with(*traits: Trait) -> tuple[str, ...]:
    """List the tile keys that have any of these traits."""
    return tuple(key.name for key in fields(Tile) if set(traits) & set(key.metadata["traits"]))


@cache
def _values_with(trait: Trait, has_it: bool = True) -> tuple[Callable[[Tile], object], object]:
    """Return a getter for the keys that have this trait, or that lack it, and their defaults."""
    keys = (key.name for key in fields(Tile) if (key.name in keys_with(trait)) == has_it)
    values_of = attrgetter(*keys)
    return values_of, values_of(FLOOR)


@public_in("statemaze.levels")
@dataclass(frozen=True, kw_only=True)
class Rules(Checked):
    """What holds for a whole level. The fields are the keys of `[rules]`."""

    step: int = declared(1, 1, checks.amount)
    turn: int = declared(1, 0, checks.amount)
    wait: int = declared(1, 1, checks.amount)
    start: Cell | None = declared(1, None, checks.cell)
    facing: Heading | None = declared(1, None, checks.heading)
    flags: Sequence[str] = declared(1, (), checks.flags)
    items: Mapping[str, int] = field(
        default_factory=dict, metadata={"since": 1, "check": checks.items}
    )
    goal_needs: Sequence[str] = declared(1, (), checks.conditions)
    swap_is_safe: bool = declared(1, False, checks.boolean)
    goal_holds: Counts = declared(2, FrozenDict(), checks.counts_held)
    open_ended: bool = declared(2, False, checks.boolean)
    empty: Literal["wall", "floor"] = declared(2, "wall", checks.one_of("wall", "floor"))

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.open_ended and self.has_goal_conditions:
            raise BadValue.at(("open_ended",), "open_ended cannot go with goal_needs or goal_holds")

    @property
    def has_goal_conditions(self) -> bool:
        return bool(self.goal_needs or self.goal_holds)


WALL, FLOOR = Tile(wall=True), Tile()
DEFAULT_TILES = {
    "#": WALL,
    ".": FLOOR,
    " ": FLOOR,
    "S": Tile(start=True),
    "G": Tile(goal=True),
    **{arrow: Tile(one_way=way) for arrow, way in zip("^>v<", HEADINGS, strict=True)},
}


def checked_tiles(tiles: object) -> dict[str, Tile]:
    if not isinstance(tiles, Mapping):
        raise BadValue.at(("tiles",), f"[tiles] must be a table, not {quote(tiles)}")
    return {str(n): record_of(Tile, tiles[n], ("tiles", n), f"tile {quote(n)}") for n in tiles}
