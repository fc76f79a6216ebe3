"""Slow work that can be watched and cancelled."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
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


def by_weight(items: Iterable[T], weigh: Callable[[T], int], enough: int) -> Iterator[list[T]]:
    """Lots for a job of several stages, each of which is quicker for running many times over.

    If `items` fails, those that came before still make a lot.
    """
    lot: list[T] = []
    weight = 0
    try:
        for item in items:
            lot.append(item)
            if (weight := weight + weigh(item)) >= enough:
                yield lot
                lot, weight = [], 0
    except Exception:
        if lot:
            yield lot
        raise
    if lot:
        yield lot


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


def cores() -> int:
    """Those that this process may use."""
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1
