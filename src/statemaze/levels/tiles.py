"""The two tables of a level file, as records that check their own values."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from operator import attrgetter
from typing import Any, Literal

from statemaze.core.compass import HEADINGS, Cell, Heading
from statemaze.core.errors import BadValue, quote
from statemaze.core.records import FrozenDict, public_in
from statemaze.levels import checks
from statemaze.levels.checks import Checked, checked_field, record_of

Counts = Mapping[str, int | Literal["all"]]  # by item
CRATE_STOPS = attrgetter(
    *("wall", "needs", "holds", "unlock", "toll", "one_way", "no_turn", "slide", "once"),
    *("teleport", "bump", "no_crate"),
)


@public_in("statemaze.levels")
@dataclass(frozen=True, kw_only=True)
class Tile(Checked):
    """What a cell does. The fields are the keys of a `[tiles]` entry."""

    wall: bool = checked_field(False, checks.boolean)
    start: bool = checked_field(False, checks.boolean)
    goal: bool = checked_field(False, checks.boolean)
    cost: int = checked_field(0, checks.amount)
    needs: Sequence[str] = checked_field((), checks.conditions)
    sets: Sequence[str] = checked_field((), checks.flags)
    clears: Sequence[str] = checked_field((), checks.flags)
    toggles: Sequence[str] = checked_field((), checks.flags)
    pickup: str | None = checked_field(None, checks.label)
    unlock: str | None = checked_field(None, checks.label)
    toll: str | None = checked_field(None, checks.label)
    one_way: Heading | None = checked_field(None, checks.one_of(*HEADINGS))
    reversed_by: Sequence[str] = checked_field((), checks.flags)
    no_turn: bool = checked_field(False, checks.boolean)
    slide: bool | Heading = checked_field(False, checks.slide)
    once: bool = checked_field(False, checks.boolean)
    teleport: str | None = checked_field(None, checks.label)
    safe: Sequence[str] | None = checked_field(None, checks.conditions)
    patrol: Heading | None = checked_field(None, checks.one_of(*HEADINGS))
    edge: Literal["bounce", "wrap"] = checked_field("bounce", checks.one_of("bounce", "wrap"))
    holds: Counts = checked_field(FrozenDict(), checks.counts_held)
    bump: bool = checked_field(False, checks.boolean)
    crate: bool = checked_field(False, checks.boolean)
    plate: str | None = checked_field(None, checks.flag)
    hole: bool = checked_field(False, checks.boolean)
    no_crate: bool = checked_field(False, checks.boolean)
    covers: bool = checked_field(False, checks.boolean)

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

    @property
    def stops_crates(self) -> bool:
        return any(CRATE_STOPS(self))

    @property
    def is_terrain(self) -> bool:
        """Whether it is only a wall or a kind of floor."""
        is_door = self.needs or self.holds or self.toll or self.bump or self.hole
        is_place = self.start or self.goal or self.teleport or self.crate or self.plate
        return not (self.has_effect or is_door or is_place)

    @property
    def has_effect(self) -> bool:
        """Whether it gives, opens or switches something, so that a solution may skip it."""
        return bool(self.pickup or self.unlock or self.changes_flags)

    @property
    def changes_flags(self) -> bool:
        return bool(self.sets or self.clears or self.toggles)

    @property
    def flags_changed(self) -> list[str]:
        return [*self.sets, *self.clears, *self.toggles]

    @property
    def flags_read(self) -> list[str]:
        conditions = *self.needs, *self.reversed_by, *(self.safe or ())
        return [condition.removeprefix("!") for condition in conditions]

    def redirected(self, turn: Callable[[Heading], Heading]) -> "Tile":
        """The tile with each of its directions passed through `turn`."""
        return replace(
            self,
            one_way=self.one_way and turn(self.one_way),
            patrol=self.patrol and turn(self.patrol),
            slide=self.slide if isinstance(self.slide, bool) else turn(self.slide),
        )


@public_in("statemaze.levels")
@dataclass(frozen=True, kw_only=True)
class Rules(Checked):
    """What holds for a whole level. The fields are the keys of `[rules]`."""

    step: int = checked_field(1, checks.amount)
    turn: int = checked_field(0, checks.amount)
    wait: int = checked_field(1, checks.amount)
    start: Cell | None = checked_field(None, checks.cell)
    facing: Heading | None = checked_field(None, checks.one_of(*HEADINGS))
    flags: Sequence[str] = checked_field((), checks.flags)
    items: Mapping[str, int] = field(default_factory=dict, metadata={"check": checks.items})
    goal_needs: Sequence[str] = checked_field((), checks.conditions)
    swap_is_safe: bool = checked_field(False, checks.boolean)
    goal_holds: Counts = checked_field(FrozenDict(), checks.counts_held)
    open_ended: bool = checked_field(False, checks.boolean)
    empty: Literal["wall", "floor"] = checked_field("wall", checks.one_of("wall", "floor"))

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
