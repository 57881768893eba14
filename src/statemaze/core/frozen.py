"""A dict that cannot be changed, for the fields of frozen records."""

from typing import NoReturn, Self, TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


class FrozenDict(dict[Key, Value]):
    """Unlike a MappingProxyType, it pickles and is JSON. `copy` and `|` give a plain dict."""

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("a record cannot be changed; make a new one with dataclasses.replace")

    __setitem__ = __delitem__ = clear = pop = popitem = setdefault = update = _refuse

    def __ior__(self, _: object) -> Self:  # type: ignore[override]
        return NotImplemented  # so `|=` makes a new dict, as it does a new frozenset

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[type[Self], tuple[dict[Key, Value]]]:
        return type(self), (dict(self),)
