"""Slow work that can be watched and cancelled."""

from collections.abc import Callable

Progress = Callable[[float], None]
"""Told the share that is done, from 0 to 1."""


class Cancelled(Exception):
    """The caller's `cancel` event was set before the answer was ready."""
