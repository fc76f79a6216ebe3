"""How a check waits, and how it fails."""

import time
from collections.abc import Callable

from PySide6.QtCore import QEventLoop, QTimer

PATIENCE_SECONDS = 60


class Failed(Exception):
    """Says what is wrong with this copy."""


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise Failed(otherwise)


def wait_until(happened: Callable[[], object], otherwise: str) -> None:
    deadline, loop = time.monotonic() + PATIENCE_SECONDS, QEventLoop()
    while not happened():
        require(time.monotonic() < deadline, otherwise)
        QTimer.singleShot(2, loop.quit)
        loop.exec()
