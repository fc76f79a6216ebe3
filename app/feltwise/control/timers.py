"""Timers.

PySide finds a keyword's setter by the locale's capitals, and in Turkish `interval` has no `I`. So
no Qt constructor is given a keyword that begins with `i`.
"""

import weakref
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer

Owner = TypeVar("Owner", bound=QObject)


def timer(owner: QObject, ms: int, then: Callable[[], object], *, repeats: bool = False) -> QTimer:
    """Not yet started."""
    made = QTimer(owner, singleShot=not repeats)
    made.setInterval(ms)
    made.timeout.connect(then)
    return made


def soon(owner: Owner, then: Callable[[Owner], object]) -> None:
    """Unless the owner is deleted first, when `QTimer.singleShot` would keep `then` for ever.

    `then` is given the owner and must not hold it, or the timer might free its own parent.
    """
    held = weakref.ref(owner)
    made = timer(owner, 0, lambda: (still := held()) is not None and then(still))
    made.timeout.connect(made.deleteLater)
    made.start()
