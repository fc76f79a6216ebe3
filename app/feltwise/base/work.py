"""Slow work that can be watched and cancelled."""

from collections.abc import Callable, Iterator, Sequence
from threading import Event
from typing import TypeVar

T = TypeVar("T")
Progress = Callable[[float], None]
"""Told the share that is done, from 0 to 1."""


class Cancelled(Exception):
    """The caller's `cancel` event was set before the answer was ready."""


def stop_if(cancel: Event | None) -> None:
    if cancel and cancel.is_set():
        raise Cancelled


def in_lots(
    items: Sequence[T], size: int, cancel: Event | None = None, progress: Progress | None = None
) -> Iterator[Sequence[T]]:
    """For work that is worth having in part: once cancelled, there are no more lots."""
    for start in range(0, len(items), size):
        if cancel and cancel.is_set():
            return
        if progress:
            progress(start / len(items))
        yield items[start : start + size]
