"""Changed copies of frozen values."""

from typing import Any, TypeVar

T = TypeVar("T")
Changes = dict[str, Any]

_new, _set = object.__new__, object.__setattr__


def changed(value: T, **fields: Any) -> T:
    """`dataclasses.replace` at a fifth of the cost, which was a third of the engine's time.

    Only for a dataclass with no slots, no `__post_init__` and no cached property.
    """
    return copy_with(value, fields)


def copy_with(value: T, fields: Changes) -> T:
    """`changed`, for fields that are already gathered."""
    copy = _new(type(value))
    _set(copy, "__dict__", value.__dict__ | fields)
    return copy
