"""Changed copies of frozen values."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

T = TypeVar("T")
V = TypeVar("V")
Changes = dict[str, Any]

_new, _set = object.__new__, object.__setattr__


def changed(value: T, **fields: Any) -> T:
    """`dataclasses.replace` at a fifth of the cost, which was a third of the engine's time.

    Only for a dataclass with no slots, no `__post_init__` and no cached property.
    """
    copy = _new(type(value))
    _set(copy, "__dict__", value.__dict__ | fields)
    return copy


def draft(value: T) -> tuple[T, Changes]:
    """As `changed`: a copy, and its own fields, to be altered before anyone else sees it."""
    copy, fields = _new(type(value)), value.__dict__.copy()
    _set(copy, "__dict__", fields)
    return copy, fields


class kept(Generic[T, V]):
    """`cached_property` without the lock that triples its cost before Python 3.12."""

    def __init__(self, work_out: Callable[[T], V]) -> None:
        self._work_out, self._name, self.__doc__ = work_out, work_out.__name__, work_out.__doc__

    def __get__(self, owner: T, kind: type | None = None) -> V:
        if owner is None:
            return self  # type: ignore[return-value]
        value = self._work_out(owner)
        _set(owner, self._name, value)
        return value
