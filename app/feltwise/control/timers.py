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
