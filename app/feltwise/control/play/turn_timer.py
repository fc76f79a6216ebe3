"""Runs the shot clock over one of the person's decisions."""

import time
from collections.abc import Callable
from dataclasses import replace
from math import ceil

from PySide6.QtCore import QObject, Signal

from feltwise.control.play.cues import Token
from feltwise.control.timers import timer
from feltwise.game.shot_clock import ShotClock

_LOOK_MS = 100


class TurnTimer(QObject):
    changed = Signal()  # it began or ended, or a whole second has gone
    ran_out = Signal(object)  # the Token

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.now: Callable[[], float] = lambda: time.monotonic()
        self.seconds = 0  # for a turn; 0 for no clock
        self.clock = ShotClock(0, 0)  # as it was when last looked at
        self._token: Token | None = None
        self._paused = False
        self._looks = timer(self, _LOOK_MS, self.look, repeats=True)

    @property
    def timing(self) -> bool:
        return bool(self._token and self.seconds)

    def allow(self, seconds: int) -> None:
        if seconds != self.seconds:
            self.seconds = seconds
            self._set(replace(self.clock.stopped(self.now()), turn=seconds))

    def begin(self, token: Token, bank: float) -> None:
        self._token = token
        self._set(ShotClock(self.seconds, bank))

    def end(self) -> None:
        if self._token:
            self._token = None
            self._set(self.clock)

    def bank(self, untouched: float) -> float:
        """What is left of it, in a turn."""
        return self.clock.stopped(self.now()).bank if self._token else untouched

    def set_paused(self, paused: bool) -> None:
        self._paused = paused
        self._set(self.clock)

    def look(self) -> None:
        if self._looks.isActive():
            was, self.clock = self.clock, self.clock.running(self.now())
            if not self.clock.left:
                self.ran_out.emit(self._token)
            elif _shown(was) != _shown(self.clock):
                self.changed.emit()

    def _set(self, clock: ShotClock) -> None:
        if self.timing and not self._paused:
            self.clock = clock.running(self.now())
            self._looks.start()
        else:
            self.clock = clock.stopped(self.now())
            self._looks.stop()
        self.changed.emit()


def _shown(clock: ShotClock) -> tuple[int, int]:
    return ceil(clock.turn), ceil(clock.bank)
