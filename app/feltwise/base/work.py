"""Slow work: watching it, cancelling it, and sharing it among threads."""

import os
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cache, wraps
from threading import Event, Lock
from typing import TypeVar, cast

T = TypeVar("T")
Key = TypeVar("Key", bound=Hashable)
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


def built_once(build: Callable[[Key], T]) -> Callable[[Key], T]:
    """Like `cache`, but a second thread waits for the first instead of building too."""
    lock, cached = Lock(), cast(Callable[[Key], T], cache(build))

    @wraps(build)
    def built(key: Key) -> T:
        with lock:
            return cached(key)

    return built
