"""Runs a tournament's blind clock. A cash game has none, and then it does nothing."""

import time

from PySide6.QtCore import QObject, Signal

from feltwise.control.timers import timer
from feltwise.game.clock import BlindClock

SAVED_EVERY_MS = 1_000


class BlindTimer(QObject):
    changed = Signal(object)  # the BlindClock: started, stopped or put forward
    save_due = Signal()

    def __init__(self, parent: QObject, clock: BlindClock | None) -> None:
        super().__init__(parent)
        self.clock = clock
        self._saves = timer(self, SAVED_EVERY_MS, self.save_due.emit, repeats=True)

    @property
    def seconds(self) -> float:
        return self.clock.elapsed(time.monotonic()) if self.clock else 0.0

    def set_running(self, running: bool) -> None:
        if self.clock:
            now = time.monotonic()
            self._saves.start() if running else self._saves.stop()
            self._set(self.clock.running(now) if running else self.clock.stopped(now))

    def credit(self, seconds: float) -> None:
        if self.clock:
            self._set(self.clock.credited(seconds))

    def _set(self, clock: BlindClock) -> None:
        self.clock = clock
        self.changed.emit(clock)
