"""Timers.

PySide finds a keyword's setter by the locale's capitals, and in Turkish `interval` has no `I`. So
no Qt constructor is given a keyword that begins with `i`.
"""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer


def timer(owner: QObject, ms: int, then: Callable[[], object], *, repeats: bool = False) -> QTimer:
    """Not yet started."""
    made = QTimer(owner, singleShot=not repeats)
    made.setInterval(ms)
    made.timeout.connect(then)
    return made


def soon(owner: QObject, then: Callable[[], object]) -> None:
    """Unless the owner is deleted first, when `QTimer.singleShot` would keep `then` for ever."""
    made = timer(owner, 0, then)
    made.timeout.connect(made.deleteLater)
    made.start()
