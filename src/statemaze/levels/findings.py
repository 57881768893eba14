"""What an audit finds."""

from dataclasses import dataclass, fields
from typing import Any

from statemaze.core.compass import Cell
from statemaze.core.errors import BudgetError
from statemaze.core.portfolio import Unknown
from statemaze.core.records import public_in
from statemaze.levels.rules import Action, Solution

UNKNOWN = "unknown"


@public_in("statemaze.levels")
@dataclass(frozen=True, repr=False)
class SoftLock:
    """Actions after which play can go on for ever, but cannot win.

    `fewest` is false where a shorter way into a soft-lock may exist.
    """

    actions: tuple[Action, ...]
    fewest: bool = True

    def __repr__(self) -> str:
        return f"SoftLock(actions={self.actions}{'' if self.fewest else ', fewest=False'})"

    def as_dict(self) -> dict[str, Any]:
        return {"actions": list(self.actions)} | ({} if self.fewest else {"fewest": False})


@public_in("statemaze.levels")
@dataclass(frozen=True)
class Found:
    """A solution that may not be the cheapest."""

    cost: int
    actions: tuple[Action, ...]


@public_in("statemaze.levels")
@dataclass(frozen=True, eq=False, repr=False)
class Audit:
    """What `audit` found. `solution` is a cheapest one, and `states` counts all that play reaches.

    Where the least cost is out of reach, `found` is a solution, and reading `answer` or `solution`
    raises BudgetError. So does reading `skippable`, where that could not be settled.
    """

    answer: int | None
    stuck: SoftLock | None
    unreached: tuple[Cell, ...]
    skippable: tuple[Cell, ...]
    solution: Solution | None
    states: int
    found: Found | None = None

    def __getattribute__(self, name: str) -> Any:
        value = object.__getattribute__(self, name)
        if isinstance(value, Unknown):
            raise BudgetError(value.states)
        return value

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Audit) and self._fields() == other._fields()

    def __hash__(self) -> int:
        return hash(tuple(self._fields().values()))

    def __repr__(self) -> str:
        return f"Audit({', '.join(f'{k}={v!r}' for k, v in self._fields().items())})"

    def __getstate__(self) -> dict[str, Any]:
        unknown = {key: vars(self)[key].states for key in vars(self) if not self.knows(key)}
        known = {key: value for key, value in vars(self).items() if key not in unknown}
        return known | {"unknown": unknown}

    def __setstate__(self, state: dict[str, Any]) -> None:
        unknown = {key: Unknown(states) for key, states in state.pop("unknown", {}).items()}
        vars(self).update({key.name: (state | unknown).get(key.name) for key in fields(self)})

    def _fields(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if key != "found" or value}

    def knows(self, name: str) -> bool:
        """Say whether this attribute can be read."""
        return not isinstance(vars(self)[name], Unknown)

    @property
    def is_winnable(self) -> bool:
        return bool(self.found) or self.answer is not None

    @property
    def is_sound(self) -> bool:
        """Whether the level can be won, and has no soft-lock."""
        return self.is_winnable and self.stuck is None

    def as_dict(self) -> dict[str, Any]:
        found = self.found and {"cost": self.found.cost, "actions": list(self.found.actions)}
        return {
            **({"answer": UNKNOWN, "found": found} if found else {"answer": self.answer}),
            "stuck": self.stuck and self.stuck.as_dict(),
            "unreached": list(map(list, self.unreached)),
            "skippable": list(map(list, self.skippable)) if self.knows("skippable") else UNKNOWN,
        }
