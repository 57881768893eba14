"""What the public records share: a name that pickles can rely on, and a frozen dict."""

from collections.abc import Callable
from typing import NoReturn, Self, TypeVar

Class = TypeVar("Class", bound=type)
Key = TypeVar("Key")
Item = TypeVar("Item")


def public_in(package: str) -> Callable[[Class], Class]:
    """Return a decorator that sets a class's `__module__` to the package that users import from.

    A pickle stores that name, so the pickle still loads after the class has moved to another file.
    """

    def rename(public: Class) -> Class:
        public.__module__ = package
        return public

    return rename


class FrozenDict(dict[Key, Item]):
    """A dict that cannot be changed. Unlike a MappingProxyType, it can be written as JSON.

    A copy or a pickle of it is a plain dict, which the record that holds it freezes again.
    """

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("a record cannot be changed; make a new one with dataclasses.replace")

    __setitem__ = __delitem__ = clear = pop = popitem = setdefault = update = _refuse

    def __ior__(self, _: object) -> Self:  # type: ignore[override]
        return NotImplemented  # Python then makes a new dict for `|=`, as it does for a frozenset.

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[object, ...]:
        return dict, (dict(self),)
